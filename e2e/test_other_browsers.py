"""WebKit and Firefox. One that is not installed is skipped, unless PYPET_ALL_BROWSERS is set."""

import os
import shutil

import pytest

from e2e.other_browsers import open_firefox, open_webkit
from e2e.owner import PATIENCE, pet_home
from pypet.app import save
from pypet.bench.chromium import afternoon_zone


def installed(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    give_up = pytest.fail if os.environ.get("PYPET_ALL_BROWSERS") else pytest.skip
    return give_up(f"{names[0]} is not on PATH; see docs/browsers.md")


@pytest.fixture(autouse=True)
def afternoon(monkeypatch):
    monkeypatch.setenv("TZ", afternoon_zone())


@pytest.fixture
def firefox(tmp_path):
    with open_firefox(installed("firefox-esr", "firefox"), tmp_path) as owner:
        yield owner


@pytest.fixture
def webkit(tmp_path):
    with open_webkit(installed("WebKitWebDriver"), installed("Xvfb"), tmp_path) as owner:
        yield owner


def test_webkit_hatches_a_pet_and_wakes_it_offline_on_the_light_brain(webkit, new_host):
    host = new_host(max_age_s=0)  # or the HTTP cache would stand in for the offline copy
    webkit.hatch(host.url)
    words = webkit.say("hello little one")
    webkit.wait_for_light_brain()
    worker = "navigator.serviceWorker.controller?.state"
    webkit.until(lambda: webkit.evaluate(worker) == "activated", "the offline copy")

    host.stop()
    webkit.visit(host.url)
    webkit.sees(words)
    webkit.wait_for_light_brain()
    assert webkit.say("I am back")


def test_webkit_imports_a_pet_plays_with_it_and_hands_it_to_a_second_tab(webkit, host, tmp_path):
    export = tmp_path / "nori.json"
    export.write_text(save.write(pet_home("Nori")), encoding="utf-8")
    webkit.visit(host.url)
    webkit.click("I already have a pet")
    webkit.find("//input[@type = 'file']").send_keys(str(export))
    webkit.find("//h1[. = 'Nori']")

    for offers in range(1, PATIENCE + 1):
        webkit.click("play")
        webkit.click("hop")
        answer = f"(//*[@class = 'chip'][starts-with(., 'said ')])[{offers}]"
        if webkit.find(answer).get_property("textContent") == "said yes":
            break
    webkit.click("jump")
    webkit.sees("Sam played hop with Nori")
    coins = webkit.until(lambda: webkit.saved().coins, "the game's coins")

    first = webkit.driver.current_window_handle
    webkit.driver.switch_to.new_window("tab")
    webkit.visit(host.url, "elsewhere")
    webkit.click("use it here")
    webkit.find("/html[@data-python = 'ready']")
    assert webkit.find("//*[@class = 'coins']").get_property("textContent") == str(coins)
    webkit.driver.switch_to.window(first)
    webkit.sees("Your pet is open in another tab")


def test_firefox_hatches_a_pet_that_talks_on_the_pocket_and_light_brains(firefox, host, weights_of):
    host.spoil(weights_of("light"), "slow")
    firefox.hatch(host.url)
    assert firefox.say("hello little one")
    host.mend()
    firefox.wait_for_light_brain()
    assert firefox.say("I am so glad that you are here")
