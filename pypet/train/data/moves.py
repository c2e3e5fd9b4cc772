"""Words a move with one of the sentences that are learnt by heart for it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from math import ceil
from random import Random

from pypet.content.moves import BY_HEART
from pypet.train.data.conversations import Conversation, Turn
from pypet.train.data.corpus_files import PetLine, read_blocks

# The others have too particular a voice to borrow the adult's sentences.
_BORROWERS = ("kid", "teen", "adult")
_RECITALS = 6


@cache
def _pools() -> dict[str, list[PetLine]]:
    return {block.title: block.pet_lines() for block in read_blocks("moves")}


def pool(move: str, stage: str) -> list[str]:
    """A stage's own sentences are there twice."""
    own = [line.text for line in _pools()[move] if stage in line.conditions]
    shared = [line.text for line in _pools()[move] if not line.conditions]
    return own * 2 + shared if stage in _BORROWERS or not own else own


class Wordings:
    """Gives a rare move several sentences at a time, so that each is met often enough."""

    def __init__(self, talks: Iterable[Conversation]) -> None:
        self._uses = Counter((turn.move, talk.stage) for talk in talks for turn in talk.turns)

    def worded(self, turn: Turn, stage: str, rng: Random) -> Turn:
        if turn.move not in BY_HEART:
            return turn
        lines = pool(turn.move, stage)
        wanted = ceil(_RECITALS * len(lines) / max(1, self._uses[turn.move, stage]))
        chosen = dict.fromkeys(rng.sample(lines, min(wanted, len(lines))))
        first, *others = (line.replace("<it>", turn.rest) for line in chosen)
        return replace(turn, rest=first, other_wordings=tuple(others))
