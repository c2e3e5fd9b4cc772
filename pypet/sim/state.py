"""Everything that is saved. Changing a shape here raises the version: see docs/saves.md."""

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
class Outing:
    place: str
    """A key of `content.outings.PLACES`."""
    length_ms: int
    spent_ms: int = 0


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
    looks_adult: bool = False
    """Whether, as an elder, it wears its adult look."""
    outing: Outing | None = None
    tastes_known: list[str] = field(default_factory=list)
    upbringing: Upbringing = field(default_factory=Upbringing)
    fate: str = ""
    """Empty while it lives here; then "journey", "old age" or "neglect"."""
    died_at: int = 0
    reprieve_ms: int = 0
    """Age that came from a clock running ahead, and so does not count against a whole life."""
    hatched_as: str = ""
    """Its first name. With the seed, that tells it from other pets."""

    @property
    def look(self) -> str:
        """The stage that it is drawn at."""
        return drawn_stage(self.stage, self)

    @property
    def age_days(self) -> int:
        return self.age_ms // tuning.DAY_MS


@dataclass
class Egg:
    seed: int
    warmth: int = 0
    traits: list[str] = field(default_factory=list)
    """Those of the pet that left it."""


@dataclass
class Day:
    """A date in the pet's life. What happened on it is in the history."""

    date: str = ""
    number: int = 0
    weather: str = ""
    stage: str = ""
    """The pet's stage when the day ended."""
    rewards: dict[str, int] = field(default_factory=dict)


@dataclass
class Leap:
    """A long jump of the clock, and how things stood before it, in case it was a mistake."""

    from_at: int
    to_at: int
    pet: Pet
    day: Day
    day_had_page: bool
    first_id: int
    last_id: int
    """The events from `first_id` to here came of the jump alone."""


@dataclass
class Clock:
    seen_at: int = 0
    rewinds_ms: list[int] = field(default_factory=list)
    """Each time that the wall clock was set back, and has not been put right since."""
    leaps: list[Leap] = field(default_factory=list)


@dataclass
class DiaryPage:
    date: str
    day: int
    weather: str
    stage: str
    text: str
    doodles: list[str] = field(default_factory=list)
    plain: bool = False
    """Whether the text is the day log, an entry a line, and not the pet's own writing."""
    news: list[int] = field(default_factory=list)
    """The messages that it was written from, so that forgetting one finds its retelling."""


@dataclass
class Memory:
    """The owner's own words, under the topic that the pet chose for them."""

    topic: str
    text: str
    id: int = 0
    """That of the message in which it was said."""
    at: int = 0
    replaced_by: int = 0
    """The message that superseded it."""
    ended: str = ""
    """How: by a "change" or a "loss", which leave it true of the past, a "correct" or a "joke"."""
    kind: str = ""
    """Empty for a plain fact, or "deny", "wish", "change", "loss", "plan" or one of `LESSONS`."""
    tone: str = ""
    """Either "soft" or "grave", if it is not to be brought up lightly."""
    asked: str = ""
    """The question that it answers."""
    days: list[str] = field(default_factory=list)
    """The date of a plan or a birthday. With two, the owner has not said which; likelier first."""
    hours: int = 0
    """From the start of that date until it is over."""
    birthday: str = ""
    """Whose, as in "Ida's birthday", if it comes every year."""
    raised: list[str] = field(default_factory=list)
    """What the pet has done about it: any of "luck", "after" and "muse"."""
    postcards: list[int] = field(default_factory=list)
    """Those whose postscript is about it."""
    move: str = ""
    """The emote that the pet made as it learnt a trick."""


@dataclass
class Agenda:
    """What the pet has brought up already."""

    asked: list[str] = field(default_factory=list)
    """Keys of `content.questions.QUESTIONS`."""
    asked_on: str = ""
    mused_on: str = ""
    party_on: str = ""
    parties: list[str] = field(default_factory=list)
    """The occasions celebrated on that date."""
    hatched_on: str = ""


@dataclass(frozen=True)
class Act:
    """Something that a reply does besides speaking. `tag` is a key of `content.tags.TAGS`."""

    tag: str
    value: str = ""


@dataclass
class Event:
    """One thing that happened. `kind` is a key of `content.events.EVENTS`."""

    kind: str
    subject: str = ""
    detail: str = ""
    id: int = 0
    at: int = 0
    """Epoch milliseconds, or 0 if it came in a save that did not say."""
    date: str = ""
    """The day whose log it is in."""
    told: bool = False
    """Whether the owner was there for it, which gives it a line in the chat."""
    waiting: bool = False
    """Whether the brain has yet to answer it."""
    cause: int = 0
    """The chat line that it came of."""
    about: list[int] = field(default_factory=list)
    """The events or memories that it answers or draws on."""
    acts: list[Act] = field(default_factory=list)


@dataclass
class History:
    events: list[Event] = field(default_factory=list)
    last_id: int = 0
    thread_after: int = 0
    """The brain has the replies after this id in mind."""
    openings: list[int] = field(default_factory=list)
    """Checksums of how its latest everyday lines began."""

    @property
    def waiting(self) -> list[Event]:
        return [event for event in self.events if event.waiting]

    def find(self, event_id: int) -> Event | None:
        return next((event for event in reversed(self.events) if event.id == event_id), None)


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
    diary: list[DiaryPage]
    looks_adult: bool = False


def drawn_stage(stage: str, pet: Pet | Ancestor) -> str:
    return "adult" if stage == "elder" and pet.looks_adult else stage


@dataclass
class Room:
    pieces: list[str] = field(default_factory=list)
    """Those gained, oldest first. Every home also has `content.stock.STARTERS`."""
    layout: dict[str, str] = field(default_factory=dict)
    """The spots that the owner has changed, each with its piece or ""."""
    calls: dict[str, int] = field(default_factory=dict)
    """How often each caller has come."""
    spell: int = 0
    caller: str = ""
    """Who came for that spell of the calendar, if anyone."""


@dataclass
class Friend:
    """Someone else's pet, as its latest card showed it."""

    id: str
    name: str
    stage: str
    form: str
    colour: str
    wearing: str
    traits: list[str]
    met: str
    """The date on which its card was first opened."""
    visits: int = 0


@dataclass
class Friends:
    book: list[Friend] = field(default_factory=list)
    at_door: list[str] = field(default_factory=list)
    """The ids of those that wait to come in, the next first."""
    guest: str = ""
    came_at: int = 0
    visited_on: str = ""
    """The date of the latest visit."""


@dataclass
class TalkGame:
    name: str
    """A key of `content.talk_games.TALK_GAMES`."""
    answers: list[str] = field(default_factory=list)
    """What the pet has in mind and the other words for it, or the two sides of a choice."""
    clues: list[str] = field(default_factory=list)
    """The one that was last given, and then the hints that are left."""
    memories: list[int] = field(default_factory=list)
    """What a quiz is asking about, and has yet to."""
    score: int = 0
    since_id: int = 0
    """Messages up to this id were sent before it began."""
    moved_at: int = 0
    asides: int = 0
    """The messages since the last move."""

    @property
    def is_open(self) -> bool:
        """Whether it waits for an answer. If not, "again" starts another round."""
        return bool(self.answers or self.memories)


@dataclass
class Routine:
    bedtime_hour: int = tuning.BEDTIME_HOUR
    attended_at_age_ms: int = 0
    """When the owner last did something."""


@dataclass
class Settings:
    lively: bool = True
    sound: bool = True
    southern: bool = False
    alerts: bool = False
    brain: str = "ask"
    """The largest kind of brain to use, "none", or "ask" for the one that suits the device."""
    brain_cause: str = ""
    """Why it is that kind: "crash", "fault", "slow", "update" or "agreed". Empty if chosen."""
    brain_news: bool = False
    """Whether the owner has yet to take note of that cause."""
    alerts_asked: bool = False
    install_asked: bool = False
    teaching_asked: bool = False
    backup_asked_at_age_ms: int = 0


@dataclass
class Home:
    """One owner's pet and all that surrounds it."""

    owner: str = "friend"
    egg: Egg | None = None
    pet: Pet | None = None
    clock: Clock = field(default_factory=Clock)
    routine: Routine | None = field(default_factory=Routine)
    lights_off: bool = False
    sitter: bool = False
    coins: int = 0
    pantry: dict[str, int] = field(default_factory=dict)
    wardrobe: list[str] = field(default_factory=list)
    shelf: list[str] = field(default_factory=list)
    room: Room = field(default_factory=Room)
    friends: Friends = field(default_factory=Friends)
    talk_game: TalkGame | None = None
    posed: list[str] = field(default_factory=list)
    """What the talk games have set, oldest first, each as "game:subject"."""
    discovered: list[str] = field(default_factory=list)
    memories: list[Memory] = field(default_factory=list)
    agenda: Agenda = field(default_factory=Agenda)
    history: History = field(default_factory=History)
    today: Day = field(default_factory=Day)
    unwritten: list[Day] = field(default_factory=list)
    diary: list[DiaryPage] = field(default_factory=list)
    album: list[str] = field(default_factory=list)
    """Every generation's postcards, oldest first, as `sim.outings.album` packs them."""
    lineage: list[Ancestor] = field(default_factory=list)
    settings: Settings = field(default_factory=Settings)

    @property
    def living(self) -> Pet | None:
        """The pet, unless there is none yet or it has gone."""
        return self.pet if self.pet and not self.pet.fate else None

    @property
    def outing(self) -> Outing | None:
        """Where the pet has gone for the day, if it is out."""
        return self.pet.outing if self.pet else None

    @property
    def days_lived(self) -> int:
        """By all its pets together, so that the world goes on opening for the next generation."""
        return (self.pet.age_days if self.pet else 0) + sum(it.days for it in self.lineage)

    @property
    def names(self) -> tuple[str, str]:
        """What `{me}` and `{you}` stand for."""
        return self.pet.name if self.pet else "", self.owner

    def shelve(self, thing: str) -> None:
        self.shelf = [*(kept for kept in self.shelf if kept != thing), thing][-tuning.MAX_SHELF :]
        self.discover(thing)

    def discover(self, thing: str) -> None:
        if thing not in self.discovered:
            self.discovered.append(thing)
