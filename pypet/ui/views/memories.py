"""The memories tab: what the pet was told, to read, correct and delete."""

from pypet.app.session import Session
from pypet.content import tuning
from pypet.sim.state import Memory
from pypet.ui.state import Ui
from pypet.ui.widgets.parts import button, empty, error, note, row, section, submit, text_field
from pypet.ui.widgets.tree import Node, el


def memories(ui: Ui, session: Session) -> list[Node | None]:
    kept = session.home.memories
    items = [
        _editor(ui, memory) if ui.editing == (index, memory.text) else _memory(index, memory)
        for index, memory in enumerate(kept)
    ]
    about = f"In your own words, newest first. There is room for {tuning.MAX_MEMORIES}."
    invitation = session.named("Nothing yet. Tell {me} about your day, your dog or your dinner.")
    return [
        section(
            session.named("What {me} remembers"),
            note(about) if kept else empty("memory", invitation),
            el("ul.memories", *reversed(items)) if kept else None,
        )
    ]


def _memory(index: int, memory: Memory) -> Node:
    at, said = str(index), f"memory-{index}"
    return el(
        "li.memory",
        el("div", el("b", memory.topic), el("p", memory.text, id=said, dir="auto")),
        button("correct", "edit", at, look="link", id=f"edit-{at}", aria_describedby=said),
        button("delete", "forget", at, look="link", aria_describedby=said),
        key=said,
    )


def _editor(ui: Ui, memory: Memory) -> Node:
    form = el(
        "form",
        text_field(memory.topic or "memory", "memory", memory.text, id="memory"),
        error(ui, "memory"),
        row(submit("save", "main"), button("cancel", "cancel")),
        data_do="correct",
    )
    return el("li.memory", form, key=f"editor-{memory.text}")
