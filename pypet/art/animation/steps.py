"""The unit that every animation is written in."""

from typing import NamedTuple

from pypet.art.creature.pose import Pose


class Step(NamedTuple):
    ms: int
    pose: Pose
    hop: int = 0  # the height of an arc that lasts the step
    dx: int = 0
    emit: str = ""  # one of `particles.BURSTS`, let off as the step begins
    prop: str = ""  # one of `props.PROPS`, shown during the step
    bites: int = 0  # taken out of a held thing
    nudge: int = 0  # the height of an arc for the toy in use
    ball: int = 0  # 1 while a ball flies from the host to its guest, and -1 on its way back


Steps = tuple[Step, ...]


def arc(height: int, share: float) -> int:
    """How high a hop is, `share` of the way through it."""
    return round(height * 4 * share * (1 - share))


def mirrored(steps: Steps) -> Steps:
    """With left and right changed over."""
    return tuple(step._replace(pose=_mirrored(step.pose), dx=-step.dx) for step in steps)


def _mirrored(pose: Pose) -> Pose:
    (left, right), (across, down) = pose.arms, pose.gaze
    return pose._replace(arms=(right, left), lean=-pose.lean, gaze=(-across, down))


def jump(face: str, height: int, emit: str = "", ms: int = 320) -> Steps:
    """Crouch, spring and land."""
    return (
        Step(90, Pose(face, squash=3)),
        Step(ms, Pose(face, ("up", "up"), squash=-2, step=2), hop=height, emit=emit),
        Step(90, Pose(face, ("out", "out"), squash=2), emit="dust"),
    )


def sway(pose: Pose, lean: int, ms: int, times: int, emit: str = "") -> Steps:
    """Lean left and right."""
    left, right = pose._replace(lean=-lean), pose._replace(lean=lean)
    return (Step(ms, left, emit=emit), Step(ms, right)) * times
