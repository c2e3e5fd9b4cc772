"""PNG files for the page around the LCD: icons, portraits and the first picture."""

from functools import lru_cache

from pypet.art.creature.drawing import portrait, posed
from pypet.art.creature.pose import Look, Pose
from pypet.art.places import furnishing
from pypet.art.raster.frame import Frame, Picture
from pypet.art.raster.inks import INK, palette
from pypet.art.raster.png import encode
from pypet.art.raster.sprite import Sprite, sprite
from pypet.art.renderer import Renderer
from pypet.art.scene import Scene
from pypet.content.furniture import PIECES

ICON_SIZE = 14
THUMBNAIL_SIZES = (24, 36, 48)  # 72 on the page is a whole multiple of each on a 2x screen

# The app icon's side in LCD pixels. A mask may cut a maskable one to the middle 80%.
_APP_GRID, _MASKABLE_GRID = 38, 48


def _transparent_png(picture: Sprite) -> bytes:
    return encode(Picture(bytearray(picture.pixels), palette()), picture.width, transparent=True)


@lru_cache(maxsize=256)
def sprite_png(name: str) -> bytes:
    """Centred on a transparent square of `ICON_SIZE`, or larger if the sprite needs it."""
    picture = sprite(name)
    return _transparent_png(_squared(picture, max(ICON_SIZE, picture.width, picture.height)))


def _squared(picture: Sprite, side: int) -> Sprite:
    frame = Frame(side, side)
    frame.blit(picture, (side - picture.width) // 2, (side - picture.height) // 2)
    return frame.sprite()


def thumbnail(name: str) -> Sprite:
    """A piece or a caller on a square. Walls and floors give a swatch, and a rug is halved."""
    picture, kind, room = sprite(name), PIECES[name].kind if name in PIECES else "", Frame()
    if kind == "wallpaper":
        furnishing.paper_walls(room, name)
        picture = room.sprite().cropped(0, 22, 44, 66).outlined(INK["ink"])
    elif kind == "floor":
        furnishing.lay_floor(room, name)
        picture = room.sprite().cropped(0, 68, 28, 96).outlined(INK["ink"])
    elif kind == "rug":
        rows = [row[::2] for row in picture.rows()]
        picture = Sprite(len(rows[0]), len(rows), b"".join(rows)).outlined(INK["ink"])
    longest = max(picture.width, picture.height)
    return _squared(picture, next(side for side in THUMBNAIL_SIZES if side >= longest))


@lru_cache(maxsize=128)
def thumbnail_png(name: str) -> bytes:
    return _transparent_png(thumbnail(name))


@lru_cache(maxsize=64)
def portrait_png(
    stage: str, form: str, colour: str, wearing: str = "", silhouette: bool = False
) -> bytes:
    return _transparent_png(portrait(stage, form, colour, wearing, silhouette))


def icon_png(size: int, maskable: bool = False) -> bytes:
    """The app icon, `size` pixels square."""
    scale = max(1, size // (_MASKABLE_GRID if maskable else _APP_GRID))
    grid = -(-size // scale)
    frame = Frame(grid, grid, INK["blossom"])
    body = posed(Look("kid"), Pose("calm")).sprite
    disc = min(grid, 36)
    frame.ellipse((grid - disc) // 2, (grid - disc) // 2, disc, disc, INK["cream"])
    frame.blit(body, (grid - body.width) // 2, (grid - body.height) // 2 - 1)
    trim = (grid * scale - size) // 2
    columns = [(i + trim) // scale for i in range(size)]
    rows = [bytes(row[x] for x in columns) for row in frame.sprite().rows()]
    return encode(Picture(bytearray().join(rows[y] for y in columns), palette()), size)


def egg_png() -> bytes:
    """The LCD with the egg, for the page to show before Python starts."""
    return encode(Renderer().draw(Scene("egg"), 0))
