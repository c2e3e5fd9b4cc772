"""How soon a reply comes beside the peers."""

from pypet.bench import visits
from pypet.bench.figures import Figures, late_share, medians
from pypet.bench.pets import MESSAGES, pet_of
from pypet.bench.rig import Rig

_OPENING_TURNS = 4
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
        for message in MESSAGES[:_OPENING_TURNS]:
            ours = visits.say(page, message)
        peers.evaluate(_LOAD_PEERS, ours["threads"])
        peers.evaluate(_TIME_PEERS, ours)
        for message in MESSAGES[_OPENING_TURNS:]:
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
