"""What the buttons of the memories tab do. Each names a memory by its id, never by its row."""

from collections.abc import Callable

from pypet.app import messages as m
from pypet.sim.memory import filing
from pypet.ui.commands import Focus
from pypet.ui.input import navigation
from pypet.ui.state import MEMORIES_SHOWN
from pypet.ui.visit import Action, Visit


def _index(visit: Visit, memory_id: int | None) -> int:
    """Where the memory is now. If it has gone, the app refuses this and says so."""
    ids = [memory.id for memory in filing.listed(visit.session.home)]
    return ids.index(memory_id) if memory_id is not None and memory_id in ids else -1


def _edit(visit: Visit, action: Action) -> None:
    visit.ui.editing = int(action.arg)
    visit.ui.errors.pop("memory", None)
    visit.commands.append(Focus("#memory"))


def _correct(visit: Visit, action: Action) -> None:
    index, form = _index(visit, visit.ui.editing), action.fields
    if visit.send(
        m.EditMemory(index, form["memory"], form.get("topic"), form.get("day", "")), form="memory"
    ):
        navigation.cancel(visit, action)


def _reinstate(visit: Visit, action: Action) -> None:
    visit.send(m.ReinstateMemory(_index(visit, int(action.arg))))


def _forget(visit: Visit, action: Action) -> None:
    visit.ui.editing = None
    if visit.send(m.ForgetMemory(_index(visit, int(action.arg)))):
        visit.ui.shows_forgotten = True
        visit.commands.append(Focus("#forgotten"))


def _forget_related(visit: Visit, _action: Action) -> None:
    visit.send(m.ForgetRelated())
    visit.commands.append(Focus("#forgotten"))


def _undo(visit: Visit, action: Action) -> None:
    if visit.send(m.UndoForgetting()) and not visit.session.forgotten:
        _close(visit, action)


def _close(visit: Visit, _action: Action) -> None:
    visit.ui.shows_forgotten = False
    visit.commands.append(Focus("#sheet"))


def _take_back(visit: Visit, action: Action) -> None:
    if visit.send(m.TakeBack(int(action.arg))):
        visit.toast("Undone.")


def _more(visit: Visit, _action: Action) -> None:
    visit.ui.memories_shown += MEMORIES_SHOWN


HANDLERS: dict[str, Callable[[Visit, Action], None]] = {
    "edit": _edit,
    "correct": _correct,
    "reinstate": _reinstate,
    "forget": _forget,
    "forget_related": _forget_related,
    "undo_forgetting": _undo,
    "close_forgotten": _close,
    "take_back": _take_back,
    "more_memories": _more,
}
