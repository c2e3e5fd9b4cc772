"""PNG files of a day out: the postcard, and thumbnails for the album and the list of places."""

from functools import lru_cache

from pypet.art.pictures.postcard import Postcard, postcard
from pypet.art.places.outings.picture import Snapshot, outing_picture, place_picture
from pypet.art.raster.png import encode
from pypet.content.outings import PLACES


def outing_postcard(shot: Snapshot, souvenir: str = "") -> Postcard:
    """The stamp shows the weather, and a rare card has a gold border."""
    title = PLACES[shot.place].title
    return postcard(outing_picture(shot), title, [souvenir], shot.weather, shot.rare)


@lru_cache(maxsize=128)
def thumbnail_png(shot: Snapshot) -> bytes:
    return encode(outing_picture(shot))


@lru_cache(maxsize=32)
def place_png(place: str, weather: str, season: str, part: str) -> bytes:
    return encode(place_picture(place, weather, season, part))
