"""The plain facts that the LCD shows."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pypet.content.furniture import Layout

Subject = Literal["nothing", "egg", "bad egg", "pet", "out", "grave", "note"]
"""While the pet is on an outing it is "out"; a "note" is what it leaves when it goes for good."""


class Guest(NamedTuple):
    """The looks of a friend's pet."""

    stage: str
    form: str = ""
    colour: str = "mint"
    wearing: str = ""


@dataclass(frozen=True, slots=True)
class Scene:
    """Names come from the tables in `pypet.content`; "" means none."""

    subject: Subject = "nothing"

    crack: float = 0.0  # 0..1
    ready: bool = False  # the egg wiggles
    warmth: float = 0.0  # 0..1

    stage: str = "baby"
    form: str = ""  # counts for adults and elders
    colour: str = "mint"
    growth: float = 0.5  # 0..1 within the stage
    plump: float = 0.0  # -1 thin, 0 usual, 1 round
    mood: str = "calm"
    asleep: bool = False
    sick: bool = False
    dirty: bool = False
    wearing: str = ""

    poop: int = 0  # 0..4
    lights: bool = True
    hour: float = 12.0  # local, 0..24
    weather: str = "clear"
    season: str = "summer"
    holiday: str = ""
    visitor: str = ""  # outside the window
    shelf: tuple[str, ...] = ()  # newest last
    layout: Layout = field(default_factory=dict)
    highlight: str = ""  # a spot, while the room is being furnished
    caller: str = ""
    guest: Guest | None = None

    offered: str = ""  # a sprite's name: an edible, "bath", "medicine" or a game
    thinking: bool = False
    talking: bool = False
    alone: bool = False
    sitter: bool = False
    reduced_motion: bool = False

    def ambient_ms(self, now_ms: int) -> int:
        """The time for whatever moves only for show, which reduced motion stops."""
        return 0 if self.reduced_motion else now_ms
