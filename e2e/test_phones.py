"""What a phone does differently: its Python, two thumbs, its sensors, and the device check."""

import re

import pytest
from playwright.sync_api import expect

from e2e.owner import PHONE, Owner, pet_home
from e2e.visits import middle_of, reload, stored, until

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.3 Mobile/15E148 Safari/604.1"
)
WATCH_WASM = """
  globalThis.exported = [];
  const { compile, Instance, Module } = WebAssembly;
  const note = (module) => exported.push(...Module.exports(module).map((it) => it.name));
  WebAssembly.compile = (bytes) => compile(bytes).then((module) => (note(module), module));
  WebAssembly.Instance = new Proxy(Instance, {
    construct: (_, [module, imports]) => (note(module), new Instance(module, imports)),
  });
"""
CRASH_IOS_18 = {"trampoline_call", "JsvError_Check"}
"""The exports of Pyodide's two wasm-gc modules."""

SAFARI_MOTION = """
  globalThis.asked = 0;
  DeviceMotionEvent.requestPermission = async () => {
    asked++;
    if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    return "granted";
  };
"""
CHROME_MOTION = "DeviceMotionEvent.requestPermission = async () => 'granted';"
TILT = "dispatchEvent(new DeviceOrientationEvent('deviceorientation', { beta: 0, gamma: 40 }))"


@pytest.mark.parametrize("iphone", [True, False])
def test_only_an_iphone_is_spared_wasm_gc_and_its_pet_talks_without(new_context, host, iphone):
    page = new_context(**PHONE, user_agent=IPHONE if iphone else None).new_page()
    page.add_init_script(WATCH_WASM)
    sam = Owner(page).arrive(host.url, pet_home())
    assert CRASH_IOS_18 & set(page.evaluate("exported")) == (set() if iphone else CRASH_IOS_18)
    if iphone:
        sam.say("hello")
        sam.arrive(host.url, query="?community").sees("Raise a pet together")


def test_two_thumbs_play_and_the_hint_speaks_of_the_input_in_use(new_context, host):
    page = new_context(**PHONE).new_page()
    sam = Owner(page).arrive(host.url, pet_home())
    sam.start_game("hop")
    sam.sees("Tap the right pad to jump")
    x, y = middle_of(page.locator("#lcd"))
    left, right = {"x": x - 80, "y": y, "id": 1}, {"x": x + 80, "y": y, "id": 2}
    screen = page.context.new_cdp_session(page)
    for kind, thumbs, held in (
        ("touchStart", [left], ["duck"]),
        ("touchStart", [left, right], ["duck", "jump"]),
        ("touchEnd", [right], ["duck"]),
        ("touchEnd", [], []),
    ):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": thumbs})
        sam.wait_until(f"list(session.game.held.values()) == {held}")
    page.keyboard.press("w")
    sam.sees("↑ key or Space")


def test_android_tilts_unasked_and_remembers_being_told_not_to(new_context, host):
    page = new_context(**PHONE).new_page()
    page.add_init_script(CHROME_MOTION)
    sam = Owner(page).arrive(host.url, pet_home())
    left = sam.peek("display.renderer.pet_box()[0]")
    until(
        page, lambda: page.evaluate(TILT) and sam.peek("display.renderer.pet_box()[0]") > left + 9
    )
    sam.tab("settings")
    sam.switch("tilt and shake").uncheck()
    assert stored(page, "motion") == "off"
    reload(page)
    sam.tab("settings")
    expect(sam.switch("tilt and shake")).not_to_be_checked()


def test_safari_is_asked_for_motion_at_a_tap_and_again_at_the_next_visit(new_context, host):
    page = new_context(**PHONE).new_page()
    page.add_init_script(SAFARI_MOTION)
    sam = Owner(page).arrive(host.url, pet_home())
    sam.tab("settings")
    assert page.evaluate("asked") == 1
    expect(sam.switch("tilt and shake")).not_to_be_checked()
    sam.switch("tilt and shake").tap()
    expect(sam.switch("tilt and shake")).to_be_checked()
    reload(page)
    sam.tab("settings")
    expect(sam.switch("tilt and shake")).to_be_checked()


def test_the_device_check_times_the_real_brain_and_copies_its_report(new_context, host):
    page = new_context(**PHONE, permissions=["clipboard-read", "clipboard-write"]).new_page()
    sam = Owner(page).arrive(host.url, pet_home())
    sam.wait_for_brain()
    sam.tab("settings")
    page.evaluate(f"void setInterval(() => {TILT}, 100)")
    sam.button("check this device").tap()
    sam.button("copy the report").tap()
    sam.sees(re.compile(r"^Copied\.$"))
    report = page.evaluate("navigator.clipboard.readText()")
    for line in (
        r"brain: pocket, first word in \d+\.\d\d s, [1-9]\d* characters in \d+\.\d\d s",
        r"threads: 1 \(cores: \d+, isolated: no\)",
        r"storage: [\d.]+ MB of \d+ MB",
        r"tilt sensor: \d+ readings a second",
        r"motion sensor: silent",
    ):
        assert re.search(line, report), report
    assert not re.search(rf"Mochi|Sam\b|{re.escape(host.origin)}|GMT", report)
    sam.tab("chat")
    sam.say("hello")
