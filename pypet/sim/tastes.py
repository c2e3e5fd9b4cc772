"""What a pet likes and dislikes, from its seed."""

from typing import NamedTuple

from pypet.content.items import FOODS, GAMES
from pypet.sim import dice
from pypet.sim.state import Pet


class Tastes(NamedTuple):
    favourite_food: str
    disliked_food: str
    favourite_game: str


def tastes_of(pet: Pet) -> Tastes:
    favourite = dice.pick(list(FOODS), pet.seed, "favourite food")
    others = [food for food in FOODS if food != favourite]
    return Tastes(
        favourite,
        dice.pick(others, pet.seed, "disliked food"),
        dice.pick(GAMES, pet.seed, "favourite game"),
    )


def reveal(pet: Pet, thing: str) -> None:
    """Note that the owner has now seen how the pet feels about this."""
    if thing in tastes_of(pet) and thing not in pet.tastes_known:
        pet.tastes_known.append(thing)
