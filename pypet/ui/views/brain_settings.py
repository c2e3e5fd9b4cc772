"""The settings' section about the brain: which is in use, why, and the owner's say."""

from pypet.app import brain_choice as choice
from pypet.app.session import Session
from pypet.content.brains import BRAINS
from pypet.ui.state import Ui
from pypet.ui.views.brain_status import brain_status, setback, size_of
from pypet.ui.widgets.parts import button, confirmed, megabytes, note, row, section
from pypet.ui.widgets.tree import Node, el

_ABOUT = {
    "pocket": "The pocket brain is tiny and quick, but cannot follow a conversation.",
    "light": "The light brain suits phones. It talks better, but often loses the thread.",
    "full": "The full brain follows best. It is the slowest, and needs about 1 GB of memory.",
}


def brain_settings(ui: Ui, session: Session) -> Node:
    brains, settings = session.brains, session.home.settings
    active, suited = brains.active.kind if brains.active else "", choice.suited(brains)
    kinds = [
        it for it in reversed(BRAINS) if choice.offered(brains, it) or choice.stored(brains, it)
    ]
    choices = (
        button(f"{it} brain{size_of(brains, it)}", "get_brain", it, aria_pressed=it == active)
        for it in kinds
    )
    newer = None if brains.downloading or settings.brain == "none" else choice.upgrade(session)
    why = setback(session) or f"The {suited} brain should suit this device."
    question = session.named("{me} keeps everything, but dozes until a brain is downloaded again.")
    return section(
        "Brain",
        el("p", f"The {active} brain is in use." if active else "No brain is running."),
        note(" ".join(_ABOUT.get(kind, "") for kind in kinds)) if kinds else None,
        note(why) if kinds and not (settings.brain_news and setback(session)) else None,
        brain_status(session),
        row(*choices),
        row(button(f"let PyPet choose{size_of(brains, suited)}", "get_brain", "ask"))
        if kinds and settings.brain in BRAINS
        else None,
        row(button(f"get the newer brain ({megabytes(newer.bytes)})", "allow_download", newer.kind))
        if newer
        else None,
        confirmed(ui, "delete_brains", "delete the brain", question, "delete it")
        if brains.stored
        else None,
    )
