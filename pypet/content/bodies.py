"""One row of numbers for each body, and the eyes and mouth of each expression."""

from typing import NamedTuple


class Body(NamedTuple):
    """Sizes are LCD pixels, half-way through the stage, without the outline."""

    radius: float
    height: float
    dome: float  # 2 is an ellipse; less is a teardrop, more is a loaf
    legs: int
    eye_gap: int  # from the middle of the face to the middle of an eye
    eyes: str  # at rest
    ears: str = ""
    crest: str = ""
    flower: str = ""
    tail: str = ""
    belly: bool = False
    mouth: str = "cat"  # at rest


# Stages before adulthood by their own name; adults and elders by their form.
BODIES: dict[str, Body] = {
    "baby": Body(11.4, 20, 2.1, 3, 6, "open", crest="curl", mouth="tiny"),
    "kid": Body(12.5, 21, 2.0, 3, 6, "open", crest="sprout"),
    "teen": Body(13.0, 22, 2.1, 3, 6, "open", "pointed", tail="curl", belly=True),
    "thistle": Body(
        13.0, 24, 2.0, 3, 6, "wary", "spikes", flower="thistle flower", belly=True, mouth="fang"
    ),
    "bun": Body(17.0, 27, 2.1, 2, 7, "dozy", "round", flower="daisy", belly=True),
    "glimmer": Body(13.5, 24, 1.8, 3, 6, "bright", "wings", "star", "blossom", belly=True),
    "dart": Body(11.5, 20, 2.2, 5, 6, "open", "tall", flower="marigold", tail="bolt", belly=True),
}

DEFAULT_FORM = "bun"

GROWTH_SPAN = 0.14  # how much bigger a body is at the end of its stage than at the start
PLUMP_SPAN = 0.14  # how much wider the roundest body is than the usual one
ELDER_STOOP = 0.93
ELDER_LEGS = 2


class Expression(NamedTuple):
    """Names of "eye ..." and "mouth ..." sprites. Eyes of "" are the body's own."""

    eyes: str
    mouth: str
    blush: int = 1  # 0 none, 1 cheeks, 2 flushed
    other_eye: str = ""


EXPRESSIONS: dict[str, Expression] = {
    "calm": Expression("", "cat"),
    "happy": Expression("", "open"),
    "glad": Expression("glad", "smile"),
    "joy": Expression("glad", "grin"),
    "laugh": Expression("squeezed", "grin"),
    "love": Expression("heart", "open", 2),
    "starry": Expression("star", "grin"),
    "bashful": Expression("shut", "cat", 2),
    "wink": Expression("open", "tongue", 1, "glad"),
    "surprised": Expression("wide", "round"),
    "curious": Expression("open", "dot"),
    "blank": Expression("heavy", "flat"),
    "sad": Expression("sad", "frown", 0),
    "hungry": Expression("sad", "drool"),
    "cross": Expression("wary", "pout", 2),
    "smug": Expression("shut", "smile"),
    "drowsy": Expression("heavy", "dot"),
    "yawn": Expression("shut", "wide"),
    "asleep": Expression("shut", "cat"),
    "queasy": Expression("heavy", "wobbly", 0),
    "dizzy": Expression("spiral", "wobbly", 0),
    "wince": Expression("squeezed", "wobbly"),
    "gape": Expression("open", "wide"),
    "chew": Expression("glad", "cat", 2),
    "sing": Expression("glad", "round"),
}

MOOD_EXPRESSIONS: dict[str, str] = {
    "asleep": "asleep",
    "sick": "queasy",
    "sleepy": "drowsy",
    "hungry": "hungry",
    "tired": "blank",
    "glum": "sad",
    "calm": "calm",
    "happy": "happy",
    "ecstatic": "starry",
}
