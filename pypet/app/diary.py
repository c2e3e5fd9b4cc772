"""When the pet writes its diary."""

from datetime import date

from pypet.app.effects import Toast
from pypet.app.session import Session
from pypet.brain.reply import Reply
from pypet.content import tuning
from pypet.sim import journal
from pypet.sim.state import Day, Page, Pet

_RETRY_MS = 5 * tuning.MINUTE_MS


def due_day(session: Session) -> Day | None:
    """Tonight's page at once; a missed day, oldest first, when the owner is not busy."""
    home, attention = session.home, session.attention
    if session.uptime_ms < attention.diary_at_ms:
        return None
    if attention.diary_due == home.today.date:
        return home.today
    quiet = session.uptime_ms - attention.touched_at_ms >= tuning.DIARY_QUIET_MS
    return journal.missed_day(home) if session.visible and quiet else None


def write(session: Session, pet: Pet, day: Day, reply: Reply) -> None:
    text = session.named(reply.words)
    page = Page(day.date, day.number, day.weather, pet.stage, text, list(reply.doodles))
    journal.add_page(session.home, page)
    session.attention.diary_due = ""
    session.storage.dirty = True
    session.cue("diary")
    when = date.fromisoformat(day.date)
    session.effects.append(Toast(f"{pet.name} wrote a diary page for {when.day} {when:%B}."))


def postpone(session: Session) -> None:
    session.attention.diary_at_ms = session.uptime_ms + _RETRY_MS
