"""What each kind of care does to the body, the bond and the day log."""

from pypet.content import tuning
from pypet.content.items import EDIBLES
from pypet.sim import journal
from pypet.sim.advance import is_grimy
from pypet.sim.state import Home, Interaction, Pet
from pypet.sim.tastes import reveal, tastes_of
from pypet.sim.words import a

_BONDING = ("meal", "pat", "game")


def feed(home: Home, pet: Pet, name: str) -> None:
    food = EDIBLES[name]
    delight = tuning.FAVOURITE_FUN if name == tastes_of(pet).favourite_food else 0
    pet.needs.change(tummy=food.tummy, fun=food.fun + delight, energy=food.energy)
    _gain(pet, food.grams)
    journal.log(home, f"ate {a(name)}")
    _record(home, pet, "meal", name)


def bathe(home: Home, pet: Pet) -> None:
    pet.needs.change(fun=tuning.BATH_FUN, clean=100)
    journal.log(home, "had a bath")
    _record(home, pet, "bath")


def give_medicine(home: Home, pet: Pet) -> None:
    if pet.sick:
        pet.sick = False
        pet.grime_ms = 0
    journal.log(home, "took medicine")
    _record(home, pet, "medicine")


def pat(home: Home, pet: Pet) -> None:
    pet.needs.change(fun=tuning.PAT_FUN)
    journal.log(home, "got pats")
    _record(home, pet, "pat")


def sweep(home: Home, pet: Pet) -> None:
    pet.poop = 0
    pet.needs.change(clean=tuning.SWEEP_CLEAN)
    _record(home, pet, "sweep")


def finish_game(home: Home, pet: Pet, game: str, score: int) -> int:
    """Apply a finished game, and return the coins it earned."""
    fun = tuning.GAME_FUN + tuning.GAME_FUN_PER_POINT * score
    pet.needs.change(fun=fun, energy=tuning.GAME_ENERGY)
    _gain(pet, tuning.GAME_GRAMS)
    bests = pet.upbringing.bests
    bests[game] = max(score, bests.get(game, 0))
    journal.log(home, f"played {game}")
    rewarded = _record(home, pet, "game", game)
    coins = min(tuning.GAME_COINS + score, tuning.GAME_COINS_AT_MOST) if rewarded else 0
    home.coins += coins
    return coins


def shelve(home: Home, thing: str) -> None:
    home.shelf = [*(kept for kept in home.shelf if kept != thing), thing][-tuning.MAX_SHELF :]
    home.discover(thing)


def _gain(pet: Pet, grams: float) -> None:
    lightest, heaviest = tuning.GRAMS_RANGE
    pet.grams = min(heaviest, max(lightest, pet.grams + grams))


def _record(home: Home, pet: Pet, kind: str, subject: str = "") -> bool:
    """Tally one act of care, and say whether it is among the day's few that build the bond."""
    counts = pet.upbringing.counts
    counts[kind] = counts.get(kind, 0) + 1
    home.interactions.append(Interaction(home.clock.seen_at, kind, subject))
    del home.interactions[: -tuning.MAX_INTERACTIONS]
    reveal(pet, subject)
    if not is_grimy(pet):
        pet.grime_ms = 0
    given = home.today.rewards.get(kind, 0)
    if kind not in _BONDING or given >= tuning.REWARDED_PER_DAY:
        return False
    home.today.rewards[kind] = given + 1
    pet.bond = min(100.0, pet.bond + tuning.BOND_PER_REWARD)
    return True
