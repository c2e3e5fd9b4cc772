"""Fetching the base model from a stand-in hub on loopback."""

import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from pypet.bundle.brain import base
from pypet.bundle.errors import BuildError
from tests.support import tiny_brain


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, name = self.server, self.path.removeprefix(self.server.prefix)
        first = int(self.headers.get("Range", "bytes=0-")[6:-1]) if hub.ranges else 0
        body = (hub.folder / name).read_bytes()[first:]
        hub.asked.append((name, first))
        self.send_response(hub.status or (206 if first else 200))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        cut = name == "model.safetensors" and hub.cuts > 0
        hub.cuts -= cut
        self.wfile.write(body[:1000] if cut else body)


@pytest.fixture
def hub(tmp_path, monkeypatch):
    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.folder, server.asked = tmp_path / "hub", []
    server.cuts, server.ranges, server.status = 0, True, None
    server.model = tiny_brain.write_base(server.folder)
    server.prefix = f"/{server.model.name}/resolve/{server.model.revision}/"
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}/")
    monkeypatch.setenv("PYPET_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("PYPET_BASE_MODEL", raising=False)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize(("ranges", "starts"), [(True, [0, 1000, 2000]), (False, [0, 0, 0])])
def test_a_cut_download_goes_on_from_where_the_hub_allows(hub, ranges, starts):
    hub.cuts, hub.ranges = 2, ranges
    fetched = base.fetch_base(hub.model, print) / "model.safetensors"
    assert fetched.read_bytes() == (hub.folder / "model.safetensors").read_bytes()
    assert [first for name, first in hub.asked if name == fetched.name] == starts


def test_the_cached_model_is_fetched_again_only_where_damaged(hub):
    (base.fetch_base(hub.model, print) / "config.json").write_text("{}")
    hub.asked.clear()
    base.fetch_base(hub.model, print)
    assert hub.asked == [("config.json", 0)]


def test_a_refusing_hub_gets_one_line(hub):
    hub.status = 403
    with pytest.raises(base.HubUnreachableError, match=r"\A.*403.*PYPET_BASE_MODEL\Z"):
        base.fetch_base(hub.model, print)


def test_a_wrong_checksum_is_an_error_and_leaves_nothing_behind(hub):
    (hub.folder / "tokenizer.json").write_text("<html>Sign in to the network</html>")
    with pytest.raises(BuildError, match="wrong checksum") as raised:
        base.fetch_base(hub.model, print)
    assert not isinstance(raised.value, base.HubUnreachableError)
    tiny_brain.write_base(hub.folder)
    fetched = base.fetch_base(hub.model, print) / "tokenizer.json"
    assert fetched.read_text(encoding="utf-8") == tiny_brain.TOKENIZER_JSON


def test_of_several_named_folders_the_one_with_the_model_is_used(hub, tmp_path, monkeypatch):
    tiny_brain.write_base(tmp_path / "other")
    (tmp_path / "other" / "config.json").write_text("{}")
    monkeypatch.setenv("PYPET_BASE_MODEL", f"{tmp_path / 'other'}{os.pathsep}{hub.folder}")
    assert base.fetch_base(hub.model, print) == hub.folder


def test_a_named_folder_takes_the_place_of_the_hub(hub, monkeypatch):
    monkeypatch.setenv("PYPET_BASE_MODEL", str(hub.folder))
    assert (base.fetch_base(hub.model, print), hub.asked) == (hub.folder, [])
    (hub.folder / "model.safetensors").unlink()
    with pytest.raises(BuildError, match=r"has no model\.safetensors"):
        base.fetch_base(hub.model, print)
