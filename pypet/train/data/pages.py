"""Diary lessons. A page with the owner's news is taught as written. Any other is put together from
lines that each tell one entry of the log, which a small brain can keep true."""

import re
from collections.abc import Iterator
from functools import partial
from random import Random

from pypet.brain.prompt import diary_prompt
from pypet.content.outings import PLACES
from pypet.saves.worded_past import logged_event
from pypet.sim.state import Day
from pypet.sim.words import a
from pypet.train.data.audit import teachable
from pypet.train.data.corpus_files import Block, read_blocks
from pypet.train.data.recorder import Lesson, Recorder
from pypet.train.data.variety import filled, portion
from pypet.train.recipe import Recipe

_NEWS = "{you} said:"
_MOMENTS_PER_PAGE = (2, 2, 3)
_WEATHER_SHARE = 0.4
_OUTING_SHARE = 0.25
_PLAIN_ROUNDS, _NEWS_ROUNDS = 0.4, 1.5


def diary_lessons(recipe: Recipe, rng: Random) -> Iterator[Lesson]:
    moments, days = read_blocks("moments"), teachable("diary")
    news = [day for day in days if _log(day)[0].startswith(_NEWS) and "news" in day.place]
    plain = [day for day in days if "news" not in day.place]
    for day in portion(news, recipe.pages * _NEWS_ROUNDS, rng):
        log = _log(day)
        page = _page(day, log, moments, rng) if recipe.stock_replies else day.texts("<")[0]
        yield Lesson(day.place, frozenset({day.title}), partial(_write, day, log, page))
    for day in portion(plain, recipe.pages * _PLAIN_ROUNDS * (1 + recipe.stock_replies), rng):
        log = [entry for entry in _log(day) if not entry.startswith((_NEWS, "learned"))]
        if rng.random() < _OUTING_SHARE:
            at = rng.randint(0, len(log))
            log[at:at] = _outing(rng)
        if page := _page(day, log, moments, rng):
            yield Lesson(day.place, frozenset({day.title}), partial(_write, day, log, page))


def _write(day: Block, log: list[str], page: str, room: Recorder) -> None:
    (weather,) = day.conditions
    asked = diary_prompt(room.pet, Day("", weather=weather), map(logged_event, log))
    room.teach("diary", asked, page)


def _log(day: Block) -> list[str]:
    return day.texts("log")[0].split("; ")


def _outing(rng: Random) -> list[str]:
    place = rng.choice(list(PLACES.values()))
    happening = rng.choice(list(place.happenings.values()))
    return [
        f"went to {place.phrase}",
        happening.fact,
        f"brought home {a(rng.choice(place.souvenirs))}",
    ]


def _page(day: Block, log: list[str], moments: list[Block], rng: Random) -> str:
    """The entries that matter most, sometimes the weather, and the written page's doodles."""
    told = [
        (moment, at)
        for moment in moments
        for at in [at for at, entry in enumerate(log) if entry.startswith(moment.title)][:1]
    ]
    # A page that is put together quotes the news, by its slot.
    log = [f"{_NEWS} {{text}}" if entry.startswith(_NEWS) else entry for entry in log]
    lines = [
        _telling(moment, log[at:], day.title, rng)
        for moment, at in told[: rng.choice(_MOMENTS_PER_PAGE)]
    ]
    if lines and rng.random() < _WEATHER_SHARE:
        lines += [
            _telling(it, [""], day.title, rng) for it in moments if it.title in day.conditions
        ]
    return " ".join(lines and [*lines, *re.findall(r"\[doodle:.*?\]", day.texts("<")[0])])


def _telling(moment: Block, entries: list[str], stage: str, rng: Random) -> str:
    """A line about the first of the entries. An outing's also tells the next."""
    entry, following, *_ = (*entries, "looked around")
    item = entry.removeprefix(moment.title).strip().rstrip(".!")
    item = item if entry.startswith(_NEWS) else re.sub(r"^an? ", "", item)
    lines = moment.pet_lines()
    own = [line.text for line in lines if stage in line.conditions]
    shared = [line.text for line in lines if not line.conditions]
    line = rng.choice(own if own and stage == "baby" else own + shared)
    return filled(line, {"item": item, "next": following})
