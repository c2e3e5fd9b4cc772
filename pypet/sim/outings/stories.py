"""The album as something that the pet can be asked about."""

from pypet.content.outings import PLACES
from pypet.sim.memory.terms import terms
from pypet.sim.outings import album
from pypet.sim.state import Event, Home


def story(card: album.Postcard) -> list[Event]:
    """As the day log had it, however long ago that was."""
    return [
        Event("came_home", PLACES[card.place].phrase),
        Event("postcard", card.story.fact),
        Event("souvenir", card.souvenir),
    ]


def latest(home: Home, question: str) -> list[Event]:
    """This pet's latest outing to a place that the question names, or else to anywhere."""
    events = home.history.events
    # One with a postcard is told by that, whose id comes just after its homecoming's.
    outings = {event.id: [event] for event in events if event.kind == "came_home"}
    for card in album.newest_first(home):
        if card.generation != len(home.lineage):
            break
        pieces = (it for it in events if it.kind == "brought_piece" and it.cause == card.id)
        outings[card.id] = [*story(card), *pieces]
    named = {place.phrase for key, place in PLACES.items() if _names(question, key)}
    chosen = max(outings, key=lambda it: (outings[it][0].subject in named, it), default=0)
    return outings.get(chosen, [])


def _names(text: str, place: str) -> bool:
    return terms(place) <= terms(text) or terms(PLACES[place].title) <= terms(text)
