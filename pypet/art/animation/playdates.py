"""What a pet and its guest do together. The two parts of each take the same time."""

from itertools import pairwise

from pypet.art.animation.acts import toddle
from pypet.art.animation.emotes import EMOTE_STEPS
from pypet.art.animation.queue import Act, chained
from pypet.art.animation.steps import Step, Steps, jump, mirrored
from pypet.art.creature.pose import HUG, OUT, UP, Pose
from pypet.content.room import ANCHORS, Point

Part = tuple[tuple[Steps, Point | None], ...]
"""Steps in turn, each with the point that it travels to, if any."""

# Steps are written for the host, who is on the left, and mirrored for the guest.
_GREETING: Steps = (
    Step(300, Pose("surprised", OUT, -2, gaze=(3, 0)), hop=3, emit="exclaim"),
    *(step._replace(pose=step.pose._replace(gaze=(2, 0))) for step in EMOTE_STEPS["wave"]),
    Step(200, Pose("joy", OUT, lean=2, gaze=(3, 0)), hop=3, dx=4),
    Step(1000, Pose("chew", HUG, 1, 4, (3, 0)), dx=8, emit="hearts"),
    Step(200, Pose("joy", OUT, gaze=(2, 0)), hop=3, dx=4),
)
_DANCE: Steps = (*EMOTE_STEPS["dance"], *EMOTE_STEPS["spin"][:10], *jump("joy", 9, "sparkles"))
_CHEER: Steps = (*jump("laugh", 6), Step(500, Pose("joy", UP, gaze=(2, 0)), emit="twinkle"))
_HEADER = Step(600, Pose("joy", UP, -2, 1, (2, -1)), hop=4)
_READY = Step(600, Pose("happy", OUT, 2, gaze=(3, -1)))
_RALLY: Steps = (_HEADER._replace(ball=1), _READY._replace(ball=-1)) * 4
_LAP: tuple[Point, ...] = ((66, 91), (104, 88), (82, 79), (32, 80), (26, 91), (68, 93))


def _run(face: str, *path: Point) -> Part:
    legs = (
        (tuple(s._replace(ms=115) for s in toddle(1 if to[0] > at[0] else -1, face)) * 3, to)
        for at, to in pairwise(path)
    )
    return tuple(legs)


_HOST, _GUEST = ANCHORS["host"], ANCHORS["guest"]

PLAYS: dict[str, tuple[Part, Part]] = {
    "greet": (((_GREETING, None),), ((mirrored(_GREETING), None),)),
    "chase": (
        (*_run("happy", _HOST, *_LAP[:-1], _HOST), (_CHEER, None)),
        (*_run("laugh", _GUEST, *_LAP[1:], _GUEST), (mirrored(_CHEER), None)),
    ),
    "ball": (
        (((*_RALLY, *_CHEER), None),),
        ((mirrored((*(_READY, _HEADER) * 4, *_CHEER)), None),),
    ),
    "dance": (((_DANCE, None),), ((mirrored(_DANCE), None),)),
}


def parts(name: str) -> list[Act]:
    """The host's and the guest's. Each begins with a hop to its own side of the rug."""
    return [
        chained(
            Act("play", jump("happy", 5), goal=mark),
            *(Act("play", steps, goal=goal) for steps, goal in part),
        )
        for mark, part in zip((_HOST, _GUEST), PLAYS[name], strict=True)
    ]
