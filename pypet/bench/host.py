"""A gzip host on loopback that counts what it sends."""

import contextlib
import gzip
import threading
from collections.abc import Iterator
from functools import cache, partial
from http import HTTPStatus
from pathlib import Path
from typing import Any

from pypet.bundle.server import Handler, listen

_ALREADY_PACKED = {".gguf", ".onnx_data", ".part", ".png", ".whl", ".woff2", ".zip"}


class Host:
    def __init__(self, port: int) -> None:
        self.url = f"http://127.0.0.1:{port}/"
        self.sent: list[tuple[str, int]] = []
        """Each response's file name and bytes."""
        self.asked: set[str] = set()


@cache
def _gzipped(file: Path, _written_ns: int) -> bytes:
    """A file that is written again, such as a visit's plan, is packed again."""
    return gzip.compress(file.read_bytes(), 6)


class _Handler(Handler):
    cache_control = "max-age=600"  # as GitHub Pages sends

    def __init__(self, host: Host, *args: Any, **options: Any) -> None:
        self.host = host
        super().__init__(*args, **options)

    def do_GET(self) -> None:  # noqa: N802 - the name is the base class's
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        self.host.asked.add(file.name)
        if not file.is_file():
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        if file.suffix in _ALREADY_PACKED:
            body = file.read_bytes()
        else:
            body = _gzipped(file, file.stat().st_mtime_ns)
            self.send_header("Content-Encoding", "gzip")
        if self.path.startswith(("/engines/", "/passes/")):  # so that these may use threads too
            self.send_header("Cross-Origin-Opener-Policy", "same-origin")
            self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.host.sent.append((file.name, len(body)))
        self.wfile.write(body)


@contextlib.contextmanager
def hosting(folder: Path) -> Iterator[Host]:
    with listen(0) as server:
        host = Host(server.server_port)
        server.RequestHandlerClass = partial(_Handler, host, directory=str(folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()
