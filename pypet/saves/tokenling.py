"""Importing a pet from tokenling's version 1 save."""

from dataclasses import dataclass, field
from typing import Any

from pypet.brain.reply import parse
from pypet.content import tuning
from pypet.content.creature import COLOURS, TRAITS
from pypet.content.tags import EMOTES
from pypet.saves import version_1
from pypet.saves.codec import decode
from pypet.saves.errors import SaveError, damaged
from pypet.sim import days, dice, growth
from pypet.sim.state import DiaryPage, Egg, Home, Needs, Pet
from pypet.sim.words import is_blank, one_line

_COUNTS = {"fed": "meal", "pats": "pat", "games": "game", "baths": "bath"}


@dataclass
class _Pet:
    name: str
    hatched: float
    traits: list[str] = field(default_factory=list)


@dataclass
class _Stats:
    tummy: float
    fun: float
    energy: float
    clean: float


@dataclass
class _Page:
    date: str
    text: str
    day: int = 0
    weather: str = ""
    stage: str = "baby"
    doodles: list[str] = field(default_factory=list)


@dataclass
class _Day:
    date: str = ""
    log: list[str] = field(default_factory=list)
    day: int = 0
    weather: str = ""


@dataclass
class _Save:
    """The fields that carry over, under tokenling's own names."""

    stats: _Stats
    chat: list[str]
    diary: list[_Page]
    lastTick: float = 0  # noqa: N815
    lightsOff: bool = False  # noqa: N815
    owner: str = ""
    pet: _Pet | None = None
    sick: bool = False
    asleep: bool = False
    poop: int = 0
    memories: list[str] = field(default_factory=list)
    shelf: list[str] = field(default_factory=list)
    today: _Day = field(default_factory=_Day)
    history: dict[str, _Day] = field(default_factory=dict)
    settings: dict[str, bool] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)


def is_save(save: dict[str, Any]) -> bool:
    return "v" in save and bool({"stats", "chat", "diary"} & set(save))


def convert(raw: dict[str, Any]) -> Home:
    if type(raw["v"]) is not int or raw["v"] < 1:
        raise damaged("it has no version")
    if raw["v"] > 1:
        raise SaveError(f"This save is from a newer tokenling (version {raw['v']}).")
    save = decode(_Save, _without_nulls(raw), "save", lenient=True)
    seen_at = int(save.lastTick or (save.pet.hatched if save.pet else 0))
    owner = "friend" if is_blank(save.owner) else one_line(save.owner)
    pages = {page.date: DiaryPage(**vars(page)) for page in save.diary}
    missed = sorted(save.history.keys() - pages.keys() - {save.today.date})
    name = one_line(save.pet.name) if save.pet else ""
    # Its past is worded as PyPet's own version 1 was, and is read by the same migration.
    past = {
        "owner": owner,
        "memories": [{"topic": "", "text": text} for text in save.memories[-tuning.MAX_MEMORIES :]],
        "today": _day(save.today.date, save.today, owner),
        "unwritten": [_day(date, save.history[date], owner) for date in missed],
        "chat": [_line(one_line(text), name) for text in save.chat[-tuning.MAX_CHAT :] if name],
    }
    home = decode(Home, version_1.migrate(past), "save")
    home.clock.seen_at, home.lights_off = seen_at, save.lightsOff
    home.shelf = save.shelf[-tuning.MAX_SHELF :]
    home.settings.lively = save.settings.get("chatter", False)
    home.diary = [pages[date] for date in sorted(pages)]
    home.unwritten = [day for day in home.unwritten if days.needs_page(home, day)]
    if save.pet:
        home.pet = _pet(save, save.pet, seen_at, raw["pet"].get("color"))
        if home.pet.form:
            home.discover(home.pet.form)
    elif raw.get("egg"):
        home.egg = Egg(dice.draw(seen_at))
    return home


def _without_nulls(value: Any) -> Any:
    """An optional field may be null there, where here it is absent."""
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return [_without_nulls(item) for item in value] if isinstance(value, list) else value


def _day(date: str, day: _Day, owner: str) -> dict[str, Any]:
    said = f"{owner} said: "
    log = [
        "{you} said: " + entry.removeprefix(said) if entry.startswith(said) else entry
        for entry in day.log
    ]
    return {"date": date, "number": day.day, "weather": day.weather, "log": log}


def _pet(save: _Save, old: _Pet, seen_at: int, colour: object) -> Pet:
    """A colour or trait that has no match here is chosen from the pet's birthday."""
    pet = growth.newborn(one_line(old.name), dice.draw(int(old.hatched)))
    pet.colour = next((known for known in COLOURS if known == colour), pet.colour)
    pet.traits = list(dict.fromkeys(t for t in old.traits + pet.traits if t in TRAITS))[:2]
    pet.needs = Needs(**vars(save.stats))
    pet.sick, pet.asleep, pet.poop = save.sick, save.asleep, save.poop
    pet.upbringing.counts = {ours: save.counts.get(theirs, 0) for theirs, ours in _COUNTS.items()}
    pet.age_ms = max(0, seen_at - int(old.hatched))
    growth.grow(pet)
    return pet


def _line(text: str, name: str) -> dict[str, Any]:
    if text.startswith("* "):
        return {"speaker": "event", "text": text.strip("* ")}
    if text.startswith(f"{name}:"):
        reply = parse(text.removeprefix(f"{name}:"))
        acts = [EMOTES[act.value] for act in reply.acts if act.tag == "emote"]
        return {"speaker": "pet", "text": reply.words, "acts": acts}
    return {"speaker": "owner", "text": text.partition(": ")[2] or text}
