"""Joins an opening to one of the endings that fit any message of its kind."""

from functools import cache
from random import Random

from pypet.train.data.corpus_files import CorpusError, PetLine, read_blocks

# An ending written for the pet's stage comes up more often than one for any stage.
_OWN_STAGE_WEIGHT = 2


@cache
def _pools() -> dict[str, list[PetLine]]:
    return {block.title: block.pet_lines() for block in read_blocks("endings")}


def ended(opening: str, kind: str, stage: str, rng: Random) -> str:
    if kind not in _pools():
        raise CorpusError(f"endings/ has none of the kind {kind}")
    own = [line.text for line in _pools()[kind] if stage in line.conditions]
    shared = [line.text for line in _pools()[kind] if not line.conditions and stage != "baby"]
    return f"{opening} {rng.choice(own * _OWN_STAGE_WEIGHT + shared)}"
