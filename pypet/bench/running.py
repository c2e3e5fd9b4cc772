"""What a pet costs while it is left alone, and how smoothly its games run."""

import time
from itertools import cycle

from playwright.sync_api import Page

from pypet.bench import visits
from pypet.bench.figures import Figures, late_share
from pypet.bench.pets import MESSAGES, pet_of
from pypet.bench.rig import Rig
from pypet.bundle.errors import BuildError
from pypet.content.items import GAMES

_SETTLING_MS = 10_000
_WATCHED_MS = 300_000
_FRAMES = 900
_MOST_INVITATIONS = 12
_KEYS = {"catch": ("ArrowLeft", "ArrowRight"), "echo": ("1", "2"), "hop": ("Space", "ArrowDown")}
_PLAYING = "[data-screen=game]"


def cpu(rig: Rig) -> Figures:
    """Two browsers run side by side, and each is charged with its own processes' time."""
    with rig.browser() as shown, rig.browser() as hidden:
        for browser in (shown, hidden):
            visits.settle_in(browser, rig.url, pet_of(7, lively=True))
        lively, resting = (visits.visit(browser, rig.url) for browser in (shown, hidden))
        for page in (lively, resting):
            visits.say(page, MESSAGES[0])
        resting.evaluate("probe.setHidden(true)")
        resting.wait_for_timeout(_SETTLING_MS)
        lively.evaluate("probe.brain.prompts = []")
        began, before = time.monotonic(), (shown.cpu_seconds(), hidden.cpu_seconds())
        resting.wait_for_timeout(_WATCHED_MS)
        seconds = time.monotonic() - began
        return {
            "idle_cpu_share": (shown.cpu_seconds() - before[0]) / seconds,
            "hidden_cpu_share": (hidden.cpu_seconds() - before[1]) / seconds,
            "idle_turns": lively.evaluate("probe.brain.prompts.length"),
        }


def frames(rig: Rig) -> Figures:
    shares = {}
    with rig.browser() as browser:
        visits.settle_in(browser, rig.url, pet_of(7))
        for game in GAMES:
            visits.put_save(browser, rig.url, pet_of(7))
            page = visits.visit(browser, rig.url)
            visits.wait_for_brain(page)
            shares[f"{game}_late_frame_share"] = late_share(_play(page, game))
            visits.leave(page)
    return {"late_frame_share": max(shares.values())} | shares


def _play(page: Page, game: str) -> list[float]:
    """The times between frames, over as many rounds as it takes."""
    gaps_ms: list[float] = []
    for _ in range(_MOST_INVITATIONS):
        page.click("#key-play")
        page.click(f".choice[data-arg={game}]")
        page.wait_for_selector(".line.live", state="detached")
        if not page.query_selector(_PLAYING):
            continue
        goes_on = f"n < {_FRAMES - len(gaps_ms)} && document.querySelector('{_PLAYING}')"
        watch = f"probe.frameGaps((n) => {goes_on})"
        page.evaluate(f"probe.gaps = null; void {watch}.then((gaps) => (probe.gaps = gaps))")
        keys = cycle(_KEYS[game])
        while (watched := page.evaluate("probe.gaps")) is None:
            page.keyboard.press(next(keys), delay=300)
            page.wait_for_timeout(300)
        gaps_ms += watched
        if len(gaps_ms) >= _FRAMES:
            return gaps_ms
    raise BuildError(f"the pet would not play {game} for long enough")
