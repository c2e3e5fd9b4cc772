"""How a pet fits its owner's day: its night, and the pace that it keeps when left alone.

The shared pet has no routine, since its carers live in every time zone.
"""

from datetime import datetime

from pypet.content import tuning
from pypet.sim.state import Home, Pet
from pypet.sim.world import day_part


def attend(home: Home) -> None:
    """The owner is here."""
    if home.routine and home.pet:
        home.routine.attended_at_age_ms = home.pet.age_ms


def alone_ms(home: Home, pet: Pet) -> int:
    return pet.age_ms - home.routine.attended_at_age_ms if home.routine else 0


def is_pacing(home: Home, pet: Pet) -> bool:
    """Left for a night or a working day, a pet takes things slowly, and does not sicken."""
    return tuning.PACES_AFTER_MS < alone_ms(home, pet) <= tuning.PACES_UNTIL_MS


def hours_past_bedtime(home: Home, moment: datetime) -> int:
    return (moment.hour - (home.routine.bedtime_hour if home.routine else tuning.BEDTIME_HOUR)) % 24


def is_night(home: Home, moment: datetime) -> bool:
    """Whether it is night for the pet, whatever the sky is doing."""
    if home.routine is None:
        return day_part(moment) == "night"
    return hours_past_bedtime(home, moment) < tuning.NIGHT_HOURS


def is_abed(home: Home, moment: datetime) -> bool:
    """Whether a sleep now lasts until morning: at night, or in a dark room shortly before."""
    early = home.lights_off and hours_past_bedtime(home, moment) >= 24 - tuning.EARLY_NIGHT_HOURS
    return home.routine is not None and (early or is_night(home, moment))
