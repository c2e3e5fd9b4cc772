"""The album of postcards, and a postcard where the chat and the diary show one."""

from datetime import date
from functools import lru_cache
from typing import TYPE_CHECKING

from pypet.content.outings import PLACES
from pypet.sim.outings import album
from pypet.sim.outings.album import Postcard
from pypet.sim.state import Home
from pypet.sim.words import a, counted
from pypet.ui.state import Ui
from pypet.ui.widgets.parts import button, empty, note, pager, row
from pypet.ui.widgets.pictures import icon, photo
from pypet.ui.widgets.tree import Node, el

if TYPE_CHECKING:
    from pypet.art.places.outings.picture import Snapshot

POSTCARDS_PER_SPREAD = 6


def album_section(ui: Ui, home: Home) -> Node:
    start = ui.album_spread * POSTCARDS_PER_SPREAD
    shown = map(album.unpacked, home.album[::-1][start : start + POSTCARDS_PER_SPREAD])
    count = el("span.note", f" {counted(len(home.album), 'postcard')}") if home.album else None
    return el(
        "section.section",
        el("h2", "Album", count, id="album", tabindex="-1"),
        el("div.postcards", *(_card(ui, home, card) for card in shown))
        if home.album
        else empty("stamp", "No postcards yet. Outings bring them home."),
        pager("album_spread", ui.album_spread, -(-len(home.album) // POSTCARDS_PER_SPREAD)),
        key="album",
    )


def short_date(card: Postcard) -> str:
    day = date.fromisoformat(card.date)
    return f"{day.day} {day:%B} {day.year}"


def _card(ui: Ui, home: Home, card: Postcard) -> Node:
    title, when = PLACES[card.place].title, short_date(card)
    keeps = (
        button(verb, f"{verb}_card", str(card.id), aria_label=f"{verb} {title}, {when}")
        for verb in (("save", "share") if ui.device.shares_files else ("save",))
    )
    rare = el("span.promise", "rare") if card.story.rarity == "rare" else None
    return el(
        "article.postcard",
        el("span.view", _picture(home, card), rare),
        el(
            "div",
            el("h3", title),
            note(el("time", when, datetime=card.date)),
            el("p", album.in_full(home, card)),
            el("span.chip", icon(card.souvenir), card.souvenir),
        ),
        row(*keeps),
        key=card.id,
    )


def in_chat(home: Home, card_id: int, *, pictured: bool) -> Node | None:
    card = album.find(home, card_id)
    if card is None:
        return None
    words = el("p", album.in_full(home, card))
    link = button("see the album", "see_card", str(card.id), look="link")
    return el("div.arrived", _picture(home, card) if pictured else None, el("div", words, link))


def in_diary(home: Home, generation: int, day: str) -> Node | None:
    """What the day's postcards say, under whatever the pet wrote of it."""
    cards = album.of_day(home, generation, day)
    stories = (el("li", icon(it.souvenir), album.caption(home, it)) for it in cards)
    return el("ul.pasted", *stories, aria_label="postcards") if cards else None


def snapshot(home: Home, card: Postcard) -> "Snapshot":
    from pypet.art.places.outings.picture import Snapshot  # Not needed to boot.

    day = card.weather, card.season, card.part
    looks = card.stage, card.form, album.sender(home, card).colour, card.wearing
    return Snapshot(card.place, card.happening, *day, *looks)


def _picture(home: Home, card: Postcard) -> Node:
    dressed = f" in {a(card.wearing)}" if card.wearing else ""
    alt = (
        f"{album.sender(home, card).name}{dressed} at {PLACES[card.place].phrase}, "
        f"on {a(card.weather)} {card.season} {card.part}"
    )
    return _drawn(snapshot(home, card), alt)


@lru_cache(maxsize=4 * POSTCARDS_PER_SPREAD)
def _drawn(shot: "Snapshot", alt: str) -> Node:
    from pypet.art.pictures.outing_cards import thumbnail_png

    return photo(thumbnail_png(shot), alt)
