"""The calendar and the view from the window, computed from the local date and hour alone."""

from collections.abc import Callable
from datetime import datetime, timedelta

from pypet.content import tuning
from pypet.content.world import DAY_PARTS, HOLIDAYS, SEASONS, VISITORS, WEATHER_WEIGHTS
from pypet.sim import dice

Zone = Callable[[int], int]
"""Epoch milliseconds to the local offset from UTC at that moment, in minutes."""

_EPOCH = datetime(1970, 1, 1)  # noqa: DTZ001 - wall time has no zone
_WEATHERS = [name for name, weight in WEATHER_WEIGHTS.items() for _ in range(weight)]


def wall_time(at: int, zone: Zone) -> datetime:
    return _EPOCH + timedelta(milliseconds=at + zone(at) * tuning.MINUTE_MS)


def weather_at(moment: datetime) -> str:
    return dice.pick(_WEATHERS, "weather", moment.toordinal(), moment.hour // 12)


def day_part(moment: datetime) -> str:
    begun = [part for part, hour in DAY_PARTS.items() if moment.hour >= hour]
    return begun[-1] if begun else "night"


def season_at(moment: datetime, *, southern: bool) -> str:
    return SEASONS[(moment.month // 3 + (2 if southern else 0)) % 4]


def holiday_at(moment: datetime) -> str:
    return HOLIDAYS.get((moment.month, moment.day), "")


def visitor_at(moment: datetime) -> str:
    """Who is at the window during this hour, if anyone."""
    hour = moment.toordinal() * 24 + moment.hour
    if dice.roll("visit", hour) >= tuning.VISITOR_CHANCE_PER_HOUR:
        return ""
    night = day_part(moment) == "night"
    about = [
        name
        for name, visitor in VISITORS.items()
        if moment.month in visitor.months and visitor.nocturnal == night
    ]
    return dice.pick(about, "visitor", hour)
