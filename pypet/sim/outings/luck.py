"""What an outing meets. One thing a day is new, so that the places last for months."""

from datetime import datetime, timedelta
from typing import NamedTuple

from pypet.content import tuning
from pypet.content.outings import PLACES, Happening
from pypet.content.stock import BROUGHT_HOME
from pypet.sim import dice
from pypet.sim.outings.places import happening_key, open_places, place_key
from pypet.sim.state import Home, Pet
from pypet.sim.world import day_part, season_at, weather_at

EXPLORED = "exploring"
"""In `Day.rewards` once the day's outings have had their one chance of something new."""

_DARKNESS = {"evening": 1, "night": 2}
# A day that finds a thing repeats a happening, so things wait until there are some to repeat.
_VARIED = 3


class Setting(NamedTuple):
    weather: str
    season: str
    part: str


class Luck(NamedTuple):
    happening: str
    setting: Setting
    souvenir: str
    furniture: bool
    """Whether it brings the piece that comes from the place."""


def settings_of(home: Home, start: datetime, length_ms: int) -> list[Setting]:
    """How the world looks in the middle of each hour of an outing."""
    hours = range(length_ms // tuning.HOUR_MS)
    moments = (start + timedelta(hours=hour + 0.5) for hour in hours)
    southern = home.settings.southern
    return [
        Setting(weather_at(moment), season_at(moment, southern=southern), day_part(moment))
        for moment in moments
    ]


def _fitting(happening: Happening, settings: list[Setting]) -> list[Setting]:
    return [each for each in settings if happening.fits(each.season, each.weather)]


def _possible(place: str, settings: list[Setting], *rarities: str) -> list[str]:
    return [
        name
        for name, happening in PLACES[place].happenings.items()
        if happening.rarity in rarities and _fitting(happening, settings)
    ]


def _unmet(home: Home, place: str, happenings: list[str]) -> list[str]:
    return [name for name in happenings if happening_key(place, name) not in home.discovered]


def _unfound(home: Home, place: str) -> list[str]:
    return [name for name in PLACES[place].souvenirs if name not in home.discovered]


def _unowned(home: Home, place: str) -> list[str]:
    there = (piece for piece, source in BROUGHT_HOME.items() if source == place)
    return [piece for piece in there if piece not in home.room.pieces]


def _passing(place: str, happenings: list[str]) -> list[str]:
    """Those that need a certain season or sky, and so may not be there next time."""
    return [name for name in happenings if not PLACES[place].happenings[name].fits_always]


def promise(home: Home, place: str, settings: list[Setting]) -> int:
    """What a day there would have that is new: 3 a first visit, 2 a passing chance, 1 any other."""
    if place_key(place) not in home.discovered:
        return 3
    unmet = _unmet(home, place, _possible(place, settings, "common", "uncommon"))
    if _passing(place, unmet):
        return 2
    return 1 if unmet or _unfound(home, place) or _unowned(home, place) else 0


def best_place(home: Home, pet: Pet, moment: datetime) -> str:
    """An open place with the most promise, or failing that with a rare happening still to meet."""
    settings = settings_of(home, moment, tuning.OUTING_MS["day"])
    merit = {
        place: (
            promise(home, place, settings),
            bool(_unmet(home, place, _possible(place, settings, "rare"))),
        )
        for place in open_places(home)
    }
    best = [place for place in merit if merit[place] == max(merit.values())]
    return dice.pick(best, pet.seed, "place", pet.age_ms)


def is_rare_day(home: Home, pet: Pet) -> bool:
    """Keyed by the date alone, so that going out again is no second try."""
    return dice.roll(pet.seed, "rare", home.today.date) < tuning.RARE_HAPPENING_CHANCE


def luck_of(
    home: Home, pet: Pet, place: str, settings: list[Setting], *, far: bool, exploring: bool
) -> Luck:
    """Unless `exploring`, it keeps to what has been met, though on a first visit nothing has.

    What is new on an outing that is not `far` is only ever a common happening.
    """
    keys = pet.seed, place, pet.age_ms
    ordinary = _possible(place, settings, *(("common", "uncommon") if far else ("common",)))
    unmet, unfound = _unmet(home, place, ordinary), _unfound(home, place)
    met = [name for name in ordinary if name not in unmet]
    happenings = met or _possible(place, settings, "common")
    souvenirs = [name for name in PLACES[place].souvenirs if name not in unfound] or unfound
    furniture = False
    if exploring and far and is_rare_day(home, pet):
        rare = _possible(place, settings, "rare")
        happenings = _unmet(home, place, rare) or rare
    elif exploring and far and len(met) >= _VARIED and not _passing(place, unmet):
        kinds = ["happening"] * len(unmet) + ["souvenir"] * len(unfound)
        new = dice.pick(kinds + ["piece"] * len(_unowned(home, place)) or [""], *keys, "new")
        happenings = unmet if new == "happening" else happenings
        souvenirs = unfound if new == "souvenir" else souvenirs
        furniture = new == "piece"
    elif exploring:
        happenings = _passing(place, unmet) or unmet or happenings
    happening = dice.pick(happenings, *keys, "happening")
    setting = dice.pick(_best_lit(PLACES[place].happenings[happening], settings), *keys, "hour")
    return Luck(happening, setting, dice.pick(souvenirs, *keys, "souvenir"), furniture)


def _best_lit(happening: Happening, settings: list[Setting]) -> list[Setting]:
    """The hours of the outing that suit a happening: the darkest, or any but the night's."""
    fitting = _fitting(happening, settings)
    if happening.after_dark:
        darkest = max(_DARKNESS.get(each.part, 0) for each in fitting)
        return [each for each in fitting if _DARKNESS.get(each.part, 0) == darkest]
    return [each for each in fitting if each.part != "night"] or fitting
