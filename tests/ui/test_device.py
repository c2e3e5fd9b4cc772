"""The motion switch and "check this device", over a pretend shell."""

from dataclasses import dataclass

import pytest

from pypet.app import messages as m
from pypet.ui.commands import Ask
from pypet.web.device_check import GIVE_UP_MS, DeviceCheck
from pypet.web.motion import Motion
from tests.support.browsing import NOW, with_pet

MEASURED = {
    "browser": "Mozilla/5.0 (iPhone)",
    "width": 390,
    "height": 664,
    "pixel_ratio": 3,
    "text_px": 16,
    "boot_ms": 2345.6,
    "cores": 6,
    "threads": 1,
    "usage": 98_000_000,
    "quota": 1_000_000_000,
    "persisted": False,
    "motion_hertz": 60,
    "tilt_hertz": 0,
}


@dataclass
class Facts:
    release: str = "abc123"
    url: str = "https://sam.example/pet/"
    time_zone: str = "Europe/Lisbon"
    language: str = "pt-PT"
    isolated: bool = True
    memory_gb: float | None = None
    brain_crashed: str = ""


class Shell:
    facts = Facts

    def __init__(self, **stored):
        self.stored, self.rates, self.requests = stored, [], []
        self.read, self.write = stored.get, stored.__setitem__
        self.watch_motion = self.rates.append

    def brain(self, command):
        self.requests.append(command["request"])


def hear(listener, kind, after_ms=0, **fields):
    return listener.hear({"type": kind, "now": NOW + after_ms, **fields})


@pytest.fixture
def browser():
    browser = with_pet(handheld=True, touch=True)
    browser.click("settings")
    return browser


def is_on(browser):
    return browser.one(role="switch", data_arg="motion")[1]["aria-checked"] == "true"


def test_motion_starts_by_itself_where_the_browser_agrees_unasked(browser):
    motion = Motion(shell := Shell(), browser.visit)
    motion.resume()
    hear(motion, "motion_permission", answer="granted")
    assert (shell.rates, is_on(browser)) == ([20], True)


def test_motion_switched_off_stays_off_at_the_next_visit(browser):
    Motion(shell := Shell(), browser.visit).switch(on=False)
    Motion(shell, browser.visit).resume()
    assert shell.rates == [0]


@pytest.mark.parametrize(("stored", "asks"), [({}, 1), ({"motion": "on"}, 2)])
def test_a_tap_asks_for_motion_again_only_for_an_owner_who_chose_it(browser, stored, asks):
    motion = Motion(shell := Shell(**stored), browser.visit)
    motion.resume()
    hear(motion, "motion_permission", answer="needs_tap")
    for _ in range(3):
        hear(motion, "do")
    assert (len(shell.rates), is_on(browser), browser.visit.ui.toast) == (asks, False, "")


def test_a_switch_that_the_browser_refuses_says_why(browser):
    motion = Motion(Shell(), browser.visit)
    motion.switch(on=True)
    hear(motion, "motion_permission", answer="denied")
    assert not is_on(browser)
    assert "does not let PyPet use motion" in browser.text


def test_hints_follow_the_input_in_use(browser):
    assert "with a finger" in browser.text
    assert "these keys" not in browser.text
    browser.send(m.Offer("hop"))
    assert "Tap the right pad" in browser.text
    browser.event("input_method", touch=False)
    assert "↑ key or Space" in browser.text


@pytest.fixture
def check(browser):
    browser.click("check this device")
    assert browser.commands == [Ask("check device")]
    assert "Checking…" in browser.text
    shell = Shell()
    return DeviceCheck(shell, browser.visit), shell.requests


def test_the_report_times_the_brain_and_holds_nothing_private(browser, check):
    check, requests = check
    browser.session.brains.unusable.add("pocket")
    browser.session.brains.problem = f"cannot fetch {Facts.url}"
    hear(check, "device_checked", **MEASURED)
    [request] = requests
    for after_ms, kind, text in (
        (400, "words", "So"),
        (500, "words", "Sou"),
        (900, "reply", "Soup!"),
    ):
        assert hear(check, kind, after_ms, id=request["id"], text=text)
    report = browser.visit.ui.device.report
    for line in (
        "first word in 0.40 s, 5 characters in 0.90 s",
        "threads: 1 (cores: 6, isolated: yes)",
        "storage: 98 MB of 1000 MB, persistent: no",
        "motion sensor: 60 readings a second",
        "tilt sensor: silent, and switched off",
        "the pocket brain failed here",
    ):
        assert line in report
    for private in ("Mochi", "Sam", "example", "Lisbon", "pt-PT"):
        assert private not in report + request["prompt"]
    assert report in browser.text
    assert "Checking…" not in browser.text


def test_the_check_gives_way_to_the_pet_and_then_times_afresh(browser, check):
    check, requests = check
    hear(check, "device_checked", **MEASURED)
    browser.reply = None
    browser.send(m.Say("hello"))
    turn = browser.session.turns.running.id
    assert not hear(check, "words", 500, id=turn, text="Hi")
    hear(check, "tick", 1000)
    assert len(requests) == 1
    browser.send(m.Replied(turn, " Hi!\n"))
    hear(check, "tick", 2000)
    assert requests[1]["prompt"] != requests[0]["prompt"]
    hear(check, "reply", 2300, id=requests[1]["id"], text="Soup!")
    assert "5 characters in 0.30 s" in browser.visit.ui.device.report


def test_a_brain_that_is_missing_or_silent_still_gets_a_report(browser, check):
    check, _ = check
    hear(check, "device_checked", **MEASURED)
    hear(check, "tick", GIVE_UP_MS)
    assert "too busy or too slow to time" in browser.text
    browser.send(m.DeleteBrains())
    hear(check, "device_checked", **MEASURED)
    assert "brain: none is running" in browser.text
