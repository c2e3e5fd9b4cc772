"""Serving a built site on this computer."""

import http.client
import re
import socket
import subprocess
import sys

import pytest

from pypet.bundle.errors import BuildError
from pypet.bundle.server import build_and_serve, serve

SERVE = """
import pathlib, sys
from pypet.bundle.server import serve
serve(pathlib.Path(sys.argv[1]), 0, lambda line: print(line, flush=True))
"""


def test_the_printed_address_serves_the_site_with_the_right_types(tmp_path):
    (tmp_path / "assets").mkdir()
    for name in ("index.html", "assets/a.wasm", "assets/a.mjs"):
        (tmp_path / name).write_text(name)

    def get(port, path):
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=10)
        connection.request("GET", path)
        with connection.getresponse() as response:
            return response.status, response.headers.get_content_type()

    command = [sys.executable, "-c", SERVE, tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1])
            assert get(port, "/") == (200, "text/html")
            assert get(port, "/assets/a.wasm") == (200, "application/wasm")
            assert get(port, "/assets/a.mjs") == (200, "text/javascript")
            assert get(port, "/assets/")[0] == get(port, "/nothing")[0] == 404
        finally:
            server.terminate()


def test_a_busy_port_is_reported_before_any_building(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(BuildError, match=f"^port {port} is in use; choose another"):
            build_and_serve(port, print, tmp_path / "dist")
    assert not (tmp_path / "dist").exists()


def test_an_impossible_port_or_an_empty_folder_is_refused(tmp_path):
    with pytest.raises(BuildError, match="holds no site"):
        serve(tmp_path, 0, print)
    with pytest.raises(BuildError, match="no port 70000"):
        build_and_serve(70000, print)
