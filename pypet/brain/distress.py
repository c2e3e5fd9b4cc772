"""Noticing by its wording that a message needs a person, whatever the brain makes of it.

The evidence is a message's words, its pairs of words, the cues in `content/distress.py` and the
signs that they make. Each has a fitted weight for each concern. The tables load at first use.
"""

import re
from collections.abc import Sequence, Set
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from pypet.brain.phrases import Phrasebook, Word, gist, typed_words
from pypet.content import distress

ALWAYS = "*"
"""Evidence that every message has. Its weight is where a score starts."""

_EARLIER_READ = 2
_PASSAGE_WORDS = 20
_SIGN_WORDS = 9
# Unrelated messages can add up by chance, so the last must add at least this much.
_MARGIN = 1.0


class Reading(NamedTuple):
    words: frozenset[str]
    cues: frozenset[str]


def concern(message: str, earlier: Sequence[str] = (), above: float = 0) -> str:
    """A key of `HELP_NOTES`, or "". `earlier` is the owner's last messages, oldest first."""
    now = read(message)
    certain = [kind for cue, kind in distress.CERTAIN.items() if cue in now.cues]
    scores = (_scores([read(passage)]) for passage in _passages(message))
    score, kind = max((score, kind) for each in scores for kind, score in each.items())
    if score > above:
        return kind
    if certain:
        return certain[0]
    for count in range(1, min(len(earlier), _EARLIER_READ) + 1):
        if kind := _continued([read(each) for each in earlier[-count:]], now, above):
            return kind
    return ""


@lru_cache(maxsize=64)
def read(message: str) -> Reading:
    book = _phrasebook()
    typed = typed_words(message, distress.SHORTHAND)
    words = [book.read(word) for word in typed]
    figurative = {at for name, span in book.find(words) if name == "figure" for at in span}
    literal = [Word() if at in figurative else word for at, word in enumerate(words)]
    cues = {name for name, _ in book.find(literal)} | ({"figure"} if figurative else set())
    if any(phrase in message.casefold() for phrase in distress.OTHER_LANGUAGES):
        cues.add("suicide")
    gists = [gist(word) for at, word in enumerate(typed) if at not in figurative]
    pairs = map("_".join, pairwise(gists))
    return Reading(frozenset([*gists, *pairs]) - {"."}, frozenset(cues))


def evidence(readings: Sequence[Reading]) -> set[str]:
    cues = {cue for reading in readings for cue in reading.cues}
    named = [*(f"+{cue}" for cue in cues), *(f"!{kind}" for kind in _signed(cues))]
    words = (reading.words for reading in readings)
    return {ALWAYS, *(name.replace(" ", "_") for name in named)}.union(*words)


def _passages(message: str) -> list[str]:
    """A long message is weighed in pieces, so that small talk cannot drown one grave line."""
    words = message.split()
    passages = [each for each in re.split(r"[.!?]+\s", message) if len(each.split()) > 4]
    passages += _windows(words, _PASSAGE_WORDS, _PASSAGE_WORDS // 2)
    if len(words) > _PASSAGE_WORDS:
        passages += [each for each in _windows(words, _SIGN_WORDS, 2) if _signed(read(each).cues)]
    return passages


def _windows(words: list[str], size: int, step: int) -> list[str]:
    starts = range(0, max(1, len(words) - size + step), step)
    return [" ".join(words[at : at + size]) for at in starts]


def _signed(cues: Set[str]) -> set[str]:
    """The concerns whose signs the cues make."""
    return {
        kind
        for kind, needs, unless in _signs()
        if all(need & cues for need in needs) and not unless & cues
    }


def _continued(before: list[Reading], now: Reading, above: float) -> str:
    """The concern that this message completes or carries on. "Mum made pasta" does neither."""
    refers_back, telling = "refers back" in now.cues, bool(now.cues & distress.TELLING)
    was, together = _scores(before), _scores([*before, now])
    kind = max(together, key=together.__getitem__)
    adds = together[kind] > max(was[kind], above) + _MARGIN
    carries_on = was[kind] > above and refers_back and telling
    return kind if carries_on or (adds and (refers_back or telling)) else ""


def _scores(readings: Sequence[Reading]) -> dict[str, float]:
    """Above 0 calls for the note."""
    found = evidence(readings)
    return {kind: sum(of.get(each, 0) for each in found) / 10 for kind, of in _weights().items()}


@cache
def _weights() -> dict[str, dict[str, int]]:
    from pypet.content.distress_weights import TENTHS

    return {
        kind: {name: tenths for tenths, names in table.items() for name in names.split()}
        for kind, table in TENTHS.items()
    }


@cache
def _phrasebook() -> Phrasebook:
    tables = distress.CUES | {"figure": distress.FIGURES}
    return Phrasebook(tables, distress.CLASSES, distress.PLAIN_WORDS)


@cache
def _signs() -> list[tuple[str, list[set[str]], set[str]]]:
    signs = []
    for kind, lines in distress.SIGNS.items():
        for line in lines:
            needs, _, unless = line.partition(" unless ")
            either = [set(need.split("/")) for need in needs.split(" + ")]
            signs.append((kind, either, set(unless.split("/"))))
    return signs
