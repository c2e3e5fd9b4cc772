"""The turn scheduler: what waits for an answer, what is being answered, and what has gone stale."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypedDict

from pypet.brain.grammar import Grammar
from pypet.brain.prompt import event_line, owner_line
from pypet.content import tuning
from pypet.sim.state import Chip, Day

MESSAGE = "message"
OFFERS = ("offer", "invite")
_MAX_EVENTS_TOLD = 3


class Request(TypedDict):
    """All that a host's brain is given. It knows no rule of the game."""

    id: int
    prompt: str
    stale: str
    """Words that the reply had better not repeat."""
    seed: int
    temperature: float
    fork_temperature: float
    """If not 0, for the token that starts the second sentence, and so chooses the ending."""
    min_p: float
    max_tokens: int
    grammar: Grammar | None
    known_words: bool
    """Whether the brain is held to the words that it was taught or that the prompt has."""


class Sampling(NamedTuple):
    temperature: float
    min_p: float
    max_tokens: int
    fork_temperature: float = 0


# Cooler where the reply must be right, warmer where it must be varied.
SAMPLING: dict[str, Sampling] = {
    "talk": Sampling(0.25, 0.2, 56, fork_temperature=1),
    "report": Sampling(0.25, 0.2, 48, fork_temperature=1),
    "answer": Sampling(0.6, 0.2, 44),
    "react": Sampling(0.6, 0.2, 48),
    "idle": Sampling(0.7, 0.12, 48),
    "dream": Sampling(0.8, 0.05, 28),
    "diary": Sampling(0.4, 0.25, 100),
}


@dataclass(eq=False)
class Stimulus:
    """An owner's message (its text is the subject), or one of `content.events.EVENTS`."""

    name: str
    subject: str = ""
    detail: str = ""


@dataclass
class Turn:
    kind: str
    """A key of `SAMPLING` and of `grammar.SHAPES`."""
    stimuli: list[Stimulus] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    """What this turn adds to the context, if its reply is kept."""
    day: Day | None = None
    unprompted: bool = False
    chips: list[Chip] = field(default_factory=list)
    id: int = 0
    deadline_ms: int = 0
    redrafts: int = 0
    words: str = ""
    """The reply so far, as it may be shown."""

    @property
    def message(self) -> str:
        return " ".join(each.subject for each in self.stimuli if each.name == MESSAGE)

    @property
    def offer(self) -> Stimulus | None:
        return next((each for each in self.stimuli if each.name in OFFERS), None)

    def stimulus_lines(self) -> list[str]:
        events = [each for each in self.stimuli if each.name != MESSAGE][-_MAX_EVENTS_TOLD:]
        lines = [event_line(each.name, each.subject, each.detail) for each in events]
        return [*lines, owner_line(self.message)] if self.message else lines


@dataclass
class Turns:
    """Stimuli stay in `waiting` until a reply to them is kept, so a dropped turn loses nothing."""

    waiting: list[Stimulus] = field(default_factory=list)
    running: Turn | None = None
    rethinks: int = 0

    def add(self, stimulus: Stimulus) -> None:
        """Queue a stimulus. A running turn goes stale, though not so often that none finishes."""
        self.waiting.append(stimulus)
        if self.running is None:
            return
        if self.running.unprompted:
            self.running = None
        elif self.rethinks < tuning.MAX_RETHINKS:
            self.rethinks += 1
            self.running = None

    def awaits(self, *names: str) -> Stimulus | None:
        return next((each for each in self.waiting if each.name in names), None)

    def next_turn(self, *, asleep: bool) -> Turn:
        """Events, then the messages or else the offer. Each of those gets a reply of its own."""
        events = [each for each in self.waiting if each.name not in (MESSAGE, *OFFERS)]
        messages = [each for each in self.waiting if each.name == MESSAGE]
        offer = self.awaits(*OFFERS)
        if offer and not messages:
            return Turn("answer", [*events, offer])
        return Turn("dream" if asleep else "talk" if messages else "react", events + messages)

    def finish(self, turn: Turn) -> None:
        self.waiting = [each for each in self.waiting if each not in turn.stimuli]
        self.running = None
        self.rethinks = 0
