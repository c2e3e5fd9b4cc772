"""Every tag that a brain can write. The grammar, the parser, the chat and enacting read this."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from pypet.content.items import DOODLES, GIFTS
from pypet.content.moves import MOVES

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

TONES: dict[str, str] = {
    "glad": "smile",
    "chat": "",
    "oops": "gasp",
    "soft": "snuggle",
    "grave": "snuggle",
    "lost": "think",
}
"""How the brain takes the owner's news, and the emote that plays if the reply has none."""

GENTLE_TONES = ("soft", "grave")

CONCERNS = {"worried": "self-harm", "unsafe": "unsafe"}
"""The tones that call for one of the app's notes about help."""

FILINGS = ("remember", "deny", "wish", "correct", "change", "loss", "joke", "forget", "plan")
"""What the owner meant by a line. Each takes a topic."""

PLACES = ("tool", "leading", "tone", "move", "closing")
"""In the order that they are written. The words come before the last, and a move among them."""


class Tag(NamedTuple):
    place: Literal["tool", "leading", "tone", "move", "closing"]
    """A decision and then a tone lead, so that the words can agree with them. A tool is a line by
    itself. The rest close the line, so that the first word is not kept waiting."""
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
    "tone": Tag("tone", ("talk", "react", "report", "answer"), "<it>", TONES),
    "concern": Tag("tone", ("talk", "comfort"), "<it>", CONCERNS),
    # The space lets a name keep the tokens that it was typed in.
    "owner": Tag("leading", ("talk",), "owner: <it>", "copied", longest=400),
    **{name: Tag("leading", ("talk",), f"{name}:<it>", "any") for name in FILINGS},
    "teach": Tag("leading", ("talk",), "teach:<it>", "any", longest=120),
    "stop_game": Tag("leading", ("talk",), "game:stop"),
    "game": Tag("tool", ("talk",), "game:<it>", ("spy", "riddle", "rather", "quiz")),
    "recall": Tag("tool", ("talk",), "recall:<it>", "any"),
    "look": Tag("tool", ("talk", "idle"), "look"),
    "look_back": Tag(
        "tool", ("talk",), "look:<it>", ("today", "yesterday", "outing", "visitors", "shelf")
    ),
    "move": Tag("move", ("talk", "react", "report", "answer"), "<it>", MOVES),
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
