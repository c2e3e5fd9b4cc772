"""Hop, drawn: a country lane in three layers that slide past, and home at the end of it."""

from functools import cache
from math import sin

from pypet.art.creature.drawing import draw_creature
from pypet.art.creature.pose import POSES, Look, Pose
from pypet.art.games import overlay, scenery
from pypet.art.raster.frame import HEIGHT, WIDTH, Frame
from pypet.art.raster.inks import INK
from pypet.art.raster.sprite import Sprite, sprite
from pypet.content import games
from pypet.games.hop import Hazard, Hop

_STRIP_WIDTH = 2 * WIDTH
_HEDGE_Y, _LANE_Y = 68, 81
_FLOOR = games.FLOOR_Y
_BIRD_HEIGHTS = (24, 36, 48, 60)
_PRICKLES = ("hedgehog", "cactus")
_HURT_MS = 600


@cache
def _far() -> Frame:
    strip = Frame(_STRIP_WIDTH)
    scenery.sky(strip, {0: "azure", 34: "ice"})
    for x, y, size in ((20, 20, 22), (96, 27, 14), (150, 16, 26), (214, 25, 16)):
        strip.ellipse(x, y, size, 7, INK["white"])
        strip.ellipse(x + size // 4, y - 4, size // 2 + 1, 9, INK["white"])
    scenery.hills(strip, 53, 6, 3, "azure")
    scenery.hills(strip, 62, 3, 2, "sage")
    for x, y in scenery.scatter("far trees", 14, 62, 66, _STRIP_WIDTH - 8):
        scenery.pine(strip, x + 4, y, 8, "moss")
    return strip


@cache
def _near() -> Frame:
    """The hedge and the lane, which slide at different speeds."""
    strip = Frame(_STRIP_WIDTH, ink=INK["sage"])
    scenery.hills(strip, _HEDGE_Y + 4, 2, 5, "lime")
    for x, y in scenery.scatter("daisies", 26, 75, 80, _STRIP_WIDTH):
        strip.dot(x, y, INK["white" if x % 3 else "pink"])
        strip.dot(x, y + 1, INK["green"])
    strip.rect(0, _LANE_Y, _STRIP_WIDTH, 2, INK["green"])
    strip.rect(0, _LANE_Y + 2, _STRIP_WIDTH, 7, INK["sand"])
    strip.rect(0, _LANE_Y + 9, _STRIP_WIDTH, HEIGHT, INK["green"])
    for x, y in scenery.scatter("pebbles", 20, _LANE_Y + 3, _LANE_Y + 9, _STRIP_WIDTH):
        strip.rect(x, y, 2, 1, INK["tan"])
    for x, y in scenery.scatter("grass", 30, _LANE_Y + 11, HEIGHT, _STRIP_WIDTH):
        strip.rect(x, y, 3, 1, INK["pine"])
        strip.dot(x + 1, _LANE_Y + 8, INK["green"])
    return strip


@cache
def _cottage() -> Sprite:
    frame = Frame(41, 40)
    frame.rect(29, 2, 5, 10, INK["bark"])
    frame.rect(4, 17, 33, 23, INK["cream"])
    for row in range(17):
        frame.rect(17 - row, row + 1, 7 + 2 * row, 1, INK["wine" if row % 4 == 3 else "red"])
    frame.rect(4, 18, 33, 1, INK["sand"])
    frame.panel(8, 23, 11, 18, INK["wood"], INK["bark"])
    frame.dot(16, 32, INK["yellow"])
    frame.panel(23, 23, 11, 10, INK["yellow"], INK["bark"])
    frame.rect(28, 24, 1, 8, INK["bark"])
    return frame.sprite().outlined(INK["ink"])


def _draw_hazard(frame: Frame, game: Hop, place: int, hazard: Hazard, x: int, still: bool) -> None:
    if hazard.kind == "birds":
        for i, height in enumerate(_BIRD_HEIGHTS):
            flap = 0 if still else round(1.4 * sin(game.clock_ms / 70 + 2 * i))
            frame.centre(sprite("crow"), x + 3 * (i % 2), _FLOOR - height + flap, flip=True)
    else:
        prickles = sprite(_PRICKLES[place % len(_PRICKLES)])
        for i in range(hazard.count):
            along = games.HOP_PRICKLES_WIDTH * (2 * i + 1 - hazard.count) // 2
            frame.stand(prickles, x + along, _FLOOR + 1, flip=True)
    if hazard.star_lift is not None:
        frame.centre(sprite("star"), x, hazard.star_y)


def _pose(game: Hop) -> Pose:
    if game.phase == "ready":
        return POSES["jump" if game.lift else "stand"]
    pose = POSES["run" if game.x // 9 % 2 else "stride"]
    pose = POSES["jump"] if game.lift else POSES["duck"] if game.ducking else pose
    return pose._replace(face="dizzy") if game.since_ms("bump") < _HURT_MS else pose


def draw(game: Hop, look: Look, still: bool) -> Frame:
    frame, shift = Frame(), round(game.x) - games.HOP_X
    scenery.scroll(frame, _far(), 0, _HEDGE_Y, 0 if still else game.x / 8)
    scenery.scroll(frame, _near(), _HEDGE_Y, _LANE_Y, 0 if still else game.x / 2)
    scenery.scroll(frame, _near(), _LANE_Y, HEIGHT, 0 if still else round(game.x))
    if game.home_x - shift < WIDTH:
        frame.blit(_cottage(), round(game.home_x) - shift + 48, _LANE_Y - 39)
    for place in range(max(0, game.passed - 2), min(game.passed + 3, len(game.course))):
        x = round(game.course[place].x) - shift
        if -20 < x < WIDTH + 20:
            _draw_hazard(frame, game, place, game.course[place], x, still)
    pose, lift = (
        overlay.closing_pose(game, still) if game.ended else (_pose(game), round(game.lift))
    )
    frame.shadow(games.HOP_X, _FLOOR, 20 - lift // 4)
    draw_creature(frame, look, pose, games.HOP_X, _FLOOR + 1 - lift)
    overlay.draw_flourishes(frame, game, still, shift)
    overlay.jolt(frame, game.since_ms("bump"), still)
    if not game.ended:
        overlay.draw_meter(frame, 36, 50, game.x / game.home_x, "yellow")
        frame.centre(sprite("house"), 91, 7)
    overlay.draw_hearts(frame, game.hearts, games.HOP_HEARTS)
    if game.phase == "ready":
        overlay.label(frame, "hold: duck", WIDTH // 4, HEIGHT - 4)
        overlay.label(frame, "tap: jump", 3 * WIDTH // 4, HEIGHT - 4)
    return frame
