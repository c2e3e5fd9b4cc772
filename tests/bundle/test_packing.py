"""What goes into the browser's wheel and standard library."""

import pytest

from pypet.bundle import stdlib
from pypet.bundle.archives import read_zip, write_zip
from pypet.bundle.errors import BuildError
from pypet.bundle.packages import runtime_modules
from pypet.bundle.release import Release
from pypet.bundle.wheel import browser_sources, pack


def test_tools_and_weights_stay_out_of_the_browser(tmp_path):
    wanted = ["__init__.py", "sim/body.py", "web/main.py", "content/words.txt"]
    unwanted = ["cli.py", "cli/play.py", "train/fit/loop.py", "headless/host.py", "bundle/site.py"]
    unwanted += [
        "weights/pocket.bin",
        "_sources/sw.js",
        "sim/__pycache__/body.pyc",
        "sim/.DS_Store",
    ]
    for name in wanted + unwanted:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()

    assert set(browser_sources(tmp_path)) == {f"pypet/{name}" for name in wanted}


def test_the_wheel_is_compiled_and_community_code_is_set_aside():
    modules = runtime_modules(print)
    first = {"pypet/__init__.py": b"", "pypet/web/main.py": b"def start(): ..."}
    later = {"pypet/community/__init__.py": b"", "pypet/web/community_host.py": b""}
    later["pypet/ui/community/screen.py"] = b""

    packed = pack(modules, first | later)
    wheel = read_zip(packed.wheel)
    assert {name for name in wheel if "dist-info" not in name} == {f"{name}c" for name in first}
    assert set(read_zip(packed.community)) == {f"{name}c" for name in later}
    recorded = {row.split(",")[0] for row in wheel["pypet-0.dist-info/RECORD"].decode().split()}
    assert recorded == set(wheel)

    alone = pack(modules, first)
    assert (alone.wheel, alone.community) == (packed.wheel, None)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def f():\n    import sqlite3", "imports sqlite3"),
        ("from xml.etree import ElementTree", "imports xml"),
        ("from urllib import request", "imports urllib.request"),
        ("x = (", "line 1"),
    ],
)
def test_code_that_would_fail_in_the_browser_fails_the_build(source, cause):
    with pytest.raises(BuildError, match=f"pypet/sim/body.py.*{cause}"):
        stdlib.check_imports({"pypet/sim/body.py": source.encode()})


def test_trimming_goes_by_whole_module_names():
    kept = ["traceback.py", "urllib/parse.py", "encodings/__init__.py", "encodings/cp1252.py"]
    dropped = ["trace.py", "urllib/request.py", "unittest/mock.py", "encodings/big5.py"]
    assert list(stdlib.trim(dict.fromkeys(kept + dropped, b""))) == kept


def test_equal_content_makes_equal_archives_and_addresses(tmp_path):
    assert write_zip({"a": b"1", "b": b"2"}) == write_zip({"b": b"2", "a": b"1"})
    release = Release(tmp_path)
    address = release.add_assets("scripts", {"a.js": b"1", "b.js": b"2"})
    worker = release.service_worker(b"")

    assert release.add_assets("scripts", {"b.js": b"2", "a.js": b"1"}) == address
    assert release.service_worker(b"") == worker
    assert release.add_assets("scripts", {"a.js": b"12", "b.js": b""}) != address
    assert release.service_worker(b"") != worker
