"""The colours of the open air, for postcards. A ramp is four RGB values, darkest first."""

from typing import NamedTuple

from pypet.content.palette import Tint

Ramp = tuple[int, int, int, int]


class Growth(NamedTuple):
    grass: Ramp
    leaf: Ramp
    fir: Ramp
    petals: tuple[str, ...]  # inks of whatever lies in the grass
    blown: str  # the ink of what the wind carries


GROWTH: dict[str, Growth] = {
    "winter": Growth(
        (0x93A5CC, 0xBFD0EA, 0xE3EEF9, 0xFFFDF6),
        (0x5F6F9C, 0x9DB2D6, 0xCFDFF2, 0xFFFDF6),
        (0x1F4348, 0x2C5F5C, 0x42796C, 0x6E9589),
        (),
        "white",
    ),
    "spring": Growth(
        (0x43904F, 0x72BB58, 0x9DD668, 0xC9EC86),
        (0x9C4F73, 0xDD84A3, 0xFFB3C4, 0xFFE3E6),
        (0x23564A, 0x337B55, 0x559F58, 0x8CC868),
        ("white", "pink", "yellow", "white"),
        "pink",
    ),
    "summer": Growth(
        (0x2F7450, 0x4C9C50, 0x73BD56, 0xAADB68),
        (0x23564A, 0x3A8650, 0x66B556, 0xA9DA68),
        (0x1C4644, 0x286350, 0x3D8556, 0x66B556),
        ("yellow", "red", "yellow", "white"),
        "lime",
    ),
    "autumn": Growth(
        (0x85683C, 0xB08F45, 0xD1B356, 0xEBD67E),
        (0x84362F, 0xC5562F, 0xF08A3A, 0xFFC957),
        (0x284A40, 0x3D6747, 0x62854B, 0x94A656),
        ("rust", "orange", "red"),
        "orange",
    ),
}


class Daylight(NamedTuple):
    sky: tuple[int, int, int]  # overhead, half-way and at the horizon
    cloud: tuple[int, int, int]  # darkest first
    land: Tint
    mirror: float = 0.25  # how much of the sky's colour water takes


DAYLIGHT: dict[str, Daylight] = {
    "morning": Daylight(
        (0x7DB9EE, 0xBFE1F5, 0xFFE6C4), (0xD9CBE6, 0xFBE9E6, 0xFFFDF6), Tint((1.0, 0.98, 0.95))
    ),
    "afternoon": Daylight(
        (0x539FE6, 0x92D0F4, 0xD8F1FB), (0xB2D2F0, 0xE0F1FC, 0xFFFDF6), Tint((1.0, 1.0, 1.0))
    ),
    "evening": Daylight(
        (0x65519F, 0xE888A4, 0xFFCB7C),
        (0xA56BA6, 0xF5A0A4, 0xFFD6B0),
        Tint((0.9, 0.73, 0.7), (14, 4, 16)),
        0.5,
    ),
    "night": Daylight(
        (0x151739, 0x262A5C, 0x485496),
        (0x333870, 0x4C548E, 0x707AB0),
        Tint((0.42, 0.48, 0.6), (12, 14, 38)),
        0.66,
    ),
}


class Air(NamedTuple):
    """`gloom` is how far the sky turns to `grey`; the hazes, how far the land turns to sky."""

    clouds: int
    grey: int
    gloom: float
    far_haze: float
    near_haze: float
    brightness: float


AIR: dict[str, Air] = {
    "clear": Air(2, 0xFFFFFF, 0.0, 0.42, 0.0, 1.0),
    "cloudy": Air(9, 0xB4BDD0, 0.45, 0.45, 0.04, 0.96),
    "rainy": Air(9, 0x808CA8, 0.8, 0.52, 0.12, 0.88),
    "windy": Air(4, 0xC4DCE8, 0.2, 0.4, 0.0, 1.0),
    "foggy": Air(0, 0xDCDCE4, 0.9, 0.78, 0.36, 1.0),
    "stormy": Air(9, 0x474466, 0.86, 0.5, 0.16, 0.78),
}

FRESH_WATER: Ramp = (0x2F6A9E, 0x4690C4, 0x72BBE0, 0xC4EAF6)
ICE: Ramp = (0x6F9CCB, 0x9CC6E8, 0xBFE0F4, 0xF0FAFF)
GREY_ROCK: Ramp = (0x4F4868, 0x7C7794, 0xA7A3B8, 0xD3CFDA)
