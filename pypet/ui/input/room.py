"""What the shop's furniture and the furnishing page do when they are pressed."""

from collections.abc import Callable

from pypet.app import messages as m
from pypet.content.furniture import completed
from pypet.sim.furnishing import spot_for
from pypet.ui.commands import Focus
from pypet.ui.visit import Action, Visit

_FIRST_SPOT = "nook"


def end_preview(visit: Visit, _action: Action | None = None) -> None:
    """Stop furnishing, or trying a piece, and go back to the button that began it."""
    if preview := visit.session.preview:
        visit.send(m.Highlight())
        opener = f'[data-do="try"][data-arg="{preview.piece}"]' if preview.piece else "#furnish"
        visit.commands.append(Focus(opener))


def _try(visit: Visit, action: Action) -> None:
    preview = visit.session.preview
    if preview and preview.piece == action.arg:
        end_preview(visit)
    else:
        visit.send(m.Highlight(spot_for(visit.session.home, action.arg), action.arg))


def _buy_piece(visit: Visit, action: Action) -> None:
    home, piece = visit.session.home, action.arg
    replaced = completed(home.room.layout)[spot_for(home, piece)]
    if visit.send(m.Buy(piece)):
        kept = f" Furnish to bring back the {replaced}." if replaced else ""
        visit.toast(f"The {piece} went into the room.{kept}")
        visit.commands.append(Focus("#furnish"))


def _furnish(visit: Visit, _action: Action) -> None:
    """It opens on the spot of the newest piece."""
    home = visit.session.home
    spot = spot_for(home, home.room.pieces[-1]) if home.room.pieces else _FIRST_SPOT
    visit.send(m.Highlight(spot))
    visit.commands.append(Focus(f'[data-do="spot"][data-arg="{spot}"]'))


def _spot(visit: Visit, action: Action) -> None:
    visit.send(m.Highlight(action.arg))


def _place(visit: Visit, action: Action) -> None:
    if preview := visit.session.preview:
        visit.send(m.Place(action.arg, preview.spot))


def _restore_layout(visit: Visit, _action: Action) -> None:
    visit.send(m.RestoreLayout())


HANDLERS: dict[str, Callable[[Visit, Action], None]] = {
    "try": _try,
    "buy_piece": _buy_piece,
    "furnish": _furnish,
    "spot": _spot,
    "place": _place,
    "restore_layout": _restore_layout,
    "end_preview": end_preview,
}
