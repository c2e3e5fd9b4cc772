"""A card in the book: a topic, and the owner's words with when and how they were meant."""

from pypet.app.session import Session
from pypet.content.lessons import LESSONS
from pypet.sim.memory import calendar
from pypet.sim.state import Memory
from pypet.sim.world import wall_time
from pypet.ui.state import Ui
from pypet.ui.widgets.parts import button, error, row, submit, text_field
from pypet.ui.widgets.tree import Node, el

_KINDS = {"deny": "not so", "wish": "a wish", "change": "a change", "loss": "remembered"}
_KINDS |= {kind: f"a {kind}" for kind in LESSONS}
_ENDINGS = {"change": "before", "loss": "before", "joke": "a joke"}


def card(
    ui: Ui, session: Session, entries: list[list[Memory]], *, coming: bool, editable: bool
) -> Node:
    first = entries[0][0]
    lines = (
        _editor(ui, memory) if ui.editing == memory.id else _line(session, memory, editable)
        for entry in entries
        for memory in entry
    )
    topic, today = entries[0][-1].topic, session.moment.date()
    soon = el("span.soon", calendar.from_today(first, today)) if coming else None
    day = calendar.day_of(first, today) if coming else None
    return el(
        "li.topic",
        el("time.leaf", el("span", f"{day:%b}"), el("b", str(day.day)), datetime=day.isoformat())
        if day
        else None,
        el("div", el("h4", el("bdi", topic), soon) if topic else None, el("ul", *lines)),
        key=f"card-{first.id}",
    )


def _line(session: Session, memory: Memory, editable: bool) -> Node:
    at, said = str(memory.id), f"memory-{memory.id}"
    when = wall_time(memory.at, session.zone)
    meant = (
        _ENDINGS.get(memory.ended, "corrected") if memory.replaced_by else _KINDS.get(memory.kind)
    )
    dated = bool(memory.days) and (len(memory.days) > 1 or calendar.is_over(memory, session.moment))
    facts = [
        f"said {when.day} {when:%b %Y}" if memory.at else "",
        f"for {calendar.in_full(memory)}" if dated else "",
    ]

    def action(name: str, does: str, button_id: str | None = None) -> Node:
        return button(name, does, at, look="link", aria_describedby=said, id=button_id)

    change = ("still true", "reinstate") if memory.replaced_by else ("correct", "edit")
    return el(
        "li.memory",
        el("i.asked", memory.asked) if memory.asked else None,
        el("p", memory.text, id=said, dir="auto"),
        el(
            "div.about",
            el("span.note", el("b", meant) if meant else None, ", ".join(filter(None, facts))),
            action(*change, f"edit-{at}") if editable else None,
            action("delete", "forget"),
        ),
        data_ended=(memory.ended or "correct") if memory.replaced_by else None,
        key=said,
    )


def _editor(ui: Ui, memory: Memory) -> Node:
    form = el(
        "form",
        text_field("memory", "memory", memory.text, id="memory"),
        text_field("topic", "topic", memory.topic),
        text_field("day", "day", memory.days[0], type="date") if memory.days else None,
        error(ui, "memory"),
        row(submit("save", "main"), button("cancel", "cancel")),
        data_do="correct",
    )
    return el("li.memory", form, key=f"editor-{memory.id}")
