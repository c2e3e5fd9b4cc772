"""A build replaces its own files and no others, and shares its cache safely."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from pypet.bundle.cache import cached_folder
from pypet.bundle.destination import staging
from pypet.bundle.errors import BuildError
from pypet.bundle.site import MAX_FILE_BYTES, check_sizes


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PYPET_CACHE", str(tmp_path / "cache"))


def build(out, *names, then_fail=False):
    with staging(out) as stage:
        for name in names:
            (stage / name).write_text("built")
        if then_fail:
            raise BuildError("no network")


def visible(folder):
    return {path.name for path in folder.iterdir()} - {".pypet-site"}


def test_a_folder_of_someone_elses_files_is_refused_untouched(tmp_path):
    (tmp_path / "photos").mkdir()
    (tmp_path / "photos" / "index.html").write_text("mine")
    with pytest.raises(BuildError, match="not a PyPet site"):
        build(tmp_path / "photos", "index.html")
    assert [path.read_text() for path in (tmp_path / "photos").iterdir()] == ["mine"]


def test_a_rebuild_clears_the_last_build_and_spares_what_was_added(tmp_path):
    out = tmp_path / "dist"
    build(out, "index.html", "old.js")
    (out / "CNAME").write_text("mine")
    build(out, "index.html", "new.js")
    assert visible(out) == {"index.html", "new.js", "CNAME"}

    with pytest.raises(BuildError, match="CNAME was not written by PyPet"):
        build(out, "CNAME")
    assert (out / "CNAME").read_text() == "mine"


def test_a_failed_build_leaves_the_last_one_standing(tmp_path):
    build(tmp_path / "dist", "index.html")
    with pytest.raises(BuildError, match="no network"):
        build(tmp_path / "dist", "half.js", then_fail=True)
    assert visible(tmp_path / "dist") == {"index.html"}


def test_a_file_too_large_for_a_static_host_is_named(tmp_path):
    with (tmp_path / "brain.bin").open("wb") as file:
        file.truncate(MAX_FILE_BYTES)
        assert check_sizes(tmp_path) == 26_214_400
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(BuildError, match=r"brain\.bin is 26,214,401 bytes"):
        check_sizes(tmp_path)


def test_a_site_too_large_for_github_pages_is_refused(tmp_path):
    for number in range(39):
        assert check_sizes(tmp_path) == number * MAX_FILE_BYTES
        with (tmp_path / f"{number}.part").open("wb") as file:
            file.truncate(MAX_FILE_BYTES)
    with pytest.raises(BuildError, match="over the 1 GB"):
        check_sizes(tmp_path)


def test_builds_at_the_same_time_fill_a_cache_folder_once():
    fills = []

    def fill(folder):
        fills.append(folder)
        time.sleep(0.1)
        (folder / "whole").touch()

    with ThreadPoolExecutor(3) as pool:
        seen = list(pool.map(lambda _: visible(cached_folder("thing", fill)), range(3)))
    assert (len(fills), seen) == (1, [{"whole"}] * 3)
