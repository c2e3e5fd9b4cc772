"""The furniture that a home owns, how it comes by more, and where each piece stands."""

from pypet.content.furniture import completed
from pypet.content.stock import BROUGHT_HOME, STARTERS
from pypet.sim.state import Home


def owned(home: Home) -> tuple[str, ...]:
    return *STARTERS, *home.room.pieces


def gain(home: Home, piece: str) -> None:
    home.room.pieces.append(piece)
    home.discover(f"piece:{piece}")


def bring_home(home: Home, place: str) -> str:
    """Give the home the piece that comes from this place, and name it; "" if it has it already."""
    for piece, source in BROUGHT_HOME.items():
        if source == place and piece not in home.room.pieces:
            gain(home, piece)
            return piece
    return ""


def place(home: Home, piece: str, spot: str) -> None:
    """Put a piece that fits in a spot, or with "" empty it. A toy leaves its other spot."""
    for other, there in completed(home.room.layout).items():
        if piece and there == piece and other != spot:
            home.room.layout[other] = ""
    home.room.layout[spot] = piece
