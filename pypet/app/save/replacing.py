"""One home making way for another: import, starting over, set-aside pets, and the spare copy.

The present pet is written to its own key before anything replaces it, and a pet brought back
leaves that key only once it is saved. So each is in storage at every moment, whichever write fails.
"""

from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from pypet.app import friends, save
from pypet.app import messages as m
from pypet.app.effects import Refusal, SaveFile, Store, Toast
from pypet.app.limits import RefusedError
from pypet.app.save import autosave
from pypet.app.session import Move, Session
from pypet.sim.state import Home

_MAX_SET_ASIDE = 5


class SetAside(NamedTuple):
    id: str
    text: str
    home: Home | None
    """For showing only. It is None if the save will not open."""


def set_aside(session: Session) -> list[SetAside]:
    """Every save that can be had back, the latest first."""
    storage = session.storage
    return [_entry(text) for text in (*reversed(storage.aside), storage.unreadable) if text]


@lru_cache(maxsize=2 * _MAX_SET_ASIDE)
def _entry(text: str) -> SetAside:
    home = save.read(text) if autosave.opens(text) else None
    return SetAside(f"{crc32(text.encode(errors='replace')):08x}", text, home)


def import_save(session: Session, message: m.Import) -> None:
    home = _read(message.data)
    news = f"{home.pet.name if home.pet else 'The save'} has moved in."
    _begin(session, Move(home, [*session.storage.aside, *_present(session)], news))


def start_over(session: Session, _message: m.StartOver) -> None:
    _begin(session, Move(Home(), [*session.storage.aside, *_present(session)]))


def undo(session: Session, _message: m.Undo) -> None:
    """The present pet goes to the back of the queue, so undoing again reaches each in turn."""
    entries = [entry for entry in set_aside(session) if entry.text in session.storage.aside]
    if not entries:
        raise RefusedError("There is nothing to undo.")
    bring_back(session, m.BringBack(next((e for e in entries if e.home), entries[0]).id))


def bring_back(session: Session, message: m.BringBack) -> None:
    text = _chosen(session, message.id).text
    home = _read(text)
    others = [other for other in session.storage.aside if other != text]
    news = f"{home.pet.name if home.pet else 'That save'} is back."
    _begin(session, Move(home, [*_present(session), *others], news, returning=text))


def download(session: Session, message: m.ExportSetAside) -> None:
    entry = _chosen(session, message.id)
    session.effects.append(SaveFile(autosave.file_name(session, entry.home), entry.text))


def _chosen(session: Session, entry_id: str) -> SetAside:
    for entry in set_aside(session):
        if entry.id == entry_id:
            return entry
    raise RefusedError("That save is no longer set aside.")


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


def _begin(session: Session, move: Move) -> None:
    storage = session.storage
    writes = {}
    if storage.bad_text:
        writes[autosave.BAD] = storage.bad_text
        if storage.unreadable not in ("", storage.bad_text):
            session.effects.append(SaveFile(autosave.file_name(session, None), storage.unreadable))
    if not set(move.aside) <= set(storage.aside):
        returning = [move.returning] if move.returning in storage.aside else []
        writes[autosave.UNDO] = "\n".join(move.aside + returning)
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
    if storage.bad:
        settings = (_entry(storage.spare).home or home).settings
    for name in ("alerts", "brain", "brain_cause", "brain_news"):
        setattr(home.settings, name, getattr(settings, name))
    for text in move.aside[:-_MAX_SET_ASIDE]:
        session.effects.append(SaveFile(autosave.file_name(session, _entry(text).home), text))
    storage.aside, storage.aside_changed = move.aside[-_MAX_SET_ASIDE:], True
    if storage.bad_text or storage.unreadable == move.returning:
        storage.unreadable = storage.bad_text
    storage.bad, storage.bad_text, storage.move, storage.exported = None, "", None, False
    if not (session.home.pet or session.home.lineage):
        friends.bring_along(session.home, home)
    autosave.move_in(session, home, restored=True)
    if move.news:
        session.effects.append(Toast(move.news))
