"""Mood and feelings, derived from the body and never saved."""

from collections import Counter
from datetime import datetime

from pypet.content import tuning
from pypet.sim.routine import is_night
from pypet.sim.state import Home, Pet


def mood_of(home: Home, pet: Pet, moment: datetime) -> str:
    """The first rule that fits."""
    needs = pet.needs
    happy = needs.fun > tuning.HAPPY_ABOVE
    rules = (
        ("asleep", pet.asleep),
        ("sick", pet.sick),
        ("sleepy", is_drowsy(home, pet, moment)),
        ("hungry", needs.tummy < tuning.HUNGRY_BELOW),
        ("tired", needs.energy < tuning.TIRED_BELOW),
        ("ecstatic", happy and _kindnesses(home) > tuning.ECSTATIC_ABOVE_KINDNESSES),
        ("happy", happy),
        ("glum", needs.fun < tuning.GLUM_BELOW),
    )
    return next((mood for mood, fits in rules if fits), "calm")


def is_drowsy(home: Home, pet: Pet, moment: datetime) -> bool:
    """Darkness and night make any pet sleepy that is not fully rested."""
    dark = home.lights_off or is_night(home, moment)
    return dark and pet.needs.energy < tuning.RESTED_FROM


def appetite(pet: Pet) -> str:
    tummy = pet.needs.tummy
    if tummy < tuning.HUNGRY_BELOW:
        return "starving" if tummy < tuning.STARVING_BELOW else "hungry"
    return "peckish" if tummy < tuning.FULL_FROM else "full"


def feelings(home: Home, pet: Pet, moment: datetime) -> list[str]:
    """Everything that the pet would mention, where its mood is only the strongest."""
    if pet.asleep:
        return ["asleep"]
    mood = mood_of(home, pet, moment)
    hunger = appetite(pet)
    felt = (
        ("sick", pet.sick),
        (hunger, hunger != "peckish"),
        ("sleepy", is_drowsy(home, pet, moment) or pet.needs.energy < tuning.TIRED_BELOW),
        ("bored", pet.needs.fun < tuning.GLUM_BELOW),
        ("dirty", pet.needs.clean < tuning.DIRTY_BELOW),
        ("poop on floor", pet.poop > 0),
        (mood, mood in ("happy", "ecstatic")),
    )
    return [feeling for feeling, holds in felt if holds] or ["fine"]


def _kindnesses(home: Home) -> int:
    """Pats and games in the last day, each capped so that tapping alone cannot reach ecstasy."""
    since = home.clock.seen_at - tuning.DAY_MS
    kinds = Counter(e.kind for e in home.history.events if since < e.at <= home.clock.seen_at)
    return sum(min(kinds[kind], tuning.REWARDED_PER_DAY) for kind in ("patted", "played"))
