"""The indexed frame buffer and what can be drawn on it. Everything clips."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from pypet.art.raster.inks import ROOM, SHADE, into_bank, palette
from pypet.art.raster.lettering import lettered
from pypet.art.raster.sprite import Sprite, mask_of

WIDTH, HEIGHT = 128, 96

Box = tuple[int, int, int, int]
"""Left, top, right and bottom; right and bottom are exclusive."""


class Picture(NamedTuple):
    """What a host shows: one palette index a pixel, row by row, and 256 RGB triples."""

    pixels: bytearray
    palette: bytes


@lru_cache(maxsize=256)
def ellipse_insets(width: int, height: int) -> tuple[int, ...]:
    """For each row of an ellipse, how far it starts from the side of its box."""
    return tuple(
        min(
            (width - 1) // 2,
            round(width / 2 * (1 - sqrt(1 - ((2 * y + 1) / height - 1) ** 2)) + 0.05),
        )
        for y in range(height)
    )


class Frame:
    """Shapes take their top left corner and size. Inks come from `inks.INK`."""

    __slots__ = ("height", "pixels", "width")

    def __init__(self, width: int = WIDTH, height: int = HEIGHT, ink: int = 0) -> None:
        self.width, self.height = width, height
        self.pixels = bytearray((ink,)) * (width * height)

    def copy(self) -> "Frame":
        twin = Frame(0, 0)
        twin.width, twin.height, twin.pixels = self.width, self.height, self.pixels[:]
        return twin

    def picture(self, lighting: str = "day") -> Picture:
        return Picture(self.pixels, palette(lighting))

    def sprite(self) -> Sprite:
        return Sprite(self.width, self.height, bytes(self.pixels))

    def dot(self, x: int, y: int, ink: int) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.pixels[y * self.width + x] = ink

    def rect(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        stride = self.width
        left, right = max(x, 0), min(x + width, stride)
        if left < right:
            run = bytes((ink,)) * (right - left)
            for row in range(max(y, 0) * stride, min(y + height, self.height) * stride, stride):
                self.pixels[row + left : row + right] = run

    def panel(self, x: int, y: int, width: int, height: int, fill: int, edge: int) -> None:
        """An outlined rectangle with its corners off."""
        self.rect(x + 1, y, width - 2, height, edge)
        self.rect(x, y + 1, width, height - 2, edge)
        self.rect(x + 1, y + 1, width - 2, height - 2, fill)

    def ellipse(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        for row, inset in enumerate(ellipse_insets(width, height), y):
            self.rect(x + inset, row, width - 2 * inset, 1, ink)

    def line(self, x0: int, y0: int, x1: int, y1: int, ink: int) -> None:
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        for i in range(steps + 1):
            self.dot(round(x0 + (x1 - x0) * i / steps), round(y0 + (y1 - y0) * i / steps), ink)

    def remap(self, x: int, y: int, width: int, height: int, table: bytes) -> None:
        """Recolour what is already in a rectangle."""
        stride, pixels = self.width, self.pixels
        left, right = max(x, 0), min(x + width, stride)
        if left < right:
            for row in range(max(y, 0) * stride, min(y + height, self.height) * stride, stride):
                pixels[row + left : row + right] = pixels[row + left : row + right].translate(table)

    def remap_ellipse(self, x: int, y: int, width: int, height: int, table: bytes) -> None:
        for row, inset in enumerate(ellipse_insets(width, height), y):
            self.remap(x + inset, row, width - 2 * inset, 1, table)

    def shadow(self, x: int, y: int, width: int) -> None:
        """A floor shadow centred on (x, y)."""
        self.remap_ellipse(x - width // 2, y - 2, width | 1, 5, into_bank(SHADE))

    def blit(
        self,
        sprite: Sprite,
        x: int,
        y: int,
        flip: bool = False,
        bank: int = ROOM,
        clip: Box | None = None,
    ) -> None:
        stride, pixels = self.width, self.pixels
        left, top, right, bottom = 0, 0, stride, self.height
        if clip:
            left, top = max(left, clip[0]), max(top, clip[1])
            right, bottom = min(right, clip[2]), min(bottom, clip[3])
        runs = sprite.runs(flip, bank)
        if left <= x <= right - sprite.width and top <= y <= bottom - sprite.height:
            corner = y * stride + x
            for dx, dy, run in runs:
                at = corner + dy * stride + dx
                pixels[at : at + len(run)] = run
            return
        for dx, dy, run in runs:
            start, end = max(x + dx, left), min(x + dx + len(run), right)
            if start < end and top <= y + dy < bottom:
                row = (y + dy) * stride
                pixels[row + start : row + end] = run[start - x - dx : end - x - dx]

    def cover(self, pixels: bytes | bytearray) -> None:
        """Lay a whole frame's worth of pixels over this one, all at once."""
        kept = int.from_bytes(self.pixels, "little") & ~(mask_of(pixels) * 255)
        both = kept | int.from_bytes(pixels, "little")
        self.pixels[:] = both.to_bytes(len(self.pixels), "little")

    def stand(self, sprite: Sprite, x: int, y: int, flip: bool = False, bank: int = ROOM) -> None:
        """Blit centred on `x`, with the bottom row just above `y`."""
        self.blit(sprite, x - sprite.width // 2, y - sprite.height, flip, bank)

    def centre(self, sprite: Sprite, x: int, y: int, flip: bool = False, bank: int = ROOM) -> None:
        self.blit(sprite, x - sprite.width // 2, y - sprite.height // 2, flip, bank)

    def text(self, words: str, x: int, y: int, ink: int, edge: int = 0) -> None:
        """Capitals five pixels high, with an outline if `edge` is an ink."""
        margin = 1 if edge else 0
        self.blit(lettered(words, ink, edge), x - margin, y - margin)
