"""Contact sheets of the outings: every happening, every place through the year, every souvenir."""

from pypet.art.places.outings.picture import Snapshot, outing_picture, place_picture
from pypet.art.raster.frame import Frame
from pypet.art.raster.inks import INK
from pypet.art.raster.lettering import text_width
from pypet.art.raster.png import encode, encode_grid
from pypet.art.raster.sprite import sprite
from pypet.content.creature import COLOURS, FORMS, STAGE_HOURS
from pypet.content.items import WEARABLE_PRICES
from pypet.content.outings import PLACES
from pypet.content.world import SEASONS

_PARTS = ("afternoon", "morning", "afternoon", "evening", "morning", "afternoon", "night")
_OUTLOOKS = (
    ("clear", "spring", "morning"),
    ("windy", "summer", "afternoon"),
    ("cloudy", "autumn", "evening"),
    ("clear", "winter", "night"),
    ("rainy", "summer", "afternoon"),
    ("rainy", "winter", "morning"),
    ("foggy", "autumn", "morning"),
    ("stormy", "spring", "afternoon"),
)


def every_happening() -> list[Snapshot]:
    """Each on a day when it could happen, to a different pet."""

    def nth(names: tuple[str, ...], i: int) -> str:
        return names[i % len(names)]

    shots: list[Snapshot] = []
    for key, place in PLACES.items():
        for name, happening in place.happenings.items():
            i = len(shots)
            season = nth(happening.seasons, i + i // len(SEASONS))
            day = (happening.weathers[0], season, nth(_PARTS, i))
            body = (nth(tuple(STAGE_HOURS), i), nth(tuple(FORMS), i), nth(COLOURS, i))
            shots.append(Snapshot(key, name, *day, *body, nth(("", "", *WEARABLE_PRICES), i)))
    return shots


def _souvenirs() -> bytes:
    wide, high = 66, 25
    columns = max(len(place.souvenirs) for place in PLACES.values())
    page = Frame(columns * wide, len(PLACES) * high, INK["wallpaper"])
    for row, place in enumerate(PLACES.values()):
        for column, name in enumerate(place.souvenirs):
            x, y = column * wide + wide // 2, row * high
            page.centre(sprite(name), x, y + 9)
            page.text(name, x - text_width(name) // 2, y + 18, INK["bark"])
    return encode(page.picture(), page.width, 4)


def outing_sheets() -> dict[str, bytes]:
    """A place to a row."""
    places = [place_picture(key, *outlook) for key in PLACES for outlook in _OUTLOOKS]
    return {
        "outings": encode_grid([outing_picture(shot) for shot in every_happening()], 8, 2),
        "places": encode_grid(places, len(_OUTLOOKS), 2),
        "souvenirs": _souvenirs(),
    }
