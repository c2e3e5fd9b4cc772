"""Limits on what an owner can type."""

from pypet.content import tuning
from pypet.content.tags import TAGS
from pypet.sim.words import is_blank, length, one_line

# Generous for any script or emoji, and a bound on stacked accents.
_CODE_POINTS_PER_CHARACTER = 16


class RefusedError(Exception):
    """A message cannot be taken. Raised before anything changes, with a cause fit to show."""


def checked_name(text: str, whose: str) -> str:
    return _checked(text, whose, tuning.MAX_NAME)


def checked_message(text: str, what: str = "A message") -> str:
    return _checked(text, what, tuning.MAX_MESSAGE)


def checked_topic(text: str) -> str:
    """A memory may have no topic."""
    return "" if is_blank(text) else _checked(text, "A topic", TAGS["remember"].longest)


def _checked(text: str, what: str, limit: int) -> str:
    line = one_line(text)
    if is_blank(line):
        raise RefusedError(f"{what} needs at least one character.")
    count = max(length(line), len(line) // _CODE_POINTS_PER_CHARACTER)
    if count > limit:
        raise RefusedError(f"{what} can have {limit} characters at most. This one has {count}.")
    return line
