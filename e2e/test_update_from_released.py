"""From the released site, with a lived-in pet and its brain, through the update to this one."""

import io
import json
import re
import shutil
import subprocess
import sys
import tarfile
import time
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.owner import ROOMY_DEVICE
from e2e.visits import (
    go_offline,
    reload,
    store,
    stored,
    until,
    wait_for_offline_copy,
    wait_for_state,
)
from pypet.bench.chromium import hours_from_utc
from pypet.bundle.cache import cached_folder
from pypet.saves.envelope import seal

RELEASED = "1c0c934"
CHECKOUT = Path(__file__).parent.parent
FIXTURES = CHECKOUT / "tests" / "saves" / "fixtures"
STORED_PARTS = """async () => {
  const requests = await (await caches.open(pypetWatchdog.scoped("brain"))).keys();
  return requests.map(({ url }) => url.split("/").pop()).filter((name) => name.endsWith(".part"));
}"""


@pytest.fixture
def released_site(tmp_path):
    """Built by the released code itself, with its own packages, and kept in the cache."""

    def build(folder):
        command = ["git", "archive", RELEASED]
        archive = subprocess.run(command, cwd=CHECKOUT, capture_output=True, check=False)
        if archive.returncode:
            pytest.skip(f"this copy has no git history that reaches {RELEASED}")
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(tmp_path, filter="data")
        subprocess.run([sys.executable, "build.py"], cwd=tmp_path, check=True)
        shutil.move(tmp_path / "dist", folder)

    return cached_folder(f"released-{RELEASED}", build) / "dist"


def lived_in_until_now():
    """The version 1 fixture, with its last day moved to today."""
    text = (FIXTURES / "save-v1-lived-in.json").read_text()
    today = (datetime.now(UTC) + timedelta(hours=hours_from_utc())).date()
    shift = today - date.fromisoformat(json.loads(text)["home"]["today"]["date"])
    text = re.sub(r"\d{4}-\d\d-\d\d", lambda day: str(date.fromisoformat(day[0]) + shift), text)
    home = json.loads(text)["home"]
    home["clock"]["seen_at"] = time.time_ns() // 1_000_000
    home["pet"]["needs"]["energy"] = 100
    home["settings"] |= {"brain": "full", "lively": False}
    return seal("pypet", 1, "home", home)


def shown(sam, page):
    """What an owner can read of their pet's past."""
    sam.tab("chat")
    said = sam.log.locator("[data-speaker]").all_text_contents()
    sam.tab("diary")
    written = page.locator("article.page > p, ul.today li").all_text_contents()
    sam.tab("memories")
    # The book groups its memories, so their order is not the released list's.
    return said, written, sorted(page.locator("li.memory p").all_text_contents())


def parts_of(site, *kinds):
    listing = json.loads((site / "brains" / "brains.json").read_text())
    files = (file for kind in kinds for file in listing[kind]["files"].values())
    return {part["name"] for file in files for part in file["parts"]}


def news_first(lines):
    return sorted(lines, key=lambda line: not line.startswith("Sam said: "))


def test_the_update_keeps_everything_talks_offline_and_fetches_no_larger_brain(
    sam, page, new_host, released_site, whole_dist
):
    def fetched():
        return {hit.path.rpartition("/")[2] for hit in host.hits("*.part")}

    page.add_init_script(ROOMY_DEVICE)
    host = new_host(released_site)
    sam.arrive(host.url, lived_in_until_now()).tab("settings")
    sam.sees("The full brain is in use.")
    sam.tab("chat")
    sam.say("my dog is called Rex")
    wait_for_offline_copy(page)
    store(page, "save.undo", (FIXTURES / "save-v1.json").read_text("utf-8").replace("\n", ""))
    before, old = shown(sam, page), json.loads(stored(page))
    assert (old["version"], all(before)) == (1, True)

    host.swap(whole_dist)
    host.log.clear()
    page.evaluate("navigator.serviceWorker.ready.then((ours) => void ours.update())")
    sam.sees("update now")
    assert fetched() <= parts_of(whole_dist, "pocket")
    go_offline(page, host)
    with page.expect_navigation():
        sam.button("update now").click()
    wait_for_state(page)
    sam.has_pet("Mochi")
    for was, now in zip(before, shown(sam, page), strict=True):
        # The day's log now opens with the owner's news. All else keeps its order.
        kept = [line for line in now if line in was]
        assert news_first(kept) == news_first(was)
    sam.tab("settings")
    sam.sees("The pocket brain is in use.")
    expect(sam.button("bring back: もち")).to_be_visible()
    sam.tab("chat")
    sam.say("are you still you?")

    host.start()
    sam.button("retry").click()
    sam.sees("There is now a larger brain")
    sam.button("keep the light brain").click()
    kept = parts_of(whole_dist, "pocket", "light")
    assert fetched() <= kept
    until(page, lambda: set(page.evaluate(STORED_PARTS)) == kept)

    wait_for_offline_copy(page)
    go_offline(page, host)
    reload(page)
    sam.tab("settings")
    sam.sees("The light brain is in use.")
    sam.tab("chat")
    sam.say("what's my cat called?")
    home = sam.saved()
    assert json.loads(stored(page))["version"] > 1
    assert (home.shelf, home.coins) == (old["home"]["shelf"], old["home"]["coins"])
    assert "my cat is called Tom" in sam.peek("session.last_exchange[0]")
