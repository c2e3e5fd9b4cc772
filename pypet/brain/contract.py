"""The emotional contract, checked before any word is shown."""

import re

from pypet.content.contract import DISTRESS, FORBIDDEN
from pypet.sim.words import bare_words

_PHRASES = [f" {phrase} " for phrases in FORBIDDEN.values() for phrase in phrases]


def _bare(text: str) -> str:
    return " ".join(bare_words(text))


def keeps_contract(words: str) -> bool:
    padded = f" {_bare(words)} "
    return not any(phrase in padded for phrase in _PHRASES)


def safe_so_far(words: str) -> str:
    """As much of an unfinished line as can be shown: whole words that start no forbidden phrase."""
    whole = words.split(" ")[:-1]
    for index in range(len(whole)):
        rest = f" {_bare(' '.join(whole[index:]))} "
        if any(phrase.startswith(rest) or rest.startswith(phrase) for phrase in _PHRASES):
            return " ".join(whole[:index])
    return " ".join(whole)


def suggests_self_harm(message: str) -> bool:
    bare = _bare(message)
    return any(re.search(pattern, bare) for pattern in DISTRESS)
