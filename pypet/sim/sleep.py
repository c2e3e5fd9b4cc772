"""Falling asleep, waking, and being disturbed."""

from datetime import datetime

from pypet.content import tuning
from pypet.sim.history.recording import record
from pypet.sim.state import Event, Home, Pet
from pypet.sim.world import day_part


def fall_asleep(home: Home, pet: Pet) -> Event:
    pet.asleep = True
    return record(home, "napped")


def rouse(pet: Pet) -> None:
    """The owner wakes the pet, which buys a few minutes before it can collapse again."""
    pet.asleep = False
    pet.woken_at_age_ms = pet.age_ms


def collapses(home: Home, pet: Pet, moment: datetime) -> bool:
    """Exhaustion, or a dark room at night, puts the pet to sleep without its brain's say."""
    woken = pet.woken_at_age_ms
    in_grace = woken is not None and pet.age_ms - woken < tuning.COLLAPSE_GRACE_MS
    bedtime = home.lights_off and day_part(moment) == "night"
    limit = tuning.RESTED_FROM if bedtime else tuning.COLLAPSE_BELOW
    return pet.needs.energy < limit and not in_grace


def wakes(home: Home, pet: Pet, moment: datetime) -> bool:
    bright_morning = moment.hour in tuning.MORNING_WAKE_HOURS and not home.lights_off
    energy = pet.needs.energy
    return energy >= tuning.WAKE_FROM or (bright_morning and energy > tuning.MORNING_WAKE_ABOVE)


def wake_chance(pet: Pet, disturbance: str, count: int) -> float:
    """The chance that the `count`th disturbance in a row wakes the pet."""
    chance = (
        tuning.WAKE_BASE[disturbance]
        + tuning.WAKE_PER_ENERGY * pet.needs.energy
        + tuning.WAKE_PER_REPEAT * (count - 1)
    )
    return min(tuning.WAKE_AT_MOST, chance)
