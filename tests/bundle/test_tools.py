"""A download that goes wrong is one clear line, and leaves nothing in the cache."""

import sys

import pytest

from pypet.bundle import packages
from pypet.bundle.archives import write_wheel
from pypet.bundle.errors import BuildError
from pypet.bundle.paths import sources_dir
from pypet.bundle.tools import run_tool


@pytest.fixture
def index(tmp_path, monkeypatch):
    """An empty folder that is all pip and npm can download from."""
    folder = tmp_path / "index"
    folder.mkdir()
    monkeypatch.setenv("PYPET_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(folder))
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(folder))
    return folder


@pytest.mark.parametrize(
    ("download", "start"),
    [
        (packages.micropip_wheel, "could not download micropip: ERROR"),
        (packages.runtime_modules, "could not download the npm packages: npm error"),
    ],
)
def test_a_failed_download_is_one_line(index, download, start):
    with pytest.raises(BuildError) as caught:
        download(print)
    assert str(caught.value).startswith(start)
    assert "\n" not in str(caught.value)
    assert [path.name for path in (index.parent / "cache").iterdir()] == ["locks"]


def test_a_wheel_with_the_wrong_checksum_is_refused(index):
    info = f"micropip-{packages.MICROPIP_VERSION}.dist-info"
    metadata = f"Metadata-Version: 2.1\nName: micropip\nVersion: {packages.MICROPIP_VERSION}\n"
    files = {f"{info}/METADATA": metadata.encode(), f"{info}/WHEEL": b"Wheel-Version: 1.0\n"}
    (index / packages.MICROPIP_WHEEL).write_bytes(write_wheel(files))

    with pytest.raises(BuildError, match="wrong checksum"):
        packages.micropip_wheel(print)
    assert not list(index.parent.glob("cache/micropip*"))


def test_a_tool_that_dies_silently_is_still_reported():
    with pytest.raises(BuildError, match=r"^could not sing: exit status 3$"):
        run_tool("sing", sys.executable, "-c", "raise SystemExit(3)")


def test_the_npm_locks_name_no_registry():
    root = sources_dir()
    for lock in (root / "package-lock.json", *root.glob("pypet/*/*/package-lock.json")):
        assert '"resolved"' not in lock.read_text(encoding="utf-8")
