"""The history as the chat shows it."""

from collections import defaultdict
from typing import NamedTuple

from pypet.content import furniture, tuning
from pypet.content.events import EVENTS, USED
from pypet.content.tags import TAGS
from pypet.sim.history.wording import worded
from pypet.sim.state import Event, Home


class Chip(NamedTuple):
    icon: str
    text: str
    kind: str
    id: int


class Line(NamedTuple):
    speaker: str
    text: str
    doing: tuple[str, ...]
    chips: tuple[Chip, ...]
    id: int
    waiting: bool


def has_line(event: Event) -> bool:
    return event.told and (bool(EVENTS[event.kind].chat) or event.kind == USED)


def chat_lines(home: Home, most: int = tuning.MAX_CHAT) -> list[Line]:
    """The latest lines, oldest first."""
    lines: list[Line] = []
    chips: defaultdict[int, list[Chip]] = defaultdict(list)
    names = home.names
    for event in reversed(home.history.events):
        wording = EVENTS[event.kind]
        fills = event.subject, event.detail, names
        if wording.chip and event.cause:
            icon, text = (worded(part, *fills) for part in wording.chip)
            chips[event.cause].insert(0, Chip(icon, text, event.kind, event.id))
        elif has_line(event):
            text, below = worded(wording.chat, *fills), tuple(chips.get(event.id, ()))
            lines.append(Line(wording.speaker, text, doing(event), below, event.id, event.waiting))
            if len(lines) == most:
                break
    return lines[::-1]


def doing(reply: Event) -> tuple[str, ...]:
    """What the pet is seen to do as it speaks, or with its furniture."""
    if reply.kind == USED:
        return (furniture.doing(reply.subject),)
    return tuple(words for act in reply.acts if (words := TAGS[act.tag].doing.get(act.value)))
