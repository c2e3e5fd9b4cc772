"""What a message leans on: the line before it, the memories just spoken of, an open question."""

from typing import NamedTuple

from pypet.content import tuning
from pypet.content.events import MESSAGE, PRIVATE, QUESTIONS, REPLY
from pypet.sim.state import Event, Home

_MESSAGES_IN_MIND = 3


class Context(NamedTuple):
    said: Event
    last: Event | None
    """The owner's message before it, during the same talk."""
    in_mind: frozenset[int]
    """The ids of the last few messages, and of the memories that the pet drew on among them."""
    question: Event | None
    """What the pet has asked since `last`."""


def context_of(home: Home, said: Event) -> Context:
    messages: list[Event] = []
    drawn_on: set[int] = set()
    answered: set[int] = set()
    question = None
    for event in reversed(home.history.events):
        if event.id >= said.id:
            continue
        if event.at <= said.at - tuning.AWAY_MS or len(messages) == _MESSAGES_IN_MIND:
            break
        (answered if event.kind == REPLY else drawn_on).update(event.about)
        if event.kind == MESSAGE:
            messages.append(event)
        elif event.kind in QUESTIONS and event.id in answered and not (messages or question):
            question = event
    last = messages[0] if messages and messages[0].detail != PRIVATE else None
    return Context(said, last, frozenset(drawn_on | {each.id for each in messages}), question)
