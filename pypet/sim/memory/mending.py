"""Two of the owner's lines as the one that they add up to, for the brain to read."""

import re

from pypet.content import book_words
from pypet.sim.memory import beings
from pypet.sim.memory.recall import is_an_addition
from pypet.sim.memory.targets import read
from pypet.sim.memory.terms import terms
from pypet.sim.state import Memory


def mended(old: str, correction: str) -> str:
    """The old line with its one wrong word replaced. In any doubt, the correction as it was typed.

    "My tutor is Ann" and "no, Anna" give "My tutor is Anna".
    """
    was, fresh = _telling_words(old), _new_words(old, correction)
    if not re.search(book_words.SAYS_MORE, correction.casefold()):
        fresh = [word for word in fresh if word.istitle()] or fresh
    if len(fresh) != 1 or not was or beings.name_in(correction):
        return correction
    denied = re.search(r"\bnot (?:an? |the )?(\w+)", correction, re.IGNORECASE)
    named = [word for word in was if denied and word.casefold() == denied[1].casefold()]
    alike = [word for word in was if _is_alike(word, fresh[0])]
    if len(wrong := named or alike) != 1:
        return correction
    return re.sub(rf"\b{re.escape(wrong[0])}\b", fresh[0], old)


def joined(first: Memory, second: Memory, question: str) -> str:
    """Two facts under one topic as one line, if both answer the question. Otherwise nothing.

    "I grow figs" and "plums too" give "I grow figs and plums too".
    """
    denials = {bool(re.search(book_words.DENIES, it.text.casefold())) for it in (first, second)}
    singled_out = (terms(first.text) ^ terms(second.text)) & terms(question) - terms(first.topic)
    only_one = re.search(book_words.ONLY_ONE, first.topic.casefold())
    if len(denials) > 1 or (not is_an_addition(second.text) and (singled_out or only_one)):
        return ""
    rest = re.sub(book_words.GOES_ON, "", second.text, flags=re.IGNORECASE)
    return _two_of_a_kind(first.text, second.text) or f"{first.text.rstrip(' .!')} and {rest}"


def _two_of_a_kind(first: str, second: str) -> str:
    """Such as "I have two cats, called Al and Bo", if the second line names another."""
    kind, another = (
        beings.word_for(beings.BEINGS, first),
        re.search(book_words.ANOTHER, second.casefold()),
    )
    if not (kind and another and terms(second) & beings.BEINGS <= terms(first)):
        return ""
    one, other = beings.name_in(first), beings.name_in(second)
    other = other or next((it for it in _new_words(first, second)[-1:] if it.istitle()), "")
    named = one and other and one != other
    return f"I have two {kind.removesuffix('s')}s, called {one} and {other}" if named else ""


def _new_words(old: str, new: str) -> list[str]:
    known = read("", old).words
    return [word for word in _telling_words(new) if not read("", word).words & known]


def _telling_words(text: str) -> list[str]:
    words = re.findall(r"\w[\w'\u2019]*", text)
    return [word for word in words if read("", word).details and word.isalnum()]


def _is_alike(one: str, other: str) -> bool:
    """Both names, or both numbers."""
    return (one.istitle() and other.istitle()) or (one.isdecimal() and other.isdecimal())
