"""The talk games, and their numbers."""

from typing import NamedTuple

from pypet.content.tuning import MINUTE_MS


class Listing(NamedTuple):
    label: str
    """In the play tray."""
    phrase: str
    """After "played"."""
    icon: str


TALK_GAMES = {
    "spy": Listing("I spy", "I spy", "eye"),
    "riddle": Listing("riddle", "riddles", "riddle"),
    "rather": Listing("which?", "would you rather", "rather"),
    "quiz": Listing("quiz", "a quiz", "memory"),
}

ROUNDS = 3
"""The questions in a quiz, and the choices that count as one game of would you rather."""

COINS = 2
FUN = 6

IGNORED_AFTER_MS = 5 * MINUTE_MS
IGNORED_AFTER_MESSAGES = 3
