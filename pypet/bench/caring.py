"""How soon the pet starts to eat."""

from itertools import cycle
from statistics import median

from playwright.sync_api import Page

from pypet.bench import visits
from pypet.bench.figures import Figures
from pypet.bench.pets import MESSAGES, OPENING_TURNS, pet_of
from pypet.bench.rig import Rig
from pypet.bundle.errors import BuildError
from pypet.content.items import FOODS

_HUNGRY = "25"
_PAUSE_MS = 4000
"""For the last reply's emote to end, which a meal would wait for."""
_CHOOSING_MS = 800
_FEWEST_MEALS = 5


def care(rig: Rig) -> Figures:
    """Meals and messages take turns. A food that is refused is not counted."""
    replies_ms, meals_ms = [], []
    with rig.browser() as browser:
        visits.settle_in(browser, rig.url, pet_of(7))
        page = visits.visit(browser, f"{rig.url}?debug=1")
        for message in MESSAGES[:OPENING_TURNS]:
            visits.say(page, message)
        for message, food in zip(MESSAGES[OPENING_TURNS:], cycle(FOODS)):
            replies_ms.append(visits.say(page, message, typed=True)["last_ms"])
            if meal_ms := _feed(page, food):
                meals_ms.append(meal_ms)
    if len(meals_ms) < _FEWEST_MEALS:
        raise BuildError(f"the pet ate only {len(meals_ms)} of {len(replies_ms)} foods")
    care_ms, reply_ms = median(meals_ms), median(replies_ms)
    return {"care_vs_reply": care_ms / reply_ms, "care_ms": care_ms, "care_chat_ms": reply_ms}


def _feed(page: Page, food: str) -> float | None:
    page.click("#tab-debug")
    page.fill("[name=tummy]", _HUNGRY)
    page.keyboard.press("Enter")
    page.click("#tab-chat")
    page.wait_for_timeout(_PAUSE_MS)
    page.evaluate("probe.caughtUp()")
    page.click("#key-feed")
    page.wait_for_timeout(_CHOOSING_MS)
    page.evaluate("void (probe.timed = probe.meal())")
    page.click(f".choice[data-arg={food}]")
    meal_ms: float | None = page.evaluate("probe.timed")
    return meal_ms
