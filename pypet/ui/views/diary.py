"""The diary tab: today so far and every pet's pages, the album, and the places to go."""

from datetime import date

from pypet.app.session import Session
from pypet.sim.history.day_log import log_of
from pypet.sim.state import DiaryPage
from pypet.ui.state import Ui
from pypet.ui.views.album import album_section, in_diary
from pypet.ui.views.outings import picker
from pypet.ui.widgets.parts import button, empty, note, pager, row, section
from pypet.ui.widgets.pictures import icon
from pypet.ui.widgets.tree import Node, el

PAGES_PER_SPREAD = 7


def pages_of(ui: Ui, session: Session) -> list[DiaryPage]:
    home = session.home
    return home.diary if ui.diary_of is None else home.lineage[ui.diary_of].diary


def long_date(iso: str) -> str:
    day = date.fromisoformat(iso)
    return f"{day:%A} {day.day} {day:%B} {day.year}"


def diary(ui: Ui, session: Session) -> list[Node | None]:
    pet = session.home.living
    parts = ("pages", "album", "outings") if pet else ("pages", "album")
    choices = (button(it, "diary_part", it, aria_pressed=it == ui.diary_part) for it in parts)
    switcher = el("div.row.diary-parts", *choices, role="group", aria_label="parts of the diary")
    if ui.diary_part == "outings" and pet:
        return [switcher, picker(session, pet)]
    if ui.diary_part == "album":
        return [switcher, album_section(ui, session.home)]
    return [switcher, *_pages(ui, session)]


def _pages(ui: Ui, session: Session) -> list[Node | None]:
    home = session.home
    generation = len(home.lineage) if ui.diary_of is None else ui.diary_of
    newest_first = pages_of(ui, session)[::-1]
    start = ui.diary_spread * PAGES_PER_SPREAD
    shown = newest_first[start : start + PAGES_PER_SPREAD]
    pages = (_page(page, in_diary(home, generation, page.date)) for page in shown)
    waiting = "No pages yet. They are written at bedtime, or the next day."
    return [
        _today(session) if session.home.living else None,
        section(
            "Pages",
            _authors(ui, session),
            el("div.pages", *pages, id="pages", tabindex="-1"),
            None if shown else empty("book", waiting if ui.diary_of is None else "No pages."),
            pager("diary_spread", ui.diary_spread, -(-len(newest_first) // PAGES_PER_SPREAD)),
        ),
    ]


def _today(session: Session) -> Node:
    entries = log_of(session.home, session.home.today.date)
    return section(
        "Today so far",
        _log(entries) if entries else note("Nothing yet. The day is young."),
        row(button("save this moment as a postcard", "postcard", picture="stamp")),
    )


def _log(entries: list[str]) -> Node:
    return el("ul.today", *(el("li", entry) for entry in entries))


def _authors(ui: Ui, session: Session) -> Node | None:
    home = session.home
    if not (home.lineage and home.pet):
        return None
    earlier = [(str(index), pet.name) for index, pet in enumerate(home.lineage)]
    chosen = "" if ui.diary_of is None else str(ui.diary_of)
    choices = (
        button(name, "diary_of", index, aria_pressed=index == chosen)
        for index, name in [("", home.pet.name), *reversed(earlier)]
    )
    return el("div.row", *choices, role="group", aria_label="whose diary")


def _page(page: DiaryPage, postcards: Node | None) -> Node:
    return el(
        "article.page",
        el(
            "header",
            el("h3", f"Day {page.day}"),
            el("time", long_date(page.date), datetime=page.date),
            icon(page.weather, page.weather),
        ),
        _log(page.text.splitlines()) if page.plain else el("p", page.text, dir="auto"),
        postcards,
        el(
            "footer",
            el("span.doodles", *(icon(name, f"a doodle: {name}") for name in page.doodles)),
            button(
                "postcard",
                "postcard",
                page.date,
                look="link",
                aria_label=f"postcard of day {page.day}",
            ),
        ),
        key=page.date,
    )
