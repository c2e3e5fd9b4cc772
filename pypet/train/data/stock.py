"""What the pocket brain says in a conversation's place.

It can learn to take a tone and choose a tag, but not to follow. So it quotes what the app tells it,
and otherwise says that it cannot follow.
"""

from functools import cache
from random import Random

from pypet.brain.quotes import quotable
from pypet.train.data.conversations import Turn, app_line
from pypet.train.data.corpus_files import PetLine, read_blocks
from pypet.train.data.variety import filled

_SOLEMN = ("soft", "grave", "worried", "unsafe")
_PERSONAL = ("luck", "after", "muse")


@cache
def _pools() -> dict[str, list[PetLine]]:
    return {block.title: block.pet_lines() for block in read_blocks("stock")}


def stock_turn(turn: Turn, stage: str, rng: Random) -> Turn:
    title = _situation(turn)
    pool = _pools()[title]
    own = [line.text for line in pool if stage in line.conditions]
    line = rng.choice(own or [line.text for line in pool if not line.conditions])
    tone = turn.tone if title in _SOLEMN else "lost" if title == "lost" else "chat"
    words = filled(line, {"text": "{text}", "topic": "{topic}"})
    return Turn(turn.cues, turn.meaning, tone, words)


def _situation(turn: Turn) -> str:
    kind, _ = quotable(app_line(*turn.cues[-1]))
    if kind:
        return f"gentle_{kind}" if kind in _PERSONAL and turn.tone in _SOLEMN else kind
    if turn.tone in _SOLEMN:
        return turn.tone
    meaning = turn.meaning.partition(":")[0]
    return meaning if meaning in _pools() else "noted" if meaning else "lost"
