"""On a small phone, on its side and with large text, everything can be read and reached."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.owner import PHONE, Owner, lived_in_home
from e2e.visits import wait_until_settled
from pypet.sim import furnishing
from tests.support.cards import card

FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
IN_SIGHT = """(element) => new Promise((resolve) => new IntersectionObserver(
  ([seen]) => resolve(seen.intersectionRatio > 0.98)).observe(element))"""
NORMAL, LARGE = 16, 24
SCREENS = [
    (360, 640, NORMAL),
    (740, 360, NORMAL),
    (360, 640, LARGE),
    (740, 360, LARGE),
    (390, 844, LARGE),
]


@pytest.fixture
def sam(new_context):
    return Owner(new_context(**PHONE, reduced_motion="reduce").new_page())


@pytest.fixture
def check(sam):
    """Tries what is showing on every screen. At normal size, `at_once` needs no scrolling."""
    page, faults = sam.page, []
    settings = page.context.new_cdp_session(page)

    def try_each(name, *at_once, opening=lambda: None, closing=lambda: None):
        for width, height, text_px in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            settings.send("Page.setFontSizes", {"fontSizes": {"standard": text_px}})
            expect(page.locator("html")).to_have_css("font-size", f"{text_px}px")
            page.evaluate("scrollTo(0, 0)")
            opening()
            wait_until_settled(page)
            wanted = at_once if text_px == NORMAL else ()
            found = [f"{part} needs scrolling" for part in wanted if not part.evaluate(IN_SIGHT)]
            found += page.evaluate(FAULTS)
            faults.extend(f"{name}, {width}×{height}, {text_px} px: {fault}" for fault in found)
            closing()

    yield try_each
    assert not faults, "\n".join(faults)


def test_a_pets_pages_games_and_farewell_fit(sam, check, host):
    page = sam.page
    sam.arrive(host.url, lived_in_home()).wait_for_brain()
    check("chat", page.locator("#lcd"), sam.button("feed"), sam.button("lights"))
    sam.button("feed").tap()
    check("foods")
    page.keyboard.press("Escape")
    for tab in ("diary", "shop", "record", "settings", "memories"):
        sam.tab(tab)
        check(tab)
    check(
        "editor",
        sam.button("save"),
        sam.button("cancel"),
        opening=sam.button("correct").last.tap,
        closing=sam.button("cancel").tap,
    )

    sam.button("delete").first.tap()
    check("forgotten")

    sam.tab("chat")
    sam.start_game("echo")
    page.evaluate("dispatchEvent(new Event('blur'))")  # or it would be lost before the last screen
    check("game", page.locator("#lcd"), sam.button("red pad"), sam.button("stop playing"))
    sam.button("stop playing").tap()

    sam.tab("record")
    page.locator("#ask-send_off").tap()
    page.locator("[data-do=send_off]").tap()
    sam.is_on("gone")
    last_words = sam.log.locator("[data-speaker=pet]").last
    check("farewell", last_words, page.locator(".farewell"))


def test_the_room_outings_and_friends_fit(sam, check, host):
    page, home = sam.page, lived_in_home()
    for piece in ("toadstool lamp", "gramophone"):  # the widest names
        furnishing.gain(home, piece)
    sam.arrive(host.url, home, card()).wait_for_brain()
    sam.tab("shop")
    page.locator("[data-do=try]").first.tap()
    check("a piece on trial")
    sam.button("furnish").tap()
    check("furnishing")
    sam.button("done").tap()

    sam.tab("record")
    sam.button("show my pet’s card").tap()
    check("friends")

    sam.tab("chat")
    sam.button("play").tap()
    sam.button("outing").tap()
    check("places")
    sam.button("Willow Pond for the day").tap()
    check("out", sam.button("call home"))


def test_the_first_screens_of_both_pets_fit(sam, check, host, weights_of):
    host.spoil(weights_of("light"), "slow")
    sam.arrive(host.url)
    sam.unfold("I already have a pet")
    check("welcome")
    sam.button("get an egg").tap()
    sam.unfold("How long it lives")
    check("egg")
    sam.arrive(host.url, query="?community")
    check("community")
