"""Spending coins, and dressing up."""

from pypet.app.limits import RefusedError
from pypet.app.messages import Buy, Wear
from pypet.app.session import Session
from pypet.content.items import TREATS, WEARABLE_PRICES
from pypet.sim.words import counted

PRICES = {name: treat.price for name, treat in TREATS.items()} | WEARABLE_PRICES


def buy(session: Session, message: Buy) -> None:
    home, item = session.home, message.item
    if item not in PRICES:
        raise RefusedError(f"The shop has no {item!r}. It sells: {', '.join(PRICES)}.")
    if item in home.wardrobe:
        raise RefusedError(f"You already have the {item}.")
    if home.coins < PRICES[item]:
        short = counted(PRICES[item] - home.coins, "coin")
        raise RefusedError(f"You are {short} short. Games earn coins.")
    home.coins -= PRICES[item]
    if item in TREATS:
        home.pantry[item] = home.pantry.get(item, 0) + 1
    else:
        home.wardrobe.append(item)
    session.cue("buy")


def wear(session: Session, message: Wear) -> None:
    pet, item = session.attentive_pet(), message.item
    if item and item not in session.home.wardrobe:
        raise RefusedError(f"There is no {item!r} in the wardrobe.")
    if item == pet.wearing:
        return
    before, pet.wearing = pet.wearing, item
    session.cue("dress")
    if item:
        session.tell("dressed", item)
    else:
        session.tell("undressed", before)
