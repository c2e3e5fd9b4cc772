"""What the pet does when nothing is asked of it: breathe, blink, look, and give off signs."""

from math import sin

from pypet.art.creature.drawing import Posed
from pypet.art.creature.pose import Pose
from pypet.art.raster.frame import WIDTH, Frame
from pypet.art.raster.inks import GLOW, INK, into_ink
from pypet.art.raster.sprite import sprite
from pypet.art.scene import Scene
from pypet.content.bodies import MOOD_EXPRESSIONS

_BLINK_SLOT_MS, _BLINK_MS = 3400, 150
_GLITTER = ((-1.3, -1.1), (1.4, -0.25), (0.7, -1.35), (-1.4, -0.3), (1.3, -1.15))
_GLINTS = ("twinkle", "small glint", "twinkle")


def blinking(now_ms: int) -> bool:
    """Once in each slot, at a scattered moment, and now and then twice."""
    slot, into = divmod(now_ms, _BLINK_SLOT_MS)
    scatter = (slot * slot * 7919 + slot * 613 + 900) % 2700
    since = into - scatter
    return 0 <= since < _BLINK_MS or (scatter % 4 == 1 and 0 <= since - 330 < _BLINK_MS)


def resting_pose(scene: Scene, gaze: tuple[int, int], now_ms: int) -> Pose:
    if scene.asleep:
        breath = not scene.reduced_motion and now_ms % 3600 > 1900
        return Pose("asleep", squash=1 + breath, sit=True)
    mood = "sick" if scene.sick else "sleepy" if scene.mood == "asleep" else scene.mood
    period_ms = 1300 if mood in ("happy", "ecstatic") else 2200
    breath = not scene.reduced_motion and now_ms % period_ms > period_ms * 0.58
    low = mood in ("sick", "glum", "tired")
    return Pose(
        MOOD_EXPRESSIONS.get(mood, "calm"),
        ("hug", "hug") if mood == "hungry" else ("down", "down"),
        squash=breath + low,
        gaze=(1, -1) if scene.thinking and gaze == (0, 0) else gaze,
        blink=blinking(now_ms),
    )


def talking(pose: Pose, now_ms: int) -> Pose:
    return pose._replace(mouth=("grin", "smile", "round", "flat")[now_ms // 130 % 4])


def draw_signs(frame: Frame, scene: Scene, body: Posed, x: int, y: int, now_ms: int) -> None:
    """Z's, whiffs, a fevered drop and glitter."""
    if scene.asleep:
        side = -1 if x > WIDTH - 40 else 1
        for i in range(3):
            along = (now_ms / 3600 + i / 3) % 1
            across = side * (body.radius - 3 + along * 12) + 1.5 * sin(along * 7)
            z = sprite("big z" if along > 0.45 else "small z")
            z = z.mapped(into_ink(INK["denim"])) if scene.lights else z
            frame.centre(z, x + round(across), y + body.scalp - 7 - round(along * 21), bank=GLOW)
        return
    if scene.dirty:
        for side in (-1, 1):
            rise = (now_ms // 160 + 4 * side) % 9
            at = (x + side * (body.radius + 4), y + body.scalp + 6 - rise)
            frame.centre(sprite("whiff"), *at, flip=rise % 4 < 2, bank=GLOW)
    if scene.sick:
        drop = y + body.scalp + 2 + now_ms // 400 % 4
        frame.centre(sprite("drop"), x - body.radius + 2, drop, bank=GLOW)
    elif scene.mood == "ecstatic" or (
        scene.form == "glimmer" and scene.stage in ("adult", "elder")
    ):
        for offset in (0, 2):
            turn, into = divmod(now_ms + offset * 230, 900)
            across, down = _GLITTER[(turn + offset) % len(_GLITTER)]
            at = (x + round(across * body.radius), y - round(down * body.scalp))
            frame.centre(sprite(_GLINTS[into // 300]), *at, bank=GLOW)
