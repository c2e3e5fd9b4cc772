"""The three games, and a hand on the pet."""

import re

from playwright.sync_api import expect

from e2e.owner import pet_home
from e2e.visits import skip_seconds
from pypet.content.games import CATCH_WALLS, ECHO_PADS

LEFT_WALL, RIGHT_WALL = CATCH_WALLS


def point_at(page, x, y):
    """Moves the mouse to a pixel of the LCD."""
    lcd = page.locator("#lcd").bounding_box()
    page.mouse.move(lcd["x"] + lcd["width"] * x / 128, lcd["y"] + lcd["height"] * y / 96)


def test_catch_follows_keys_pad_and_finger_and_pays_at_the_end(sam, page, host):
    sam.arrive(host.url, pet_home()).peek("session.game")
    sam.offer("play", "catch")
    expect(page.locator("#lcd")).to_be_focused()
    page.keyboard.down("ArrowLeft")
    sam.wait_until(f"session.game.x == {LEFT_WALL}")
    page.keyboard.down("d")
    sam.wait_until("session.game.x > 30")
    page.keyboard.up("d")
    sam.wait_until(f"session.game.x == {LEFT_WALL}")
    page.evaluate("dispatchEvent(new Event('blur'))")
    assert sam.peek("session.game.held") == {}
    page.keyboard.up("ArrowLeft")
    page.evaluate("dispatchEvent(new Event('focus'))")

    sam.button("move right").hover()
    page.mouse.down()
    page.mouse.move(2, 2)
    sam.wait_until(f"session.game.x == {RIGHT_WALL}")
    page.mouse.up()
    assert sam.peek("session.game.held") == {}

    point_at(page, 100, 50)
    page.mouse.down()
    point_at(page, 40, 50)
    sam.wait_until("abs(session.game.x - 40) < 3 and not session.game.heading")
    page.mouse.up()

    sam.sees(re.compile(r"Sam played catch with Mochi \(score \d+\)"))
    expect(sam.log.locator(".chip", has_text="earned")).to_be_visible()
    expect(sam.button("play")).to_be_focused()
    assert sam.need("fun") > 70
    assert sam.need("energy") <= 92


def test_echo_and_hop_are_played_and_a_game_can_be_left(sam, page, host):
    sam.arrive(host.url, pet_home()).peek("session.game")
    sam.offer("play", "hop")
    page.keyboard.press("Escape")
    sam.is_on("pet")
    assert sam.peek("[session.home.coins, session.home.pet.upbringing.bests]") == [0, {}]

    sam.offer("play", "echo")
    first, second, *_ = sam.peek("session.game.song")
    sam.wait_until("not session.game.singing")
    page.keyboard.press(str(first + 1))
    sam.wait_until("session.game.score == 1 and not session.game.singing")
    for pad in (first, second):
        sam.button(f"{ECHO_PADS[pad]} pad").click()
    assert sam.peek("session.game.score") == 2
    sam.button("stop playing").click()
    sam.is_on("pet")

    sam.offer("play", "hop")
    page.keyboard.down("Space")
    sam.wait_until("session.game.lift > 0")
    page.keyboard.up("Space")
    page.keyboard.down("ArrowDown")
    sam.wait_until("session.game.ducking")
    page.keyboard.up("ArrowDown")
    sam.sees("Sam played hop with Mochi")


def test_the_pet_is_stroked_shaken_and_patted(sam, page, host):
    def middle_of_pet():
        sam.wait_for_quiet()
        sam.wait_until("not display.renderer.busy(session.now)")
        left, top, right, bottom = sam.peek("display.renderer.pet_box()")
        return (left + right) / 2, (top + bottom) / 2

    def drag(*points):
        point_at(page, *points[0])
        page.mouse.down()
        for point in points[1:]:
            point_at(page, *point)
        page.mouse.up()

    page.clock.install()
    sam.arrive(host.url, pet_home()).wait_for_brain()
    for gesture, event in (("stroke", "Sam stroked Mochi"), ("shake", "Sam shook Mochi")):
        x, y = middle_of_pet()
        # With the clock stopped, the pace of the hand does not depend on the machine.
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 20)
        height = y if gesture == "stroke" else y - 20
        drag((x, y), (x, height), *[(x + side, height) for side in (8, -8) * 4])
        page.clock.resume()
        sam.sees(event)
        sam.wait_for_quiet()
        skip_seconds(page, 16)

    fun = sam.need("fun")
    assert fun > 70
    drag(middle_of_pet())
    sam.sees("Sam patted Mochi")
    assert sam.need("fun") > fun


def test_a_game_keeps_its_keys_and_a_lifted_pet_comes_down_when_the_focus_moves(sam, page, host):
    sam.arrive(host.url, pet_home()).wait_for_brain()
    floor = sam.peek("display.renderer.pet_box()[3]")
    page.locator("#lcd").press("ArrowUp")
    sam.wait_until(f"display.renderer.pet_box()[3] < {floor - 15}")
    page.keyboard.press("Tab")
    sam.wait_until(f"display.renderer.pet_box()[3] >= {floor - 1}")

    def holds(key, button):
        page.keyboard.down(key)
        assert sam.peek("session.game.newest") == button
        page.keyboard.up(key)

    sam.start_game("hop")
    sam.button("mute").click()
    holds("Space", "jump")
    expect(sam.button("mute")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("tab", name="diary").click()
    holds("Space", "jump")
    page.get_by_role("tab", name="chat").focus()
    holds("ArrowDown", "duck")
    page.get_by_role("tab", name="chat").click()
    sam.message.click()
    sam.wait_until("session.game.phase == 'ready' and not session.game.phase_ms")
    page.locator("#lcd").click()
    sam.wait_until("session.game.phase == 'play'")
