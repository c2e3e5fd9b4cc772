"""Things that a small brain would name in place of the one that is really there."""

from collections.abc import Collection

from pypet.content.items import FINDS, FOODS, GIFTS
from pypet.content.world import VISITORS

_KINDS: tuple[Collection[str], ...] = (VISITORS, (*FINDS, *GIFTS), FOODS)


def absent_things(line: str, *, of_every_kind: bool) -> list[str]:
    """Visitors, finds and foods that the line lacks: of the kinds that it has, or of every kind."""
    kinds = [kind for kind in _KINDS if of_every_kind or any(thing in line for thing in kind)]
    return [thing for kind in kinds for thing in kind if thing not in line]
