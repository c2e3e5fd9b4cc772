"""What is on the screen to be spied, and the clues that are true of each thing."""

from collections import Counter
from datetime import datetime
from typing import NamedTuple

from pypet.content import scenery, sprites
from pypet.content.furniture import CURTAINS, completed
from pypet.content.palette import INKS
from pypet.content.room import SPOTS
from pypet.content.shelf import SHELF_ORNAMENTS, SHELF_SLOTS, SHELVABLE
from pypet.content.spying import COLOUR_INKS, PIECE_NAMES
from pypet.sim.state import Home, Pet
from pypet.sim.world import holiday_at, weather_at

_LEAST_COLOUR_SHARE = 0.5
_COLOUR_OF = {letter: colour for colour, letters in COLOUR_INKS.items() for letter in letters}
_LETTER_OF = {name: letter for letter, (name, _) in INKS.items()}
_WHERE = {
    "wallpaper": "very big",
    "floor": "very big",
    "lamp": "up high",
    "wall": "on the wall",
    "corner": "in the corner",
    "nook": "under the window",
    "bed": "soft",
}


class Sight(NamedTuple):
    name: str
    colour: str
    """Empty unless one colour plainly leads."""
    where: str


def sights(home: Home, pet: Pet, moment: datetime) -> list[Sight]:
    """Only what will stay for a round, which leaves out visitors, clouds and poop."""
    layout = completed(home.room.layout)
    if scenery.takes_corner(holiday_at(moment), layout):
        layout["corner"] = ""
    cloth = _LETTER_OF[CURTAINS[layout["wallpaper"]][1]]
    seen = [
        *(_piece(piece, spot) for spot, piece in layout.items() if piece),
        Sight("window", "", "on the wall"),
        Sight("curtains", _COLOUR_OF.get(cloth, ""), "by the window"),
        Sight("shelves", "brown", "on the wall"),
        *(Sight(thing, _colour(thing), "on the shelf") for thing in _shelved(home)),
        *(Sight(thing, "", "outside") for thing in _outside(moment)),
    ]
    if pet.wearing:
        seen.append(Sight(pet.wearing, _colour(pet.wearing), "that you can wear"))
    return [sight._replace(colour="") for sight in seen] if home.lights_off else seen


def clues(sight: Sight) -> list[str]:
    """Its colour if it has one, its first letter, and where it is."""
    colour = "" if sight.colour in sight.name else sight.colour
    letter = f"beginning with {sight.name[0].upper()}"
    return [f"something {each}" for each in (colour, letter, sight.where) if each]


def _piece(piece: str, spot: str) -> Sight:
    name = PIECE_NAMES.get(piece, piece.rpartition(" ")[2])
    # A wallpaper is two tiles, in different colours.
    colour = "" if spot == "wallpaper" else _colour(piece)
    return Sight(name, colour, _WHERE.get(SPOTS[spot].kind, "on the floor"))


def _shelved(home: Home) -> list[str]:
    things = home.shelf[-SHELF_SLOTS:]
    ornaments = [name for slot, name in SHELF_ORNAMENTS.items() if slot >= len(things)]
    return [*(thing for thing in things if thing in SHELVABLE), *ornaments]


def _outside(moment: datetime) -> list[str]:
    sky = scenery.sky_of(moment.hour + moment.minute / 60)
    light = {"day": ["sun"], "night": ["moon"]}.get(sky, [])
    return ["tree", *(light if weather_at(moment) == "clear" else [])]


def _colour(sprite: str) -> str:
    rows = sprites.OUTLINED.get(sprite) or sprites.PLAIN.get(sprite)
    if rows is None:
        from pypet.content.sprites import catalogue  # large, and a new room needs none of it

        rows = catalogue.OUTLINED.get(sprite) or catalogue.PLAIN[sprite]
    pixels = [_COLOUR_OF.get(letter, "") for letter in "".join(rows.split()) if letter != "."]
    ((colour, count),) = Counter(pixels).most_common(1)
    return colour if count >= _LEAST_COLOUR_SHARE * len(pixels) else ""
