"""Everything that can be eaten, worn, found or drawn. Each name has a sprite."""

from typing import NamedTuple


class Food(NamedTuple):
    tummy: int
    fun: int
    grams: float
    price: int = 0
    energy: int = 0


FOODS: dict[str, Food] = {
    "strawberry": Food(tummy=28, fun=6, grams=0.8),
    "apple": Food(tummy=28, fun=0, grams=0.8),
    "carrot": Food(tummy=28, fun=0, grams=0.6),
    "dumpling": Food(tummy=28, fun=0, grams=1.4),
    "pudding": Food(tummy=22, fun=6, grams=2.0),
    "cookie": Food(tummy=22, fun=6, grams=2.0),
}

TREATS: dict[str, Food] = {
    "lollipop": Food(tummy=6, fun=18, grams=1.5, price=6),
    "cupcake": Food(tummy=18, fun=25, grams=3.0, price=10),
    "tonic": Food(tummy=0, fun=4, grams=0.0, price=15, energy=45),
}

EDIBLES = FOODS | TREATS

WEARABLE_PRICES: dict[str, int] = {
    "bowtie": 25,
    "scarf": 40,
    "glasses": 55,
    "top hat": 80,
    "crown": 150,
}

GAMES = ("catch", "echo", "hop")

OFFERABLE = (*EDIBLES, "bath", "medicine", *GAMES)

# What lies about the room, so the pet can give it at any time.
GIFTS = (
    "pebble", "leaf", "button", "feather", "acorn", "flower",
    "shell", "marble", "clover", "ribbon", "pinecone", "drawing",
)  # fmt: skip

# What turns up while the owner is away, with the age in days from which it can.
FINDS: dict[str, int] = {
    "sock": 0, "spoon": 0, "crayon": 0, "paperclip": 0, "bottle cap": 1, "mushroom": 2,
    "key": 3, "bell": 4, "stamp": 5, "thimble": 7, "whistle": 8, "domino": 10,
    "teacup": 12, "magnet": 14, "paper boat": 16, "candle": 19, "compass": 22, "map": 26,
    "fossil": 31, "crystal": 35, "hourglass": 40, "pearl": 48, "telescope": 60, "meteorite": 90,
}  # fmt: skip

# What the pet can dream of, or doodle in its diary.
DOODLES = (
    "sun", "moon", "star", "cloud", "rain", "rainbow", "heart", "fish", "ball",
    "bath", "medicine", "poop", "bed", "house", "boat", "rocket", "music", "book",
    *FOODS, *GIFTS,
)  # fmt: skip
