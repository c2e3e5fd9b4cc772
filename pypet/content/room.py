"""The plan of the room: where actors stand, and the spots that furniture goes in."""

from typing import Literal, NamedTuple

Point = tuple[int, int]
Kind = Literal["wallpaper", "floor", "rug", "bed", "lamp", "wall", "corner", "nook", "toy"]

# Where feet go, in LCD pixels.
ANCHORS: dict[str, Point] = {
    "rug": (64, 87),
    "bed": (105, 71),
    "window": (32, 78),
    "outside": (158, 87),
    "host": (43, 87),
    "guest": (87, 87),
}


class Spot(NamedTuple):
    kind: Kind
    label: str
    box: tuple[int, int, int, int]  # left, top, right and bottom; a piece stays inside it
    user: Point  # where the pet stands to use the piece
    caller: Point  # where a caller on foot keeps it company
    required: bool = False  # it is never empty
    shadow: int = 0  # the width of the shadow under the piece

    @property
    def foot(self) -> Point:
        """The middle of its bottom edge, which a piece stands on."""
        return (self.box[0] + self.box[2]) // 2, self.box[3]


# From front to back, so that the first box holding a point is the one seen there.
SPOTS: dict[str, Spot] = {
    "left toy": Spot("toy", "Toy on the left", (2, 76, 24, 95), (36, 93), (33, 94), shadow=16),
    "right toy": Spot("toy", "Toy on the right", (105, 76, 127, 95), (92, 93), (95, 94), shadow=16),
    "corner": Spot("corner", "In the corner", (0, 41, 24, 75), (33, 79), (30, 83), shadow=16),
    "nook": Spot("nook", "Under the window", (24, 45, 56, 75), (66, 79), (33, 84), shadow=28),
    "bed": Spot("bed", "Bed", (82, 47, 128, 79), (80, 84), (96, 88), required=True, shadow=46),
    "lamp": Spot("lamp", "Ceiling lamp", (54, 5, 75, 22), (64, 80), (94, 91), required=True),
    "wall": Spot("wall", "On the wall", (56, 22, 77, 46), (50, 80), (94, 91)),
    "rug": Spot("rug", "Rug", (26, 76, 103, 95), (64, 88), (94, 91)),
    "floor": Spot("floor", "Floor", (0, 68, 128, 96), (64, 93), (33, 91), required=True),
    "wallpaper": Spot("wallpaper", "Wallpaper", (0, 0, 128, 68), (66, 76), (33, 84), required=True),
}


def spot_at(x: float, y: float) -> str:
    """The spot at a point of the LCD, filled or not, or "" beyond its edge."""
    for name, spot in SPOTS.items():
        left, top, right, bottom = spot.box
        if left <= x < right and top <= y < bottom:
            return name
    return ""
