"""A press that was meant for one control never lands on another that has taken its place."""

from playwright.sync_api import expect

from e2e.owner import PHONE, Owner, pet_home
from e2e.probe import Probe
from e2e.visits import middle_of, wait_until_settled

# Both pets' pages are shown by the same shell, so rows that Python deletes stand for any list.
ROWS = """
    names = list("abcdef")
    def show():
        rows = [["p", {}, [["button", {"data-do": "delete", "data-arg": name,
            "style": "width: 200px; height: 50px"}, [name]]]] for name in names]
        shell.render(["main", {}, rows])
    def delete(event):
        names.remove(event["arg"])
        show()
    on["do"] = delete
    show()
"""
# Under load a test's second press may come too late to be a double one, so the wait is held open.
SLOW_MOTION = """() => {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, ms) {
    return animate.call(this, frames, 100 * ms);
  };
}"""
LET_SETTLE = """() => document.getAnimations()
  .filter((it) => it.constructor === Animation).forEach((it) => it.finish())"""


def test_a_row_that_slides_under_a_finger_a_mouse_or_a_key_is_left_alone(new_context, host):
    page = new_context(has_touch=True).new_page()
    probe = Probe(page, host.url)
    probe.run(ROWS)

    # A pause is all that it takes to delete the next row as well.
    spot = middle_of(page.get_by_role("button", name="a"))
    for _ in range(2):
        wait_until_settled(page)
        page.touchscreen.tap(*spot)
    assert probe.take("do", "arg") == [("a",), ("b",)]

    wait_until_settled(page)
    page.evaluate(SLOW_MOTION)
    for press in (page.touchscreen.tap, page.mouse.click, lambda *_: page.keyboard.press("Enter")):
        first = page.get_by_role("button").first
        name = first.text_content()
        first.focus()
        for _ in range(3):
            press(*spot)
        assert probe.take("do", "arg") == [(name,)]
        page.evaluate(LET_SETTLE)

    # A control that stays put is not held up by another that moves away from behind it.
    behind, front = (
        ["button", {"data-do": name, "style": f"position: fixed; height: {height}px"}, [name]]
        for name, height in (("undo", 90), ("feed", 50))
    )
    probe.run("on.clear()")
    probe.render(["main", {}, [behind, front]])
    page.evaluate(LET_SETTLE)
    probe.render(["main", {}, [None, front]])
    page.touchscreen.tap(*middle_of(page.get_by_role("button")))
    assert probe.take("do", "action") == [("feed",)]

    probe.run("show()")
    page.evaluate(LET_SETTLE)
    page.mouse.down()
    probe.run("names.insert(0, 'news'); show()")
    page.evaluate(LET_SETTLE)
    page.mouse.up()
    assert probe.take("do") == []


def test_care_buttons_ignore_a_press_meant_for_the_game_but_a_tray_is_ready_at_once(
    new_context, host
):
    page = new_context(**PHONE).new_page()
    sam = Owner(page).arrive(host.url, pet_home())
    sam.wait_for_brain()
    wait_until_settled(page)
    page.evaluate(SLOW_MOTION)
    sam.button("feed").tap()
    page.touchscreen.tap(*middle_of(page.locator(".choice[data-arg=apple]")))
    sam.sees("Sam offered")
    sam.wait_for_quiet()
    page.evaluate(LET_SETTLE)

    page.evaluate("""() => {
      globalThis.clicks = [];
      document.addEventListener("click", ({ target }) => clicks.push(target.closest("[id]").id));
    }""")
    sam.start_game("echo")
    page.evaluate(LET_SETTLE)
    pads = [middle_of(pad) for pad in page.locator(".pad").all()]
    sam.peek("session.game._end(won=True)")
    sam.is_on("pet")
    expect(sam.button("play")).to_be_focused()
    for key in ("Space", "Enter"):
        page.keyboard.press(key)
    care = [key.bounding_box() for key in page.locator(".key").all()]
    for x, y in pads:
        page.touchscreen.tap(x, max(y, care[0]["y"] + 5))
    assert [name for name in page.evaluate("clicks") if name.startswith("key-")] == []

    page.evaluate(LET_SETTLE)
    page.keyboard.press("Space")
    expect(page.get_by_role("group", name="games")).to_be_visible()
