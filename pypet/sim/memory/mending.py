"""Two of the owner's lines as the one that they add up to, for the brain to read."""

import re

from pypet.content import book_words
from pypet.sim.memory import beings
from pypet.sim.memory.targets import read
from pypet.sim.memory.terms import terms

_SAYS_MORE = re.compile(r"\b(i(?! mea?nt)|s?he|they|we|my|our|in|at|from|with)s?\b", re.IGNORECASE)
_DENIES = re.compile(r"\b(not|no|never|cannot|(do|does|ca|is|are|have|has)n\W?t)\b", re.IGNORECASE)
_ANOTHER = re.compile(r"\b(an?other|other|second|one more|also an?)\b", re.IGNORECASE)


def mended(old: str, correction: str) -> str:
    """The old line with its one wrong word replaced. In any doubt, the correction as it was typed.

    "My tutor is Ann" and "no, Anna" give "My tutor is Anna".
    """
    was, fresh = _telling_words(old), _new_words(old, correction)
    if not _SAYS_MORE.search(correction):
        fresh = [word for word in fresh if word.istitle()] or fresh
    if len(fresh) != 1 or not was or beings.name_in(correction):
        return correction
    denied = re.search(r"\bnot (?:an? |the )?(\w+)", correction, re.IGNORECASE)
    named = [word for word in was if denied and word.casefold() == denied[1].casefold()]
    alike = [word for word in was if _is_alike(word, fresh[0])]
    if len(wrong := named or alike) != 1:
        return correction
    return re.sub(rf"\b{re.escape(wrong[0])}\b", fresh[0], old)


def joined(first: str, addition: str) -> str:
    """ "I grow figs" and "I grow plums too" give "I grow figs and plums". In any doubt, nothing."""
    agree = bool(_DENIES.search(first)) == bool(_DENIES.search(addition))
    if not (agree and re.search(book_words.AS_WELL, addition.casefold())):
        return ""
    fresh = _new_words(first, addition)
    fresh = [word for word in fresh if not re.fullmatch(book_words.AS_WELL, word.casefold())]
    first, name = first.rstrip(" .!"), beings.name_in(first)
    if name:
        names = [beings.name_in(addition), *(word for word in fresh[-1:] if word.istitle())]
        other = next((it for it in names if it and it != name), "")
        fits = other and first.endswith(name) and _ANOTHER.search(addition)
        return f"{first} and {other}" if fits else ""
    alike = terms(addition) & terms(first)
    return f"{first} and {fresh[0]}" if alike and len(fresh) == 1 else ""


def _new_words(old: str, new: str) -> list[str]:
    known = read("", old).words
    return [word for word in _telling_words(new) if not read("", word).words & known]


def _telling_words(text: str) -> list[str]:
    words = re.findall(r"\w[\w'\u2019]*", text)
    return [word for word in words if read("", word).details and word.isalnum()]


def _is_alike(one: str, other: str) -> bool:
    """Both names, or both numbers."""
    return (one.istitle() and other.istitle()) or (one.isdecimal() and other.isdecimal())
