"""Checks that a save's values make sense, so that the rest of the app can trust them."""

from datetime import date

from pypet.content import tuning
from pypet.content.creature import COLOURS, FORMS, STAGE_HOURS, TRAITS
from pypet.content.items import TREATS, WEARABLE_PRICES
from pypet.saves.errors import damaged
from pypet.sim.state import Ancestor, Home, Pet
from pypet.sim.words import is_blank, one_line

_YEAR_9000_MS = 221_845_392_000_000
_FATES = ("", "journey", "old age", "neglect")
_SPEAKERS = ("owner", "pet", "event", "app")
_NAME_CODE_POINTS = 500
_HEAVIER_THAN_ANY_GRAMS = 1000


def check(home: Home) -> None:
    pages = [*home.diary, *(page for ancestor in home.lineage for page in ancestor.diary)]
    days = [*home.unwritten, home.today] if home.today.date else home.unwritten
    dates = [page.date for page in pages] + [day.date for day in days]
    require(
        {
            "the clock": 0 <= home.clock.seen_at < _YEAR_9000_MS
            and min(home.clock.rewinds_ms, default=0) >= 0,
            "the record": all(0 <= each.at < _YEAR_9000_MS for each in home.interactions),
            "the owner's name": _is_name(home.owner),
            "the egg": not (home.egg and home.pet),
            "the coin count": home.coins >= 0,
            "the chat": all(line.speaker in _SPEAKERS for line in home.chat),
            "the pantry": set(home.pantry) <= set(TREATS)
            and min(home.pantry.values(), default=0) >= 0,
            "the wardrobe": set(home.wardrobe) <= set(WEARABLE_PRICES),
            "a diary date": all(_is_date(text) for text in dates),
            "the lineage": all(_has_a_body(ancestor) for ancestor in home.lineage),
        }
    )
    if home.pet:
        _check_pet(home.pet)


def _check_pet(pet: Pet) -> None:
    require(
        {
            "the pet's name": _is_name(pet.name),
            "the pet's body": _has_a_body(pet) and pet.wearing in ("", *WEARABLE_PRICES),
            "the pet's traits": bool(pet.traits) and set(pet.traits) <= set(TRAITS),
            "the pet's age": 0 <= pet.age_ms < _YEAR_9000_MS and pet.upbringing.hours >= 0,
            "a need": all(0 <= level <= 100 for level in pet.needs.levels()),
            "the pet's weight": 0 < pet.grams < _HEAVIER_THAN_ANY_GRAMS,
            "the bond": 0 <= pet.bond <= 100,
            "the poop count": 0 <= pet.poop <= tuning.MAX_POOP,
        }
    )


def _is_name(text: str) -> bool:
    return len(text) <= _NAME_CODE_POINTS and not is_blank(text) and text == one_line(text)


def _has_a_body(pet: Pet | Ancestor) -> bool:
    looks = pet.colour in COLOURS and pet.stage in STAGE_HOURS and pet.form in ("", *FORMS)
    return looks and pet.fate in _FATES


def _is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def require(checks: dict[str, bool]) -> None:
    for what, sound in checks.items():
        if not sound:
            raise damaged(f"{what} is not valid")
