"""The furniture in the shop, which turns with the week and the season."""

from datetime import datetime

from pypet.content.stock import LISTINGS, WEEKS
from pypet.sim import furnishing
from pypet.sim.history.recording import record
from pypet.sim.state import Event, Home
from pypet.sim.world import season_at


def weeks_until(piece: str, moment: datetime) -> int:
    """How many Mondays from now its week begins, or 0 during it."""
    this_week = (moment.toordinal() - 1) // 7
    its_week = next(number for number, week in enumerate(WEEKS) if piece in week)
    return (its_week - this_week) % len(WEEKS)


def in_stock(home: Home, moment: datetime) -> list[str]:
    """This week's pieces and the season's, cheapest first, without those that the home has."""
    season = season_at(moment, southern=home.settings.southern)
    stocked = (
        piece
        for piece, listing in LISTINGS.items()
        if piece not in home.room.pieces
        and (listing.season == season or weeks_until(piece, moment) == 0)
    )
    return sorted(stocked, key=lambda piece: LISTINGS[piece].price)


def buy(home: Home, piece: str) -> Event:
    """Pay for a piece that the home can afford, and put it in the room."""
    home.coins -= LISTINGS[piece].price
    furnishing.gain(home, piece)
    furnishing.place(home, piece, furnishing.spot_for(home, piece))
    return record(home, "bought", piece)
