"""Words that a small brain would say in place of the right ones."""

import re
from collections.abc import Collection

from pypet.content.book_words import HELLO, OPEN_QUESTION
from pypet.content.items import FINDS, FOODS, GIFTS
from pypet.content.world import VISITORS

_KINDS: tuple[Collection[str], ...] = (VISITORS, (*FINDS, *GIFTS), FOODS)


def absent_things(line: str, *, of_every_kind: bool) -> list[str]:
    """Visitors, finds and foods that the line lacks: of the kinds that it has, or of every kind."""
    kinds = [kind for kind in _KINDS if of_every_kind or any(thing in line for thing in kind)]
    return [thing for kind in kinds for thing in kind if thing not in line]


def out_of_place(message: str, last_line: str) -> list[str]:
    """Words that cannot be right in the reply to this message."""
    text = message.casefold()
    wrong = {
        ("Yes", "No"): re.fullmatch(OPEN_QUESTION, text),
        ("Goodbye",): re.match(HELLO, text),
        ("asked",): last_line == "memory: nothing",  # As in "you asked me to forget it".
    }
    return [word for words, holds in wrong.items() if holds for word in words]
