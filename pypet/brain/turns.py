"""The turn scheduler: which waiting events to answer next, and when a turn has gone stale."""

from dataclasses import dataclass, field
from typing import TypedDict

from pypet.brain.grammar import Grammar
from pypet.brain.slots import Slots
from pypet.content import tuning
from pypet.content.events import MESSAGE, OFFERS, PRIVATE, REPLY
from pypet.sim.state import Day, Event, History


class Request(TypedDict):
    """All that a host's brain is given. It knows no rule of the game."""

    id: int
    prompt: str
    stale: list[str]
    """Sentences that the reply had better not repeat from its fork on. The newest is last."""
    unsaid: list[str]
    """Words that the reply must not have."""
    recital_bonus: float
    """Added to the logit of a token that goes on with a line that it learnt by heart."""
    seed: int
    temperature: float
    fork_temperature: float
    """If not 0, for the token at the fork."""
    fork: str
    """A pattern that the reply so far matches at the fork."""
    min_p: float
    max_tokens: int
    grammar: Grammar | None
    known_words: bool
    """Whether the brain is held to the words that it was taught or that the prompt has."""


def cold_request(request_id: int, prompt: str, max_tokens: int) -> Request:
    """For the likeliest tokens, under no rule."""
    return Request(
        id=request_id,
        prompt=prompt,
        stale=[],
        unsaid=[],
        recital_bonus=0,
        seed=0,
        temperature=0,
        fork_temperature=0,
        fork="",
        min_p=0,
        max_tokens=max_tokens,
        grammar=None,
        known_words=False,
    )


@dataclass
class Turn:
    kind: str
    """A key of `TURN_KINDS`."""
    events: list[Event] = field(default_factory=list)
    """What it answers. Those of an unprompted turn join the history only if the pet speaks."""
    day: Day | None = None
    unprompted: bool = False
    state: list[str] = field(default_factory=list)
    lookups: list[Event] = field(default_factory=list)
    owed: Event | None = None
    """A lookup that the reply must have, unless the brain raises a concern."""
    slots: Slots = field(default_factory=Slots)
    id: int = 0
    asked_at_ms: int = 0
    deadline_ms: int = 0
    redrafts: int = 0
    retoned: bool = False
    """Whether a draft opened on a barred tone. The next must open on a tone too."""
    words: str = ""
    """The reply so far, as it may be shown."""
    reply: Event | None = None
    """Its place in the history, once a yes or no has been acted on ahead of the words."""

    @property
    def message(self) -> Event | None:
        return next((event for event in self.events if event.kind == MESSAGE), None)

    @property
    def said(self) -> str:
        return self.message.subject if self.message else ""

    @property
    def offer(self) -> Event | None:
        return next((event for event in self.events if event.kind in OFFERS), None)


@dataclass
class Turns:
    """An event waits in the history until a reply is kept, so a dropped turn loses nothing."""

    running: Turn | None = None
    rethinks: int = 0

    def interrupt(self) -> None:
        """Something new waits. A running turn goes stale, though not so often that none ends."""
        if self.running is None or self.running.message or self.running.reply:
            return
        if self.running.unprompted:
            self.running = None
        elif self.rethinks < tuning.MAX_RETHINKS:
            self.rethinks += 1
            self.running = None

    def finish(self, turn: Turn) -> None:
        """A message that was heard in sleep waits on, for the pet to wake."""
        for event in turn.events:
            event.waiting = event.kind == MESSAGE and turn.kind == "dream"
        self.running = None
        self.rethinks = 0


def next_turn(history: History, *, asleep: bool) -> Turn | None:
    """Each message gets a reply of its own, in order, and then the offer does."""
    waiting = history.waiting
    if asleep and waiting:
        heard = {each for event in history.events if event.kind == REPLY for each in event.about}
        waiting = [event for event in waiting if event.id not in heard]
    events = [event for event in waiting if event.kind not in OFFERS]
    for count, event in enumerate(events, 1):
        if event.kind == MESSAGE:
            kind = "dream" if asleep else "comfort" if event.detail == PRIVATE else "talk"
            return Turn(kind, events[:count])
    if offers := [event for event in waiting if event.kind in OFFERS]:
        return Turn("answer", [*events, offers[0]])
    return Turn("dream" if asleep else "react", events) if events else None
