"""A postcard of a moment: the LCD's picture, a stamp, doodles, and room to write."""

from collections.abc import Sequence
from typing import NamedTuple

from pypet.art.raster.frame import HEIGHT, WIDTH, Box, Frame, Picture
from pypet.art.raster.inks import GLOW, INK, into_bank
from pypet.art.raster.lettering import can_letter, text_width
from pypet.art.raster.png import encode
from pypet.art.raster.sprite import Sprite, has_sprite, sprite

SCALE = 4
MAX_DOODLES = 3

_WIDE, _HIGH = 276, 156
_PHOTO = (15, 15)
_WRITING: Box = (158, 46, 264, 144)
_AIRMAIL = ("red", "white", "blue", "white")
_GILT = ("gold", "yellow", "gold", "white")


class Postcard(NamedTuple):
    png: bytes
    text_box: Box  # blank paper, in the PNG's own pixels


def _paper(card: Frame, border: Sequence[str]) -> None:
    stripes = [INK[name] for name in border for _ in range(6)]
    band = bytes(stripes) * (_WIDE // len(stripes) + 2)
    for y in range(_HIGH):
        card.pixels[y * _WIDE : (y + 1) * _WIDE] = band[y % len(stripes) :][:_WIDE]
    card.panel(4, 4, _WIDE - 8, _HIGH - 8, INK["cream"], INK["cream"])
    for y in range(14, _HIGH - 14, 4):
        card.rect(153, y, 1, 2, INK["tan"])


def _stamp(card: Frame, emblem: str, x: int, y: int) -> None:
    card.rect(x, y, 25, 29, INK["blossom"])
    for along in range(1, 29, 2):
        for edge in (x, x + 24):
            card.dot(edge, y + along, INK["cream"])
        for edge in (y, y + 28):
            card.dot(x + along, edge, INK["cream"])
    card.rect(x + 2, y + 2, 21, 25, INK["white"])
    card.rect(x + 3, y + 3, 19, 23, INK["azure"])
    card.rect(x + 3, y + 20, 19, 6, INK["lime"])
    card.stand(sprite(emblem), x + 12, y + 23)
    card.blit(sprite("twinkle"), x + 17, y + 5)


def _postmark(card: Frame, x: int, y: int) -> None:
    card.ellipse(x, y, 29, 29, INK["grey"])
    card.ellipse(x + 1, y + 1, 27, 27, INK["cream"])
    card.text("PyPet", x + 14 - text_width("PyPet") // 2, y + 9, INK["grey"])
    card.text("post", x + 14 - text_width("post") // 2, y + 16, INK["grey"])
    for row in (9, 14, 19):
        for dx in range(22):
            card.dot(x + 30 + dx, y + row + dx // 4 % 2, INK["grey"])


def _fitted(title: str) -> str:
    title = title[:WIDTH]
    if text_width(title) <= WIDTH:
        return title
    while text_width(title + "...") > WIDTH:
        title = title[:-1]
    return title + "..."


def postcard(
    picture: Picture, title: str, doodles: Sequence[str], emblem: str = "egg", gilt: bool = False
) -> Postcard:
    """A title that the pixel font cannot spell is left off: see `lettering.can_letter`."""
    card, (x, y) = Frame(_WIDE, _HIGH), _PHOTO
    _paper(card, _GILT if gilt else _AIRMAIL)
    card.rect(x - 2, y - 2, WIDTH + 7, HEIGHT + 19, INK["sand"])
    card.panel(x - 4, y - 4, WIDTH + 8, HEIGHT + 20, INK["white"], INK["tan"])
    if can_letter(title):
        title = _fitted(title)
        card.text(title, x + (WIDTH - text_width(title)) // 2, y + HEIGHT + 5, INK["cocoa"])
    shown = [name for name in doodles if has_sprite(name)][:MAX_DOODLES]
    for i, name in enumerate(shown):
        card.centre(sprite(name), x + WIDTH // 2 + 28 * i - 14 * (len(shown) - 1), 139)
    for i in range(len(shown) + 1):
        card.centre(sprite("small heart"), x + WIDTH // 2 + 28 * i - 14 * len(shown), 139)
    _stamp(card, emblem, 239, 11)
    _postmark(card, 193, 11)
    # The card keeps its true colours whatever the light in the picture.
    card.remap(0, 0, _WIDE, _HIGH, into_bank(GLOW))
    card.blit(Sprite(WIDTH, HEIGHT, bytes(picture.pixels)), x, y)
    left, top, right, bottom = (SCALE * edge for edge in _WRITING)
    png = encode(Picture(card.pixels, picture.palette), _WIDE, SCALE)
    return Postcard(png, (left, top, right, bottom))
