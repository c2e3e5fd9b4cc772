"""The test server on a loopback socket, with Mastodon's CORS rules."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.mastodon.api import Mastodon
from tests.support.mastodon.dialects import Snac

_OPEN_TO_PAGES = ("/api/", "/oauth/token", "/oauth/revoke")
_EXPOSED = "Link, X-RateLimit-Reset, X-RateLimit-Limit, X-RateLimit-Remaining, X-Request-Id"


class Server(Mastodon):
    """`before_answer(method, path)` runs once a request has taken effect, before it is answered."""

    def __init__(self):
        self._port, self._lock = 0, threading.Lock()
        self.before_answer = lambda method, path: None
        self.start()
        super().__init__(f"http://127.0.0.1:{self._port}")

    def start(self):
        self._http = ThreadingHTTPServer(("127.0.0.1", self._port), _Handler)
        self._http.mastodon, self._port = self, self._http.server_port
        self._http.handle_error = lambda request, address: None  # a client that was killed
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self._http.shutdown()
        self._http.server_close()

    def answer(self, *request):
        with self._lock:
            return super().answer(*request)


class SnacServer(Server, Snac):
    pass


class _Handler(BaseHTTPRequestHandler):
    def do_OPTIONS(self):
        allowed = {
            "Access-Control-Allow-Methods": "POST, PUT, DELETE, GET, PATCH, OPTIONS",
            "Access-Control-Allow-Headers": self.headers.get("Access-Control-Request-Headers", ""),
            "Access-Control-Max-Age": "7200",
        }
        self._send(200, allowed, "")

    def do_GET(self):
        mastodon = self.server.mastodon
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        answer = mastodon.answer(self.command, self.path, dict(self.headers), body)
        mastodon.before_answer(self.command, self.path)
        if answer:
            self._send(*answer)

    do_POST = do_GET  # noqa: N815

    def _send(self, status, headers, text):
        if "Origin" in self.headers and self.path.startswith(_OPEN_TO_PAGES):
            cors = {"Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": _EXPOSED}
            headers = headers | cors
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(text.encode())}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *args):
        pass
