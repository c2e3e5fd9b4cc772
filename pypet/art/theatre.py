"""The LCD over time: where the pet is, what it is doing, and the picture of it."""

from pypet.art.frame import Box, Frame, Picture
from pypet.art.inks import INK
from pypet.art.scene import Scene

CUES = (
    "emote", "walk", "come", "want", "dream", "gift", "find", "eat", "bath", "medicine", "refuse",
    "pat", "stroke", "poke", "shake", "hover", "poop", "sweep", "wake", "sleep", "hatch", "grow",
    "dress", "warm", "coin", "charge", "leave",
)  # fmt: skip


class Theatre:
    """Coordinates are LCD pixels. The drawing is still to come; the interface is settled."""

    def __init__(self, seed: int = 0) -> None:
        self._seed = seed

    def cue(self, name: str, arg: str, now_ms: int) -> None: ...
    def look_at(self, x: float, y: float, now_ms: int) -> None: ...
    def grab(self, x: float, y: float) -> None: ...
    def drag(self, x: float, y: float) -> None: ...
    def release(self, now_ms: int) -> None: ...
    def tilt(self, amount: float) -> None: ...

    def pet_box(self) -> Box:
        return 50, 56, 78, 86

    def busy(self, now_ms: int) -> bool:
        return False

    def draw(self, scene: Scene, now_ms: int) -> Picture:
        return Frame(ink=INK["wallpaper"]).picture()
