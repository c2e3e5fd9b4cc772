"""How the pet uses a piece of furniture: it goes there, does one of these, and comes back."""

from pypet.art.animation.emotes import EMOTE_STEPS
from pypet.art.animation.queue import Act, chained
from pypet.art.animation.steps import Step, Steps, jump, mirrored, sway
from pypet.art.creature.pose import CHEEKS, HUG, OUT, UP, Pose
from pypet.content.furniture import PIECES, Use
from pypet.content.room import SPOTS, Point

_CLIMB: Steps = (Step(340, Pose("happy", UP, squash=-2, step=2), hop=9),)
_HELD: dict[Use, str] = {"read": "book", "sip": "teacup"}

# Each is written for a piece on the pet's right, and mirrored for one on its left.
USES: dict[Use, Steps] = {
    "admire": (
        Step(1300, Pose(back=True, squash=-2, lean=2)),
        Step(1300, Pose("starry", CHEEKS, gaze=(2, -2)), emit="sparkles"),
    ),
    "bask": (
        Step(700, Pose("happy", OUT, lean=2, gaze=(2, -1))),
        *sway(Pose("bashful", OUT, squash=2, sit=True), 1, 600, 2, "twinkle"),
    ),
    "bounce": (*jump("happy", 8), *jump("joy", 14, ms=400), *jump("laugh", 20, "sparkles", 500)),
    "cuddle": (
        Step(400, Pose("love", OUT, lean=2, gaze=(3, 0))),
        *(
            Step(520, Pose("chew", HUG, 2, 5, (2, 0), sit=True), dx=4, emit="heart", nudge=1),
            Step(520, Pose("bashful", HUG, 3, 3, (2, 0), sit=True), dx=3),
        )
        * 3,
    ),
    "dance": tuple(step._replace(nudge=step.hop) for step in EMOTE_STEPS["dance"]) * 2,
    "drum": (
        Step(170, Pose("sing", ("down", "up"), -1, 1, (3, 0))),
        Step(170, Pose("joy", ("up", "out"), 2, 4, (3, 1)), dx=2, emit="note", nudge=2),
    )
    * 8,
    "lounge": (
        Step(700, Pose("yawn", UP, squash=-2)),
        *sway(Pose("smug", OUT, squash=5, sit=True), 1, 800, 2),
    ),
    "play": (
        Step(450, Pose("curious", HUG, 3, 1, (3, 1))),
        Step(140, Pose("happy", ("down", "out"), -1, 4, (3, 0)), dx=3),
        Step(420, Pose("starry", UP, -1, gaze=(3, -1)), nudge=10),
        Step(250, Pose("laugh", CHEEKS, 2), emit="twinkle", nudge=2),
    )
    * 3,
    "read": (
        *(Step(420, Pose("curious", HUG, gaze=(x, 1), sit=True), prop="held") for x in (-1, 0, 1)),
        Step(700, Pose("surprised", HUG, -1, sit=True), emit="exclaim", prop="held"),
        Step(1100, Pose("glad", HUG, 1, sit=True), prop="held"),
    ),
    "roll": (
        *(
            Step(170, Pose("laugh", OUT, 5, lean, back=dx == 0, sit=True), dx=dx)
            for lean, dx in ((3, 4), (4, 8), (-2, 4), (0, 0), (-3, -4), (-4, -8), (2, -4), (0, 0))
            * 2
        ),
        Step(600, Pose("joy", OUT, 3, sit=True), emit="heart"),
    ),
    "sip": (
        Step(700, Pose("happy", HUG, gaze=(0, 1), sit=True), prop="held"),
        Step(800, Pose("smug", HUG, -1, -1, (0, -1), sit=True), prop="held"),
        Step(500, Pose("chew", HUG, 2, sit=True), emit="heart", prop="held"),
    )
    * 2,
    "sit": (
        Step(200, Pose("glad", OUT, 4, sit=True)),
        *sway(Pose("glad", squash=1, sit=True), 1, 550, 2),
        Step(1100, Pose("smug", HUG, 2, sit=True), emit="heart"),
    ),
    "sniff": (
        *(
            Step(260, Pose("smug", HUG, -2, 4, (3, -1), mouth="dot"), dx=2),
            Step(200, Pose("smug", HUG, 0, 3, (3, 0), mouth="dot"), dx=1),
        )
        * 3,
        Step(1200, Pose("love", CHEEKS, lean=-1), emit="hearts"),
    ),
    "twirl": (
        *(step._replace(nudge=1) for step in EMOTE_STEPS["spin"][:5] * 4),
        Step(900, Pose("wink", OUT, lean=2), emit="sparkles"),
    ),
    "watch": (
        *(
            Step(520, Pose("curious", HUG, 1, lean, gaze))
            for lean, gaze in ((3, (3, -1)), (1, (2, 0)), (3, (3, 1)), (1, (2, -1)))
        ),
        Step(700, Pose("starry", CHEEKS, lean=2, gaze=(2, 0)), emit="twinkle", nudge=1),
    ),
}


def use(name: str, spot_name: str, home: Point) -> Act:
    piece, spot = PIECES[name], SPOTS[spot_name]
    (x, y), steps = spot.foot, USES[piece.use]
    if x < spot.user[0]:
        steps = mirrored(steps)
    doing = Act("use", steps, _HELD.get(piece.use, ""), spot=spot_name)
    if not piece.seat:
        return chained(Act("use", goal=spot.user), doing, Act("use", goal=home))
    before = (x - 6, y + 7)
    return chained(
        Act("use", goal=before),
        Act("use", _CLIMB, goal=(x, y - piece.seat)),
        doing,
        Act("use", _CLIMB, goal=before),
        Act("use", goal=home),
    )
