"""Where each piece of furniture comes from, and what the shop asks for it."""

from typing import NamedTuple

from pypet.content.furniture import DEFAULT_LAYOUT


class Listing(NamedTuple):
    price: int
    season: str = ""  # when it is in the shop all the time, and not only in its own week


STARTERS = tuple(piece for piece in DEFAULT_LAYOUT.values() if piece)

# The shop shows one of these at a time, a week each, round and round.
WEEKS: tuple[dict[str, Listing], ...] = (
    {
        "teddy": Listing(20),
        "bookcase": Listing(40),
        "bluebell lamp": Listing(50, "spring"),
        "chequered floor": Listing(60),
        "rainbow rug": Listing(65, "spring"),
        "candy wallpaper": Listing(80),
        "tall cactus": Listing(55, "summer"),
        "moon bed": Listing(150),
    },
    {
        "drum": Listing(20),
        "armchair": Listing(40),
        "mirror": Listing(55),
        "orange tree": Listing(60, "summer"),
        "forest wallpaper": Listing(80, "autumn"),
        "parquet floor": Listing(70),
        "star lamp": Listing(65, "winter"),
        "berry bed": Listing(130, "summer"),
    },
    {
        "yarn basket": Listing(20),
        "tea table": Listing(40),
        "heart sampler": Listing(45),
        "tent": Listing(75, "autumn"),
        "meadow floor": Listing(70, "spring"),
        "starry wallpaper": Listing(90, "winter"),
        "robot": Listing(60),
        "piano": Listing(160),
    },
    {
        "toy train": Listing(25),
        "fish bowl": Listing(40),
        "beanbag": Listing(55),
        "stove": Listing(75, "winter"),
        "lemon wallpaper": Listing(80),
        "trampoline": Listing(85),
        "cuckoo clock": Listing(65, "autumn"),
        "chandelier": Listing(200),
    },
    {
        "dinosaur": Listing(25),
        "sea painting": Listing(40),
        "flagstone floor": Listing(65),
        "planet mobile": Listing(60),
        "seaside wallpaper": Listing(80),
        "gramophone": Listing(95),
        "boat bed": Listing(140),
    },
)

LISTINGS = {piece: listing for week in WEEKS for piece, listing in week.items()}

# What turns up while the owner is away, once so many kinds of small find have.
FOUND: dict[str, int] = {
    "blocks": 10, "kite": 16, "humming top": 18, "picnic blanket": 20, "music box": 22,
}  # fmt: skip

# What is brought home from outings, with the place that it comes from.
BROUGHT_HOME: dict[str, str] = {
    "hanging ivy": "meadow",
    "lily pad rug": "pond",
    "stump seat": "woods",
    "sandy floor": "beach",
    "sunflower": "farm",
    "paper lantern": "market",
    "cabin wallpaper": "mountain",
    "toadstool lamp": "grotto",
    "tall clock": "castle",
    "cloud rug": "islands",
}
