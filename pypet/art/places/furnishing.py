"""Pieces of furniture, each drawn in its spot."""

from functools import cache

from pypet.art.raster.frame import WIDTH, Box, Frame
from pypet.art.raster.inks import GLOW, INK, ROOM
from pypet.art.raster.sprite import Sprite, sprite
from pypet.content.furniture import CURTAINS, DEFAULT_LAYOUT, PIECES, Layout, completed, fits
from pypet.content.room import ANCHORS, SPOTS

_RAIL = 48
_TOY_SPOTS = tuple(name for name, spot in SPOTS.items() if spot.kind == "toy")
_BRACKET = 5


def _tile(frame: Frame, tile: Sprite, box: Box) -> None:
    left, top, right, bottom = box
    rows = [(row * (WIDTH // tile.width + 1))[: right - left] for row in tile.rows()]
    for y in range(top, bottom):
        frame.pixels[y * WIDTH + left : y * WIDTH + right] = rows[(y - top) % tile.height]


def paper_walls(frame: Frame, wallpaper: str) -> None:
    _tile(frame, sprite(wallpaper), (0, 0, WIDTH, _RAIL))
    _tile(frame, sprite(f"{wallpaper} dado"), (0, _RAIL, *SPOTS["wallpaper"].box[2:]))


def lay_floor(frame: Frame, floor: str) -> None:
    _tile(frame, sprite(floor), SPOTS["floor"].box)


def stand_piece(frame: Frame, piece: str, spot: str, lift: int = 0) -> None:
    """A toy on the right is turned to face the room."""
    (x, y), shadow = SPOTS[spot].foot, SPOTS[spot].shadow
    if shadow:
        frame.shadow(x, y - 1, shadow)
    frame.stand(sprite(piece), x, y - lift, spot == "right toy", _bank(piece))


def hang_on_wall(frame: Frame, piece: str) -> None:
    left, top, right, bottom = SPOTS["wall"].box
    frame.centre(sprite(piece), (left + right) // 2, (top + bottom) // 2, bank=_bank(piece))


def hang_lamp(frame: Frame, piece: str, on: bool) -> None:
    shade, (x, _) = sprite(piece), SPOTS["lamp"].foot
    frame.rect(x, 0, 1, 8, INK["cocoa"])
    frame.ellipse(x - 2, 13, 5, 5, INK["yellow"] + GLOW if on else INK["silver"])
    frame.dot(x, 16, INK["white"] + (GLOW if on else ROOM))
    frame.blit(shade, x - shade.width // 2, 7, bank=GLOW if on else _bank(piece))


def _bank(piece: str) -> int:
    return GLOW if PIECES[piece].glows else ROOM


@cache
def curtain(wallpaper: str) -> Sprite:
    drawn_in, wanted = (
        bytes(INK[name] for name in CURTAINS[paper])
        for paper in (DEFAULT_LAYOUT["wallpaper"], wallpaper)
    )
    return sprite("curtain").mapped(bytes.maketrans(drawn_in, wanted))


def toys(layout: Layout) -> list[tuple[str, str]]:
    """Each spot with a toy, and the toy. Toys move and stand in front, so no backdrop has them."""
    return [(s, toy) for s in _TOY_SPOTS if (toy := layout.get(s)) and fits(toy, s)]


def tuck_in(frame: Frame, layout: Layout, bank: int) -> None:
    """Pull the quilt up over whoever is in the bed."""
    x, y = ANCHORS["bed"]
    frame.stand(sprite(f"{completed(layout)['bed']} quilt"), x, y + 4, bank=bank)


def draw_highlight(frame: Frame, spot: str, now_ms: int) -> None:
    """Brackets at the corners of a spot, beating gently."""
    frame.blit(_brackets(spot, now_ms // 450 % 2), 0, 0, bank=GLOW)


@cache
def _brackets(spot: str, inset: int) -> Sprite:
    frame = Frame()
    left, top, right, bottom = SPOTS[spot].box
    left, right = max(left, 1) + inset, min(right, frame.width - 1) - inset
    top, bottom = max(top, 1) + inset, min(bottom, frame.height - 1) - inset
    for wide, high in ((_BRACKET, 2), (2, _BRACKET)):
        for x in (left, right - wide):
            for y in (top, bottom - high):
                frame.rect(x, y, wide, high, INK["yellow"])
    return frame.sprite().outlined(INK["ink"]).cropped(1, 1, frame.width + 1, frame.height + 1)
