"""Serves a built site on this computer only."""

import contextlib
import errno
import os
import sys
from collections.abc import Callable, Collection
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from pypet.bundle.errors import BuildError
from pypet.bundle.paths import cache_dir

DEFAULT_PORT = 8000

# Spelled out because the system's own table is often wrong about scripts, above all on Windows.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
}


class Handler(SimpleHTTPRequestHandler):
    cache_control = "no-cache"

    def guess_type(self, path: str | os.PathLike[str]) -> str:
        return CONTENT_TYPES.get(Path(path).suffix, "application/octet-stream")

    def list_directory(self, _path: str | os.PathLike[str], /) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control)
        super().end_headers()

    def log_message(self, *_args: Any, **_kwargs: Any) -> None:
        """Requests are not worth a line each."""


class _Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # on Windows it would let two servers share a port
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def serve(folder: Path, port: int, report: Callable[[str], None]) -> None:
    """Serves `folder` until interrupted. Port 0 takes any free port."""
    if not (folder / "index.html").is_file():
        raise BuildError(f"{folder} holds no site; build one first")
    with listen(port) as server:
        _run(server, folder, report)


def build_and_serve(
    port: int, report: Callable[[str], None], out: Path | None = None, kinds: Collection[str] = ()
) -> None:
    """Claims the port first, so that a busy one is reported before a long build, not after."""
    with listen(port) as server:
        from pypet.bundle.site import build_site

        folder = out or cache_dir() / f"served-{port}"
        build_site(folder, report, kinds)
        _run(server, folder, report)


def listen(port: int) -> _Server:
    if not 0 <= port <= 65535:
        raise BuildError(f"there is no port {port}; choose one from 1 to 65535")
    try:
        return _Server(("127.0.0.1", port), Handler)
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
        raise BuildError(f"port {port} {cause}; choose another with --port") from error


def _run(server: _Server, folder: Path, report: Callable[[str], None]) -> None:
    server.RequestHandlerClass = partial(Handler, directory=str(folder))
    report(f"PyPet is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)")
    with contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
