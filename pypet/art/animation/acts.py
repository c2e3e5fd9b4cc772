"""Every cue that the renderer takes, and the steps of those that are not emotes."""

from pypet.art.animation.emotes import EMOTE_STEPS
from pypet.art.animation.steps import Step, Steps, jump, sway
from pypet.art.creature.pose import CHEEKS, HUG, OUT, UP, Pose

# Each cue, with what its argument names.
CUES: dict[str, str] = {
    "emote": "one of EMOTES",
    "walk": "one of WALKS",
    "come": "an x on the LCD",
    "want": "one of WANTS",
    "dream": "one of DOODLES",
    "gift": "one of GIFTS",
    "find": "one of FINDS",
    "eat": "one of EDIBLES",
    "use": "one of PIECES, which is in the room",
    "play": "one of playdates.PLAYS, with the guest",
    "guest": "one of EMOTES, or 'talk' and one of DOODLES, for the guest to do",
    "chatter": "one of DOODLES, which it talks to the guest about",
    "come home": "the sprite of what it brings, if anything",
    **dict.fromkeys(("bath", "medicine", "refuse", "pat", "stroke", "poke", "shake", "hover"), ""),
    **dict.fromkeys(("poop", "sweep", "wake", "sleep", "hatch", "grow", "dress", "warm"), ""),
    **dict.fromkeys(("coin", "charge", "leave", "set off"), ""),
}

REFLEXES = frozenset(("pat", "poke", "stroke", "shake", "warm"))
PASTIMES = ("use", "play")  # long, so they give way to anything that matters
DEPARTURES = ("leave", "set off")

# What the pet carries on the walks of these cues.
LUGGAGE = {"leave": "bindle", "set off": "satchel", "come home": "satchel"}


def _bite(gone: int) -> Steps:
    prop = "held" if gone < 2 else ""
    return (
        Step(240, Pose("gape", HUG, squash=-1, gaze=(0, -1)), prop="held", bites=gone),
        Step(150, Pose("chew", HUG, squash=2), emit="crumbs", prop=prop, bites=gone + 1),
        Step(130, Pose("chew", HUG, mouth="dot"), prop=prop, bites=gone + 1),
        Step(150, Pose("chew", HUG, squash=1), prop=prop, bites=gone + 1),
    )


def _show(face: str, emit: str) -> Steps:
    return (
        Step(350, Pose("curious", HUG, squash=2, gaze=(0, 1)), prop="held"),
        Step(260, Pose(face, UP, squash=-2), hop=4, emit=emit, prop="raised"),
        Step(1800, Pose(face, UP), prop="raised"),
    )


_ROCK = sway(Pose(), 3, 110, 2)

STEPS: dict[str, Steps] = {
    "gift": _show("joy", "hearts"),
    "find": _show("starry", "sparkles"),
    "eat": (
        Step(350, Pose("starry", HUG), prop="held"),
        *_bite(0),
        *_bite(1),
        *_bite(2),
        Step(550, Pose("wink", HUG), emit="heart"),
    ),
    "bath": (
        *(
            Step(260, Pose("joy", arms, lean=lean), emit="bubbles", prop="tub")
            for arms, lean in ((("up", "cheek"), -2), (("cheek", "up"), 2)) * 4
        ),
        *sway(Pose("laugh", OUT), 3, 80, 3, "splash"),
        Step(600, Pose("smug", squash=-1), emit="sparkles"),
    ),
    "medicine": (
        Step(600, Pose("gape", HUG, gaze=(0, -1)), prop="held"),
        *sway(Pose("wince", squash=2), 1, 80, 4),
        Step(800, Pose("glad", UP, squash=-1), emit="cure"),
    ),
    "refuse": (
        Step(150, Pose("smug", lean=-2, gaze=(-3, 0), mouth="frown")),
        Step(150, Pose("smug", lean=2, gaze=(3, 0), mouth="frown")),
    )
    * 3,
    "pat": (
        Step(170, Pose("laugh", OUT, squash=4), emit="heart"),
        Step(130, Pose("joy", squash=-2)),
        Step(380, Pose("chew")),
    ),
    "stroke": sway(Pose("bashful", squash=2), 2, 300, 2, "heart"),
    "poke": (
        Step(110, Pose("wince", OUT, squash=-3, lean=3), dx=2, emit="exclaim"),
        Step(110, Pose("surprised", OUT, squash=2, lean=-2), dx=1),
        Step(380, Pose("surprised")),
    ),
    "shake": EMOTE_STEPS["dizzy"],
    "hover": (
        Step(500, Pose("curious", squash=-1, gaze=(0, -2))),
        Step(260, Pose("happy", UP, squash=-2, gaze=(0, -2)), hop=2),
        Step(300, Pose("happy", gaze=(0, -1))),
    ),
    "poop": (
        *sway(Pose("wince", HUG, squash=3), 1, 90, 4),
        Step(200, Pose("surprised", OUT, squash=-2), hop=3, emit="dust"),
        Step(600, Pose("bashful", CHEEKS)),
    ),
    "wake": (
        Step(250, Pose("drowsy", squash=2, sit=True)),
        Step(600, Pose("yawn", UP, squash=-3)),
        Step(200, Pose("calm", squash=1)),
    ),
    "sleep": (Step(800, Pose("yawn", ("down", "cheek"), squash=-1)),),
    "hatch": (
        *(Step(90, Pose(lean=lean), prop="egg") for lean in (-2, 2, -2, 2, 0, 0, -4, 4, -4, 4)),
        Step(450, Pose("surprised", UP, squash=-2, step=2), hop=13, emit="shell"),
        Step(140, Pose("laugh", squash=3), emit="sparkles"),
        Step(500, Pose("curious")),
        Step(800, Pose("joy", UP), emit="hearts"),
    ),
    "grow": (
        Step(500, Pose("surprised", OUT), emit="sparkles", prop="former"),
        *(
            Step(ms, Pose("smug", OUT, squash=squash), emit="twinkle", prop="aglow")
            for ms, squash in ((260, 3), (260, -2), (200, 3), (200, -3), (160, 4), (160, -4))
        ),
        *jump("starry", 10, "sparkles", 420),
        Step(800, Pose("joy", UP), emit="sparkles"),
    ),
    "dress": (*EMOTE_STEPS["spin"][:5], Step(1000, Pose("wink", OUT, lean=2), emit="sparkles")),
    "warm": (Step(110, Pose(lean=-2), emit="heart"), *_ROCK[1:], *sway(Pose(), 2, 130, 1)),
    "coin": (*jump("starry", 7, "coin"), Step(400, Pose("joy"))),
    "charge": (
        *sway(Pose("starry", OUT, squash=-2), 1, 70, 4, "bolt"),
        Step(600, Pose("joy", UP)),
    ),
    "leave": tuple(step._replace(prop="bindle") for step in EMOTE_STEPS["wave"]),
    "set off": (
        Step(260, Pose("starry", UP, squash=-2), hop=4, emit="twinkle", prop="raised"),
        Step(900, Pose("joy", UP), prop="raised"),
        Step(250, Pose("glad", HUG, squash=2), prop="satchel"),
        *(step._replace(prop="satchel") for step in EMOTE_STEPS["wave"][:6]),
    ),
    "come home": tuple(
        step._replace(prop="satchel")
        for step in (*jump("joy", 8, "hearts"), Step(500, Pose("joy", OUT)))
    ),
}

# What any touch does to a sleeper.
STIR: Steps = (
    Step(450, Pose("asleep", OUT, squash=-1, sit=True)),
    Step(450, Pose("bashful", squash=3, sit=True), emit="heart"),
)

CHATTER: Steps = tuple(
    Step(130, Pose("happy", lean=1, gaze=(2, 0), mouth=mouth))
    for mouth in ("grin", "smile", "round", "flat") * 3
)

GAZE_OUTSIDE: Steps = (Step(1800, Pose(back=True, squash=-1)),)


def toddle(direction: int, face: str, prop: str = "") -> Steps:
    """Two paces, to the left for -1 and the right for 1."""
    pose = Pose(face, lean=2 * direction, gaze=(2 * direction, 0))
    return (
        Step(170, pose._replace(step=-1, arms=("down", "out")), hop=2, prop=prop),
        Step(170, pose._replace(step=1, arms=("out", "down")), hop=2, emit="dust", prop=prop),
    )
