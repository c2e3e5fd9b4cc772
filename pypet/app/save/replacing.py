"""One home making way for another: import, starting over, undo, and the spare copy.

The present pet is written to its own key before anything replaces it, and a pet brought back
leaves that key only once it is saved. So each is in storage at every moment, whichever write fails.
"""

from pypet.app import messages as m
from pypet.app import save
from pypet.app.effects import Refusal, SaveFile, Store, Toast
from pypet.app.limits import RefusedError
from pypet.app.save import autosave
from pypet.app.session import Move, Session
from pypet.sim.state import Home

_MAX_SET_ASIDE = 5


def import_save(session: Session, message: m.Import) -> None:
    home = _read(message.data)
    news = f"{home.pet.name if home.pet else 'The save'} has moved in."
    _begin(session, Move(home, [*session.storage.aside, *_present(session)], news))


def start_over(session: Session, _message: m.StartOver) -> None:
    _begin(session, Move(Home(), [*session.storage.aside, *_present(session)]))


def undo(session: Session, _message: m.Undo) -> None:
    """The present pet goes to the back of the queue, so undoing again reaches each in turn."""
    aside = list(session.storage.aside)
    text = next((text for text in reversed(aside) if autosave.opens(text)), session.storage.undo)
    if not text:
        raise RefusedError("There is nothing to undo.")
    aside.remove(text)
    _begin(session, Move(_read(text), [*_present(session), *aside]), returning=text)


def use_spare(session: Session, _message: m.UseSpare) -> None:
    storage = session.storage
    if not (storage.bad and storage.spare):
        raise RefusedError("There is no spare copy to fall back on.")
    _begin(session, Move(_read(storage.spare), storage.aside))


def _read(data: bytes | str) -> Home:
    try:
        return save.read(data)
    except save.SaveError as error:
        raise RefusedError(str(error)) from error


def _present(session: Session) -> list[str]:
    """The save to set aside, if there is anything to lose. For a bad egg that is its spare."""
    storage, home = session.storage, session.home
    if storage.bad:
        return [storage.spare] if storage.spare else []
    return [save.write(home)] if home.pet or home.lineage else []


def _begin(session: Session, move: Move, returning: str = "") -> None:
    storage = session.storage
    writes = {autosave.BAD: storage.bad_text} if storage.bad_text else {}
    if not set(move.aside) <= set(storage.aside):
        kept = [*move.aside, returning] if returning else move.aside
        writes[autosave.UNDO] = "\n".join(kept)
    storage.move, move.awaited = move, set(writes)
    session.effects += [Store(key, text) for key, text in writes.items()]
    if not writes:
        _finish(session, move)


def stored(session: Session, message: m.Stored) -> None:
    """A move goes ahead once what it replaces is safe: in storage, or in the owner's own file."""
    storage, move = session.storage, session.storage.move
    if move is None or message.key not in move.awaited:
        autosave.stored(session, message)
    elif message.failure and not storage.exported:
        storage.move = None
        cause = "This browser could not set the present save aside. Download it, then try again."
        session.effects.append(Refusal(cause))
    else:
        move.awaited.remove(message.key)
        if not move.awaited:
            _finish(session, move)


def _finish(session: Session, move: Move) -> None:
    """Brains and alerts stay with the device. A pet that no longer fits aside leaves as a file."""
    storage, home, settings = session.storage, move.home, session.home.settings
    if not storage.bad:
        home.settings.alerts = settings.alerts
    home.settings.brain = "ask" if settings.brain == "none" else settings.brain
    for text in move.aside[:-_MAX_SET_ASIDE]:
        session.effects.append(SaveFile("pypet-earlier-pet.json", text))
    storage.aside, storage.aside_changed = move.aside[-_MAX_SET_ASIDE:], True
    storage.bad, storage.bad_text, storage.move, storage.exported = None, "", None, False
    autosave.move_in(session, home)
    if move.news:
        session.effects.append(Toast(move.news))
