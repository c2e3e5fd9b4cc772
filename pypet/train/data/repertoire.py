"""The part of each situation's pool that is taught until it is known by heart.

A small brain that has seen a line only a few times says half of it and half of another, which is
nonsense. There is not the compute to repeat every line, so it gets fewer lines, many more times.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import ceil
from random import Random

from pypet.content.creature import STAGE_HOURS, TRAITS
from pypet.train.data.corpus_files import PetLine

_SHARED_SHARE = 0.6
_LINES_PER_CONDITION = 2
# A large pool is one that players meet often, so it keeps a line for each stage and trait.
_LARGE_POOL = 26
_CHARACTER = frozenset({*STAGE_HOURS, *TRAITS}) - {"baby"}
_BUNDLE = 4


def _by_conditions(lines: list[PetLine]) -> dict[frozenset[str], list[PetLine]]:
    groups = defaultdict(list)
    for line in lines:
        groups[line.conditions].append(line)
    return groups


def repertoire(pool: list[PetLine], *, small: bool = False) -> list[PetLine]:
    """The first lines for each set of conditions. A `small` one has about half as many."""
    groups, kept = _by_conditions(pool), []
    for conditions, lines in groups.items():
        if not conditions:
            kept += lines[: ceil(len(lines) * _SHARED_SHARE / (1 + small))]
        elif not conditions <= _CHARACTER or frozenset() not in groups:
            kept += lines[: _LINES_PER_CONDITION - small]
        elif len(pool) >= _LARGE_POOL and not small:
            kept += lines[:1]
    return kept


def bundles(lines: list[PetLine], rng: Random) -> Iterator[PetLine]:
    """Each line once, joined with others that can answer the same prompt and so share its cost."""
    for naps in (False, True):  # A line that takes a nap needs a scene of its own.
        alike = [line for line in rng.sample(lines, len(lines)) if ("[sleep]" in line.text) == naps]
        groups = _by_conditions(alike)
        shared = groups.pop(frozenset(), [])
        for conditions, own in groups.items():
            joined = own if "baby" in conditions or not shared else [*own, shared.pop()]
            yield PetLine(conditions, "\n".join(line.text for line in joined))
        for first in range(0, len(shared), _BUNDLE):
            texts = (line.text for line in shared[first : first + _BUNDLE])
            yield PetLine(frozenset(), "\n".join(texts))
