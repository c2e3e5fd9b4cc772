"""Every colour on the LCD, and the lights they are seen in."""

from typing import NamedTuple

# The letter is what a sprite's rows use for that colour.
INKS: dict[str, tuple[str, int]] = {
    "k": ("ink", 0x3B2A3F),
    "K": ("slate", 0x5F5470),
    "s": ("grey", 0x938DA4),
    "S": ("silver", 0xCDC9D6),
    "w": ("white", 0xFFFDF6),
    "c": ("cream", 0xFDF1D8),
    "h": ("wallpaper", 0xF7E3C1),
    "C": ("sand", 0xEED0A6),
    "t": ("tan", 0xDDAE78),
    "f": ("oak", 0xC99562),
    "n": ("wood", 0xB27B4E),
    "N": ("bark", 0x87543A),
    "m": ("cocoa", 0x5E3A32),
    "r": ("red", 0xE8504F),
    "R": ("wine", 0xAB344B),
    "p": ("pink", 0xFF9BAE),
    "u": ("blossom", 0xD9858A),
    "U": ("berry", 0xB86673),
    "o": ("orange", 0xF7933F),
    "O": ("rust", 0xCB622F),
    "y": ("yellow", 0xFFDA57),
    "Y": ("gold", 0xE8A832),
    "l": ("lime", 0xB7E06E),
    "g": ("green", 0x66B556),
    "G": ("pine", 0x337B55),
    "e": ("sage", 0x8AB0A0),
    "E": ("moss", 0x6E9589),
    "a": ("ice", 0xCBEBFA),
    "A": ("azure", 0x92D0F4),
    "b": ("blue", 0x539BE2),
    "B": ("denim", 0x3E63AE),
    "D": ("twilight", 0x39407E),
    "d": ("midnight", 0x232552),
    "v": ("violet", 0xA078D8),
    "V": ("plum", 0x68489C),
}

# Outline, shade, base and light. In a sprite these are 1, 2, 3 and 4.
COATS: dict[str, tuple[int, int, int, int]] = {
    "mint": (0x27564F, 0x74CBA8, 0xA6ECC8, 0xDCFBE6),
    "peach": (0x7A3B33, 0xF5A37E, 0xFFCBA4, 0xFFEBD2),
    "sky": (0x2F4478, 0x7DB6EA, 0xADDBFA, 0xE0F4FF),
    "lilac": (0x4F3878, 0xB39AE6, 0xD7C3F8, 0xF2E8FF),
    "butter": (0x70492A, 0xF0C463, 0xFFE896, 0xFFF9D6),
    "rose": (0x78304F, 0xF29AB5, 0xFFC5D3, 0xFFE9ED),
    "pallor": (0x4A5554, 0xB1BFA2, 0xD7E0C5, 0xEEF2E0),
}


class Tint(NamedTuple):
    """A colour is multiplied by `gain`, then `lift` is added."""

    gain: tuple[float, float, float]
    lift: tuple[int, int, int] = (0, 0, 0)


class Lighting(NamedTuple):
    """How the room looks, and how it looks where the sun, the lamp or the moon falls."""

    room: Tint
    beam: Tint


LIGHTINGS: dict[str, Lighting] = {
    "day": Lighting(Tint((1.0, 1.0, 1.0)), Tint((1.0, 1.0, 0.96), (20, 20, 16))),
    "golden": Lighting(Tint((0.97, 0.89, 0.83), (4, 2, 6)), Tint((1.0, 0.98, 0.86), (16, 10, 6))),
    "lamplit": Lighting(Tint((0.84, 0.74, 0.72), (8, 5, 14)), Tint((0.98, 0.9, 0.78), (8, 6, 8))),
    "dim": Lighting(Tint((0.4, 0.43, 0.58), (18, 18, 40)), Tint((0.8, 0.8, 0.84), (10, 10, 18))),
    "dark": Lighting(Tint((0.24, 0.26, 0.38), (14, 14, 38)), Tint((0.78, 0.76, 0.8), (12, 12, 32))),
}

SHADOW = Tint((0.8, 0.76, 0.82))
