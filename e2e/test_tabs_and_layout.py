"""Each tab does its job, is accessible, and fits a phone."""

import struct

from playwright.sync_api import expect

from e2e.owner import PHONE, Owner, lived_in_home
from e2e.visits import reload, set_hidden, stored

TABS = ("chat", "diary", "memories", "shop", "record", "settings", "debug")
OVERFLOW = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [scrollWidth - innerWidth, scrollHeight - innerHeight];
}"""


def test_an_owner_shops_edits_memories_saves_postcards_and_calls_the_sitter(sam, page, host):
    page.clock.install()
    sam.arrive(host.url, lived_in_home()).wait_for_brain()
    sam.tab("shop")
    sam.button("buy crown for 150 coins").click(force=True)
    sam.sees("You are 110 coins short.")
    sam.button("buy cupcake for 10 coins").click()
    sam.button("buy bowtie for 25 coins").click()
    sam.sees("You have 5 coins.")
    sam.button("wear bowtie").click()
    expect(page.get_by_role("img", name="wearing a bowtie")).to_be_visible()
    sam.button("feed").click()
    expect(page.get_by_role("group", name="foods")).to_contain_text("cupcake ×1")

    sam.tab("memories")
    memories = page.locator("li.memory")
    memories.filter(has_text="Rex").get_by_role("button", name="correct").click()
    sam.box("memory").fill("my dog is called Max")
    sam.button("save").click()
    memories.filter(has_text="baker").get_by_role("button", name="delete").click()
    expect(memories.get_by_role("paragraph")).to_have_text(["my dog is called Max"])
    expect(page.locator("#forgotten")).to_contain_text("baker")
    set_hidden(page, True)
    assert not [key for key in ("save", "snapshot") if "baker" in (stored(page, key) or "")]
    set_hidden(page, False)

    sam.tab("diary")
    cards = [sam.download(it) for it in ("postcard of day 1", "save this moment as a postcard")]
    for card in cards:
        assert card.startswith(b"\x89PNG")
        assert min(struct.unpack(">II", card[16:24])) >= 400
    assert cards[0] != cards[1]

    sam.tab("settings")
    sam.switch("sitter").click()
    tummy = sam.need("tummy")
    page.clock.fast_forward("48:00:00")
    reload(page)
    sam.sees("The sitter is with Mochi")
    home = sam.saved()
    assert (sam.need("tummy"), home.pet.age_days, home.pet.wearing) == (tummy, 6, "bowtie")
    assert [(it.topic, it.text) for it in home.memories] == [("dog", "my dog is called Max")]
    sam.tab("settings")
    sam.switch("sitter").click()
    page.clock.fast_forward("02:00:00")
    expect(page.get_by_role("meter", name="tummy")).not_to_have_attribute(
        "aria-valuenow", str(tummy)
    )


def test_every_screen_is_accessible_and_a_phone_shows_it_all_at_once(
    new_context, host, weights_of, accessibility_faults
):
    page = new_context(**PHONE, reduced_motion="reduce").new_page()
    sam = Owner(page)

    def check(screen):
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            assert accessibility_faults(page) == [], (screen, scheme)
        assert page.evaluate(OVERFLOW)[0] == 0, screen

    host.spoil(weights_of("light"), "slow")
    sam.arrive(host.url)
    expect(sam.button("get an egg")).to_be_in_viewport(ratio=1)
    check("welcome")
    sam.button("get an egg").tap()
    sam.wait_for_egg()
    expect(sam.button("hatch")).to_be_in_viewport(ratio=1)
    check("egg")

    sam.arrive(host.url, lived_in_home(), "?debug=1").wait_for_brain()
    lcd, latest = page.locator("#lcd"), sam.log.locator("[data-speaker=pet]").last
    keys = page.get_by_role("group", name="care").get_by_role("button").all()
    assert len(keys) == 7
    for part in (lcd, latest, *keys, sam.message, sam.button("send")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert lcd.bounding_box()["width"] >= 0.85 * PHONE["viewport"]["width"]
    assert page.evaluate(OVERFLOW) == [0, 0]

    sam.button("feed").tap()
    check("the food tray")
    for tab in TABS:
        sam.tab(tab)
        check(tab)
