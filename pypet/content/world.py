"""The world outside the window: weather, seasons, holidays and visitors."""

from typing import NamedTuple

WEATHER_WEIGHTS: dict[str, int] = {
    "clear": 8, "cloudy": 4, "rainy": 3, "windy": 2, "foggy": 2, "stormy": 1,
}  # fmt: skip

SEASONS = ("winter", "spring", "summer", "autumn")

# Each part of the day, with the hour at which it starts.
DAY_PARTS: dict[str, int] = {"morning": 5, "afternoon": 12, "evening": 18, "night": 22}

HOLIDAYS: dict[tuple[int, int], str] = {
    (1, 1): "new year",
    (2, 14): "valentine's day",
    (4, 1): "april fools",
    (10, 31): "halloween",
    (12, 25): "christmas",
}


class Visitor(NamedTuple):
    """`months` is when it passes. Everyone shares visitors, so they ignore the hemisphere."""

    months: tuple[int, ...] = tuple(range(1, 13))
    nocturnal: bool = False


VISITORS: dict[str, Visitor] = {
    "sparrow": Visitor(),
    "snail": Visitor(),
    "cat": Visitor(),
    "squirrel": Visitor(),
    "moth": Visitor(nocturnal=True),
    "owl": Visitor(nocturnal=True),
    "robin": Visitor((12, 1)),
    "fox": Visitor((1, 2)),
    "rabbit": Visitor((2, 3)),
    "frog": Visitor((3, 4)),
    "duck": Visitor((4, 5)),
    "bee": Visitor((5, 6)),
    "butterfly": Visitor((6, 7)),
    "ladybird": Visitor((7, 8)),
    "turtle": Visitor((8, 9)),
    "hedgehog": Visitor((9, 10)),
    "crow": Visitor((10, 11)),
    "mouse": Visitor((11, 12)),
    "firefly": Visitor((5, 6, 7, 8), nocturnal=True),
    "bat": Visitor((9, 10, 11), nocturnal=True),
}
