"""Lessons from written conversations: whole threads, short talk, and openings."""

import zlib
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import PurePosixPath
from random import Random

from pypet.brain.reply import parse, spelling
from pypet.content.tags import TAGS
from pypet.train.data.audit import teachable
from pypet.train.data.conversations import Conversation, Turn, read_conversation
from pypet.train.data.corpus_files import Block, CorpusError
from pypet.train.data.endings import ended
from pypet.train.data.moves import Wordings
from pypet.train.data.recorder import Lesson, Recorder
from pypet.train.data.variety import portion, retyped
from pypet.train.recipe import Recipe

_HELD_OUT_ONE_IN = 150
_BABY_SHARE = 0.2
_MOST_BABY_WORDS = 6
_RARE_TURNS = 2
_RARE_TONES = ("grave", "lost")
# The openings with so few subjects that even the pocket brain can learn them.
_EVERYDAY = ("hello", "bye", "night", "thanks", "bot", "away", "joke", "pastime", "praise")
_EVERYDAY_ROUNDS = 1.5
# These lean on the line before, so alone they would teach a guess.
_LEANING = ("remember", "correct", "joke", "game", "yes", "no")
# The tone of each file of talk/ and each kind of opening. The rest are "chat".
_TONES = {
    **dict.fromkeys(("affection", "thanks", "praise", "food", "made", "got", "win", "yay"), "glad"),
    **dict.fromkeys(("oops", "ugh", "ouch"), "oops"),
    **dict.fromkeys(("sad", "worry", "tired"), "soft"),
    "loss": "grave",
    "huh": "lost",
}


@cache
def conversations() -> tuple[list[Conversation], list[Conversation]]:
    """Those to teach, and those held out to watch the loss with."""
    taught: list[Conversation] = []
    held_out: list[Conversation] = []
    for block in teachable("conversations"):
        is_held_out = zlib.crc32(block.entries[0][1].encode()) % _HELD_OUT_ONE_IN == 0
        (held_out if is_held_out else taught).append(read_conversation(block))
    return taught, held_out


@cache
def _wordings() -> Wordings:
    return Wordings(conversations()[0])


def _whole(talk: Conversation) -> Lesson:
    def play(room: Recorder) -> None:
        room.recite([_wordings().worded(turn, talk.stage, room.rng) for turn in talk.turns])

    return Lesson(talk.place, talk.conditions, play)


def held_out_lessons() -> list[Lesson]:
    return [_whole(talk) for talk in conversations()[1]]


def script_lessons(recipe: Recipe, rng: Random) -> Iterator[Lesson]:
    taught = conversations()[0]
    yield from map(_whole, portion(taught, recipe.conversations, rng))
    skills = [talk for talk in taught if sum(map(_is_rare, talk.turns)) >= _RARE_TURNS]
    yield from map(_whole, portion(skills, recipe.skills, rng))
    decisions = [(talk, turn) for talk in taught for turn in talk.turns if _decides(turn)]
    for talk, turn in portion(decisions, recipe.decisions, rng):
        yield Lesson(talk.place, frozenset({talk.stage}), partial(_decide, turn), drill=True)
    for block in portion(teachable("talk"), recipe.talk, rng):
        yield Lesson(block.place, block.conditions, partial(_talk, block))
    openings = teachable("openings")
    everyday = [block for block in openings if recipe.stock_replies and block.title in _EVERYDAY]
    for block in portion(openings, recipe.openings, rng) + portion(everyday, _EVERYDAY_ROUNDS, rng):
        *earlier, opening = block.texts("<")
        short = not earlier and len(parse(opening).words.split()) <= _MOST_BABY_WORDS
        conditions = frozenset({"baby"} if short and rng.random() < _BABY_SHARE else ())
        yield Lesson(block.place, conditions, partial(_open, block))


def _is_rare(turn: Turn) -> bool:
    plain = turn.meaning.partition(":")[0] in ("", "remember") and turn.tone not in _RARE_TONES
    return not plain or len(turn.cues) > 1 or not turn.message


def _decides(turn: Turn) -> bool:
    """Whether the owner's line alone calls for a lookup, a meaning or a solemn tone."""
    keys = [key for key, _ in turn.cues]
    if keys[:2] == [">", "<"]:
        return True
    means = turn.meaning and not turn.meaning.startswith(_LEANING)
    return keys == [">"] and len(turn.message.split()) > 2 and bool(means or turn.tone == "grave")


def _decide(turn: Turn, room: Recorder) -> None:
    copies = turn.meaning.startswith(("owner", "teach"))
    message = turn.message if copies else retyped(turn.message, room.rng)
    room.recite([replace(turn, cues=((">", message), *turn.cues[1:2]), move="")])


def turn_of(message: str, line: str, tone: str = "chat") -> Turn:
    """An exchange whose reply was written with no tone."""
    reply = parse(line)
    by_place = dict.fromkeys(("leading", "tone", "closing"), "")
    for act in reply.acts:
        by_place[TAGS[act.tag].place] += f" {spelling(act)}"
    return Turn(
        ((">", message),),
        by_place["leading"].strip(" []"),
        by_place["tone"].strip(" []") or tone,
        reply.words,
        closing=by_place["closing"],
    )


def _turns(block: Block, kind: str, replies: list[str], rng: Random) -> list[Turn]:
    if [key for key, _ in block.entries] != [">", "<"] * len(replies):
        raise CorpusError(f"{block.place}: the owner and the pet must take turns")
    pairs = zip(block.texts(">"), replies, strict=True)
    return [turn_of(retyped(ask, rng), line, _TONES.get(kind, "chat")) for ask, line in pairs]


def _talk(block: Block, room: Recorder) -> None:
    turns = _turns(block, PurePosixPath(block.place).stem, block.texts("<"), room.rng)
    room.recite(turns, closed=True)


def _open(block: Block, room: Recorder) -> None:
    """An opening names the subject. Without an ending, it is taught as the start of a reply."""
    *earlier, opening = block.texts("<")
    closed = room.stock_replies and block.title in _EVERYDAY
    opening = opening.lower() if room.pet.stage == "baby" else opening
    opening = ended(opening, block.title, room.pet.stage, room.rng) if closed else opening
    *turns, last = _turns(block, block.title, [*earlier, opening], room.rng)
    turns = [replace(turn, tone="chat") for turn in turns]
    room.recite([*turns, replace(last, unfinished=not closed)], closed=closed, untaught=len(turns))
