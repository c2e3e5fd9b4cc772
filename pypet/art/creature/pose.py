"""What a creature looks like and how it is standing: the two keys to a drawn body."""

from typing import NamedTuple

from pypet.art.scene import Scene
from pypet.content.creature import STAGE_HOURS


class Look(NamedTuple):
    stage: str
    form: str = ""
    colour: str = "mint"
    wearing: str = ""
    growth: float = 0.5
    plump: float = 0.0
    sick: bool = False
    dirty: bool = False
    nightcap: bool = False
    small: bool = False  # about three quarters of the size, for the games


class Pose(NamedTuple):
    face: str = "calm"  # one of `bodies.EXPRESSIONS`
    arms: tuple[str, str] = ("down", "down")  # the left and right of the screen; see `figure.HANDS`
    squash: int = 0  # pixels shorter, and wider to match; negative stretches
    lean: int = 0  # pixels that the top of the head moves right
    gaze: tuple[int, int] = (0, 0)  # pixels that the face moves
    step: int = 0  # -1 or 1 lifts that foot; 2 dangles both
    blink: bool = False
    mouth: str = ""  # replaces the expression's
    sit: bool = False
    back: bool = False  # facing away
    basket: bool = False


UP, OUT, HUG, CHEEKS = ("up", "up"), ("out", "out"), ("hug", "hug"), ("cheek", "cheek")

# Ready for the games. Alternate "run" and "stride" to run to the right.
POSES: dict[str, Pose] = {
    "stand": Pose("happy"),
    "run": Pose("happy", ("out", "down"), lean=2, gaze=(2, 0), step=-1),
    "stride": Pose("happy", ("down", "out"), squash=1, lean=2, gaze=(2, 0), step=1),
    "jump": Pose("joy", UP, squash=-2, lean=1, gaze=(2, -1), step=2),
    "duck": Pose("wince", OUT, squash=7, lean=2, gaze=(2, 0)),
    "basket": Pose("happy", UP, gaze=(0, -1), basket=True),
    "sing": Pose("sing", OUT, squash=-1, gaze=(0, -1)),
    "listen": Pose("curious", lean=1),
    "cheer": Pose("joy", UP, squash=-1),
    "tumble": Pose("dizzy", OUT, squash=3, lean=-2),
}


def younger(look: Look) -> Look:
    """The same pet at the end of the stage before."""
    stages = list(STAGE_HOURS)
    return look._replace(stage=stages[max(0, stages.index(look.stage) - 1)], growth=1.0)


def look_of(scene: Scene) -> Look:
    """Growth and plumpness are rounded, so that slow change does not defeat the cache."""
    return Look(
        scene.stage,
        scene.form,
        scene.colour,
        scene.wearing,
        round(min(max(scene.growth, 0), 1) * 16) / 16,
        round(min(max(scene.plump, -1), 1) * 8) / 8,
        scene.sick,
        scene.dirty,
        scene.asleep,
    )
