"""Who or what a memory is about, so that forgetting it can find the rest and spare all else."""

import re
from typing import NamedTuple

from pypet.content.vocabulary import CALENDAR_WORDS
from pypet.sim.memory.terms import VAGUE, terms
from pypet.sim.state import Memory

_POSSESSIVE = re.compile(r"['\u2019]s\b", re.IGNORECASE)
_TITLE = r"(?:(?:mr|mrs|ms|miss|dr|sir)\.? )?"
_INTRODUCED = re.compile(
    rf"\b(?:called|named|name is|name['\u2019]s) \W?{_TITLE}(\w+)|^(\w+) is (?:my|our) ",
    re.IGNORECASE,
)
_WITHIN_A_SENTENCE = re.compile(r"(?<=[\w,] )(?:[^\W\d]\w+|\d{3,})")


class Subject(NamedTuple):
    sure: frozenset[str]
    """The terms that together mean this thing and no other: its name, or else all of them."""
    hints: frozenset[str]

    def is_told_of(self, text: str) -> bool:
        return bool(self.sure) and self.sure <= _terms(text)

    def is_described_in(self, text: str) -> bool:
        return self.is_told_of(text) or (bool(self.hints) and self.hints <= _terms(text))

    def is_touched_on(self, text: str) -> bool:
        return bool(self.hints & _terms(text))


def subject_of(memory: Memory, household: tuple[str, str]) -> Subject:
    """The household's own names, and the calendar's, are in too many lines to single one out."""
    everyday = VAGUE | _terms(" ".join((*household, "today tonight yesterday")))
    general = everyday | _terms(CALENDAR_WORDS)
    text = memory.text
    introduced = [name or first for name, first in _INTRODUCED.findall(text)]
    inner = [] if text.isupper() or text.istitle() else _WITHIN_A_SENTENCE.findall(text)
    names = [name for word in introduced if (name := _terms(word) - everyday)]
    names += [name for word in inner if not word.islower() and (name := _terms(word) - general)]
    if names:
        return Subject(names[0], frozenset().union(*names))
    telling = _terms(text) - general
    hints = telling - _terms(memory.topic) or telling
    is_a_name = _terms("name") <= _terms(memory.topic)
    return Subject(hints if is_a_name else _terms(text) - everyday, hints)


def _terms(text: str) -> frozenset[str]:
    return terms(_POSSESSIVE.sub("", text))
