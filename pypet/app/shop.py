"""Spending coins, and dressing up."""

from pypet.app.limits import RefusedError
from pypet.app.messages import Buy, Wear
from pypet.app.session import Session
from pypet.content.items import TREATS, WEARABLE_PRICES
from pypet.content.stock import BROUGHT_HOME, FOUND, LISTINGS
from pypet.sim import furnishing, stock
from pypet.sim.words import counted

PRICES = {name: treat.price for name, treat in TREATS.items()} | WEARABLE_PRICES
PRICES |= {piece: listing.price for piece, listing in LISTINGS.items()}


def buy(session: Session, message: Buy) -> None:
    home, item = session.home, message.item
    if item in (*home.wardrobe, *furnishing.owned(home)):
        raise RefusedError(f"You already have the {item}.")
    on_sale = (*TREATS, *WEARABLE_PRICES, *stock.in_stock(home, session.moment))
    if item not in on_sale:
        raise RefusedError(f"{_why_not(session, item)} It sells: {', '.join(on_sale)}.")
    if home.coins < PRICES[item]:
        short = counted(PRICES[item] - home.coins, "coin")
        raise RefusedError(f"You are {short} short. Games earn coins.")
    session.cue("buy")
    if item in LISTINGS:
        _buy_piece(session, item)
        return
    home.coins -= PRICES[item]
    if item in TREATS:
        home.pantry[item] = home.pantry.get(item, 0) + 1
    else:
        home.wardrobe.append(item)


def _why_not(session: Session, item: str) -> str:
    if item in LISTINGS:
        weeks = stock.weeks_until(item, session.moment)
        when = "on Monday" if weeks == 1 else f"{counted(weeks - 1, 'week')} from Monday"
        return f"The shop has the {item} again {when}."
    if item in FOUND or item in BROUGHT_HOME:
        how = "turns up while you are away" if item in FOUND else "comes home from an outing"
        return f"The shop never has the {item}, which {how}."
    return f"The shop has no {item!r}."


def _buy_piece(session: Session, piece: str) -> None:
    """The pet tries it at once, if it is awake."""
    session.preview = None
    session.announce(stock.buy(session.home, piece))
    session.cue("use", piece)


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
