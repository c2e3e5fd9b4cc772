"""Small pictures with transparent pixels, and how rows of characters become one."""

import re
from functools import cache

from pypet.art.raster.inks import INK, LETTERS, into_bank, into_ink
from pypet.content.sprites import OUTLINED, PLAIN

_OPAQUE = re.compile(rb"[^\0]+")
_FROM_LETTERS = bytes.maketrans("".join(LETTERS).encode(), bytes(LETTERS.values()))

Run = tuple[int, int, bytes]


class Sprite:
    """Never changed once made. Index 0 is transparent."""

    __slots__ = ("_runs", "height", "pixels", "width")

    def __init__(self, width: int, height: int, pixels: bytes) -> None:
        self.width, self.height, self.pixels = width, height, pixels
        self._runs: dict[tuple[bool, int], list[Run]] = {}

    def rows(self) -> list[bytes]:
        return [self.pixels[i : i + self.width] for i in range(0, len(self.pixels), self.width)]

    def runs(self, flip: bool, bank: int) -> list[Run]:
        """Each opaque stretch as (x, y, pixels), so that a blit is one slice a stretch."""
        runs = self._runs.get((flip, bank))
        if runs is None:
            source = self.mapped(into_bank(bank)) if bank else self
            runs = self._runs[flip, bank] = [
                (found.start(), y, found[0])
                for y, row in enumerate(source.rows())
                for found in _OPAQUE.finditer(row[::-1] if flip else row)
            ]
        return runs

    def mapped(self, table: bytes) -> "Sprite":
        return Sprite(self.width, self.height, self.pixels.translate(table))

    def bounds(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom of what is opaque; right and bottom are exclusive."""
        filled = [(y, row) for y, row in enumerate(self.rows()) if row.strip(b"\0")]
        if not filled:
            return 0, 0, 1, 1
        left = self.width - max(len(row.lstrip(b"\0")) for _, row in filled)
        right = max(len(row.rstrip(b"\0")) for _, row in filled)
        return left, filled[0][0], right, filled[-1][0] + 1

    def cropped(self, left: int, top: int, right: int, bottom: int) -> "Sprite":
        rows = (row[left:right] for row in self.rows()[top:bottom])
        return Sprite(right - left, bottom - top, b"".join(rows))

    def outlined(self, ink: int) -> "Sprite":
        """One pixel larger on each side, with a line around every shape."""
        width, height = self.width + 2, self.height + 2
        padded = bytes(width + 1) + b"\0\0".join(self.rows()) + bytes(width + 1)
        return Sprite(width, height, outline(padded, width, ink))


def mask_of(pixels: bytes | bytearray) -> int:
    """All pixels as one integer, 1 in each opaque byte: shifts then move a whole shape at once."""
    return int.from_bytes(pixels.translate(into_ink(1)), "little")


def outline(pixels: bytes | bytearray, width: int, ink: int) -> bytes:
    """`pixels` with a line around every shape. The outermost pixels must be clear."""
    mask, row = mask_of(pixels), 8 * width
    edge = (mask << 8 | mask >> 8 | mask << row | mask >> row) & ~mask
    lined = int.from_bytes(pixels, "little") | edge * ink
    return lined.to_bytes(len(pixels) + width, "little")[: len(pixels)]


def parse(text: str) -> Sprite:
    """Rows of palette letters, separated by white space. "." is transparent."""
    rows = text.split()
    return Sprite(len(rows[0]), len(rows), "".join(rows).encode().translate(_FROM_LETTERS))


def has_sprite(name: str) -> bool:
    """Whether it is one of the everyday sprites, which leaves out the catalogue's."""
    return name in OUTLINED or name in PLAIN


@cache
def sprite(name: str) -> Sprite:
    """A sprite from the content tables. Raises KeyError for an unknown name."""
    if has_sprite(name):
        return _loaded(name, OUTLINED, PLAIN)
    from pypet.content.sprites import catalogue  # large, and a new room needs none of it

    return _loaded(name, catalogue.OUTLINED, catalogue.PLAIN)


def _loaded(name: str, outlined: dict[str, str], plain: dict[str, str]) -> Sprite:
    return parse(plain[name]) if name in plain else parse(outlined[name]).outlined(INK["ink"])
