"""Catch, drawn: a meadow at dusk under falling stars."""

from functools import cache
from math import sin

from pypet.art.creature.drawing import draw_creature
from pypet.art.creature.pose import POSES, Look, Pose
from pypet.art.games import overlay, scenery
from pypet.art.raster.frame import WIDTH, Frame
from pypet.art.raster.inks import INK
from pypet.art.raster.sprite import sprite
from pypet.content import games
from pypet.games.catch import Catch

_FAR_STARS = scenery.scatter("far stars", 26, 2, 52)
_HURRY_MS = 4000


@cache
def _meadow() -> Frame:
    frame = Frame()
    scenery.sky(frame, {0: "midnight", 26: "twilight", 50: "plum", 64: "berry", 71: "blossom"})
    for i, (x, y) in enumerate(_FAR_STARS):
        frame.dot(x, y, INK["grey" if i % 3 else "silver"])
    frame.ellipse(98, 18, 13, 13, INK["cream"])
    for x, y, size in ((101, 22, 3), (106, 26, 2), (106, 21, 1)):
        frame.rect(x, y, size, size - (size > 2), INK["sand"])
    scenery.hills(frame, 73, 3.5, 1, "plum", "violet")
    for x, height in ((6, 18), (15, 12), (44, 9), (92, 10), (113, 14), (122, 20)):
        scenery.pine(frame, x, 79, height, "twilight")
    scenery.hills(frame, 80, 1.2, 2, "twilight")
    scenery.hills(frame, 83, 0.5, 3, "pine", "green")
    for i, (x, y) in enumerate(scenery.scatter("tufts", 18, 87, 95)):
        frame.rect(x, y, 3, 1, INK["green"])
        frame.dot(x + 1, y - 1, INK[("green", "pink", "green", "cream")[i % 4]])
    return frame


def _pose(game: Catch) -> Pose:
    pose = POSES["basket"]
    if game.since_ms("ghost") < 450:
        return pose._replace(face="dizzy", squash=2)
    if game.since_ms("star") < 160:
        return pose._replace(face="laugh", squash=2)
    if game.heading and game.phase == "play":
        step = 1 if game.clock_ms // 110 % 2 else -1
        return pose._replace(lean=2 * game.heading, gaze=(2 * game.heading, -1), step=step)
    return pose


def draw(game: Catch, look: Look, still: bool) -> Frame:
    frame, x = _meadow().copy(), round(game.x)
    if not still:
        frame.centre(sprite("twinkle"), *_FAR_STARS[game.clock_ms // 400 * 7 % len(_FAR_STARS)])
    pose, lift = overlay.closing_pose(game, still) if game.ended else (_pose(game), 0)
    frame.shadow(x, games.FLOOR_Y + 1, 20)
    draw_creature(frame, look, pose, x, games.FLOOR_Y + 2 - lift)
    for faller in () if game.ended else game.fallers:
        at_x, at_y = round(faller.x), round(faller.y)
        if faller.kind == "star":
            for behind, colour in ((9, "yellow"), (13, "gold"), (17, "berry")):
                frame.rect(at_x, at_y - behind, 1, 2, INK[colour])
        elif not still:
            at_x += round(1.4 * sin(faller.y / 5))
        frame.centre(sprite(faller.kind), at_x, at_y)
    overlay.draw_flourishes(frame, game, still)
    overlay.jolt(frame, game.since_ms("ghost"), still)
    if not game.ended:
        colour = "red" if game.left_ms < _HURRY_MS else "lime"
        overlay.draw_meter(frame, 36, WIDTH - 52, game.left_ms / games.CATCH_MS, colour)
        overlay.label(frame, str(-(-game.left_ms // 1000)), WIDTH - 8, 8)
    return frame
