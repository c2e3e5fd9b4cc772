"""Which places are open, and what of each has been met."""

from pypet.content.outings import PLACES
from pypet.sim.state import Home


def place_key(place: str) -> str:
    """As it stands in `Home.discovered`. A souvenir stands there under its own name."""
    return f"place:{place}"


def happening_key(place: str, happening: str) -> str:
    return f"happening:{place}/{happening}"


def days_until_open(home: Home, place: str) -> int:
    visited = place_key(place) in home.discovered
    return 0 if visited else max(0, PLACES[place].opens_on_day - home.days_lived)


def open_places(home: Home) -> list[str]:
    return [place for place in PLACES if not days_until_open(home, place)]


def place_called(name: str) -> str:
    """The key for a place's key, title or phrase in any case, or "" if there is no such place."""
    name = " ".join(name.casefold().split()).removeprefix("the ")
    for key, place in PLACES.items():
        if name in (key, place.title.casefold(), place.phrase.removeprefix("the ")):
            return key
    return ""
