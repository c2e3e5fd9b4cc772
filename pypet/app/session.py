"""One visit: the saved home, and all that lasts only while the page is open."""

from collections import Counter, deque
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING

from pypet.app.effects import Cue, Effect
from pypet.app.limits import RefusedError
from pypet.app.messages import Battery, BrainInfo, Hardware
from pypet.brain.thread import Thread
from pypet.brain.turns import Turns, next_turn
from pypet.content import tuning
from pypet.content.events import EVENTS, MESSAGE, OFFERS, SLEPT_THROUGH
from pypet.content.outings import PLACES
from pypet.saves.errors import SaveError
from pypet.sim import dice
from pypet.sim.history.recording import record
from pypet.sim.outings.trip import due_in_ms
from pypet.sim.state import Event, Friend, History, Home, Memory, Pet
from pypet.sim.words import with_names
from pypet.sim.world import Zone, wall_time

if TYPE_CHECKING:
    from pypet.games import Game
    from pypet.games.talk.move import Move as TalkMove
    from pypet.sim.memory.forgetting import Erased

LONG_AGO_MS = -tuning.DAY_MS


@dataclass
class Brains:
    """Which brains there are, and which one is at work."""

    surveyed: bool = False
    offered: tuple[BrainInfo, ...] = ()
    stored: tuple[BrainInfo, ...] = ()
    unsaved: tuple[BrainInfo, ...] = ()
    """Those of `stored` that the browser had no room for, and holds for this visit only."""
    freed: set[str] = field(default_factory=set)
    """The ids of outdated brains that this visit has asked to have deleted."""
    hardware: Hardware = field(default_factory=Hardware)
    quota: int | None = None
    crashed: str = ""
    """The id of the brain that the last visit died with, until the survey names its kind."""
    metered: bool = False
    downloading: BrainInfo | None = None
    downloaded_bytes: int = 0
    download_problem: str = ""
    agreed: str = ""
    """The kind whose download the owner has said yes to, during this visit."""
    loading: BrainInfo | None = None
    load_deadline_ms: int = 0
    active: BrainInfo | None = None
    reply_ms: deque[int] = field(default_factory=lambda: deque(maxlen=tuning.REPLIES_TIMED))
    """How long the active brain took over its latest replies."""
    awake: bool = False
    """Whether the pet has a brain. It stays true while one worker replaces another."""
    faults: Counter[str] = field(default_factory=Counter)
    """By kind, the faults since that brain last answered."""
    unusable: set[str] = field(default_factory=set)
    """Kinds that failed on this device, and wait for the owner's retry."""
    problem: str = ""


@dataclass
class Move:
    """A home that is about to replace the present one."""

    home: Home
    aside: list[str]
    """What `Storage.aside` will be afterwards."""
    news: str = ""
    returning: str = ""
    """Its text, if it had been set aside."""
    awaited: set[str] = field(default_factory=set)
    """The keys that must be written first."""


@dataclass
class Storage:
    """How the save stands."""

    opened: bool = False
    bad_text: str = ""
    bad: SaveError | None = None
    spare: str = ""
    aside: list[str] = field(default_factory=list)
    """The saves of replaced pets, newest last."""
    unreadable: str = ""
    """The last bad save that was set aside."""
    aside_changed: bool = False
    move: Move | None = None
    exported: bool = False
    failure: str = ""
    spare_failure: str = ""
    draft: str = ""
    """The unsent message, as it is stored."""
    dirty: bool = False
    saved_at_ms: int = LONG_AGO_MS
    spared_at_ms: int = LONG_AGO_MS


@dataclass
class Forgotten:
    """A memory that the owner deleted during this visit, and can still have back."""

    memory: Memory
    erased: list["Erased"]
    related: list[str]
    """Other lines about the same thing, which the owner is asked about."""
    made_room_for: int | None = None
    chip: int = 0
    """The event that tells of it in the chat, if it was asked for there."""


@dataclass(frozen=True)
class Preview:
    """A spot framed on the LCD: with a piece from the shop on trial, or else being furnished."""

    spot: str
    piece: str
    layout_before: dict[str, str]


@dataclass
class Unfriended:
    """A friend that the owner removed during this visit, and can still have back."""

    friend: Friend
    place: int
    lines: "Erased"


@dataclass
class Playdate:
    """How far the pet and a guest have got in their play."""

    guest: str = ""
    beat: int = 0
    due_at_ms: int = 0


@dataclass
class Attention:
    """The turns of the present pet, and the timers around them, on the session's clock."""

    turns: Turns = field(default_factory=Turns)
    thread: Thread = field(default_factory=Thread)
    idle_at_ms: int = tuning.IDLE_LIVELY_MS[0]
    lull_until_ms: int = 0
    """A pet that has been left alone takes no idle turn before this."""
    agenda_at_ms: int = 0
    ask_at_ms: int = 0
    touched_at_ms: int = 0
    seen_at_ms: int = 0
    """The last sign that the owner is there, even one that is nothing to the pet."""
    silence_noted: bool = False
    gestured_at_ms: dict[str, int] = field(default_factory=dict)
    disturbances: int = 0
    disturbed_at_ms: int = LONG_AGO_MS
    diary_due: str = ""
    """The date whose page is to be written as soon as the brain is free."""
    read_ahead: str = ""
    move: "TalkMove | None" = None
    """The move of a talk game that the running turn is voicing."""
    playdate: Playdate = field(default_factory=Playdate)


@dataclass
class Session:
    zone: Zone
    seed: int
    now: int = 0
    uptime_ms: int = 0
    """Time that the page has been running. Unlike `now`, it never jumps."""
    visible: bool = True
    home: Home = field(default_factory=Home)
    brains: Brains = field(default_factory=Brains)
    storage: Storage = field(default_factory=Storage)
    attention: Attention = field(default_factory=Attention)
    draft: str = ""
    choosing: str = ""
    """The kind of offer whose tray is open."""
    forgotten: list[Forgotten] = field(default_factory=list)
    unfriended: list[Unfriended] = field(default_factory=list)
    game: "Game | None" = None
    preview: Preview | None = None
    battery: Battery | None = None
    last_exchange: tuple[str, str] = ("", "")
    """The latest prompt and its raw reply, for the debug tab."""
    effects: list[Effect] = field(default_factory=list)
    draws: int = 0

    @property
    def moment(self) -> datetime:
        return wall_time(self.now, self.zone)

    @property
    def alone_ms(self) -> int:
        return self.uptime_ms - max(self.attention.touched_at_ms, self.attention.seen_at_ms)

    @property
    def resting(self) -> bool:
        return self.alone_ms >= tuning.RESTING_AFTER_MS and not self.game

    @property
    def turns(self) -> Turns:
        return self.attention.turns

    @property
    def history(self) -> History:
        return self.home.history

    @property
    def offer(self) -> Event | None:
        return self.awaits(*OFFERS)

    @property
    def reply_is_due(self) -> bool:
        pet = self.home.living
        if pet is None or pet.outing:
            return False
        return next_turn(self.history, asleep=pet.asleep) is not None

    @property
    def whereabouts(self) -> str:
        """Where the pet is and until when, or "" if it is at home."""
        pet = self.home.living
        if pet is None or pet.outing is None:
            return ""
        due = wall_time(self.now + due_in_ms(pet, pet.outing), self.zone)
        return f"{pet.name} is out at {PLACES[pet.outing.place].phrase} until {due:%H:%M}."

    def awaits(self, *kinds: str) -> Event | None:
        return next((event for event in self.history.waiting if event.kind in kinds), None)

    def draw(self) -> int:
        """The next of this session's random numbers."""
        self.draws += 1
        return dice.draw(self.seed, self.draws)

    def pet(self) -> Pet:
        if self.home.living is None:
            raise RefusedError("There is no pet here yet.")
        return self.home.living

    def attentive_pet(self) -> Pet:
        """The pet, provided that it can be cared for and talked to."""
        if self.home.outing:
            raise RefusedError(f"{self.whereabouts} It is looked after, and can be called home.")
        return self.reachable_pet()

    def reachable_pet(self) -> Pet:
        """The pet, provided that it can be sent a message, which waits for it if it is out."""
        pet = self.pet()
        if not self.brains.awake:
            raise RefusedError(f"{pet.name} is dozing until its brain has loaded.")
        if self.game:
            raise RefusedError(f"{pet.name} is in the middle of a game.")
        return pet

    def named(self, text: str) -> str:
        return with_names(text, *self.home.names)

    def cue(self, name: str, arg: str = "") -> None:
        self.effects.append(Cue(name, arg))

    def tell(self, kind: str, subject: str = "", detail: str = "") -> Event:
        return self.announce(record(self.home, kind, subject, detail))

    def announce(self, event: Event) -> Event:
        """Show an event in the chat, and ask the brain to react if it has words for it."""
        event.told = self.storage.dirty = True
        pet = self.home.living
        unnoticed = event.kind in SLEPT_THROUGH and (pet is None or pet.asleep)
        away = self.home.outing and event.kind != MESSAGE
        if EVENTS[event.kind].brain and not (unnoticed or away):
            event.waiting = True
            self.turns.interrupt()
        return event

    def stop_awaiting(self, events: list[Event]) -> None:
        """Leave these unanswered, even if a reply has begun."""
        for event in events:
            event.waiting = False
        if self.turns.running and any(event in events for event in self.turns.running.events):
            self.turns.running = None

    def let_pass(self) -> bool:
        """Stop waiting for replies, except to the owner's messages. Says whether any is let go."""
        passed = [event for event in self.history.waiting if event.kind != MESSAGE]
        for event in passed:
            event.waiting = False
        self.turns.running = None
        return bool(passed)
