"""The furnished room and its light. All but the window's view is drawn once and kept."""

from functools import lru_cache

from pypet.art.places import furnishing, window
from pypet.art.places.decorations import draw_bulbs, draw_decorations, light_corner
from pypet.art.raster.frame import Frame
from pypet.art.raster.inks import BEAM, GLOW, INK, SHADE, into_bank
from pypet.art.raster.sprite import Sprite, has_sprite, sprite
from pypet.art.scene import Scene
from pypet.content.furniture import PIECES, Layout, completed
from pypet.content.room import SPOTS, spot_at
from pypet.content.scenery import OVERCAST_SKIES, sky_of, takes_corner
from pypet.content.shelf import SHELF_ORNAMENTS, SHELF_SLOTS

_SHELF_LEFT, _SHELF_ROWS = 77, (24, 42)


def lighting_of(scene: Scene) -> str:
    """One of `palette.LIGHTINGS`."""
    sky = sky_of(scene.hour)
    if not scene.lights:
        return "dim" if sky == "day" else "dark"
    return {"day": "day", "night": "lamplit"}.get(sky, "golden")


def actor_bank(scene: Scene) -> int:
    """The pet and its things keep their true colours until the lights go off."""
    return GLOW if scene.lights else BEAM


def _shelves(frame: Frame, things: tuple[str, ...]) -> None:
    for y in _SHELF_ROWS:
        frame.remap(_SHELF_LEFT + 1, y + 3, 48, 1, into_bank(SHADE))
        for x in (_SHELF_LEFT + 5, _SHELF_LEFT + 42):
            frame.rect(x, y + 3, 2, 2, INK["bark"])
        frame.panel(_SHELF_LEFT, y, 49, 3, INK["wood"], INK["bark"])
        frame.rect(_SHELF_LEFT + 1, y, 47, 1, INK["tan"])
    slots = [(_SHELF_LEFT + 6 + 12 * i, y) for y in _SHELF_ROWS[::-1] for i in range(4)]
    for slot, name in SHELF_ORNAMENTS.items():
        if slot >= len(things):
            frame.stand(sprite(name), *slots[slot])
    for (x, y), name in zip(slots, things, strict=False):
        frame.stand(sprite(name), x, y + 1)


@lru_cache(maxsize=2)
def _glazing(wallpaper: str) -> Sprite:
    """Whatever stands in front of the view: the bars and the curtains."""
    frame = Frame(60, 50)
    left, top, wide, high = window.LEFT, window.TOP, window.WIDE, window.HIGH
    frame.rect(left + wide // 2, top, 1, high, INK["oak"])
    frame.rect(left, top + 12, wide, 1, INK["oak"])
    frame.panel(left - 9, top - 5, wide + 18, 2, INK["bark"], INK["bark"])
    curtain = furnishing.curtain(wallpaper)
    frame.blit(curtain, left - 8, top - 4)
    frame.blit(curtain, left + wide + 8 - curtain.width, top - 4, flip=True)
    return frame.sprite()


def _window_frame(frame: Frame) -> None:
    left, top, wide, high = window.LEFT, window.TOP, window.WIDE, window.HIGH
    frame.panel(left - 2, top - 2, wide + 4, high + 4, INK["tan"], INK["bark"])
    frame.panel(left - 4, top + high, wide + 8, 4, INK["wood"], INK["bark"])
    frame.rect(left - 3, top + high, wide + 6, 1, INK["tan"])
    frame.remap(left - 3, top + high + 4, wide + 7, 1, into_bank(SHADE))


def _light(frame: Frame, lighting: str, sunny: bool, bare_wall: bool) -> None:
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
            if bare_wall or spot_at(x, y) != "wall":
                frame.blit(sprite("twinkle"), x, y, bank=BEAM)


def _furnish(frame: Frame, layout: Layout, holiday: str) -> None:
    if layout["wall"]:
        furnishing.hang_on_wall(frame, layout["wall"])
    for spot in ("rug", "bed", "nook", "corner"):
        if layout[spot] and not (spot == "corner" and takes_corner(holiday, layout)):
            furnishing.stand_piece(frame, layout[spot], spot)


def _night_light(frame: Frame, piece: str) -> None:
    """A pool of light around a glowing piece in the corner."""
    x, y = SPOTS["corner"].foot
    frame.remap_ellipse(x - 17, y - 6, 35, 12, into_bank(BEAM))
    frame.stand(sprite(piece), x, y, bank=GLOW)


@lru_cache(maxsize=6)
def _backdrop(
    lighting: str,
    sunny: bool,
    holiday: str,
    things: tuple[str, ...],
    placed: tuple[tuple[str, str], ...],
) -> tuple[Frame, Sprite]:
    """All that keeps still: what is behind the view, and what is in front of it."""
    frame, layout, dark = Frame(), completed(dict(placed)), lighting in ("dim", "dark")
    furnishing.paper_walls(frame, layout["wallpaper"])
    furnishing.lay_floor(frame, layout["floor"])
    _window_frame(frame)
    _shelves(frame, things)
    _furnish(frame, layout, holiday)
    draw_decorations(frame, holiday, layout)
    _light(frame, lighting, sunny, not layout["wall"])
    if dark and takes_corner(holiday, layout):
        light_corner(frame)
    elif dark and layout["corner"] and PIECES[layout["corner"]].glows:
        _night_light(frame, layout["corner"])
    furnishing.hang_lamp(frame, layout["lamp"], not dark)
    return frame, _glazing(layout["wallpaper"])


def draw_room(scene: Scene, now_ms: int) -> Frame:
    """A new frame with the furnished room in it, but no toys and no actors."""
    things = tuple(filter(has_sprite, scene.shelf[-SHELF_SLOTS:]))
    sunny, placed = scene.weather not in OVERCAST_SKIES, tuple(scene.layout.items())
    backdrop, glazing = _backdrop(lighting_of(scene), sunny, scene.holiday, things, placed)
    frame = backdrop.copy()
    window.draw_view(frame, scene, now_ms)
    frame.blit(glazing, 0, 0)
    draw_bulbs(frame, scene.holiday, scene.ambient_ms(now_ms))
    if scene.sitter:
        _sitter_sign(frame)
    return frame


def _sitter_sign(frame: Frame) -> None:
    for x in (20, 38):
        frame.rect(x, 45, 1, 4, INK["cocoa"])
    frame.panel(14, 48, 32, 9, INK["cream"], INK["bark"])
    frame.text("sitter", 17, 50, INK["bark"])
