"""Other people's pets, as the cards that they send."""

from dataclasses import replace

from pypet.saves.card import Card, write

PIP = Card("0a1b2c", "Pip", "teen", "", "sky", "top hat", ("dramatic", "tidy"))


def card(**changes):
    return write(replace(PIP, **changes))


def numbered(number):
    return card(id=f"{number:06x}", name=f"Pet {number}")
