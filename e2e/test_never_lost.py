"""Bad saves, imports, starting over and full storage never cost the pet."""

import json

from playwright.sync_api import expect

from e2e.owner import pet_home
from e2e.visits import skip_seconds, stored, until, wait_for_state
from pypet.app import save
from pypet.sim.state import Memory

FILL_STORAGE = """() => {
  localStorage.removeItem(pypetWatchdog.scoped("snapshot"));
  for (let size = 2 ** 22, key = 0; size >= 1; key++) {
    try { localStorage.setItem(`~${key}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""


def test_a_bad_egg_keeps_the_save_and_offers_each_way_on(sam, page, host, accessibility_faults):
    sam.arrive(host.url, pet_home())
    good = until(page, lambda: stored(page, "save.spare"))
    cut = good[: len(good) // 2]
    sam.arrive(host.url, cut).is_on("bad egg")
    sam.sees("This save is cut off")
    assert accessibility_faults(page) == []
    assert sam.download("download the raw save").decode() == stored(page) == cut
    sam.button("use the last good copy").click()
    sam.has_pet("Mochi")
    assert stored(page, "save.bad") == cut

    newer = json.dumps(json.loads(good) | {"version": save.VERSION + 1})
    sam.arrive(host.url, newer).sees("from a newer PyPet")
    with page.expect_navigation():
        sam.button("try again").click()
    wait_for_state(page)
    sam.is_on("bad egg")
    assert stored(page) == newer
    sam.button("start anew").click()
    sam.button("yes, start anew").click()
    sam.is_on("welcome")
    assert stored(page, "save.bad") == newer
    assert sam.download("download a save that would not open").decode() == newer


def test_a_pet_is_exported_imported_set_aside_and_brought_back(sam, page, host):
    def choose(content):
        file = {"name": "pet.json", "mimeType": "application/json", "buffer": content}
        page.locator("[type=file]").set_input_files(file)

    visitor = pet_home("もち 🐣")
    visitor.memories = [Memory("dog", "my dog is called Réx 🐶", 1)]
    edited = json.dumps(json.loads(save.write(visitor)), indent=2, ensure_ascii=False)
    sam.arrive(host.url, pet_home()).tab("settings")
    exported = sam.download("export as a file")
    assert save.read(exported).pet.name == "Mochi"

    sam.unfold("Import a pet")
    for content, cause in (
        (exported[:-40], "cut off"),
        (b"\x89PNG\r\n", "not a PyPet save"),
        (b" " * 5_000_001, "over 5 MB"),
    ):
        choose(content)
        expect(page.locator("#import-error")).to_contain_text(cause)
    assert sam.saved().pet.name == "Mochi"
    choose(edited.replace("\n", "\r\n").encode("utf-16"))
    sam.has_pet("もち 🐣")
    sam.tab("memories")
    sam.sees("my dog is called Réx 🐶")

    sam.tab("settings")
    sam.button("start over").click()
    sam.button("yes, start over").click()
    sam.is_on("welcome")
    sam.arrive(host.url).button("bring back: もち 🐣").click()
    sam.has_pet("もち 🐣")

    sam.tab("settings")
    sam.unfold("Import a pet")
    sam.box("or paste a save").fill("\ufeff" + exported.decode())
    sam.button("import the text").click()
    sam.has_pet("Mochi")
    sam.say("you are home again")


def test_a_failed_write_warns_until_there_is_room_again(sam, page, host):
    page.clock.install()
    sam.arrive(host.url, pet_home()).wait_for_brain()
    page.evaluate(FILL_STORAGE)
    sam.say("please keep this " * 10 + "line")
    warning = page.get_by_role("alert").filter(has_text="not being saved")
    expect(warning).to_contain_text("storage is full")
    assert "please keep this" not in stored(page)
    assert b"please keep this" in sam.download("export")

    page.evaluate("localStorage.removeItem('~0')")
    skip_seconds(page, 12)
    expect(warning).to_be_hidden()
    assert "please keep this" in stored(page)
