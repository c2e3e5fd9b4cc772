"""Every tag that a brain can write. The grammar, the parser, the chat and enacting read this."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from pypet.content.items import DOODLES, GIFTS

EMOTES: dict[str, str] = {
    "smile": "smiles",
    "giggle": "giggles",
    "love": "beams",
    "bounce": "bounces",
    "dance": "dances",
    "spin": "spins",
    "wave": "waves",
    "nod": "nods",
    "shrug": "shrugs",
    "think": "ponders",
    "blush": "blushes",
    "gasp": "gasps",
    "droop": "droops",
    "pout": "pouts",
    "yawn": "yawns",
    "dizzy": "wobbles",
    "proud": "puffs up",
    "snuggle": "snuggles up",
}

WALKS: dict[str, str] = {
    "left": "toddles left",
    "right": "toddles right",
    "middle": "toddles to the rug",
    "window": "toddles to the window",
}

WANTS: dict[str, str] = {
    "food": "a snack",
    "play": "a game",
    "bath": "a bath",
    "pat": "a pat",
    "bed": "the lights off",
    "medicine": "medicine",
    "clean": "a tidy floor",
}


class Tag(NamedTuple):
    place: Literal["leading", "tool", "closing"]
    """A decision leads, so that the words can agree with it. A tool is a line by itself. The rest
    close the line, so that the first word is not kept waiting."""
    turns: tuple[str, ...]
    """The kinds of turn that may use it: keys of `TURN_KINDS`."""
    written: str
    """What goes between the brackets, with `<it>` for its value."""
    values: Collection[str] | Literal["any", "copied"] = ("",)
    """With "copied", it is a few words of the owner's message."""
    doing: Mapping[str, str] = {}
    """By value, how the chat tells of it."""
    most: int = 1
    """How many of them one reply may have."""
    longest: int = 40


_AWAKE = ("talk", "comfort", "react", "report", "idle")
_FIDGETING = (*_AWAKE, "answer")

TAGS: dict[str, Tag] = {
    "answer": Tag("leading", ("answer",), "<it>", ("yes", "no")),
    "worried": Tag("leading", ("talk", "comfort"), "worried"),
    # The space lets a name keep the tokens that it was typed in.
    "owner": Tag("leading", ("talk",), "owner: <it>", "copied", longest=400),
    "remember": Tag("leading", ("talk",), "remember:<it>", "any"),
    "correct": Tag("leading", ("talk",), "correct:<it>", "any"),
    "recall": Tag("tool", ("talk",), "recall:<it>", "any"),
    "look": Tag("tool", ("talk", "idle"), "look"),
    "walk": Tag("closing", _FIDGETING, "walk:<it>", WALKS, WALKS),
    "emote": Tag("closing", _FIDGETING, "<it>", EMOTES, EMOTES, most=2),
    "want": Tag(
        "closing", _FIDGETING, "want:<it>", WANTS, {it: f"fancies {WANTS[it]}" for it in WANTS}
    ),
    "gift": Tag("closing", _AWAKE, "gift:<it>", GIFTS),
    "note": Tag("closing", _AWAKE, "diary:<it>", "any", longest=80),
    "sleep": Tag("closing", _AWAKE, "sleep", doing={"": "falls asleep"}),
    "dream": Tag(
        "closing",
        ("answer", "dream"),
        "dream:<it>",
        DOODLES,
        {it: f"dreams of {it}" for it in DOODLES},
    ),
    "doodle": Tag("closing", ("diary",), "doodle:<it>", DOODLES, most=3),
}
