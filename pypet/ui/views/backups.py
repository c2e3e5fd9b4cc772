"""Moving a pet in and out: export, import and undo."""

from pypet.app.session import Session
from pypet.content import tuning
from pypet.ui.state import Ui
from pypet.ui.widgets.parts import button, error, row, submit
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


def undo_button(session: Session) -> Node | None:
    if not session.storage.undo:
        return None
    return row(button("undo: bring back the earlier pet", "undo"))
