"""Whole lives on the real simulation, by owner style.

There is no brain here. The pet accepts what it needs, and plays unless it is sick or tired.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from random import Random
from typing import NamedTuple

from pypet.app.shop import PRICES
from pypet.content import tuning
from pypet.content.items import FOODS, GAMES, WEARABLE_PRICES
from pypet.content.stock import LISTINGS
from pypet.games import RULES, Player
from pypet.headless import players
from pypet.headless.host import utc
from pypet.sim import care, growth, routine, sleep, stock
from pypet.sim.advance import advance
from pypet.sim.days import open_day
from pypet.sim.homecoming import homecoming
from pypet.sim.outings import luck, trip
from pypet.sim.state import Clock, Home, Pet
from pypet.sim.world import wall_time

_FIRST_MIDNIGHT = 20_880 * tuning.DAY_MS
_BEDTIME_FROM_HOUR = 21
_PUNCTUALITY_HOURS = 0.5
_NOON = 12
_SKILL = 0.5
_SWEETS = ("pudding", "cookie")
_PLAIN = tuple(food for food in FOODS if food not in _SWEETS)


class Style(NamedTuple):
    """What an owner does on each visit, besides sweeping up, giving medicine and shopping."""

    about: str
    hours: tuple[float, ...]
    menu: tuple[str, ...] = tuple(FOODS)
    feeds_below: float = tuning.FULL_FROM
    bathes_below: float = 60
    pats: int = 3
    games: float = 0
    """On average."""
    every_days: int = 1
    outings: bool = False
    """Whether the day's first visit ends with a day out."""


STYLES: dict[str, Style] = {
    "devoted": Style(
        "six visits a day, with a varied diet, baths and a game on most",
        (7.5, 10.5, 13, 16, 19, 22.5),
        bathes_below=75,
        pats=4,
        games=0.6,
    ),
    "playful": Style(
        "three visits a day, mostly for games, with light meals and few baths",
        (8, 15.5, 21.5),
        _PLAIN,
        feeds_below=70,
        bathes_below=30,
        pats=1,
        games=1.8,
    ),
    "indulgent": Style(
        "five visits a day, with sweets until the pet is full",
        (8, 12, 15, 18, 22),
        _SWEETS,
        games=0.2,
    ),
    "busy": Style("three brief visits a day, and now and then a game", (8, 13, 22), games=0.3),
    "working": Style("before work and after it, with a game on most visits", (7.5, 19), games=0.8),
    "exploring": Style("the same, and a day out each day", (7.5, 19), games=0.8, outings=True),
    "forgetful": Style("one visit, every other day", (19,), pats=1, bathes_below=30, every_days=2),
}


@dataclass(frozen=True)
class Outcome:
    """How the pet stands before the next day's first visit. `form` is empty until it is grown."""

    style: str
    form: str
    care: float
    grade: str
    grams: float
    bond: float
    sick: bool
    sick_hours: int
    """This and the counts below are over its whole life."""
    sick_days: int
    new_days: int
    """Days on which it met a thing, a place or a creature for the first time, or grew."""
    visits: int
    sick_visits: int
    starving_visits: int
    tired_visits: int
    """Those on which it was found sick, starving, or too tired to play."""
    still_to_buy: int
    """The price of all that the shop ever sells and the home lacks, less its coins."""


def live(style: str, seed: int, days: int) -> Outcome:
    """Hatch a pet on the first visit, and raise it for this many days."""
    habits, dice = STYLES[style], Random(seed)
    hatched_at = _FIRST_MIDNIGHT + round(habits.hours[0] * tuning.HOUR_MS)
    end = hatched_at + days * tuning.DAY_MS
    pet = growth.newborn("Mochi", seed)
    home = Home(pet=pet, clock=Clock(hatched_at))
    open_day(home, wall_time(hatched_at, utc), 0)
    sick_dates, new_dates, found = set(), set(), Counter[str]()
    for day, at in _visits(habits, days, dice):
        now = min(max(at, hatched_at), end)
        moment, known = wall_time(now, utc), (len(home.discovered), pet.stage)
        passage = advance(home, now, utc)
        if passage.elapsed_ms >= tuning.AWAY_MS:
            homecoming(home, pet, passage)
        fell_ill = (event.date for event in passage.events if event.kind == "got_sick")
        if pet.sick:
            sick_dates |= _dates_from(next(fell_ill, home.today.date), moment)
        found.update(
            visits=1,
            sick=pet.sick,
            starving=pet.needs.tummy < tuning.STARVING_BELOW,
            tired=pet.needs.energy < tuning.TIRED_BELOW,
        )
        _visit(home, pet, habits, moment.hour, dice)
        _shop(home, moment)
        if habits.outings and moment.hour < _NOON:
            trip.set_off(home, pet, luck.best_place(home, pet, moment))
        if (len(home.discovered), pet.stage) != known:
            new_dates.add(day)
    advance(home, end, utc)
    lacking = {*LISTINGS, *WEARABLE_PRICES} - {*home.room.pieces, *home.wardrobe}
    return Outcome(
        style=style,
        form=pet.form,
        care=round(growth.care_score(pet), 1),
        grade=growth.care_grade(pet),
        grams=round(pet.grams, 1),
        bond=round(pet.bond, 1),
        sick=pet.sick,
        sick_hours=pet.upbringing.sick_hours,
        sick_days=len(sick_dates),
        new_days=len(new_dates),
        visits=found["visits"],
        sick_visits=found["sick"],
        starving_visits=found["starving"],
        tired_visits=found["tired"],
        still_to_buy=max(0, sum(PRICES[thing] for thing in lacking) - home.coins),
    )


def _dates_from(first: str, moment: datetime) -> set[int]:
    return set(range(date.fromisoformat(first).toordinal(), moment.toordinal() + 1))


def _shop(home: Home, moment: datetime) -> None:
    """Buy the cheapest thing that lasts, if it is within reach."""
    clothes = [thing for thing in WEARABLE_PRICES if thing not in home.wardrobe]
    thing = min([*stock.in_stock(home, moment), *clothes], key=PRICES.__getitem__, default="")
    if thing in LISTINGS and home.coins >= PRICES[thing]:
        stock.buy(home, thing)
    elif thing and home.coins >= PRICES[thing]:
        home.coins -= PRICES[thing]
        home.wardrobe.append(thing)


def _visits(habits: Style, days: int, dice: Random) -> Iterator[tuple[int, int]]:
    for day in range(0, days, habits.every_days):
        for hour in habits.hours:
            late = dice.uniform(-_PUNCTUALITY_HOURS, _PUNCTUALITY_HOURS)
            yield day, _FIRST_MIDNIGHT + round((24 * day + hour + late) * tuning.HOUR_MS)


def _visit(home: Home, pet: Pet, habits: Style, hour: int, dice: Random) -> None:
    needs = pet.needs
    home.lights_off = False
    routine.attend(home)
    if pet.asleep:
        sleep.rouse(pet)
    if pet.poop:
        care.sweep(home, pet)
    if pet.sick:
        care.give_medicine(home, pet)
    while needs.tummy < habits.feeds_below:
        care.feed(home, pet, dice.choice(habits.menu))
    if needs.clean < habits.bathes_below:
        care.bathe(home, pet)
    for _ in range(habits.pats):
        care.pat(home, pet)
    for _ in range(int(habits.games + dice.random())):
        if needs.energy >= tuning.TIRED_BELOW:
            game = RULES[dice.choice(GAMES)](Player(pet.seed, pet.grams), dice.getrandbits(32))
            care.finish_game(home, pet, game.name, players.play(game, _SKILL))
    if hour >= _BEDTIME_FROM_HOUR:
        home.lights_off = True
        sleep.fall_asleep(home, pet, for_the_night=True)
