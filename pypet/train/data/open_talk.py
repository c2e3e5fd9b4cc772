"""Lessons in open talk that a small brain can carry to a subject it has never met.

Imitating whole witty replies, it gets their shape and loses their sense. It can tell what kind of
message it got, and say the subject back. So these replies are an opening that names the subject,
then one of the endings that fit any message of that kind.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from random import Random

from pypet.train.data.audit import teachable
from pypet.train.data.corpus_files import Block
from pypet.train.data.endings import ended
from pypet.train.data.recorder import Lesson, Recorder

_BABY_SHARE = 0.2
_MOST_BABY_WORDS = 6
_MOST_PER_KIND = 110
# Owners say these every day, so each has many endings, and a lesson teaches several at once.
_EVERYDAY_KINDS = ("pastime", "thanks", "bye", "bot", "praise", "joke", "huh")
_EVERYDAY_DRAWS = 6


def steadying_lessons(rng: Random) -> Iterator[Lesson]:
    for block in _evened(teachable("openings"), rng):
        *earlier, opening = block.texts("<")
        short = not earlier and len(opening.rpartition("]")[2].split()) <= _MOST_BABY_WORDS
        conditions = frozenset({"baby"} if short and rng.random() < _BABY_SHARE else ())
        yield Lesson(block.place, conditions, partial(_play, block))


def _evened(blocks: list[Block], rng: Random) -> list[Block]:
    """A sample of each large kind, so that rare kinds and their endings get their share."""
    kinds = defaultdict(list)
    for block in rng.sample(blocks, len(blocks)):
        kinds[block.title].append(block)
    return [block for kind in kinds.values() for block in kind[:_MOST_PER_KIND]]


def _play(block: Block, room: Recorder) -> None:
    *earlier, opening = block.texts("<")
    opening = opening.lower() if room.pet.stage == "baby" else opening
    draws = range(_EVERYDAY_DRAWS if block.title in _EVERYDAY_KINDS else 1)
    lines = dict.fromkeys(ended(opening, block.title, room.pet.stage, room.rng) for _ in draws)
    replies = [*earlier, "\n".join(lines)]
    for ask, reply in zip(block.texts(">"), replies, strict=True):
        room.pet.asleep = False
        room.say(ask, reply)
