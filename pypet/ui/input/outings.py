"""The buttons of outings and of the album."""

from collections.abc import Callable
from functools import partial

from pypet.app import messages as m
from pypet.sim.outings import album
from pypet.ui.commands import Focus, SendPicture
from pypet.ui.input.navigation import show_tab
from pypet.ui.visit import Action, Visit


def _pick_place(visit: Visit, _action: Action) -> None:
    show_tab(visit, "diary")
    visit.ui.diary_part = "outings"
    visit.commands.append(Focus("#places"))


def _diary_part(visit: Visit, action: Action) -> None:
    visit.ui.diary_part, visit.ui.album_spread = action.arg, 0


def _go_out(visit: Visit, action: Action) -> None:
    length, _, place = action.arg.partition(" ")
    if visit.send(m.GoOut(place, length)):
        show_tab(visit, "chat")
        visit.ui.diary_part = "pages"
        visit.commands.append(Focus("#lcd"))


def _call_home(visit: Visit, _action: Action) -> None:
    if visit.send(m.CallHome()):
        visit.commands.append(Focus("#lcd"))


def _album_spread(visit: Visit, action: Action) -> None:
    visit.ui.album_spread = int(action.arg)
    visit.commands.append(Focus("#album"))


def _see_card(visit: Visit, action: Action) -> None:
    from pypet.ui.views.album import POSTCARDS_PER_SPREAD  # Not needed to boot.

    newer = sum(card.id > int(action.arg) for card in album.newest_first(visit.session.home))
    show_tab(visit, "diary")
    visit.ui.diary_part, visit.ui.album_spread = "album", newer // POSTCARDS_PER_SPREAD
    visit.commands.append(Focus("#album"))


def _send_card(visit: Visit, action: Action, *, share: bool) -> None:
    from pypet.art.pictures.outing_cards import outing_postcard
    from pypet.ui.views.album import short_date, snapshot

    home = visit.session.home
    if card := album.find(home, int(action.arg)):
        png, box = outing_postcard(snapshot(home, card), card.souvenir)
        name = f"pypet-{card.place}-{card.date}.png"
        text = f"{album.caption(home, card)}\n— {short_date(card)}"
        visit.commands.append(SendPicture(name, png, text, box, share=share))


HANDLERS: dict[str, Callable[[Visit, Action], None]] = {
    "pick_place": _pick_place,
    "diary_part": _diary_part,
    "go_out": _go_out,
    "call_home": _call_home,
    "album_spread": _album_spread,
    "see_card": _see_card,
    "save_card": partial(_send_card, share=False),
    "share_card": partial(_send_card, share=True),
}
