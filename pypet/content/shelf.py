"""What the shelves show."""

from pypet.content.callers import KEEPSAKES
from pypet.content.items import FINDS, GIFTS
from pypet.content.sprites.souvenirs import SOUVENIRS

SHELF_SLOTS = 8

SHELF_ORNAMENTS = {4: "books", 7: "cactus", 3: "ball"}
"""What stands in a slot until the pet's own things reach it."""

SHELVABLE = frozenset((*GIFTS, *FINDS, *KEEPSAKES, *SOUVENIRS))
"""The things that have a picture there."""
