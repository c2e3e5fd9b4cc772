"""The colours of the view from the window, as names from `palette.INKS`."""

from typing import NamedTuple

from pypet.content.furniture import DEFAULT_LAYOUT, Layout

# Each look of the sky, with the hour at which it starts.
SKY_HOURS: dict[str, float] = {"dawn": 5, "day": 7.5, "dusk": 17.5, "night": 20}

# Bands from the top of the window to the horizon.
SKIES: dict[str, tuple[str, str, str]] = {
    "dawn": ("azure", "pink", "yellow"),
    "day": ("azure", "azure", "ice"),
    "dusk": ("violet", "pink", "orange"),
    "night": ("midnight", "midnight", "twilight"),
}

OVERCAST_SKIES: dict[str, tuple[str, str, str]] = {
    "rainy": ("grey", "grey", "silver"),
    "stormy": ("slate", "slate", "grey"),
    "foggy": ("silver", "silver", "silver"),
}

CLOUD_COUNTS: dict[str, int] = {
    "clear": 1, "cloudy": 4, "rainy": 3, "windy": 2, "foggy": 0, "stormy": 4,
}  # fmt: skip


class Land(NamedTuple):
    far: str
    near: str
    leaves: str
    leaf_shade: str
    dots: str  # flowers, fruit or fallen leaves
    falling: str


LANDS: dict[str, Land] = {
    "winter": Land("silver", "white", "pine", "pine", "ice", "white"),
    "spring": Land("green", "lime", "pink", "blossom", "white", "pink"),
    "summer": Land("moss", "green", "green", "pine", "yellow", "lime"),
    "autumn": Land("tan", "gold", "orange", "rust", "red", "rust"),
}

NIGHT_LANDS: dict[str, Land] = {
    "winter": Land("denim", "azure", "midnight", "midnight", "ice", "white"),
    "spring": Land("denim", "moss", "violet", "plum", "pink", "pink"),
    "summer": Land("denim", "pine", "pine", "midnight", "yellow", "moss"),
    "autumn": Land("plum", "slate", "bark", "cocoa", "rust", "rust"),
}

FLYING_VISITORS = ("moth", "bee", "butterfly", "firefly", "bat")


class Decoration(NamedTuple):
    """`corner` takes the plant's place; the garland is bulbs, flags or a sprite's name."""

    corner: str
    garland: str
    colours: tuple[str, ...] = ()
    extras: tuple[tuple[str, int, int], ...] = ()  # a sprite, and where it stands


DECORATIONS: dict[str, Decoration] = {
    "party": Decoration(
        "balloons", "flags", ("red", "gold", "green", "blue"),
        (("blue parcel", 27, 76), ("cupcake", 40, 78)),
    ),
    "new year": Decoration(
        "plant", "flags", ("gold", "violet", "blue"), (("balloons", 27, 71),)
    ),
    "valentine's day": Decoration("roses", "small heart", (), (("gift", 25, 74),)),
    "april fools": Decoration(
        "jack in the box", "flags", ("green", "red", "blue", "gold"), (("fish", 64, 34),)
    ),
    "halloween": Decoration(
        "pumpkin", "flags", ("orange", "plum"), (("bat", 64, 33), ("candle", 27, 73))
    ),
    "christmas": Decoration(
        "fir tree",
        "bulbs",
        ("red", "yellow", "green", "blue"),
        (("blue parcel", 27, 76), ("stocking", 101, 55), ("stocking", 113, 55)),
    ),
}  # fmt: skip


def sky_of(hour: float) -> str:
    started = [name for name, start in SKY_HOURS.items() if hour % 24 >= start]
    return started[-1] if started else "night"


def takes_corner(holiday: str, layout: Layout) -> bool:
    """A holiday moves the plant out for the day, but nothing that the owner chose."""
    return holiday in DECORATIONS and layout["corner"] in ("", DEFAULT_LAYOUT["corner"])
