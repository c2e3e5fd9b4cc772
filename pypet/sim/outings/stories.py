"""The album as something that the pet can be asked about."""

import re

from pypet.content.outings import PLACES
from pypet.sim.memory.terms import terms
from pypet.sim.outings import album
from pypet.sim.state import Event, Home, Memory

_ABOUT_OWNER = re.compile(r"(?<!tell )\b(i|im|ive|me|my|we|our)\b", re.IGNORECASE)
_ABOUT_PET = re.compile(r"\b((did|were|have) (you|u)|(you|u) went|your|ur)\b", re.IGNORECASE)
_ANY_OUTING = re.compile(
    r"\b(outings?|postcards?|souvenirs?|(your|ur) (trip|day out)|where\b.*\b(you|u) (go|been))\b",
    re.IGNORECASE,
)


def story(card: album.Postcard) -> list[Event]:
    """As the day log had it, however long ago that was."""
    return [
        Event("came_home", PLACES[card.place].phrase),
        Event("postcard", card.story.fact),
        Event("souvenir", card.souvenir),
    ]


def asked_about(
    home: Home, topic: str, question: str, recalled: list[Memory]
) -> album.Postcard | None:
    """This pet's latest outing to a place that is named, or to anywhere if outings are.

    A question about the owner is not about the pet's day. One that could be about either is
    left to what the owner has said of that place, if any of it was `recalled`.
    """
    asked = f"{topic} {question}"
    named = [key for key in PLACES if _names(asked, key)]
    told_of = any(_names(memory.text, key) for memory in recalled for key in named)
    if _ABOUT_OWNER.search(question) or (told_of and not _ABOUT_PET.search(question)):
        return None
    wanted = named or (list(PLACES) if _ANY_OUTING.search(asked) else [])
    cards = album.newest_first(home) if wanted else ()
    card = next((card for card in cards if card.place in wanted), None)
    return card if card and card.generation == len(home.lineage) else None


def _names(text: str, place: str) -> bool:
    return terms(place) <= terms(text) or terms(PLACES[place].title) <= terms(text)
