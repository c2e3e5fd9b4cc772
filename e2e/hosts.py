"""A static host on loopback that can be as awkward as real ones."""

import functools
import gzip
import sys
import threading
import time
from dataclasses import dataclass
from fnmatch import fnmatch
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from pypet.bundle.server import CONTENT_TYPES

SUB_PATH = "/someone/my-pet/"
ALREADY_PACKED = {".png", ".whl", ".woff2", ".zip"}
TRICKLE_BYTES = 1024


@dataclass(frozen=True)
class Hit:
    path: str
    status: int
    sent_bytes: int


@dataclass
class Fault:
    pattern: str
    how: str | bytes
    times: float


class Host:
    """Serves `folder` under `path`. Every option is an attribute that a test may change."""

    def __init__(
        self,
        folder,
        path=SUB_PATH,
        *,
        gzip=True,
        spa_fallback=False,
        redirect_index=False,
        wasm_type="application/wasm",
        max_age_s=600,
    ):
        self.path = path
        self.gzip = gzip
        self.spa_fallback = spa_fallback
        self.redirect_index = redirect_index
        self.wasm_type = wasm_type
        self.max_age_s = max_age_s
        self.log: list[Hit] = []
        self.port = 0
        self._folders = {path: Path(folder)}
        self._faults: list[Fault] = []
        self._server = None
        self.start()

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def url(self):
        return self.origin + self.path

    def start(self):
        """Listens, on the same port as before if it was stopped."""
        self._server = _Server(("127.0.0.1", self.port), functools.partial(_Handler, self))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def swap(self, folder):
        """Deploys another release in place of the present one."""
        self._folders[self.path] = Path(folder)

    def mount(self, path, folder):
        """Serves a second site on the same origin, and returns its address."""
        self._folders[path] = Path(folder)
        return self.origin + path

    def spoil(self, pattern, how, times=float("inf")):
        """Spoils the next responses whose path matches the glob `pattern`.

        `how` is "cut" (the connection drops halfway), "short" (half, sent as if whole), "corrupt"
        (one byte changed), "html" (the index page), "missing" (404), "slow" (half, then a trickle
        until `mend`), or the bytes to send.
        """
        self._faults.append(Fault(pattern, how, times))

    def mend(self, pattern=None):
        """Ends the faults that were set for `pattern`, or all of them."""
        self._faults = [fault for fault in self._faults if pattern not in (None, fault.pattern)]

    def hits(self, pattern):
        return [hit for hit in self.log if fnmatch(hit.path, pattern)]

    def _is_spoiled(self, path):
        return any(fnmatch(path, fault.pattern) for fault in self._faults)

    def _take_fault(self, path):
        for fault in self._faults:
            if fault.times > 0 and fnmatch(path, fault.pattern):
                fault.times -= 1
                return fault.how
        return None

    def _find(self, path):
        for prefix in sorted(self._folders, key=len, reverse=True):
            if path.startswith(prefix):
                folder = self._folders[prefix].resolve()
                file = (folder / (path.removeprefix(prefix) or "index.html")).resolve()
                return file if file.is_file() and file.is_relative_to(folder) else None
        return None


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, host, *args):
        self.host = host
        super().__init__(*args)

    def do_GET(self):
        host, path = self.host, unquote(urlsplit(self.path).path)
        if host.redirect_index and path.endswith("/index.html"):
            return self.reply(path, 308, {"Location": path.removesuffix("index.html")})
        fault = host._take_fault(path)
        file = None if fault == "missing" else host._find(path)
        if fault == "html" or (file is None and host.spa_fallback):
            file = host._find(host.path)
        if file is None:
            return self.reply(path, 404, {"Content-Type": "text/plain"}, b"not found")

        kind = CONTENT_TYPES.get(file.suffix, "application/octet-stream")
        headers = {
            "Content-Type": host.wasm_type if file.suffix == ".wasm" else kind,
            "Cache-Control": f"max-age={host.max_age_s}",
        }
        body = _spoiled(file.read_bytes(), fault)
        if host.gzip and file.suffix not in ALREADY_PACKED:
            headers["Content-Encoding"] = "gzip"
            body = _gzipped(body)
        return self.reply(path, 200, headers, body, fault)

    def reply(self, path, status, headers, body=b"", fault=None):
        sent = body[: len(body) // 2] if fault == "cut" else body
        self.host.log.append(Hit(path, status, len(sent)))
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(self.trickle(path, sent) if fault == "slow" else sent)

    def trickle(self, path, body):
        """Sends a little at a time, so that the download never stalls. Returns the rest."""
        at = len(body) // 2
        self.wfile.write(body[:at])
        while self.host._is_spoiled(path) and at < len(body):
            time.sleep(0.2)
            self.wfile.write(body[at : at + TRICKLE_BYTES])
            at += TRICKLE_BYTES
        return body[at:]

    def log_message(self, *args):
        """The host keeps its own log."""


def _spoiled(body, how):
    middle = len(body) // 2
    if isinstance(how, bytes):
        return how
    if how == "short":
        return body[:middle]
    if how == "corrupt":
        return body[:middle] + bytes([body[middle] ^ 0xFF]) + body[middle + 1 :]
    return body


@functools.lru_cache(maxsize=256)
def _gzipped(body):
    return gzip.compress(body, 1, mtime=0)
