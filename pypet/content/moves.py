"""What the last sentence of a reply does.

The brain names the move before it words it: `Oh no, your toast! | blame Boo to the toaster!` So
the choice, which must be right, is made cold, and the wording, which must vary, is made hot.
"""

from typing import Literal, NamedTuple


class Move(NamedTuple):
    wording: Literal["free", "about", "bare"]
    """The brain's own sentence; or one learnt by heart, with or without a subject in it."""
    emote: str = ""
    """Plays in place of the tone's."""
    gentle: bool = False
    """Whether it has no joke in it, and so may follow a gentle tone."""


MOVES: dict[str, Move] = {
    **dict.fromkeys(("ask", "hope", "feel", "self"), Move("free", gentle=True)),
    "blame": Move("about", "pout"),
    "medal": Move("about", "love"),
    "hello": Move("about", "wave"),
    "rascal": Move("about", "giggle"),
    "taste": Move("about", "love"),
    "yuck": Move("about", "dizzy"),
    "visit": Move("about", "bounce"),
    "see": Move("about", "think"),
    "hear": Move("about", "dance"),
    "story": Move("about", "nod"),
    "learn": Move("about", "think"),
    "help": Move("about", "nod"),
    "luck": Move("about", "bounce"),
    "enjoy": Move("about", "bounce"),
    "cheer": Move("about", "dance"),
    "search": Move("about", "think"),
    "hide": Move("about", "gasp"),
    "ouch": Move("about", "snuggle"),
    "bravo": Move("bare", "proud"),
    "phew": Move("bare", "smile"),
    "slip": Move("bare", "shrug"),
    "cosy": Move("bare", "snuggle"),
    "wait": Move("bare", "nod"),
    "laugh": Move("bare", "giggle"),
    "pun": Move("bare", "giggle"),
    "touched": Move("bare", "blush"),
    "teased": Move("bare", "pout"),
    "dunno": Move("bare", "shrug"),
    "small": Move("bare", "shrug"),
    "muddle": Move("bare", "nod"),
    "noted": Move("bare", "nod"),
    "welcome": Move("bare", "wave"),
    **dict.fromkeys(("bye", "night"), Move("bare", "wave")),
    **dict.fromkeys(("care", "miss"), Move("about", gentle=True)),
    **dict.fromkeys(
        ("side", "rest", "mend", "close", "worth", "calm", "tried"), Move("bare", gentle=True)
    ),
}

BY_HEART = tuple(name for name, move in MOVES.items() if move.wording != "free")
