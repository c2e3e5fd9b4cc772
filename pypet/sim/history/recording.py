"""Adding to the history, and keeping it short."""

from collections.abc import Iterable

from pypet.content import tuning
from pypet.content.events import REPLY, USED
from pypet.sim.history import chat, day_log
from pypet.sim.state import Event, Home

_PRUNE_EVERY = 64
# The newest events may be part of something that is still being recorded.
_NEVER_PRUNED = 8


def record(home: Home, kind: str, subject: str = "", detail: str = "") -> Event:
    return add(home, Event(kind, subject, detail))


def add(home: Home, event: Event) -> Event:
    """Give an event its id, time and date, and put it last."""
    history = home.history
    history.last_id += 1
    if history.last_id % _PRUNE_EVERY == 0:
        prune(home)
    event.id, event.at, event.date = history.last_id, home.clock.seen_at, home.today.date
    history.events.append(event)
    return event


def record_once_a_day(home: Home, kind: str) -> list[Event]:
    for event in reversed(home.history.events):
        if event.date != home.today.date:
            break
        if event.kind == kind:
            return []
    return [record(home, kind)]


def remove(home: Home, ids: Iterable[int]) -> None:
    gone = set(ids)
    home.history.events = [event for event in home.history.events if event.id not in gone]


def replace_fidget(home: Home, fidget: Event) -> None:
    """Fidgets replace one another, so that they never push the conversation out of the chat."""
    for line in chat.chat_lines(home, 2):
        last = home.history.find(line.id)
        if last is None or last is fidget:
            continue
        if last.kind == USED:
            last.told = False
        elif last.kind == REPLY and not (last.subject or last.about or line.chips):
            remove(home, [last.id])


def prune(home: Home, chat_lines: int = tuning.MAX_CHAT) -> None:
    """Keep what some view still shows. Diary pages and memories hold the older past."""
    history = home.history
    lines = [event for event in history.events if chat.has_line(event)][-chat_lines:]
    open_days = (home.today, *home.unwritten, *(leap.day for leap in home.clock.leaps))
    logged = [event for day in open_days for event in day_log.entries(history, day.date)]
    for date in (day_log.yesterday(home), home.today.date):
        logged += day_log.doings(history, date)
    kept = {event.id for event in (*lines, *logged, *day_log.deeds(history), *history.waiting)}
    shown = {line.id for line in lines}
    kept.update(answered for line in lines for answered in line.about)
    history.events = [
        event
        for event in history.events
        if event.id in kept or event.cause in shown or event.id > history.last_id - _NEVER_PRUNED
    ]
