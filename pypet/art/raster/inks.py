"""Palette indices, and the RGB palette for each lighting.

The 256 indices are four banks of the same 64 colours. Moving a pixel to another bank lights or
shades it, so night costs a different palette and no drawing.
"""

from functools import cache

from pypet.content.palette import COATS, INKS, LIGHTINGS, SHADOW, Tint

CLEAR = 0

ROOM, BEAM, GLOW, SHADE = 0, 64, 128, 192

_FIRST_COAT = 1 + len(INKS)
OUTLINE, COAT_SHADE, COAT, COAT_LIGHT = range(_FIRST_COAT, _FIRST_COAT + 4)

INK: dict[str, int] = {name: i for i, (name, _) in enumerate(INKS.values(), 1)}

LETTERS: dict[str, int] = {
    ".": CLEAR,
    **{letter: i for i, letter in enumerate(INKS, 1)},
    **{digit: i for i, digit in enumerate("1234", _FIRST_COAT)},
}

_COLOURS = (0, *(rgb for _, rgb in INKS.values()), *(rgb for c in COATS.values() for rgb in c))


@cache
def into_bank(bank: int) -> bytes:
    """A `translate` table that moves every colour to `bank`."""
    return bytes(i % 64 + bank if i else CLEAR for i in range(256))


@cache
def into_coat(colour: str) -> bytes:
    """A `translate` table from the stand-in coat, which bodies are drawn in, to `colour`."""
    first = _FIRST_COAT + 4 * list(COATS).index(colour)
    return bytes.maketrans(bytes(range(OUTLINE, OUTLINE + 4)), bytes(range(first, first + 4)))


@cache
def into_ink(ink: int) -> bytes:
    """A `translate` table that makes a flat silhouette."""
    return bytes([CLEAR] + [ink] * 255)


def _tinted(channels: bytes, tint: Tint) -> bytes:
    return bytes(
        min(255, round(value * tint.gain[i % 3]) + tint.lift[i % 3])
        for i, value in enumerate(channels)
    )


@cache
def palette(lighting: str = "day") -> bytes:
    """256 RGB triples, for one of `LIGHTINGS`."""
    true = b"".join(rgb.to_bytes(3) for rgb in _COLOURS).ljust(64 * 3, b"\0")
    light = LIGHTINGS[lighting]
    room = _tinted(true, light.room)
    return room + _tinted(true, light.beam) + true + _tinted(room, SHADOW)
