"""One visit: the saved home, and all that lasts only while the page is open."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime

from pypet.app.effects import Cue, Effect
from pypet.app.limits import RefusedError
from pypet.app.messages import Battery, BrainInfo
from pypet.app.save import SaveError
from pypet.brain.prompt import worded
from pypet.brain.turns import OFFERS, Stimulus, Turns
from pypet.content import tuning
from pypet.content.events import EVENTS
from pypet.games import Game
from pypet.sim import dice
from pypet.sim.state import Home, Line, Pet
from pypet.sim.words import with_names
from pypet.sim.world import Zone, wall_time

LONG_AGO_MS = -tuning.DAY_MS


@dataclass
class Brains:
    """Which brains there are, and which one is at work."""

    surveyed: bool = False
    offered: tuple[BrainInfo, ...] = ()
    stored: tuple[BrainInfo, ...] = ()
    unsaved: tuple[BrainInfo, ...] = ()
    """Those of `stored` that the browser had no room for, and holds for this visit only."""
    metered: bool = False
    downloading: BrainInfo | None = None
    downloaded_bytes: int = 0
    download_problem: str = ""
    upgrading: bool = False
    loading: BrainInfo | None = None
    load_deadline_ms: int = 0
    active: BrainInfo | None = None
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
    aside_changed: bool = False
    move: Move | None = None
    exported: bool = False
    failure: str = ""
    dirty: bool = False
    saved_at_ms: int = LONG_AGO_MS
    spared_at_ms: int = LONG_AGO_MS

    @property
    def undo(self) -> str:
        """The save that an undo would bring back, if any."""
        return self.aside[-1] if self.aside else ""


@dataclass
class Attention:
    """The turns of the present pet, and the timers around them, on the session's clock."""

    turns: Turns = field(default_factory=Turns)
    idle_at_ms: int = tuning.IDLE_LIVELY_MS[0]
    touched_at_ms: int = 0
    silence_noted: bool = False
    gestured_at_ms: dict[str, int] = field(default_factory=dict)
    disturbances: int = 0
    disturbed_at_ms: int = LONG_AGO_MS
    diary_due: str = ""
    """The date whose page is to be written as soon as the brain is free."""
    diary_at_ms: int = 0
    draft: str = ""
    read_ahead: str = ""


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
    game: Game | None = None
    battery: Battery | None = None
    last_exchange: tuple[str, str] = ("", "")
    """The latest prompt and its raw reply, for the debug tab."""
    effects: list[Effect] = field(default_factory=list)
    draws: int = 0

    @property
    def moment(self) -> datetime:
        return wall_time(self.now, self.zone)

    @property
    def turns(self) -> Turns:
        return self.attention.turns

    @property
    def offer(self) -> Stimulus | None:
        return self.turns.awaits(*OFFERS)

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
        pet = self.pet()
        if not self.brains.awake:
            raise RefusedError(f"{pet.name} is dozing until its brain has loaded.")
        if self.game:
            raise RefusedError(f"{pet.name} is in the middle of a game.")
        return pet

    def named(self, text: str) -> str:
        return with_names(text, self.home.pet.name if self.home.pet else "", self.home.owner)

    def cue(self, name: str, arg: str = "") -> None:
        self.effects.append(Cue(name, arg))

    def show(self, line: Line) -> None:
        self.home.chat.append(line)
        del self.home.chat[: -tuning.MAX_CHAT]
        self.storage.dirty = True

    def tell(self, event: str, subject: str = "", detail: str = "") -> None:
        """Show an event in the chat, and ask the brain to react to it."""
        wording = EVENTS[event].chat
        if wording:
            self.show(Line("event", self.named(worded(wording, subject, detail))))
        self.turns.add(Stimulus(event, subject, detail))
