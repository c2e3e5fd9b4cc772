"""The furnished room and its light. All but the window's view is drawn once and kept."""

from functools import lru_cache

from pypet.art.places import window
from pypet.art.places.decorations import draw_bulbs, draw_decorations, light_corner
from pypet.art.raster.frame import HEIGHT, WIDTH, Frame
from pypet.art.raster.inks import BEAM, GLOW, INK, ROOM, SHADE, into_bank
from pypet.art.raster.sprite import Sprite, has_sprite, sprite
from pypet.art.scene import Scene
from pypet.content.scenery import OVERCAST_SKIES

RUG = (64, 87)
BED = (105, 71)
SHELF_SLOTS = 8

_RAIL, _FLOOR = 49, 68
_SHELF_LEFT, _SHELF_ROWS = 77, (24, 42)


def lighting_of(scene: Scene) -> str:
    """One of `palette.LIGHTINGS`."""
    sky = window.sky_of(scene.hour)
    if not scene.lights:
        return "dim" if sky == "day" else "dark"
    return {"day": "day", "night": "lamplit"}.get(sky, "golden")


def actor_bank(scene: Scene) -> int:
    """The pet and its things keep their true colours until the lights go off."""
    return GLOW if scene.lights else BEAM


def _walls(frame: Frame) -> None:
    frame.rect(0, 0, WIDTH, _RAIL, INK["wallpaper"])
    for row, y in enumerate(range(5, _RAIL - 2, 8)):
        for x in range(3 + row % 2 * 6, WIDTH, 12):
            frame.rect(x - 1, y, 3, 1, INK["sand"])
            frame.rect(x, y - 1, 1, 3, INK["sand"])
    frame.rect(0, _RAIL, WIDTH, _FLOOR - _RAIL, INK["sage"])
    for x in range(4, WIDTH, 8):
        frame.rect(x, _RAIL, 1, _FLOOR - _RAIL, INK["moss"])
    for y in (_RAIL - 1, _FLOOR - 3):
        frame.rect(0, y, WIDTH, 2, INK["cream"])
        frame.rect(0, y + 2, WIDTH, 1, INK["tan"])
    frame.rect(0, _RAIL + 2, WIDTH, 1, INK["moss"])


def _floor(frame: Frame) -> None:
    frame.rect(0, _FLOOR, WIDTH, HEIGHT, INK["oak"])
    y = _FLOOR
    for row, depth in enumerate((4, 5, 6, 6, 7)):
        frame.rect(0, y, WIDTH, 1, INK["wood"])
        for x in range(row * 29 % 46 - 40, WIDTH, 46):
            frame.rect(x, y, 1, depth, INK["wood"])
            frame.rect(x + 9, y + 2, 7, 1, INK["tan"])
        y += depth
    for grow, drop, name in ((0, 1, "bark"), (0, 0, "berry"), (-2, 0, "sand"), (-3, 0, "berry")):
        frame.ellipse(27 - 2 * grow, 76 - grow + drop, 75 + 4 * grow, 18 + 2 * grow, INK[name])
    frame.ellipse(40, 81, 49, 8, INK["blossom"])


def _bed(frame: Frame) -> None:
    x, y = BED
    frame.shadow(x, y + 7, 46)
    frame.panel(x - 19, y - 7, 39, 9, INK["cream"], INK["bark"])
    frame.blit(sprite("pillow"), x + 5, y - 11)
    frame.panel(x - 19, y + 1, 39, 5, INK["wood"], INK["cocoa"])
    frame.blit(_quilt(25, 11), x - 19, y - 7)
    for left, rise in ((x - 22, 9), (x + 18, 15)):
        frame.panel(left, y - rise, 4, rise + 8, INK["tan"], INK["cocoa"])
        frame.rect(left + 2, y - rise + 1, 1, rise + 6, INK["wood"])
        frame.panel(left, y - rise - 3, 4, 4, INK["sand"], INK["cocoa"])


@lru_cache(maxsize=2)
def _quilt(width: int, height: int) -> Sprite:
    quilt = Frame(width, height)
    quilt.panel(0, 0, width, height, INK["blue"], INK["twilight"])
    quilt.rect(1, height - 3, width - 2, 2, INK["denim"])
    for row, y in enumerate(range(2, height - 3, 2)):
        for x in range(3 + row % 2 * 3, width - 2, 6):
            quilt.dot(x, y, INK["cream"])
    if width > 4 * height:
        quilt.rect(1, 1, width - 2, 2, INK["white"])
    else:
        quilt.rect(width - 4, 1, 3, height - 2, INK["white"])
    return quilt.sprite()


def tuck_in(frame: Frame, bank: int) -> None:
    """Pull the quilt up over whoever is in the bed."""
    frame.stand(_quilt(37, 9), BED[0], BED[1] + 4, bank=bank)


def _shelves(frame: Frame, things: tuple[str, ...]) -> None:
    for y in _SHELF_ROWS:
        frame.remap(_SHELF_LEFT + 1, y + 3, 48, 1, into_bank(SHADE))
        for x in (_SHELF_LEFT + 5, _SHELF_LEFT + 42):
            frame.rect(x, y + 3, 2, 2, INK["bark"])
        frame.panel(_SHELF_LEFT, y, 49, 3, INK["wood"], INK["bark"])
        frame.rect(_SHELF_LEFT + 1, y, 47, 1, INK["tan"])
    slots = [(_SHELF_LEFT + 6 + 12 * i, y) for y in _SHELF_ROWS[::-1] for i in range(4)]
    for slot, name in ((4, "books"), (7, "cactus"), (3, "ball")):
        if slot >= len(things):
            frame.stand(sprite(name), *slots[slot])
    for (x, y), name in zip(slots, things, strict=False):
        frame.stand(sprite(name), x, y + 1)


def _lamp(frame: Frame, on: bool) -> None:
    frame.rect(64, 0, 1, 8, INK["cocoa"])
    frame.ellipse(62, 13, 5, 5, INK["yellow"] + GLOW if on else INK["silver"])
    frame.dot(64, 16, INK["white"] + (GLOW if on else ROOM))
    frame.blit(sprite("lampshade"), 56, 7, bank=GLOW if on else ROOM)


@lru_cache(maxsize=1)
def _glazing() -> Sprite:
    """Whatever stands in front of the view: the bars and the curtains."""
    frame = Frame(60, 50)
    left, top, wide, high = window.LEFT, window.TOP, window.WIDE, window.HIGH
    frame.rect(left + wide // 2, top, 1, high, INK["oak"])
    frame.rect(left, top + 12, wide, 1, INK["oak"])
    frame.panel(left - 9, top - 5, wide + 18, 2, INK["bark"], INK["bark"])
    curtain = sprite("curtain")
    frame.blit(curtain, left - 8, top - 4)
    frame.blit(curtain, left + wide + 8 - curtain.width, top - 4, flip=True)
    return frame.sprite()


def _window_frame(frame: Frame) -> None:
    left, top, wide, high = window.LEFT, window.TOP, window.WIDE, window.HIGH
    frame.panel(left - 2, top - 2, wide + 4, high + 4, INK["tan"], INK["bark"])
    frame.panel(left - 4, top + high, wide + 8, 4, INK["wood"], INK["bark"])
    frame.rect(left - 3, top + high, wide + 6, 1, INK["tan"])
    frame.remap(left - 3, top + high + 4, wide + 7, 1, into_bank(SHADE))


def _light(frame: Frame, lighting: str, sunny: bool) -> None:
    beam = into_bank(BEAM)
    if lighting == "lamplit":
        for y in range(15, 84):
            half = 7 + round((y - 15) * 0.56)
            frame.remap(64 - half, y, 2 * half + 1, 1, beam)
        frame.remap_ellipse(19, 73, 91, 22, beam)
    elif sunny and lighting in ("dim", "dark"):
        for y in (*range(75, 82), *range(83, 92)):
            for pane in (0, 16):
                frame.remap(26 + pane + (y - 75) * 3 // 2, y, 14, 1, beam)
    if lighting == "dark":
        for x, y in ((57, 27), (71, 22), (67, 36), (59, 42), (97, 12), (107, 9)):
            frame.blit(sprite("twinkle"), x, y, bank=BEAM)


@lru_cache(maxsize=6)
def _still(lighting: str, sunny: bool, holiday: str, things: tuple[str, ...]) -> Frame:
    frame = Frame()
    _walls(frame)
    _floor(frame)
    _window_frame(frame)
    _bed(frame)
    _shelves(frame, things)
    draw_decorations(frame, holiday)
    _light(frame, lighting, sunny)
    if holiday and lighting in ("dim", "dark"):
        light_corner(frame)
    _lamp(frame, lighting not in ("dim", "dark"))
    return frame


def draw_room(scene: Scene, now_ms: int) -> Frame:
    """A new frame with the empty room in it."""
    things = tuple(filter(has_sprite, scene.shelf[-SHELF_SLOTS:]))
    sunny = scene.weather not in OVERCAST_SKIES
    frame = _still(lighting_of(scene), sunny, scene.holiday, things).copy()
    window.draw_view(frame, scene, now_ms)
    frame.blit(_glazing(), 0, 0)
    draw_bulbs(frame, scene.holiday, 0 if scene.reduced_motion else now_ms)
    if scene.sitter:
        _sitter_sign(frame)
    return frame


def _sitter_sign(frame: Frame) -> None:
    for x in (20, 38):
        frame.rect(x, 45, 1, 4, INK["cocoa"])
    frame.panel(14, 48, 32, 9, INK["cream"], INK["bark"])
    frame.text("sitter", 17, 50, INK["bark"])
