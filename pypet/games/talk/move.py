"""What one step of a talk game comes to."""

from typing import NamedTuple

from pypet.sim.state import Event, TalkGame


class Move(NamedTuple):
    """It changes nothing until the pet has voiced it, so a dropped turn is simply judged again."""

    game: TalkGame
    """As it stands afterwards."""
    lines: tuple[Event, ...]
    """What the brain is told."""
    posed: str = ""
    """The subject that it uses up."""
    finishes: bool = False
    """Whether it completes a game, which earns the reward."""
    corrects: int = 0
    """The memory that the owner's message puts right."""
