"""Lessons in memory: being told, recalling, and not knowing."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from random import Random

from pypet.brain.prompt import plain
from pypet.sim.memory.terms import terms
from pypet.train.data.audit import teachable
from pypet.train.data.conversations import Turn
from pypet.train.data.corpus_files import Block
from pypet.train.data.recorder import Lesson, Recorder
from pypet.train.data.scripts import turn_of
from pypet.train.data.variety import another_like, filled, portion, retyped

_NEEDED = ("tell", "ask", "answer", "unknown")
_WHENS = ("today", "yesterday", "3 days ago", "last week", "last month", "2 months ago")
_STATEMENT = re.compile(r"(You|Your|You're|You've) [^.!?\[]{8,}[.!]")
_BABY_SHARE = 0.16
_MADE_UP_SHARE = 0.3
_NEAR_SHARE = 0.6
_STRANGER_SHARE = 0.35
_MISFILED_SHARE = 0.3
_VALUE_ROUNDS = 3


@cache
def _blocks() -> list[Block]:
    return [block for block in teachable("facts") if all(map(block.texts, _NEEDED))]


def fact_lessons(rounds: float, rng: Random) -> Iterator[Lesson]:
    """A block with values can be told in many ways, so it comes round more often."""
    blocks = _blocks() + [block for block in _blocks() if block.texts("values")] * _VALUE_ROUNDS
    for play, share in ((_told, 0.6), (_answered, 0.8), (_unknown, 0.4)):
        for block in portion(blocks, rounds * share, rng):
            conditions = frozenset({"baby"} if rng.random() < _BABY_SHARE else ())
            yield Lesson(block.place, conditions, partial(play, block))


def _value(block: Block, rng: Random) -> str:
    values = [value.strip() for row in block.texts("values") for value in row.split(",")]
    value = rng.choice(values or [""])
    return another_like(value, rng) if rng.random() < _MADE_UP_SHARE else value


def _telling(block: Block, value: str, rng: Random) -> str:
    return plain(retyped(filled(rng.choice(block.texts("tell")), {"v": value}), rng))


def _statement(block: Block, value: str, room: Recorder) -> Turn:
    """The fact said back, as the start of a reply."""
    lines = [line.text for line in block.pet_lines("answer") if not line.conditions]
    bare = [found[0] for line in lines if (found := _STATEMENT.match(line))]
    line = room.rng.choice([each for each in bare if "<v>" in each or not value] or lines)
    line = room.line(line.lower() if room.pet.stage == "baby" else line, v=value)
    return replace(turn_of("", line), closing="", unfinished=True)


def _told(block: Block, room: Recorder) -> None:
    value = _value(block, room.rng)
    cues = ((">", _telling(block, value, room.rng)),)
    turn = _statement(block, value, room)
    room.recite([replace(turn, cues=cues, meaning=f"remember:{block.title}")])


def _wrong_memories(block: Block, rng: Random) -> list[str]:
    """What a search may turn up that does not answer the question."""
    found = block.texts("near")[:1] if rng.random() < _NEAR_SHARE else []
    other = rng.choice(_blocks())
    if rng.random() < _STRANGER_SHARE and not terms(other.title) & terms(block.title):
        found.append(f"{other.title} = {_telling(other, _value(other, rng), rng)}")
    return found


def _recalled(block: Block, memories: list[str], turn: Turn, room: Recorder) -> None:
    rng = room.rng
    dated = [f"{each} ({rng.choice(_WHENS)})" for each in rng.sample(memories, len(memories))]
    cues = (
        (">", retyped(rng.choice(block.texts("ask")), rng)),
        ("<", f"[recall:{block.title}]"),
        ("memory", " | ".join(dated) or "nothing"),
    )
    room.recite([replace(turn, cues=cues)])


def _answered(block: Block, room: Recorder) -> None:
    rng = room.rng
    value = _value(block, rng)
    telling, topic = _telling(block, value, rng), block.title
    if rng.random() < _MISFILED_SHARE:
        topic = max(re.findall(r"[a-z]+", telling.lower()), key=len, default=topic)
    wrong = [] if room.stock_replies else _wrong_memories(block, rng)
    _recalled(block, [f"{topic} = {telling}", *wrong], _statement(block, value, room), room)


def _unknown(block: Block, room: Recorder) -> None:
    line = room.rng.choice(
        [each.text for each in block.pet_lines("unknown") if not each.conditions]
    )
    turn = turn_of("", line.lower() if room.pet.stage == "baby" else line)
    _recalled(block, _wrong_memories(block, room.rng), turn, room)
