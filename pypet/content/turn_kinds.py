"""Every kind of turn that a brain can be asked to take. Its tags are those that name it."""

from typing import NamedTuple

from pypet.content.moves import BY_HEART

_BEFORE_THE_WORDS = r"^( ?\[[^\]]*\])*$"
_AFTER_A_MOVE = rf"\| ({'|'.join(BY_HEART)})$"
_RECITAL_BONUS = 4


class TurnKind(NamedTuple):
    temperature: float
    """Cooler where the reply must be right, warmer where it must be varied."""
    min_p: float
    max_tokens: int
    fork_temperature: float = 0
    """If not 0, for the word that chooses how the line goes on. The rest can then stay cool."""
    by_heart: bool = False
    """Whether its lines are learnt whole, so that the fork is their first word and they wear."""
    must_lead: bool = False
    must_have_tone: bool = False
    may_be_silent: bool = False
    max_closing: int = 2

    @property
    def recital_bonus(self) -> float:
        """A brain knows how its lines open better than how they end, and mixes them up."""
        return _RECITAL_BONUS if self.by_heart else 0

    @property
    def fork(self) -> str:
        """Where something learnt by heart begins, as a pattern for the reply so far."""
        return _BEFORE_THE_WORDS if self.by_heart else _AFTER_A_MOVE


TURN_KINDS: dict[str, TurnKind] = {
    # The reply to a message, and to one that the app has answered with a note about help.
    "talk": TurnKind(0.2, 0.15, 60, fork_temperature=1, must_have_tone=True),
    "comfort": TurnKind(0.25, 0.2, 56, must_have_tone=True),
    # What follows a lookup, or something that the app brings up.
    "report": TurnKind(0.2, 0.15, 56, fork_temperature=1, must_have_tone=True),
    "answer": TurnKind(
        0.3, 0.04, 44, fork_temperature=1, by_heart=True, must_lead=True, max_closing=1
    ),
    "react": TurnKind(0.3, 0.04, 52, fork_temperature=1, by_heart=True),
    "idle": TurnKind(0.5, 0.06, 48, fork_temperature=1, by_heart=True, may_be_silent=True),
    "dream": TurnKind(0.8, 0.05, 28, may_be_silent=True, max_closing=1),
    "diary": TurnKind(0.4, 0.25, 100, max_closing=3),
}
