"""Moving a pet in and out: export, import, and the pets that were set aside."""

from pypet.app.save.replacing import SetAside, set_aside
from pypet.app.session import Session
from pypet.content import tuning
from pypet.ui.state import Ui
from pypet.ui.views.description import kind_of
from pypet.ui.widgets.parts import button, error, note, row, submit
from pypet.ui.widgets.tree import Node, el


def exporter() -> Node:
    return row(button("export as a file", "export"), button("copy as text", "copy"))


def importer(ui: Ui) -> Node:
    chooser = el(
        "input.unseen", type="file", data_do="import_file", data_max_bytes=tuning.MAX_SAVE_BYTES
    )
    paste = el("textarea", name="save", rows=2, aria_describedby="import-error")
    return el(
        "form.importer",
        row(el("label.button.plain", "import from a file", chooser)),
        el("label.field", el("span", "or paste a save"), paste),
        error(ui, "import"),
        row(submit("import the text")),
        data_do="import_text",
    )


def pets_set_aside(session: Session) -> Node | None:
    entries = set_aside(session)
    if not entries:
        return None
    swap = "Bringing one back sets the present pet aside." if session.home.pet else None
    return el(
        "div.set-aside",
        el("h3", "Set aside"),
        el("ul.memories", *map(_set_aside, entries)),
        note("No time passes for a pet that is set aside. ", swap),
    )


def _set_aside(entry: SetAside) -> Node:
    home = entry.home
    if home is None:
        name, about = "a save that would not open", "kept as it was"
    elif home.pet is None:
        name, about = "an egg", f"after {home.lineage[-1].name}" if home.lineage else ""
    else:
        name = home.pet.name
        about = f"{kind_of(home.pet.stage, home.pet.form)} · day {home.today.number}"
    at, back = entry.id, "bring back" if home else "try again"
    return el(
        "li.memory",
        el("div", el("p", name, dir="auto"), el("b", about)),
        button(back, "bring_back", at, look="link", aria_label=f"{back}: {name}"),
        button("download", "export_set_aside", at, look="link", aria_label=f"download {name}"),
        key=entry.id,
    )
