"""The memories tab: all that the pet holds about its owner, to search, correct and delete."""

from pypet.app.session import Session
from pypet.content import tuning
from pypet.sim.memory import filing
from pypet.sim.state import Memory
from pypet.sim.words import counted
from pypet.sim.world import wall_time
from pypet.ui.state import Ui
from pypet.ui.widgets.parts import button, empty, error, note, row, section, submit, text_field
from pypet.ui.widgets.tree import Node, el

_SEARCHABLE_FROM = 8
_RELATED_SHOWN = 12


def memories(ui: Ui, session: Session) -> list[Node | None]:
    filed, remarks = session.home.memories, filing.remarks(session.home)
    about = f"In your own words, newest first: {len(filed):,} of {tuning.MAX_MEMORIES:,}."
    invitation = session.named("Nothing yet. Tell {me} about your day, your dog or your dinner.")
    passing = session.named("{me} can recall these too, until they scroll out of the chat.")
    searchable = ui.memory_search or len(filed) + len(remarks) >= _SEARCHABLE_FROM
    search = text_field("search", "memory_search", ui.memory_search, data_input="memory_search")
    return [
        _forgotten(ui, session),
        section(
            session.named("What {me} remembers"),
            note(about) if filed else empty("memory", invitation),
            search if searchable else None,
            *_listing(ui, session, filed, editable=True),
        ),
        section("Said in passing", note(passing), *_listing(ui, session, remarks, editable=False))
        if remarks
        else None,
    ]


def _listing(ui: Ui, session: Session, kept: list[Memory], *, editable: bool) -> list[Node | None]:
    words = ui.memory_search.casefold().split()
    found = [it for it in kept if all(w in f"{it.topic} {it.text}".casefold() for w in words)]
    items = [
        _editor(ui, memory) if ui.editing == memory.id else _memory(session, memory, editable)
        for memory in reversed(found[-ui.memories_shown :])
    ]
    rest = len(found) - len(items)
    return [
        el("ul.memories", *items) if items else note("None has that.") if kept else None,
        row(button(f"show older ({rest:,} more)", "more_memories", look="link")) if rest else None,
    ]


def _memory(session: Session, memory: Memory, editable: bool) -> Node:
    at, said = str(memory.id), f"memory-{memory.id}"
    when = wall_time(memory.at, session.zone)
    label = [memory.topic, f"{when.day} {when:%b %Y}" if memory.at else ""]
    label += ["since corrected"] if memory.replaced_by else []

    def action(name: str, does: str, button_id: str | None = None) -> Node:
        return button(name, does, at, look="link", aria_describedby=said, id=button_id)

    change = ("still true", "reinstate") if memory.replaced_by else ("correct", "edit")
    return el(
        "li.memory",
        el(
            "div",
            el("b", " · ".join(filter(None, label))),
            el("p", memory.text, id=said, dir="auto"),
        ),
        action(*change, f"edit-{at}") if editable else None,
        action("delete", "forget"),
        data_replaced=bool(memory.replaced_by),
        key=said,
    )


def _editor(ui: Ui, memory: Memory) -> Node:
    form = el(
        "form",
        text_field("memory", "memory", memory.text, id="memory"),
        text_field("topic", "topic", memory.topic),
        error(ui, "memory"),
        row(submit("save", "main"), button("cancel", "cancel")),
        data_do="correct",
    )
    return el("li.memory", form, key=f"editor-{memory.id}")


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
