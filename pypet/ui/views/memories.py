"""The memories tab: the book of the owner's world, to search, correct and delete from."""

from collections import defaultdict

from pypet.app.session import Session
from pypet.content import tuning
from pypet.sim.memory import calendar, filing
from pypet.sim.memory.sections import COMING, LIKES, PEOPLE, REST, SECTIONS, TAUGHT, section_of
from pypet.sim.state import Memory
from pypet.sim.words import counted
from pypet.ui.state import Ui
from pypet.ui.views.book_entries import card
from pypet.ui.widgets.parts import button, empty, note, row, text_field
from pypet.ui.widgets.pictures import icon
from pypet.ui.widgets.tree import Node, el

_SEARCHABLE_FROM = 8
_RELATED_SHOWN = 12
_PASSING = "Said in passing"
_ICONS = {
    COMING: "star",
    PEOPLE: "house",
    LIKES: "heart",
    TAUGHT: "record",
    REST: "book",
    _PASSING: "chat",
}

Entry = list[Memory]
"""A memory, and after it those that it superseded."""


def memories(ui: Ui, session: Session) -> list[Node | None]:
    filed, remarks = session.home.memories, filing.remarks(session.home)
    about = f"In your own words: {len(filed):,} of {tuning.MAX_MEMORIES:,} memories."
    invitation = session.named("Nothing yet. Tell {me} about your day, your dog or your dinner.")
    searchable = ui.memory_search or len(filed) + len(remarks) >= _SEARCHABLE_FROM
    search = text_field("search", "memory_search", ui.memory_search, data_input="memory_search")
    parts: dict[str, list[Entry]] = {title: [] for title in SECTIONS}
    moment = session.moment
    for entry in _found(ui, _entries(filed)):
        parts[section_of(entry[0], moment)].append(entry)
    parts[COMING].sort(key=lambda entry: calendar.day_of(entry[0], moment.date()))
    parts[_PASSING] = _found(ui, [[remark] for remark in reversed(remarks)])
    return [
        _forgotten(ui, session),
        el(
            "section.section",
            el("h2", session.named("{me}'s book of you")),
            note(about) if filed else empty("memory", invitation),
            search if searchable else None,
            note("None has that.") if ui.memory_search and not any(parts.values()) else None,
            key="book",
        ),
        *(_part(ui, session, title, entries) for title, entries in parts.items() if entries),
    ]


def _entries(filed: list[Memory]) -> list[Entry]:
    """Newest first. One whose successor has been deleted is an entry of its own."""
    entries: list[Entry] = []
    holding: dict[int, Entry] = {}
    for memory in reversed(filed):
        entry = holding.get(memory.replaced_by) if memory.replaced_by else None
        if entry is None:
            entries.append(entry := [])
        entry.append(memory)
        holding[memory.id] = entry
    return entries


def _found(ui: Ui, entries: list[Entry]) -> list[Entry]:
    words = ui.memory_search.casefold().split()

    def matches(memory: Memory) -> bool:
        searched = f"{memory.topic} {memory.asked} {memory.text}".casefold()
        return all(word in searched for word in words)

    return [entry for entry in entries if any(map(matches, entry))] if words else entries


def _part(ui: Ui, session: Session, title: str, entries: list[Entry]) -> Node:
    """All that is known of one person, or under one topic, shares a card. Each plan has its own."""
    cards: defaultdict[str | int, list[Entry]] = defaultdict(list)
    for entry in entries[: ui.memories_shown]:
        topic = entry[-1].topic.casefold()
        cards[topic if topic and title != COMING else entry[0].id].append(entry)
    rest = len(entries) - ui.memories_shown
    more = button(f"show more ({rest:,})", "more_memories", look="link")
    passing = session.named("{me} can recall these too, until they scroll out of the chat.")
    return el(
        "section.section.book",
        el("h3", icon(_ICONS[title]), title, el("span.note", f"{len(entries):,}")),
        note(passing) if title == _PASSING else None,
        el(
            "ul.cards",
            *(
                card(ui, session, each, coming=title == COMING, editable=title != _PASSING)
                for each in cards.values()
            ),
        ),
        row(more) if rest > 0 else None,
        key=title,
    )


def _forgotten(ui: Ui, session: Session) -> Node | None:
    """What was just deleted, with a way back, and the offer to remove what else tells of it."""
    if not (session.forgotten and ui.shows_forgotten):
        return None
    last = session.forgotten[-1]
    related, offer = last.related, []
    if related:
        lines = [el("li", line, dir="auto") for line in related[:_RELATED_SHOWN]]
        more = len(related) - len(lines)
        offer = [
            el("p", f"{counted(len(related), 'other line')} may be about the same thing:"),
            el("ul", *lines, el("li", f"and {more} more") if more else None),
        ]
    return el(
        "div.forgotten",
        el("p", el("b", "Forgotten: "), el("bdi", last.memory.text), role="status"),
        *offer,
        row(
            button("remove those too", "forget_related", look="danger") if related else None,
            button("keep them" if related else "done", "close_forgotten"),
            button("undo", "undo_forgetting", look="link"),
        ),
        id="forgotten",
        tabindex="-1",
        data_unkept=True,
        key=f"forgotten-{last.memory.id}",
    )
