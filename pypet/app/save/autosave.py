"""Keeping the pet safe: opening, saving, the spare copy and export."""

import json

from pypet.app import alerts, preferences, save, timekeeping
from pypet.app import messages as m
from pypet.app.effects import SaveFile, Store, SurveyBrains
from pypet.app.session import LONG_AGO_MS, Attention, Session
from pypet.content import tuning
from pypet.saves.codec import encode
from pypet.sim.history import recording
from pypet.sim.state import Home
from pypet.sim.words import bare_words

SAVE, SPARE, UNDO, BAD, DRAFT = KEYS = ("save", "save.spare", "save.undo", "save.bad", "draft")

# Storage must hold the spare copy and the pets set aside as well.
_ROOMY_BYTES = tuning.MAX_SAVE_BYTES // 5
_SHORTER_CHATS = (120, 60, 30)


def open_page(session: Session, message: m.Open) -> None:
    storage, brains = session.storage, session.brains
    storage.spare = message.stored.get(SPARE, "")
    storage.aside = message.stored.get(UNDO, "").splitlines()
    storage.unreadable = message.stored.get(BAD, "")
    session.draft = storage.draft = message.stored.get(DRAFT, "")
    storage.opened = True
    brains.metered, brains.crashed = message.metered, message.crashed
    brains.hardware = message.hardware
    session.effects.append(SurveyBrains())
    if SAVE not in message.stored and not storage.spare:
        return
    text = message.stored.get(SAVE, "")
    try:
        move_in(session, save.read(text))
    except save.SaveError as error:
        storage.bad, storage.bad_text = error, text
        storage.spare = storage.spare if opens(storage.spare) else ""


def opens(text: str) -> bool:
    try:
        save.read(text)
    except save.SaveError:
        return False
    return True


def move_in(session: Session, home: Home, *, restored: bool = False) -> None:
    session.home, session.forgotten, session.unfriended = home, [], []
    session.attention = Attention(touched_at_ms=session.uptime_ms)
    session.game = None
    session.let_pass()
    session.storage.dirty = True
    session.storage.saved_at_ms = session.storage.spared_at_ms = LONG_AGO_MS
    session.cue("reset")
    (timekeeping.resume if restored else timekeeping.catch_up)(session)
    alerts.plan(session)


def save_if_due(session: Session) -> None:
    """Write on events, not on ticks: the body can always catch up from the last write."""
    storage, uptime_ms = session.storage, session.uptime_ms
    if storage.bad or not storage.opened or not storage.dirty:
        return
    may_close_unwarned = not session.visible and not storage.failure
    if uptime_ms - storage.saved_at_ms < tuning.SAVE_GAP_MS and not may_close_unwarned:
        return
    text = _written(session.home)
    storage.dirty, storage.saved_at_ms = False, uptime_ms
    session.effects.append(Store(SAVE, text))
    if session.draft != storage.draft:
        storage.draft = session.draft
        session.effects.append(Store(DRAFT, session.draft or None))
    if session.home.pet and uptime_ms - storage.spared_at_ms >= tuning.SPARE_COPY_GAP_MS:
        storage.spared_at_ms = uptime_ms
        if opens(text):
            session.effects.append(Store(SPARE, text))


def _written(home: Home) -> str:
    """The save, less its oldest chat if long messages would make it too large to keep."""
    text = save.write(home)
    for lines in _SHORTER_CHATS:
        if len(text) > _ROOMY_BYTES and len(json.dumps(encode(home.history))) > _ROOMY_BYTES // 2:
            recording.prune(home, lines)
            text = save.write(home)
    return text


def stored(session: Session, message: m.Stored) -> None:
    storage = session.storage
    if message.key == SPARE:
        storage.spare_failure = message.failure
        if message.failure:
            storage.spared_at_ms += tuning.SAVE_RETRY_MS - tuning.SPARE_COPY_GAP_MS
    if message.key != SAVE:
        return
    storage.failure = message.failure
    if message.failure:
        storage.dirty = True
        storage.saved_at_ms = session.uptime_ms + tuning.SAVE_RETRY_MS
    elif storage.aside_changed:
        storage.aside_changed = False
        session.effects.append(Store(UNDO, "\n".join(storage.aside) or None))
        if not storage.unreadable:
            session.effects.append(Store(BAD, None))


def export(session: Session, _message: m.Export) -> None:
    session.storage.exported = True
    if session.storage.bad:
        session.effects.append(SaveFile(file_name(session, None), session.storage.bad_text))
        return
    home = session.home
    preferences.note_backup(home)
    session.effects.append(SaveFile(file_name(session, home), save.write(home)))


def file_name(session: Session, home: Home | None) -> str:
    if home is None:
        return "pypet-unreadable.json"
    name = "-".join(["pypet", *bare_words(home.pet.name if home.pet else "")])
    return f"{name}-{session.moment.date()}.json"
