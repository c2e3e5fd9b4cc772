"""The people and animals that a line speaks of."""

import re
from functools import lru_cache

from pypet.content import book_words
from pypet.sim.memory.terms import VAGUE, terms
from pypet.sim.words import bare_words

BEINGS = terms(book_words.PEOPLE) | terms(book_words.ANIMALS)
_ANYONE = terms(book_words.ANYONE)
_TITLE = r"(?:(?:mr|mrs|ms|miss|dr|doctor|sir)\.? )?"
_INTRODUCED = re.compile(rf"\b(?:called|named|name is|name'?s) \W?({_TITLE}\w+)", re.IGNORECASE)
_BESIDE = re.compile(rf"(?=\b(\w+),?( is|'s)? ((?i:{_TITLE})\w+)(\W*$)?)")
_IS_MY = re.compile(r"(\w+) is (?:my|our) ", re.IGNORECASE)
_OWNED_WITHIN = 3


@lru_cache(maxsize=4096)
def spoken_of(topic: str, text: str) -> frozenset[str]:
    """Those of the topic, and those that the owner calls theirs. "I love dogs" has none."""
    words = bare_words(text)
    owned = [
        word
        for at, lead in enumerate(words)
        if lead in ("my", "our")
        for word in words[at + 1 : at + _OWNED_WITHIN]
    ]
    named = frozenset() if re.search(r"\bfav", topic) else terms(topic)
    return (named | terms(" ".join(owned))) & BEINGS


def someone_in(text: str) -> str:
    """The first person or animal that the owner calls theirs, in their word."""
    return word_for(spoken_of("", text), text)


def word_for(wanted: frozenset[str], text: str) -> str:
    return next((word for word in re.findall(r"\w+", text.casefold()) if terms(word) & wanted), "")


def may_be_the_same(one: frozenset[str], other: frozenset[str]) -> bool:
    return one == other or bool(one & other or (one and other and (one | other) & _ANYONE))


@lru_cache(maxsize=4096)
def name_in(text: str) -> str:
    """The name that a line gives to a person or an animal, as it was typed."""
    text = text.replace("\u2019", "'")
    names = _INTRODUCED.findall(text) + _IS_MY.findall(text)
    for being, linked, name, ends in (found.groups() for found in _BESIDE.finditer(text)):
        marked = not name.islower() and not name.isdecimal() and not text.isupper()
        if terms(being) & BEINGS and (
            marked or (linked == " is" and ends is not None and name.isalpha())
        ):
            names.append(name)
    return next((name for name in names if terms(name) - VAGUE - BEINGS), "")


def name_terms(text: str) -> frozenset[str]:
    """Without its title, which many share."""
    return terms(name_in(text).rpartition(" ")[2])
