"""The picture of a day out."""

from functools import lru_cache
from typing import NamedTuple

from pypet.art.creature.pose import Look
from pypet.art.places.outings import (
    beach,
    castle,
    farm,
    grotto,
    islands,
    market,
    meadow,
    mountain,
    pond,
    woods,
)
from pypet.art.places.outings.canvas import Canvas, Scenery
from pypet.art.places.outings.colours import outdoor_palette
from pypet.art.places.outings.sky import draw_sky, draw_weather
from pypet.art.raster.frame import HEIGHT, WIDTH, Picture
from pypet.content.landscapes import ICE
from pypet.content.outings import PLACES

SCENERIES: dict[str, Scenery] = {
    "meadow": meadow.SCENERY,
    "pond": pond.SCENERY,
    "woods": woods.SCENERY,
    "beach": beach.SCENERY,
    "farm": farm.SCENERY,
    "market": market.SCENERY,
    "mountain": mountain.SCENERY,
    "grotto": grotto.SCENERY,
    "castle": castle.SCENERY,
    "islands": islands.SCENERY,
}


class Snapshot(NamedTuple):
    """All that a picture depends on, so an album can keep these and no pixels."""

    place: str
    happening: str
    weather: str
    season: str
    part: str  # of the day
    stage: str
    form: str
    colour: str
    wearing: str = ""

    @property
    def rare(self) -> bool:
        return PLACES[self.place].happenings[self.happening].rarity == "rare"


def _gild(c: Canvas) -> None:
    for x, dx in ((2, 1), (WIDTH - 3, -1)):
        for y, dy in ((2, 1), (HEIGHT - 3, -1)):
            with c.layer(edge="lit bark"):
                c.line("lit yellow", x, y + 9 * dy, x, y, x + 9 * dx, y)
                c.shape("lit yellow", x, y, x + 4 * dx, y, x, y + 4 * dy)
                c.dots("lit white", x + dx, y + dy)


@lru_cache(maxsize=16)
def _backdrop(place: str, weather: str, season: str, part: str) -> tuple[bytes, bytes]:
    c, scenery = Canvas(Look("kid"), season, weather, part), SCENERIES[place]
    draw_sky(c, scenery.horizon, scenery.sun)
    scenery.land(c)
    draw_weather(c)
    if scenery.shelter:
        scenery.shelter(c)
    water = ICE if c.winter and scenery.freezes else scenery.water
    return bytes(c.frame.pixels), outdoor_palette(season, weather, part, water, scenery.rock)


def place_picture(place: str, weather: str, season: str, part: str) -> Picture:
    """A place with nobody in it."""
    pixels, palette = _backdrop(place, weather, season, part)
    return Picture(bytearray(pixels), palette)


def outing_picture(shot: Snapshot) -> Picture:
    """A rare happening has gold corners."""
    look = Look(shot.stage, shot.form, shot.colour, shot.wearing, small=True)
    c = Canvas(look, shot.season, shot.weather, shot.part)
    c.frame.pixels, palette = place_picture(shot.place, shot.weather, shot.season, shot.part)
    {draw.__name__: draw for draw in SCENERIES[shot.place].happenings}[shot.happening](c)
    if shot.rare:
        _gild(c)
    return Picture(c.frame.pixels, palette)
