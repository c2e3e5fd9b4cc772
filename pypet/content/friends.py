"""Friends' visits: how long and how often, and how each nature shows in company."""

from typing import NamedTuple

from pypet.content import tuning

MAX_FRIENDS = 50
STAY_MS = 10 * tuning.MINUTE_MS
VISIT_FUN = 15

DROP_BY_CHANCE = 1 / 3
"""For each day, once the book has anyone in it."""
DROP_BY_HOURS = (7, 18)
"""The earliest that it may come that day falls between these."""


class Romp(NamedTuple):
    doing: str  # as the chat tells of it
    done: str  # as the brain is told


ROMPS: dict[str, Romp] = {
    "chase": Romp("chase each other round the rug", "played chase"),
    "ball": Romp("play ball", "played ball"),
    "dance": Romp("dance together", "danced"),
}
"""Each is a `play` cue."""

TOPICS = ("sun", "moon", "star", "rainbow", "fish", "ball", "house", "boat", "rocket", "music")
"""The pictures in their speech bubbles, besides foods."""

MANNERS: dict[str, tuple[str, ...]] = {
    "shy": ("blush", "nod", "smile"),
    "bold": ("proud", "bounce", "wave"),
    "greedy": ("love", "nod", "giggle"),
    "curious": ("think", "gasp", "nod"),
    "dreamy": ("snuggle", "think", "smile"),
    "tidy": ("nod", "proud", "smile"),
    "silly": ("giggle", "spin", "dizzy"),
    "dramatic": ("gasp", "spin", "love"),
}
"""By trait, the emotes that a pet answers another with."""
