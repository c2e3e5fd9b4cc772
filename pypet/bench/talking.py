"""How soon a reply comes beside the peers."""

from pypet.bench import visits
from pypet.bench.figures import Figures, late_share, medians
from pypet.bench.pets import MESSAGES, pet_of
from pypet.bench.rig import Rig

_OPENING_TURNS = 4
_LOAD_PEERS = "async (n) => { probe.peers = await (await import('./engines.js')).load(n) }"


def replies(rig: Rig) -> Figures:
    """Each reply's prompt and length go to the peers straight after it."""
    engines_url = rig.engines()
    trials, gaps_ms = [], []
    with rig.browser() as browser:
        visits.settle_in(browser, rig.url, pet_of(7))
        peers, page = browser.tab(engines_url), visits.visit(browser, rig.url)
        for message in MESSAGES[:_OPENING_TURNS]:
            ours = visits.say(page, message, typed=False)
        peers.evaluate(_LOAD_PEERS, ours["threads"])
        peers.evaluate("(ours) => probe.peers(ours.prompt, ours.written)", ours)
        for message in MESSAGES[_OPENING_TURNS:]:
            ours = visits.say(page, message)
            gaps_ms += ours["frame_gaps"]
            theirs = peers.evaluate("(ours) => probe.peers(ours.prompt, ours.written)", ours)
            ratios = {
                "reply_vs_transformers": ours["last_ms"] / theirs["transformers_ms"],
                "reply_vs_wllama": ours["last_ms"] / theirs["wllama_ms"],
                "first_word_vs_transformers": ours["first_ms"] / theirs["transformers_first_ms"],
            }
            times = {"first_word_ms": ours["first_ms"], "reply_ms": ours["last_ms"]}
            trials.append(ratios | times | {"reply_with_tags_ms": ours["whole_ms"]} | theirs)
    return medians(trials) | {
        "threads": ours["threads"],
        "thinking_late_frame_share": late_share(gaps_ms),
        "thinking_longest_frame_ms": max(gaps_ms),
    }
