"""The album. A postcard is saved as one short line of keys, and drawn and worded when shown."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pypet.content.outings import PLACES, Happening
from pypet.sim.memory.fondness import postscript
from pypet.sim.state import Ancestor, Home, Pet
from pypet.sim.words import with_names

_BETWEEN = "|"


class Postcard(NamedTuple):
    id: int
    """That of the event that tells its story."""
    generation: int
    """The sender's place in the lineage. The present pet's is one past its end."""
    date: str
    place: str
    happening: str
    weather: str
    season: str
    part: str
    stage: str
    form: str
    wearing: str
    souvenir: str

    @property
    def story(self) -> Happening:
        return PLACES[self.place].happenings[self.happening]


def packed(card: Postcard) -> str:
    return _BETWEEN.join(map(str, card))


def unpacked(line: str) -> Postcard:
    """Raises ValueError or TypeError if the line is not a postcard's."""
    number, generation, *keys = line.split(_BETWEEN)
    return Postcard(int(number), int(generation), *keys)


def newest_first(home: Home) -> Iterator[Postcard]:
    return map(unpacked, reversed(home.album))


def of_day(home: Home, generation: int, date: str) -> list[Postcard]:
    """Oldest first. They are shown with that day's diary page."""
    cards = (unpacked(line) for line in home.album if date in line)
    return [card for card in cards if card.generation == generation]


def find(home: Home, card_id: int) -> Postcard | None:
    start = f"{card_id}{_BETWEEN}"
    return next((unpacked(line) for line in reversed(home.album) if line.startswith(start)), None)


def sender(home: Home, card: Postcard) -> Pet | Ancestor:
    if card.generation < len(home.lineage):
        return home.lineage[card.generation]
    assert home.pet is not None
    return home.pet


def caption(home: Home, card: Postcard) -> str:
    return with_names(card.story.caption, sender(home, card).name, home.owner)


def in_full(home: Home, card: Postcard) -> str:
    """With its postscript, which is private, and so is left off a picture that may be shared."""
    return f"{caption(home, card)} {postscript(home, card.id)}".strip()


def redate(home: Home, from_id: int, true_date: Callable[[str], str]) -> None:
    """Correct the postcards that came while the clock was wrong."""
    for index, card in enumerate(map(unpacked, home.album)):
        if card.id >= from_id:
            home.album[index] = packed(card._replace(date=true_date(card.date)))
