"""Whole lives on the real simulation, by owner style, and games played to their end.

There is no brain here. The pet accepts what it needs, and sleeps when the lights go off at night.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from pypet.app import messages as m
from pypet.app.effects import Effect
from pypet.content import tuning
from pypet.content.items import FOODS, GAMES
from pypet.games import RULES, Player
from pypet.headless import players
from pypet.headless.host import Host, utc
from pypet.sim import care, growth, routine, sleep
from pypet.sim.advance import advance
from pypet.sim.days import open_day
from pypet.sim.state import Clock, Home, Pet
from pypet.sim.world import wall_time

_FIRST_MIDNIGHT = 20_880 * tuning.DAY_MS
_BEDTIME_FROM_HOUR = 21
_PUNCTUALITY_HOURS = 0.5
_SKILL = 0.5
_SWEETS = ("pudding", "cookie")
_PLAIN = tuple(food for food in FOODS if food not in _SWEETS)


class Style(NamedTuple):
    """What an owner does on each visit, besides sweeping up and giving medicine."""

    about: str
    hours: tuple[float, ...]
    menu: tuple[str, ...] = tuple(FOODS)
    feeds_below: float = tuning.FULL_FROM
    bathes_below: float = 60
    pats: int = 3
    games: float = 0
    """On average."""
    every_days: int = 1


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
    """Over its whole life."""


def live(style: str, seed: int, days: int) -> Outcome:
    """Hatch a pet on the first visit, and raise it for this many days."""
    habits, dice = STYLES[style], Random(seed)
    hatched_at = _FIRST_MIDNIGHT + round(habits.hours[0] * tuning.HOUR_MS)
    end = hatched_at + days * tuning.DAY_MS
    pet = growth.newborn("Mochi", seed)
    home = Home(pet=pet, clock=Clock(hatched_at))
    open_day(home, wall_time(hatched_at, utc), 0)
    for at in _visits(habits, days, dice):
        now = min(max(at, hatched_at), end)
        advance(home, now, utc)
        _visit(home, pet, habits, wall_time(now, utc).hour, dice)
    advance(home, end, utc)
    return Outcome(
        style=style,
        form=pet.form,
        care=round(growth.care_score(pet), 1),
        grade=growth.care_grade(pet),
        grams=round(pet.grams, 1),
        bond=round(pet.bond, 1),
        sick=pet.sick,
        sick_hours=pet.upbringing.sick_hours,
    )


def _visits(habits: Style, days: int, dice: Random) -> Iterator[int]:
    for day in range(0, days, habits.every_days):
        for hour in habits.hours:
            late = dice.uniform(-_PUNCTUALITY_HOURS, _PUNCTUALITY_HOURS)
            yield _FIRST_MIDNIGHT + round((24 * day + hour + late) * tuning.HOUR_MS)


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


def play_out(host: Host, skill: float) -> list[Effect]:
    """Play the open game to its end through the app's door. `skill` runs from 0 to 1."""
    game, effects = host.session.game, []
    if game is None or not host.session.visible:
        raise ValueError("there is no game on the screen")
    for button in players.buttons_for(game, skill):
        if button != game.newest:
            effects += host.send(m.GamePress(button, "player") if button else m.GameRelease())
        host.now += players.FRAME_MS
        effects += host.send(m.GameFrame(players.FRAME_MS))
        if host.session.game is not game:
            break
    return effects
