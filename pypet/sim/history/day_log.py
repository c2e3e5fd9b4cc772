"""The history as a short list of what each day was made of, and as a record of care."""

from pypet.content import tuning
from pypet.content.events import EVENTS, MESSAGE, NEWS, USED
from pypet.sim.history.wording import worded
from pypet.sim.state import Event, History, Home

_MOST_OF_A_KIND = {
    "dreamed": tuning.MAX_LOGGED_DREAMS,
    MESSAGE: tuning.MAX_LOGGED_QUOTES,
    USED: tuning.MAX_LOGGED_USES,
}


def entries(history: History, date: str) -> list[Event]:
    """Each thing once. Dreams, quotes and pastimes have caps, lest they crowd out the day."""
    first: dict[str, Event] = {}
    for event in history.events if date else ():
        if event.date == date and _is_logged(event):
            first.setdefault(worded(EVENTS[event.kind].log, event.subject), event)
    logged = list(first.values())
    spare = {
        event.id
        for kind, most in _MOST_OF_A_KIND.items()
        for event in [each for each in logged if each.kind == kind][:-most]
    }
    logged = [event for event in logged if event.id not in spare]
    weightiest = sorted(logged, key=lambda event: EVENTS[event.kind].weight)[-tuning.MAX_LOG :]
    return sorted(weightiest, key=lambda event: event.id)


def _is_logged(event: Event) -> bool:
    return event.detail == NEWS if event.kind == MESSAGE else bool(EVENTS[event.kind].log)


def log_of(home: Home, date: str) -> list[str]:
    return [
        worded(EVENTS[event.kind].log, event.subject, event.detail, home.names)
        for event in entries(home.history, date)
    ]


def deeds(history: History) -> list[Event]:
    """The latest acts of care, oldest first."""
    done = [event for event in history.events if event.at and EVENTS[event.kind].deed]
    return done[-tuning.MAX_DEEDS :]
