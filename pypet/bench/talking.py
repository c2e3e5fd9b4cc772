"""How soon a reply comes beside the peers, and on the smaller brain."""

from pypet.bench import visits
from pypet.bench.figures import Figures, late_share, medians
from pypet.bench.pets import BRAIN, LIGHT_BRAIN, MESSAGES, OPENING_TURNS, pet_of
from pypet.bench.rig import Rig

_WATCH_FRAMES = "probe.watching = true; void (probe.gaps = probe.frameGaps(() => probe.watching))"
_TIME_PEERS = "(ours) => probe.peers(ours.prompt, ours.written)"
_LOAD_PEERS = "async (n) => { probe.peers = await (await import('./engines.js')).load(n) }"


def replies(rig: Rig) -> Figures:
    """Each reply's prompt and length go to the peers straight after it."""
    engines_url = rig.engines()
    trials, gaps_ms = [], []
    with rig.browser() as browser:
        visits.settle_in(browser, rig.url, pet_of(7))
        peers, page = browser.tab(engines_url), visits.visit(browser, rig.url)
        for message in MESSAGES[:OPENING_TURNS]:
            ours = visits.say(page, message)
        peers.evaluate(_LOAD_PEERS, ours["threads"])
        peers.evaluate(_TIME_PEERS, ours)
        for message in MESSAGES[OPENING_TURNS:]:
            page.evaluate(_WATCH_FRAMES)
            ours = visits.say(page, message, typed=True)
            gaps_ms += page.evaluate("probe.watching = false, probe.gaps")
            page.evaluate("probe.setHidden(true)")  # which leaves the peers the whole machine
            theirs = peers.evaluate(_TIME_PEERS, ours)
            page.evaluate("probe.setHidden(false)")
            ratios = {
                "reply_vs_transformers": ours["last_ms"] / theirs["transformers_ms"],
                "reply_vs_wllama": ours["last_ms"] / theirs["wllama_ms"],
                "first_word_vs_transformers": ours["first_ms"] / theirs["transformers_first_ms"],
            }
            times = {"first_word_ms": ours["first_ms"], "reply_ms": ours["last_ms"]}
            trials.append(ratios | times | {"reply_with_tags_ms": ours["whole_ms"]} | theirs)
    return medians(trials) | {
        "threads": ours["threads"],
        "chat_late_frame_share": late_share(gaps_ms),
        "chat_longest_frame_ms": max(gaps_ms),
    }


def brains(rig: Rig) -> Figures:
    """The two take each message in turn, in a browser each. The one that waits is hidden."""
    trials = []
    with rig.browser() as one, rig.browser() as other:
        pages = {}
        for kind, browser in ((BRAIN, one), (LIGHT_BRAIN, other)):
            visits.settle_in(browser, rig.url, pet_of(7, brain=kind))
            pages[kind] = visits.visit(browser, rig.url)
        for message in MESSAGES:
            trial = {}
            for name, kind in (("full", BRAIN), ("light", LIGHT_BRAIN)):
                pages[kind].evaluate("probe.setHidden(false)")
                timed = visits.say(pages[kind], message, typed=True, brain=kind)
                pages[kind].evaluate("probe.caughtUp().then(() => probe.setHidden(true))")
                trial[f"{name}_reply_ms"] = timed["last_ms"]
                trial[f"{name}_first_word_ms"] = timed["first_ms"]
                trial[f"{name}_reply_letters"] = len(timed["written"])
            trials.append(trial)
    times = medians(trials[OPENING_TURNS:])
    return times | {"full_vs_light": times["full_reply_ms"] / times["light_reply_ms"]}
