"""The first visit's bytes, and how soon a return visit shows the pet and answers."""

import json

from playwright.sync_api import Route

from pypet.bench import visits
from pypet.bench.figures import Figures, medians
from pypet.bench.pets import MESSAGES, pet_of
from pypet.bench.rig import Rig
from pypet.content.brains import SMALLEST
from pypet.content.tuning import DAY_MS

_TRIALS = 5


def hatch(rig: Rig) -> Figures:
    brains = json.loads((rig.site / "brains" / "brains.json").read_bytes())
    parts = {
        kind: {part["name"] for file in brain["files"].values() for part in file["parts"]}
        for kind, brain in brains.items()
    }
    not_counted = set().union(*parts.values()) - parts[SMALLEST]
    held: list[Route] = []

    def hold_back(route: Route) -> None:
        held.append(route)

    rig.host.sent.clear()
    with rig.browser() as browser:
        page = visits.visit(browser, rig.url)
        page.route(lambda url: url.rpartition("/")[2] in not_counted, hold_back)
        for button in ("get an egg", "hatch"):
            page.get_by_role("button", name=button, exact=True).click()
        visits.say(page, MESSAGES[0], brain=SMALLEST)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        for route in tuple(held):
            route.abort()
    sent = sum(size for name, size in rig.host.sent if name not in not_counted)
    sizes = {f"{kind}_brain_mb": brain["bytes"] / 1e6 for kind, brain in brains.items()}
    return {"first_hatch_mb": sent / 1e6} | sizes


def boots(rig: Rig) -> Figures:
    """The pages take turns, so that a busy moment on the machine falls on all of them."""
    stock_url = rig.stock_pyscript() + "?tap"
    trials = []
    with rig.browser() as browser:
        visits.settle_in(browser, rig.url, pet_of(7))
        for message in MESSAGES[: 1 + _TRIALS]:  # the first fills the caches of compiled code
            page = visits.visit(browser, stock_url)
            trial = {"pyscript_ms": page.evaluate("probe.answered")}
            visits.leave(page)
            for age, days in (("year", 365), ("week", 7)):
                visits.put_save(browser, rig.url, pet_of(days))
                page = visits.visit(browser, rig.url + "?tap")
                boot_ms, visible_ms = page.evaluate("Promise.all([probe.answered, probe.visible])")
                page.get_by_role("tab", name="chat").click()
                visits.say(page, message)
                trial[f"{age}_boot_and_reply_ms"] = page.evaluate("performance.now()")
                if age == "week":
                    trial |= {"boot_ms": boot_ms, "visible_ms": visible_ms}
                    page.evaluate("probe.setHidden(true)")
                    trial["catch_up_ms"] = page.evaluate(f"probe.setHidden(false, {7 * DAY_MS})")
                visits.leave(page)
            trials.append(trial)
    times = medians(trials[1:])
    return times | {
        "boot_vs_pyscript": times["boot_ms"] / times["pyscript_ms"],
        "visible_vs_pyscript": times["visible_ms"] / times["pyscript_ms"],
        "year_vs_week": times["year_boot_and_reply_ms"] / times["week_boot_and_reply_ms"],
        "catch_up_vs_boot": times["catch_up_ms"] / times["boot_ms"],
    }
