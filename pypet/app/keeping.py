"""Keeping the pet safe: opening, saving, the spare copy, import, export, starting over and undo."""

from pypet.app import alerts, preferences, save, timekeeping
from pypet.app import messages as m
from pypet.app.effects import SaveFile, Store, SurveyBrains, Toast
from pypet.app.limits import RefusedError
from pypet.app.session import LONG_AGO_MS, Attention, Session
from pypet.content import tuning
from pypet.sim.state import Home
from pypet.sim.words import bare_words

SAVE, SPARE, UNDO, BAD = KEYS = ("save", "save.spare", "save.undo", "save.bad")


def open_page(session: Session, message: m.Open) -> None:
    storage, brains = session.storage, session.brains
    storage.spare = message.stored.get(SPARE, "")
    storage.undo = message.stored.get(UNDO, "")
    brains.metered = message.metered
    if message.crashed_loading:
        brains.unusable.add("full")
        brains.problem = "The page closed while the full brain was loading, perhaps out of memory."
    session.effects.append(SurveyBrains())
    if SAVE not in message.stored and not storage.spare:
        return
    text = message.stored.get(SAVE, "")
    try:
        _move_in(session, save.read(text))
    except save.SaveError as error:
        storage.bad, storage.bad_text = error, text
        storage.spare = storage.spare if _opens(storage.spare) else ""


def _opens(text: str) -> bool:
    try:
        save.read(text)
    except save.SaveError:
        return False
    return True


def _move_in(session: Session, home: Home) -> None:
    session.home = home
    session.attention = Attention(touched_at_ms=session.uptime_ms)
    session.game = None
    session.storage.dirty = True
    session.storage.saved_at_ms = session.storage.spared_at_ms = LONG_AGO_MS
    session.cue("reset")
    timekeeping.catch_up(session)
    alerts.plan(session)


def save_if_due(session: Session) -> None:
    """Write on events, not on ticks: the body can always catch up from the last write."""
    storage, uptime_ms = session.storage, session.uptime_ms
    if storage.bad or not storage.dirty or uptime_ms - storage.saved_at_ms < tuning.SAVE_GAP_MS:
        return
    text = save.write(session.home)
    storage.dirty, storage.saved_at_ms = False, uptime_ms
    session.effects.append(Store(SAVE, text))
    if session.home.pet and uptime_ms - storage.spared_at_ms >= tuning.SPARE_COPY_GAP_MS:
        storage.spared_at_ms = uptime_ms
        session.effects.append(Store(SPARE, text))


def stored(session: Session, message: m.Stored) -> None:
    storage = session.storage
    if message.key == SAVE:
        storage.failure = message.failure
        if message.failure:
            storage.dirty = True
            storage.saved_at_ms = session.uptime_ms + tuning.SAVE_RETRY_MS
    elif message.failure and message.key != SPARE:
        warning = "The earlier pet could not be stored. Undo works only until this page closes."
        session.effects.append(Toast(warning))


def export(session: Session, _message: m.Export) -> None:
    if session.storage.bad:
        session.effects.append(SaveFile("pypet-unreadable.json", session.storage.bad_text))
        return
    home = session.home
    preferences.note_backup(home)
    name = "-".join(["pypet", *bare_words(home.pet.name if home.pet else "")])
    session.effects.append(SaveFile(f"{name}-{session.moment.date()}.json", save.write(home)))


def _read(data: bytes | str) -> Home:
    try:
        return save.read(data)
    except save.SaveError as error:
        raise RefusedError(str(error)) from error


def _replace(session: Session, home: Home) -> None:
    """Swap homes, setting the present one aside first. Brains and alerts stay with the device."""
    storage, old = session.storage, session.home
    if storage.bad:
        session.effects.append(Store(BAD, storage.bad_text))
        storage.bad, storage.bad_text = None, ""
        _set_aside(session, storage.spare if home.pet is None else "")
    else:
        _set_aside(session, save.write(old) if old.pet or old.lineage else "")
        home.settings.alerts = old.settings.alerts
    home.settings.brain = "ask" if old.settings.brain == "none" else old.settings.brain
    _move_in(session, home)


def _set_aside(session: Session, text: str) -> None:
    if text:
        session.storage.undo = text
        session.effects.append(Store(UNDO, text))


def import_save(session: Session, message: m.Import) -> None:
    home = _read(message.data)
    _replace(session, home)
    session.effects.append(Toast(f"{home.pet.name if home.pet else 'The save'} has moved in."))


def start_over(session: Session, _message: m.StartOver) -> None:
    _replace(session, Home())


def undo(session: Session, _message: m.Undo) -> None:
    """Swap with the pet set aside, so that an undo can itself be undone."""
    storage = session.storage
    text = storage.undo
    if not text:
        raise RefusedError("There is nothing to undo.")
    _replace(session, _read(text))
    if storage.undo is text:
        storage.undo = ""
        session.effects.append(Store(UNDO, None))


def use_spare(session: Session, _message: m.UseSpare) -> None:
    if not (session.storage.bad and session.storage.spare):
        raise RefusedError("There is no spare copy to fall back on.")
    _replace(session, _read(session.storage.spare))
