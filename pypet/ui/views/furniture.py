"""Furniture in the shop tab: this week's stock, and the page for furnishing the room."""

from collections import Counter

from pypet.app.session import Preview, Session
from pypet.content.callers import CALLERS
from pypet.content.furniture import PIECES, completed, fits
from pypet.content.room import SPOTS
from pypet.content.stock import FOUND, LISTINGS, WEEKS
from pypet.sim import furnishing, stock
from pypet.sim.state import Home
from pypet.sim.words import counted
from pypet.sim.world import season_at
from pypet.ui.widgets.parts import button, note, section
from pypet.ui.widgets.pictures import icon, thumbnail
from pypet.ui.widgets.tree import Child, Node, el

# In the order of the list, from the ceiling down, each with a name that fits its button.
_SPOT_NAMES = {
    "wallpaper": "walls", "lamp": "lamp", "wall": "picture", "corner": "corner", "nook": "nook",
    "bed": "bed", "floor": "floor", "rug": "rug", "left toy": "left toy", "right toy": "right toy",
}  # fmt: skip


def _tile(*children: Child, action: str, arg: str, **attrs: object) -> Node:
    return el("button.piece", *children, type="button", data_do=action, data_arg=arg, **attrs)


def stock_section(session: Session) -> Node:
    home, tried = session.home, session.preview.piece if session.preview else ""
    stocked, tiles = stock.in_stock(home, session.moment), []
    for piece in stocked:
        price = LISTINGS[piece].price
        tiles.append(
            _tile(
                thumbnail(piece),
                el("span", piece),
                " ",
                el("b.price", icon("coin"), str(price)),
                action="try",
                arg=piece,
                aria_label=f"{piece}, {price} coins",
                aria_expanded=piece == tried,
                key=piece,
            )
        )
        # Next after its tile for the keyboard; the style sheet shows it below them all.
        tiles += [_trial(home, piece)] if piece == tried else []
    return section(
        "This week’s furniture",
        el("div.pieces", *tiles) if stocked else None,
        note(_turnover(session, stocked)),
    )


def _trial(home: Home, piece: str) -> Node:
    price = LISTINGS[piece].price
    label, off = f"buy {piece} for {price} coins", home.coins < price
    buy = button("buy", "buy_piece", piece, look="main", off=off, aria_label=label)
    return el(
        "div.trial",
        el("p", el("b", f"{piece}, {price} coins"), _about(home, piece)),
        buy,
        key="trial",
    )


def _about(home: Home, piece: str) -> str:
    for name, caller in CALLERS.items():
        if piece in caller.drawn_by:
            who = f"{name} likes it." if name in home.room.calls else "It may draw a caller."
            return f"{PIECES[piece].about} {who}"
    return PIECES[piece].about


def _turnover(session: Session, stocked: list[str]) -> str:
    home = session.home
    if all(piece in home.room.pieces for piece in LISTINGS):
        return "You have every piece that the shop sells."
    season = season_at(session.moment, southern=home.settings.southern)
    staying = [piece for piece in stocked if LISTINGS[piece].season == season]
    parts = (
        "Tap a piece to see it in the room." if stocked else "You have all of this week’s.",
        f"The stock changes on Monday, and every piece is back within {len(WEEKS)} weeks.",
        f"Here all {season}: {', '.join(staying)}." if staying else "",
    )
    return " ".join(filter(None, parts))


def furnishing_page(home: Home, preview: Preview) -> list[Node | None]:
    layout, spot, owned = completed(home.room.layout), preview.spot, furnishing.owned(home)
    unchanged = layout == completed(preview.layout_before)
    header = el(
        "header",
        el("h2", "Furnish"),
        None if unchanged else button("undo", "restore_layout", aria_label="undo the changes"),
        button("done", "end_preview", look="main"),
    )
    spots = (
        _tile(
            _picture(layout[name]),
            el("span", label),
            action="spot",
            arg=name,
            aria_label=f"{label}: {layout[name] or 'empty'}",
            aria_pressed=name == spot,
        )
        for name, label in _SPOT_NAMES.items()
    )
    choices = (
        _tile(
            _picture(piece),
            el("span", piece or "nothing"),
            action="place",
            arg=piece,
            aria_pressed=piece == layout[spot],
            key=f"choice {piece}",
        )
        for piece in (*owned, "")
        if fits(piece, spot)
    )
    page = el(
        "section.section.furnishing",
        header,
        el("div.pieces.spots", *spots, role="group", aria_label="spots"),
        el("div.pieces", *choices, role="group", aria_label=SPOTS[spot].label),
        note(_about(home, layout[spot])) if layout[spot] else None,
        note(_still_to_get(owned, spot)),
        key="furnishing",
        tabindex="-1",
    )
    return [page]


def _picture(piece: str) -> Node:
    return thumbnail(piece) if piece else el("span.thumbnail.vacant")


def _still_to_get(owned: tuple[str, ...], spot: str) -> str:
    sources = Counter(
        "from the shop" if it in LISTINGS else "to be found" if it in FOUND else "from outings"
        for it in PIECES
        if fits(it, spot) and it not in owned
    )
    more = ", ".join(f"{count} {source}" for source, count in sources.most_common())
    total = f"You have {len(owned)} of {counted(len(PIECES), 'piece')}."
    return f"More for this spot: {more}. {total}" if more else total
