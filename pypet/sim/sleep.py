"""Falling asleep, waking, and being disturbed."""

from datetime import datetime

from pypet.content import tuning
from pypet.sim import routine
from pypet.sim.history.recording import record
from pypet.sim.state import Event, Home, Pet


def fall_asleep(home: Home, pet: Pet, *, for_the_night: bool = False) -> Event:
    pet.asleep = True
    return record(home, "went_to_bed" if for_the_night else "napped")


def rouse(pet: Pet) -> None:
    """The owner wakes the pet, which buys a few minutes before it can collapse again."""
    pet.asleep = False
    pet.woken_at_age_ms = pet.age_ms


def collapses(home: Home, pet: Pet, moment: datetime) -> bool:
    """Exhaustion or bedtime puts the pet to sleep without its brain's say.

    With the lights on, it stays up for as long as its owner keeps it company.
    """
    woken = pet.woken_at_age_ms
    if woken is not None and pet.age_ms - woken < tuning.COLLAPSE_GRACE_MS:
        return False
    left = routine.alone_ms(home, pet) >= tuning.STAYS_UP_MS
    bedtime = routine.is_night(home, moment) and (home.lights_off or left)
    return bedtime or pet.needs.energy < tuning.COLLAPSE_BELOW


def wakes(home: Home, pet: Pet, moment: datetime) -> bool:
    if routine.is_abed(home, moment):
        return False
    hours_up = routine.hours_past_bedtime(home, moment) - tuning.NIGHT_HOURS
    bright_morning = 0 <= hours_up < tuning.MORNING_HOURS and not home.lights_off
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
