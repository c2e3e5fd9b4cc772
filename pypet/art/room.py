"""The furnished room and its light. All but the window's view is drawn once and kept."""

from functools import lru_cache

from pypet.art import window
from pypet.art.decorations import draw_bulbs, draw_decorations
from pypet.art.frame import HEIGHT, WIDTH, Frame
from pypet.art.inks import BEAM, GLOW, INK, ROOM, SHADE, into_bank
from pypet.art.scene import Scene
from pypet.art.sprite import Sprite, has_sprite, sprite
from pypet.content.scenery import OVERCAST_SKIES

RUG = (64, 87)
BED = (105, 77)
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
    frame.shadow(x, y + 1, 44)
    frame.ellipse(x - 20, y - 14, 41, 17, INK["twilight"])
    frame.ellipse(x - 19, y - 13, 39, 15, INK["denim"])
    frame.ellipse(x - 19, y - 13, 39, 12, INK["blue"])
    frame.ellipse(x - 15, y - 11, 31, 8, INK["denim"])
    frame.ellipse(x - 14, y - 9, 29, 7, INK["cream"])
    frame.rect(x - 8, y - 3, 17, 1, INK["sand"])
    for dx, dy in ((-16, -4), (-9, -1), (0, 0), (9, -1), (16, -4)):
        frame.dot(x + dx, y + dy, INK["azure"])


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
    frame.rect(left + wide // 2, top, 1, high, INK["cream"])
    frame.rect(left, top + 12, wide, 1, INK["cream"])
    frame.panel(left - 9, top - 5, wide + 18, 2, INK["bark"], INK["bark"])
    curtain = sprite("curtain")
    frame.blit(curtain, left - 8, top - 4)
    frame.blit(curtain, left + wide + 8 - curtain.width, top - 4, flip=True)
    return frame.sprite()


def _window_frame(frame: Frame) -> None:
    left, top, wide, high = window.LEFT, window.TOP, window.WIDE, window.HIGH
    frame.panel(left - 2, top - 2, wide + 4, high + 4, INK["cream"], INK["wood"])
    frame.panel(left - 4, top + high, wide + 8, 4, INK["white"], INK["wood"])
    frame.rect(left - 3, top + high, wide + 6, 1, INK["cream"])
    frame.remap(left - 3, top + high + 4, wide + 7, 1, into_bank(SHADE))


def _light(frame: Frame, lighting: str, sunny: bool) -> None:
    beam = into_bank(BEAM)
    if lighting == "lamplit":
        for y in range(15, 84):
            half = 7 + round((y - 15) * 0.56)
            frame.remap(64 - half, y, 2 * half + 1, 1, beam)
        frame.remap_ellipse(19, 73, 91, 22, beam)
    elif sunny:
        for y in (*range(72, 78), *range(79, 90)):
            for pane in (0, 16):
                frame.remap(20 + pane + (y - 72) * 3 // 2, y, 14, 1, beam)
    if lighting == "dark":
        for x, y in ((57, 27), (71, 22), (67, 36), (59, 42), (99, 7), (116, 5), (84, 6)):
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
    frame.panel(14, 48, 31, 9, INK["cream"], INK["bark"])
    frame.text("sitter", 18, 50, INK["bark"])
