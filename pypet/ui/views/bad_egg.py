"""The screen for a save that cannot be opened."""

from pypet.app.save import SaveError
from pypet.app.session import Session
from pypet.ui.state import Ui
from pypet.ui.views.backups import importer, pets_set_aside
from pypet.ui.views.welcome import card
from pypet.ui.widgets.parts import button, confirmed, note
from pypet.ui.widgets.tree import Node, el


def bad_egg(ui: Ui, session: Session, cause: SaveError) -> Node:
    spare = session.storage.spare
    question = "This save will be set aside, where you can download it or try it again later."
    return card(
        "bad egg",
        "This egg won’t open",
        el("p.callout", str(cause)),
        note("Your save is kept exactly as it is, and nothing is written over it."),
        button("try again", "update", look="main") if cause.newer else None,
        button("use the last good copy", "use_spare", look="plain" if cause.newer else "main")
        if spare
        else None,
        button("download the raw save", "export"),
        confirmed(ui, "start_over", "start anew", question, "yes, start anew"),
        pets_set_aside(session),
        el("details.more", el("summary", "I have a backup"), importer(ui)),
    )
