"""The animation for each of `content.tags.EMOTES`."""

from pypet.art.animation.steps import Step, Steps, jump, sway
from pypet.art.creature.pose import CHEEKS, HUG, OUT, UP, Pose

_TURN: Steps = (
    Step(80, Pose("glad", OUT, gaze=(3, 0), lean=1)),
    Step(80, Pose("glad", HUG, gaze=(5, 0), squash=-1), hop=1),
    Step(130, Pose("glad", OUT, back=True), hop=2, emit="dust"),
    Step(80, Pose("glad", HUG, gaze=(-5, 0), squash=-1), hop=1),
    Step(80, Pose("glad", OUT, gaze=(-3, 0), lean=-1)),
)

EMOTE_STEPS: dict[str, Steps] = {
    "smile": (
        Step(120, Pose("glad", squash=1)),
        Step(1100, Pose("glad", lean=1), emit="twinkle"),
    ),
    "giggle": (
        Step(100, Pose("laugh", CHEEKS, squash=2)),
        Step(120, Pose("laugh", CHEEKS), hop=1),
    )
    * 6,
    "love": sway(Pose("love", HUG), 1, 320, 3, "hearts"),
    "bounce": jump("joy", 11) * 3,
    "dance": (
        Step(260, Pose("sing", ("up", "down"), lean=-3, step=1), hop=2, dx=-3, emit="note"),
        Step(130, Pose("joy", OUT, squash=2)),
        Step(260, Pose("joy", ("down", "up"), lean=3, step=-1), hop=2, dx=3, emit="note"),
        Step(130, Pose("joy", OUT, squash=2)),
    )
    * 3,
    "spin": (*_TURN, *_TURN, Step(450, Pose("wink", UP), emit="twinkle")),
    "wave": (
        Step(170, Pose("happy", ("down", "up"), lean=-1)),
        Step(170, Pose("happy", ("down", "out"), lean=-1)),
    )
    * 4,
    "nod": (
        Step(190, Pose("smug", squash=2, gaze=(0, 2))),
        Step(190, Pose("calm", squash=-1, gaze=(0, -1))),
    )
    * 3,
    "shrug": (
        Step(200, Pose("blank", squash=1)),
        Step(900, Pose("blank", ("wave", "wave"), squash=-1, lean=2, gaze=(0, 1))),
        Step(250, Pose("blank", squash=1)),
    ),
    "think": (
        Step(900, Pose("curious", ("down", "cheek"), lean=2, gaze=(2, -1)), emit="question"),
        Step(800, Pose("curious", ("down", "cheek"), lean=-1, gaze=(-2, -1))),
    ),
    "blush": sway(Pose("bashful", CHEEKS, squash=1, gaze=(0, 1)), 1, 400, 2),
    "gasp": (
        Step(240, Pose("surprised", UP, squash=-3, step=2), hop=5, emit="exclaim"),
        Step(900, Pose("surprised", CHEEKS, squash=-1)),
    ),
    "droop": (
        Step(250, Pose("sad", squash=1)),
        Step(250, Pose("sad", squash=2, gaze=(0, 1))),
        Step(1400, Pose("sad", squash=3, gaze=(0, 1), sit=True), emit="tear"),
    ),
    "pout": (
        Step(200, Pose("cross", squash=-1, step=1)),
        Step(150, Pose("cross", squash=2), emit="dust"),
        Step(1200, Pose("cross", HUG, squash=1, lean=-2, gaze=(-3, 0)), emit="huff"),
    ),
    "yawn": (
        Step(300, Pose("drowsy", squash=1)),
        Step(1000, Pose("yawn", UP, squash=-3, gaze=(0, -1))),
        Step(500, Pose("drowsy", squash=2)),
    ),
    "dizzy": (
        Step(190, Pose("dizzy", OUT, lean=-4), dx=-1, prop="stars"),
        Step(130, Pose("dizzy", OUT, squash=1), prop="stars"),
        Step(190, Pose("dizzy", OUT, lean=4), dx=1, prop="stars"),
        Step(130, Pose("dizzy", OUT, squash=1), prop="stars"),
    )
    * 3,
    "proud": (
        Step(160, Pose("smug", squash=2)),
        Step(1400, Pose("smug", HUG, squash=-3, gaze=(0, -2)), emit="sparkles"),
    ),
    "snuggle": sway(Pose("chew", HUG, squash=3, sit=True), 3, 420, 2, "heart"),
}

LINGERING_FACES = {
    **dict.fromkeys(("smile", "giggle", "bounce", "dance", "spin", "snuggle"), "glad"),
    "love": "love",
    "think": "curious",
    "blush": "bashful",
    "droop": "sad",
    "pout": "cross",
    "yawn": "drowsy",
    "proud": "smug",
}
"""A pet that is left alone has few turns, so it keeps the look of its last emote for a while."""
