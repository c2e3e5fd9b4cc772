"""What each kind of care does to the body, the bond and the history."""

from pypet.content import talk_games, tuning
from pypet.content.items import EDIBLES
from pypet.sim.advance import is_grimy
from pypet.sim.history.recording import add, record
from pypet.sim.state import Event, Home, Pet
from pypet.sim.tastes import reveal, tastes_of
from pypet.sim.words import counted

_BONDING = ("meal", "pat", "game", "talk game")


def feed(home: Home, pet: Pet, name: str) -> None:
    food = EDIBLES[name]
    delight = tuning.FAVOURITE_FUN if name == tastes_of(pet).favourite_food else 0
    pet.needs.change(tummy=food.tummy, fun=food.fun + delight, energy=food.energy)
    _gain(pet, food.grams)
    record(home, "ate", name)
    _tally(home, pet, "meal", name)


def bathe(home: Home, pet: Pet) -> None:
    pet.needs.change(fun=tuning.BATH_FUN, clean=100)
    record(home, "bathed")
    _tally(home, pet, "bath")


def give_medicine(home: Home, pet: Pet) -> None:
    if pet.sick:
        pet.sick = False
        pet.grime_ms = 0
    record(home, "took_medicine")
    _tally(home, pet, "medicine")


def pat(home: Home, pet: Pet) -> Event:
    pet.needs.change(fun=tuning.PAT_FUN)
    _tally(home, pet, "pat")
    return record(home, "patted")


def sweep(home: Home, pet: Pet) -> Event:
    pet.poop = 0
    pet.needs.change(clean=tuning.SWEEP_CLEAN)
    _tally(home, pet, "sweep")
    return record(home, "cleaned")


def finish_game(home: Home, pet: Pet, game: str, score: int) -> Event:
    fun = tuning.GAME_FUN + tuning.GAME_FUN_PER_POINT * score
    pet.needs.change(fun=fun, energy=tuning.GAME_ENERGY)
    _gain(pet, tuning.GAME_GRAMS)
    bests = pet.upbringing.bests
    bests[game] = max(score, bests.get(game, 0))
    played = record(home, "played", game, str(score))
    if _tally(home, pet, "game", game):
        coins = min(tuning.GAME_COINS + score, tuning.GAME_COINS_AT_MOST)
        home.coins += coins
        add(home, Event("earned", counted(coins, "coin"), cause=played.id))
    return played


def finish_talk_game(home: Home, pet: Pet, game: str, cause: int) -> bool:
    """Says whether it paid. It has its own three a day, so it never uses up a minigame's."""
    pet.needs.change(fun=talk_games.FUN)
    record(home, "played_talking", talk_games.TALK_GAMES[game].phrase)
    if paid := _tally(home, pet, "talk game"):
        home.coins += talk_games.COINS
        add(home, Event("earned", counted(talk_games.COINS, "coin"), cause=cause))
    return paid


def _gain(pet: Pet, grams: float) -> None:
    lightest, heaviest = tuning.GRAMS_RANGE
    pet.grams = min(heaviest, max(lightest, pet.grams + grams))


def _tally(home: Home, pet: Pet, kind: str, subject: str = "") -> bool:
    """Tally one act of care, and say whether it is among the day's few that build the bond."""
    counts = pet.upbringing.counts
    counts[kind] = counts.get(kind, 0) + 1
    reveal(pet, subject)
    if not is_grimy(pet):
        pet.grime_ms = 0
    given = home.today.rewards.get(kind, 0)
    if kind not in _BONDING or given >= tuning.REWARDED_PER_DAY:
        return False
    home.today.rewards[kind] = given + 1
    pet.bond = min(100.0, pet.bond + tuning.BOND_PER_REWARD)
    return True
