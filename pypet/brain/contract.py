"""The emotional contract, checked before any word is shown."""

import re

from pypet.brain.reply import sentences
from pypet.content.contract import FORBIDDEN
from pypet.sim.words import bare_words

_PHRASES = [f" {phrase} " for phrases in FORBIDDEN.values() for phrase in phrases]
_OPENINGS = {
    phrase[: space.end()] for phrase in _PHRASES for space in re.finditer(r"(?<=\w) ", phrase)
}


def _bare(text: str) -> str:
    return " ".join(bare_words(text))


def keeps_contract(words: str) -> bool:
    padded = f" {_bare(words)} "
    return not any(phrase in padded for phrase in _PHRASES)


def without_breaches(words: str) -> str:
    return " ".join(filter(keeps_contract, sentences(words)))


def _may_open_a_phrase(shown: str, unfinished: str) -> bool:
    """Whether a forbidden phrase could start in `shown`, given the unfinished text after it."""
    padded, rest = f" {_bare(shown)} ", _bare(unfinished)
    starts = [opening + rest for opening in _OPENINGS if padded.endswith(opening)]
    return any(
        phrase.startswith(start) or start.startswith(phrase)
        for start in starts
        for phrase in _PHRASES
    )


def safe_so_far(words: str) -> str:
    """As much of an unfinished line as can be shown: whole words that start no forbidden phrase."""
    whole = words.split(" ")
    unfinished = "" if words.endswith((",", "!", "?")) else whole.pop()
    for count in range(len(whole), 0, -1):
        shown = " ".join(whole[:count])
        rest = " ".join([*whole[count:], unfinished])
        if keeps_contract(shown) and not _may_open_a_phrase(shown, rest):
            return shown
    return ""
