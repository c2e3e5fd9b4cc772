"""The furniture that a home owns, how it comes by more, and where each piece stands."""

from pypet.content.furniture import PIECES, completed, fits
from pypet.content.items import FINDS
from pypet.content.room import SPOTS
from pypet.content.stock import BROUGHT_HOME, FOUND, STARTERS
from pypet.sim.state import Home


def owned(home: Home) -> tuple[str, ...]:
    return *STARTERS, *home.room.pieces


def placed(home: Home) -> dict[str, str]:
    """Each piece in the room, and its spot."""
    return {piece: spot for spot, piece in completed(home.room.layout).items() if piece}


def spot_for(home: Home, piece: str) -> str:
    """Where a piece is, or else where it would go: an empty spot before a taken one."""
    layout = completed(home.room.layout)
    fitting = (spot for spot in SPOTS if fits(piece, spot))
    return min(fitting, key=lambda spot: (layout[spot] != piece, bool(layout[spot])))


def arranged(layout: dict[str, str], piece: str, spot: str) -> dict[str, str]:
    """The layout with a piece that fits in a spot, or with "" none. A toy leaves its other spot."""
    left = {other: "" for other, there in layout.items() if piece and there == piece}
    return layout | left | {spot: piece}


def place(home: Home, piece: str, spot: str) -> None:
    home.room.layout = arranged(home.room.layout, piece, spot)


def gain(home: Home, piece: str) -> None:
    """It goes in the room if a spot has never been filled, and otherwise waits in the cupboard."""
    home.room.pieces.append(piece)
    home.discover(f"piece:{piece}")
    spot = spot_for(home, piece)
    if spot not in home.room.layout and not completed(home.room.layout)[spot]:
        place(home, piece, spot)


def bring_home(home: Home, place: str) -> str:
    """Give the home the piece that comes from this place, and name it; "" if it has it already."""
    for piece, source in BROUGHT_HOME.items():
        if source == place and piece not in home.room.pieces:
            gain(home, piece)
            return piece
    return ""


def next_find(home: Home) -> str:
    """The piece that is due to turn up in place of a small find met before, if any."""
    finds = sum(find in home.discovered for find in FINDS)
    due = (piece for piece, after in FOUND.items() if finds >= after)
    return next((piece for piece in due if piece not in home.room.pieces), "")


def is_tappable(piece: str) -> bool:
    """A tap on the walls or the floor calls the pet over instead."""
    return piece in PIECES and PIECES[piece].kind not in ("wallpaper", "floor", "rug")
