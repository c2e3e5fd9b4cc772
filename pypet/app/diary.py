"""When the pet writes its diary, and what it keeps in mind for it."""

from datetime import date

from pypet.app.effects import Toast
from pypet.app.session import Session
from pypet.brain.gentleness import is_gentle
from pypet.brain.reply import Reply
from pypet.brain.turns import Turn
from pypet.content import tuning
from pypet.content.tags import FILINGS
from pypet.sim import days, routine
from pypet.sim.state import Act, Day, Pet


def note_how_taken(session: Session, turn: Turn, reply: Reply) -> None:
    """A message keeps the tone and meaning that it was answered with, which may make it news.

    The tone of a lookup's report, or the cheer at a guess, is not about the owner's life.
    """
    if turn.message and turn.kind == "talk":
        guessed = session.attention.move and not is_gentle(reply.acts)
        tone = Act("tone", "chat") if guessed else reply.act("tone")
        turn.message.acts = [act for act in (reply.act(*FILINGS), tone) if act]


def due_day(session: Session) -> Day | None:
    """The page that bedtime asked for at once; a missed day when the owner is not busy."""
    home, attention = session.home, session.attention
    for day in (home.today, *home.unwritten):
        if day.date == attention.diary_due:
            return day
    quiet = session.uptime_ms - attention.touched_at_ms >= tuning.DIARY_QUIET_MS
    return days.missed_day(home) if session.visible and quiet else None


def at_bedtime(session: Session) -> None:
    """An evening's sleep ends today. Any later one ends yesterday, and spares today's page."""
    home, moment = session.home, session.moment
    over = [day.date for day in home.unwritten if day.date < home.today.date]
    abed = routine.is_abed(home, moment) or routine.hours_past_bedtime(home, moment) == 23
    if abed and moment.hour >= tuning.DIARY_FROM_HOUR:
        session.attention.diary_due = home.today.date if days.needs_page(home, home.today) else ""
    elif abed and over:
        session.attention.diary_due = max(over)


def write(session: Session, pet: Pet, day: Day, reply: Reply) -> None:
    """With no words, which means that no draft was true, the page is the day's plain log."""
    session.attention.diary_due = ""
    session.storage.dirty = True
    if not reply.words:
        days.add_plain_page(session.home, day)
        return
    days.add_page(session.home, day, session.named(reply.words), [act.value for act in reply.acts])
    session.cue("diary")
    when = date.fromisoformat(day.date)
    session.effects.append(Toast(f"{pet.name} wrote a diary page for {when.day} {when:%B}."))
