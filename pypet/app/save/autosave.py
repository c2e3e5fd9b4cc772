"""Keeping the pet safe: opening, saving, the spare copy and export."""

from pypet.app import alerts, preferences, save, timekeeping
from pypet.app import messages as m
from pypet.app.effects import SaveFile, Store, SurveyBrains
from pypet.app.session import LONG_AGO_MS, Attention, Session
from pypet.content import tuning
from pypet.sim.state import Home
from pypet.sim.words import bare_words

SAVE, SPARE, UNDO, BAD = KEYS = ("save", "save.spare", "save.undo", "save.bad")

# Storage must hold the spare copy and the pets set aside as well.
_ROOMY_BYTES = tuning.MAX_SAVE_BYTES // 5
_CHAT_ALWAYS_KEPT = 10


def open_page(session: Session, message: m.Open) -> None:
    storage, brains = session.storage, session.brains
    storage.spare = message.stored.get(SPARE, "")
    storage.aside = message.stored.get(UNDO, "").splitlines()
    storage.opened = True
    brains.metered = message.metered
    if message.crashed_loading:
        brains.unusable.add("full")
        brains.problem = "The page closed while the full brain was loading, perhaps out of memory."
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


def move_in(session: Session, home: Home) -> None:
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
    if storage.bad or not storage.opened or not storage.dirty:
        return
    may_close_unwarned = not session.visible and not storage.failure
    if uptime_ms - storage.saved_at_ms < tuning.SAVE_GAP_MS and not may_close_unwarned:
        return
    text = _written(session.home)
    storage.dirty, storage.saved_at_ms = False, uptime_ms
    session.effects.append(Store(SAVE, text))
    if session.home.pet and uptime_ms - storage.spared_at_ms >= tuning.SPARE_COPY_GAP_MS:
        storage.spared_at_ms = uptime_ms
        if opens(text):
            session.effects.append(Store(SPARE, text))


def _written(home: Home) -> str:
    """The save, less its oldest chat if long messages would make it too large to keep."""
    while len(text := save.write(home)) > _ROOMY_BYTES and len(home.chat) > _CHAT_ALWAYS_KEPT:
        del home.chat[: len(home.chat) // 2]
    return text


def stored(session: Session, message: m.Stored) -> None:
    storage = session.storage
    if message.key != SAVE:
        return
    storage.failure = message.failure
    if message.failure:
        storage.dirty = True
        storage.saved_at_ms = session.uptime_ms + tuning.SAVE_RETRY_MS
    elif storage.aside_changed:
        storage.aside_changed = False
        session.effects.append(Store(UNDO, "\n".join(storage.aside) or None))


def export(session: Session, _message: m.Export) -> None:
    session.storage.exported = True
    if session.storage.bad:
        session.effects.append(SaveFile("pypet-unreadable.json", session.storage.bad_text))
        return
    home = session.home
    preferences.note_backup(home)
    name = "-".join(["pypet", *bare_words(home.pet.name if home.pet else "")])
    session.effects.append(SaveFile(f"{name}-{session.moment.date()}.json", save.write(home)))
