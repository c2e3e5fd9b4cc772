"""Everything that is saved. Changing a shape here needs a migration in `pypet.app.save`."""

from dataclasses import dataclass, field

from pypet.content import tuning


@dataclass
class Needs:
    """Each from 0 to 100; high is good."""

    tummy: float = 65.0
    fun: float = 70.0
    energy: float = 95.0
    clean: float = 85.0

    def change(self, tummy: float = 0, fun: float = 0, energy: float = 0, clean: float = 0) -> None:
        self.tummy = _clamped(self.tummy + tummy)
        self.fun = _clamped(self.fun + fun)
        self.energy = _clamped(self.energy + energy)
        self.clean = _clamped(self.clean + clean)

    def levels(self) -> tuple[float, float, float, float]:
        return self.tummy, self.fun, self.energy, self.clean


def _clamped(level: float) -> float:
    return 0.0 if level < 0 else 100.0 if level > 100 else level


@dataclass
class Upbringing:
    """The lifelong tallies behind the care score and the record page."""

    needs_total: float = 0.0
    hours: int = 0
    sick_hours: int = 0
    lapses: int = 0
    counts: dict[str, int] = field(default_factory=dict)
    bests: dict[str, int] = field(default_factory=dict)


@dataclass
class Pet:
    name: str
    seed: int
    colour: str
    traits: list[str]
    mortal: bool = False
    age_ms: int = 0
    stage: str = "baby"
    form: str = ""
    needs: Needs = field(default_factory=Needs)
    sick: bool = False
    asleep: bool = False
    poop: int = 0
    poop_in_ms: int = 0
    grime_ms: int = 0
    fading_ms: int = 0
    woken_at_age_ms: int | None = None
    grams: float = tuning.HATCH_GRAMS
    bond: float = 0.0
    wearing: str = ""
    tastes_known: list[str] = field(default_factory=list)
    upbringing: Upbringing = field(default_factory=Upbringing)
    fate: str = ""
    """Empty while it lives here; then "journey", "old age" or "neglect"."""
    died_at: int = 0
    reprieve_ms: int = 0
    """Age that came from a clock running ahead, and so does not count against a whole life."""

    @property
    def age_days(self) -> int:
        return self.age_ms // tuning.DAY_MS


@dataclass
class Egg:
    seed: int
    warmth: int = 0


@dataclass
class Clock:
    seen_at: int = 0
    rewinds_ms: list[int] = field(default_factory=list)
    """Each time that the wall clock was set back, and has not been put right since."""


@dataclass
class Day:
    date: str = ""
    number: int = 0
    weather: str = ""
    log: list[str] = field(default_factory=list)
    rewards: dict[str, int] = field(default_factory=dict)


@dataclass
class Page:
    date: str
    day: int
    weather: str
    stage: str
    text: str
    doodles: list[str]


@dataclass
class Memory:
    """The owner's own words, under the topic that the pet chose for them."""

    topic: str
    text: str


@dataclass
class Chip:
    icon: str
    text: str


@dataclass
class Line:
    """One line of the chat. `speaker` is "owner", "pet", "event" or "app"."""

    speaker: str
    text: str
    acts: list[str] = field(default_factory=list)
    chips: list[Chip] = field(default_factory=list)


@dataclass
class Interaction:
    at: int
    kind: str
    subject: str


@dataclass
class Ancestor:
    name: str
    colour: str
    stage: str
    form: str
    days: int
    grade: str
    fate: str
    epitaph: str
    diary: list[Page]


@dataclass
class Settings:
    lively: bool = True
    sound: bool = True
    southern: bool = False
    alerts: bool = False
    brain: str = "ask"
    """The brain to keep: "full", "pocket", "none", or "ask" for full unless on mobile data."""
    alerts_asked: bool = False
    install_asked: bool = False
    backup_asked_at_age_ms: int = 0


@dataclass
class Home:
    """One owner's pet and all that surrounds it."""

    owner: str = "friend"
    egg: Egg | None = None
    pet: Pet | None = None
    clock: Clock = field(default_factory=Clock)
    lights_off: bool = False
    sitter: bool = False
    coins: int = 0
    pantry: dict[str, int] = field(default_factory=dict)
    wardrobe: list[str] = field(default_factory=list)
    shelf: list[str] = field(default_factory=list)
    discovered: list[str] = field(default_factory=list)
    memories: list[Memory] = field(default_factory=list)
    chat: list[Line] = field(default_factory=list)
    context: list[str] = field(default_factory=list)
    """The prompt lines that the brain still has in mind."""
    today: Day = field(default_factory=Day)
    unwritten: list[Day] = field(default_factory=list)
    diary: list[Page] = field(default_factory=list)
    interactions: list[Interaction] = field(default_factory=list)
    lineage: list[Ancestor] = field(default_factory=list)
    settings: Settings = field(default_factory=Settings)

    @property
    def living(self) -> Pet | None:
        """The pet, unless there is none yet or it has gone."""
        return self.pet if self.pet and not self.pet.fate else None

    def discover(self, thing: str) -> None:
        if thing not in self.discovered:
            self.discovered.append(thing)
