"""The emotional contract, checked before any word is shown."""

import re

from pypet.content.contract import FORBIDDEN
from pypet.sim.words import bare_words

_PHRASES = [f" {phrase} " for phrases in FORBIDDEN.values() for phrase in phrases]
_OPENINGS = tuple(
    {phrase[: space.end()] for phrase in _PHRASES for space in re.finditer(r"(?<=\w) ", phrase)}
)


def _bare(text: str) -> str:
    return " ".join(bare_words(text))


def keeps_contract(words: str) -> bool:
    padded = f" {_bare(words)} "
    return not any(phrase in padded for phrase in _PHRASES)


def safe_so_far(words: str) -> str:
    """As much of an unfinished line as can be shown: whole words that start no forbidden phrase."""
    whole = words.split(" ")[: None if words.endswith((",", "!", "?")) else -1]
    for count in range(len(whole), 0, -1):
        shown = " ".join(whole[:count])
        if keeps_contract(shown) and not f" {_bare(shown)} ".endswith(_OPENINGS):
            return shown
    return ""
