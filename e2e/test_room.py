"""Buying furniture and furnishing the room, by touch and by keyboard alone."""

import re

from playwright.sync_api import expect

from e2e.owner import Owner, pet_home
from e2e.visits import reload, wait_until_settled
from pypet.sim import furnishing

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
MOST_TABS = 40
PIXELS = """([x, y, width, height]) =>
  document.getElementById("lcd").getContext("2d").getImageData(x, y, width, height).data.join()"""
CORNER = [4, 48, 16, 22]


def home_with_a_stove():
    home = pet_home()
    home.coins = 30
    furnishing.gain(home, "stove")
    return home


def tap_lcd(page, x, y):
    lcd = page.locator("#lcd")
    scale = lcd.bounding_box()["width"] / 128
    lcd.tap(position={"x": x * scale, "y": y * scale})


def test_a_piece_is_bought_and_the_room_furnished_by_touch(new_context, host, accessibility_faults):
    page = new_context(**PHONE, reduced_motion="reduce").new_page()
    sam = Owner(page).arrive(host.url, home_with_a_stove())
    sam.wait_for_brain()
    sam.tab("shop")
    cheapest = page.locator("[data-do=try]").first
    toy = cheapest.get_attribute("data-arg")
    cheapest.tap()
    buy = page.get_by_role("button", name=f"buy {toy} for")
    expect(buy).to_be_in_viewport(ratio=1)
    assert accessibility_faults(page) == []
    buy.tap()
    sam.sees(f"The {toy} went into the room.")

    sam.button("furnish").tap()
    tap_lcd(page, 116, 86)
    sam.button(toy).tap()
    with_plant = page.evaluate(PIXELS, CORNER)
    tap_lcd(page, 10, 55)
    expect(sam.button("corner: plant")).to_have_attribute("aria-pressed", "true")
    expect(sam.button("stove")).to_be_in_viewport(ratio=1)
    sam.button("stove").tap()
    page.wait_for_function(
        f"([box, before]) => ({PIXELS})(box) !== before", arg=[CORNER, with_plant]
    )
    assert accessibility_faults(page) == []
    sam.button("done").tap()

    sam.tab("chat")
    tap_lcd(page, 10, 55)
    expect(sam.log).to_contain_text("Mochi basks by the stove")
    reload(page)
    assert sam.saved().room.layout == {"left toy": "", "right toy": toy, "corner": "stove"}


def test_a_piece_is_bought_and_the_room_furnished_by_keyboard(sam, page, host):
    def press(control, tab="Tab"):
        for _ in range(MOST_TABS):
            if control.evaluate("(element) => element === document.activeElement"):
                wait_until_settled(page)
                return page.keyboard.press("Enter")
            page.keyboard.press(tab)
        raise AssertionError(f"the keyboard never reached {control}")

    sam.arrive(host.url, home_with_a_stove()).wait_for_brain()
    press(page.get_by_role("tab", name="chat"))
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    press(page.get_by_role("tab", name="shop"))
    cheapest = page.locator("[data-do=try]").first
    toy = cheapest.get_attribute("data-arg")
    press(cheapest)
    press(page.get_by_role("button", name=f"buy {toy} for"))
    expect(sam.button("furnish")).to_be_focused()
    press(sam.button("furnish"))
    expect(sam.button(f"left toy: {toy}")).to_be_focused()
    press(sam.button("corner: plant"), "Shift+Tab")
    press(sam.button("stove"))
    expect(page.get_by_role("img", name="The room has the")).to_have_attribute(
        "aria-label", re.compile(f"the {toy}, the stove")
    )
    page.keyboard.press("Escape")
    expect(sam.button("furnish")).to_be_focused()
    reload(page)
    assert sam.saved().room.layout == {"left toy": toy, "corner": "stove"}
