"""A postcard's own palette.

The pet is in the `GLOW` bank, in its true colours, so the other banks have no use for coats. Their
slots hold ramps that follow the season and the place ("grass0" to "grass3", darkest first), the sky
and the clouds. The bank that is lamplight in the room is distance here.
"""

from pypet.art.raster.inks import BEAM, GLOW, INK, OUTLINE, palette
from pypet.content.landscapes import AIR, DAYLIGHT, GROWTH, Ramp
from pypet.content.palette import COATS, INKS, SHADOW, Tint

FAR = BEAM
SKY_BANDS = 8

_RAMPS = ("grass", "leaf", "fir", "water", "rock")
FIRST_RAMP = OUTLINE
FIRST_SKY = FIRST_RAMP + 4 * len(_RAMPS)

PAINTS: dict[str, int] = {
    **INK,
    **{f"lit {name}": GLOW + ink for name, ink in INK.items()},
    **{f"{name}{i}": FIRST_RAMP + 4 * n + i for n, name in enumerate(_RAMPS) for i in range(4)},
    **{f"{name}{i}": GLOW + OUTLINE + 4 * n + i for n, name in enumerate(COATS) for i in range(4)},
    **{f"air{i}": FIRST_SKY + i for i in range(SKY_BANDS)},
    **{f"cloud{i}": FAR + FIRST_SKY + i for i in range(3)},
}

_Colour = tuple[float, ...]


def _rgb(value: int) -> _Colour:
    return tuple(value.to_bytes(3))


def _mix(a: _Colour, b: _Colour, share: float) -> _Colour:
    return tuple(x + (y - x) * share for x, y in zip(a, b, strict=True))


def _tint(colour: _Colour, tint: Tint, brightness: float = 1) -> _Colour:
    channels = zip(colour, tint.gain, tint.lift, strict=True)
    return tuple(value * gain * brightness + lift for value, gain, lift in channels)


def _bank(colours: list[_Colour]) -> bytes:
    return bytes(min(255, round(v)) for colour in colours for v in colour).ljust(64 * 3, b"\0")


def outdoor_palette(season: str, weather: str, part: str, water: Ramp, rock: Ramp) -> bytes:
    growth, air, light = GROWTH[season], AIR[weather], DAYLIGHT[part]
    grey = _tint(_rgb(air.grey), light.land)
    top, middle, low = (
        _mix(_rgb(colour), grey, air.gloom * share)
        for colour, share in zip(light.sky, (1, 0.95, 0.8), strict=True)
    )
    sky = [_mix(top, middle, i / 4) for i in range(4)]
    sky += [_mix(middle, low, i / 3) for i in range(4)]
    clouds = [
        _mix(_rgb(colour), tuple(value * lift for value in grey), air.gloom * 0.9)
        for colour, lift in zip(light.cloud, (0.7, 0.92, 1.14), strict=True)
    ]
    # Snow on the ground makes up for a dull sky.
    brightness = max(air.brightness, 0.96) if season == "winter" else air.brightness

    def lit(values: tuple[int, ...]) -> list[_Colour]:
        return [_tint(_rgb(value), light.land, brightness) for value in values]

    land = lit((0, *(rgb for _, rgb in INKS.values()), *growth.grass, *growth.leaf, *growth.fir))
    # Water takes its colour from the sky, and not from the light on the land.
    land += [_mix(_rgb(value), sky[2], light.mirror) for value in water] + lit(rock)
    near = [_mix(colour, sky[5], air.near_haze) for colour in land]
    far = [_mix(colour, sky[4], air.far_haze) for colour in land]
    true = palette()[3 * GLOW : 3 * (GLOW + 64)]
    return _bank(near + sky) + _bank(far + clouds) + true + _bank([_tint(c, SHADOW) for c in near])
