"""Diary lessons. A steady page is put together from lines that each tell one entry of the log."""

import re
from collections.abc import Iterator
from functools import partial
from random import Random

from pypet.app import messages as m
from pypet.train.data.audit import teachable
from pypet.train.data.corpus_files import Block, read_blocks
from pypet.train.data.day_logs import set_log
from pypet.train.data.recorder import Lesson, Recorder
from pypet.train.data.variety import filled

_MOMENTS_PER_PAGE = (2, 2, 3)
_WEATHER_SHARE = 0.6
_STEADY_ROUNDS = 2


def diary_lessons(rng: Random, *, steady: bool) -> Iterator[Lesson]:
    moments = read_blocks("moments")
    for block in teachable("diary") * (_STEADY_ROUNDS if steady else 1):
        page = _steady_page(block, moments, rng) if steady else block.texts("<")[0]
        yield Lesson(block.place, frozenset({block.title}), partial(_play, block, page))


def _play(block: Block, page: str, room: Recorder) -> None:
    today = room.session.home.today
    set_log(room.session.home, _log(block))
    (today.weather,) = block.conditions
    room.send(m.WriteDiary(), page)


def _log(block: Block) -> list[str]:
    return block.texts("log")[0].split("; ")


def _steady_page(day: Block, moments: list[Block], rng: Random) -> str:
    """The weather, the entries that matter most, and the written page's doodles."""
    told = [(moment, "") for moment in moments if moment.title in day.conditions]
    told = told if rng.random() < _WEATHER_SHARE else []
    most = len(told) + rng.choice(_MOMENTS_PER_PAGE)
    for moment in moments:
        entries = [entry for entry in _log(day) if entry.startswith(moment.title)]
        if entries and len(told) < most:
            told.append((moment, entries[0]))
    lines = [_telling(moment, entry, day.title, rng) for moment, entry in told]
    return " ".join([*lines, *re.findall(r"\[doodle:.*?\]", day.texts("<")[0])])


def _telling(moment: Block, entry: str, stage: str, rng: Random) -> str:
    item = entry.removeprefix(moment.title).strip().rstrip(".!")
    item = item if entry.startswith("{you} said:") else re.sub(r"^an? ", "", item)
    lines = moment.pet_lines()
    own = [line.text for line in lines if stage in line.conditions]
    shared = [line.text for line in lines if not line.conditions]
    return filled(rng.choice(own if own and stage == "baby" else own + shared), {"item": item})
