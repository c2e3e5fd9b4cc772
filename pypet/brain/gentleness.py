"""The gentle tones, and holding a reply to them when the app knows that its subject is grave."""

import re
from collections.abc import Iterable

from pypet.brain.grammar import Grammar
from pypet.content.book_words import RELIEF, SORROW
from pypet.content.tags import GENTLE_TONES
from pypet.sim.state import Act

_OPENING = " ["


def is_gentle(acts: Iterable[Act]) -> bool:
    return any(act.tag == "tone" and act.value in GENTLE_TONES for act in acts)


def is_plainly_sad(message: str) -> bool:
    text = message.casefold()
    return bool(re.search(SORROW, text)) and not re.search(RELIEF, text)


def gentle(grammar: Grammar) -> Grammar:
    """The same automaton, but for its start, from which only those tones lead on."""
    states: Grammar = [[], *grammar[1:]]
    opened = _spell(states, 0, _OPENING, None)
    for tone in (f"{name}]" for name in GENTLE_TONES):
        end = 0
        for byte in (_OPENING + tone).encode():
            end = next(to for low, high, to in grammar[end] if low <= byte <= high)
        _spell(states, opened, tone, end)
    return states


def _spell(states: Grammar, state: int, text: str, end: int | None) -> int:
    for at, byte in enumerate(text.encode(), 1):
        if at < len(text) or end is None:
            states.append([])
        target = end if at == len(text) and end is not None else len(states) - 1
        states[state].append([byte, byte, target])
        state = target
    return state
