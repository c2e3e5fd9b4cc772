"""The plain facts that the LCD shows."""

from dataclasses import dataclass
from typing import Literal

Subject = Literal["nothing", "egg", "bad egg", "pet", "grave", "note"]


@dataclass(frozen=True, slots=True)
class Scene:
    """Names come from the tables in `pypet.content`; "" means none."""

    subject: Subject = "nothing"  # "note" is the empty room after the pet left on a journey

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
    visitor: str = ""
    shelf: tuple[str, ...] = ()  # newest last

    offered: str = ""  # a sprite's name: an edible, "bath", "medicine" or a game
    thinking: bool = False
    talking: bool = False
    sitter: bool = False
    reduced_motion: bool = False
