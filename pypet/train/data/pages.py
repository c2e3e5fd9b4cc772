"""Diary lessons. A page retells the owner's news, and goes on with lines that each tell one entry
of the log, which a small brain can keep true."""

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
_PLAIN_ROUNDS = 0.4
_TWO_NEWS_SHARE = 0.35
_GRAVEST_FIRST = ("grave", "soft", "oops", "plan", "glad", "chat")


def diary_lessons(recipe: Recipe, rng: Random) -> Iterator[Lesson]:
    moments, days, news = read_blocks("moments"), teachable("diary"), teachable("news")
    told: list[list[Block]] = [[] for _ in portion(days, recipe.pages * _PLAIN_ROUNDS, rng)]
    told += [
        [first, rng.choice(news)] if rng.random() < _TWO_NEWS_SHARE else [first]
        for first in portion(news, recipe.news, rng)
    ]
    for items in told:
        day = rng.choice(days)
        log = [entry for entry in _log(day) if not entry.startswith((_NEWS, "learned"))]
        if rng.random() < _OUTING_SHARE:
            at = rng.randint(0, len(log))
            log[at:at] = _outing(rng)
        said = [f"{_NEWS} {item.texts('>')[0]}" for item in items]
        if items and not recipe.stock_replies:
            page = f"{_retelling(items, moments, day.title, rng)} {_page(day, log, moments, rng)}"
        else:
            page = _page(day, said + log, moments, rng)
        if page:
            write = partial(_write, day, said + log, page.strip())
            yield Lesson(day.place, frozenset({day.title}), write)


def _retelling(items: list[Block], moments: list[Block], stage: str, rng: Random) -> str:
    """Each piece of news, and after the gravest, how the pet took it."""
    gravest = min(items, key=lambda item: _GRAVEST_FIRST.index(item.title))
    (feeling,) = (moment for moment in moments if moment.title == f"{gravest.title} news")
    felt = _telling(feeling, [""], stage, rng)
    return " ".join(line for it in items for line in (*it.texts("<"), *[felt] * (it is gravest)))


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
