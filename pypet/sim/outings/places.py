"""Which places are open, and what of each has been met."""

from pypet.content.outings import PLACES
from pypet.sim.state import Home, Pet


def place_key(place: str) -> str:
    """As it stands in `Home.discovered`. A souvenir stands there under its own name."""
    return f"place:{place}"


def happening_key(place: str, happening: str) -> str:
    return f"happening:{place}/{happening}"


def days_until_open(home: Home, pet: Pet, place: str) -> int:
    """Earlier pets' days count too, so the next generation starts with the same map."""
    lived = pet.age_days + sum(ancestor.days for ancestor in home.lineage)
    visited = place_key(place) in home.discovered
    return 0 if visited else max(0, PLACES[place].opens_on_day - lived)


def open_places(home: Home, pet: Pet) -> list[str]:
    return [place for place in PLACES if not days_until_open(home, pet, place)]


def place_called(name: str) -> str:
    """The key for a place's key, title or phrase in any case, or "" if there is no such place."""
    name = " ".join(name.casefold().split()).removeprefix("the ")
    for key, place in PLACES.items():
        if name in (key, place.title.casefold(), place.phrase.removeprefix("the ")):
            return key
    return ""
