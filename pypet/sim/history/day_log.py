"""The history as a short list of what each day was made of, and as a record of care."""

from datetime import date as calendar_date
from datetime import timedelta

from pypet.content import tuning
from pypet.content.events import EVENTS, MESSAGE, USED
from pypet.sim.history import news
from pypet.sim.history.wording import worded
from pypet.sim.state import Event, History, Home

_MOST_OF_A_KIND = {"dreamed": tuning.MAX_LOGGED_DREAMS, USED: tuning.MAX_LOGGED_USES}
# These hold the owner's words, or notes on them, which are recalled only where they can be deleted.
_OF_THE_OWNER = ("noted", "learned", "corrected", "dreamed_fondly", "partied", "old_entry")


def entries(history: History, date: str) -> list[Event]:
    """The owner's news, and then as much else as fits, letting the lightest go first."""
    events = _of_day(history, date)
    said = news.of(events)
    rest = sorted(_each_once(events), key=lambda event: EVENTS[event.kind].weight)
    return said + sorted(rest[len(said) - tuning.MAX_LOG :], key=lambda event: event.id)


def doings(history: History, date: str) -> list[Event]:
    """All that the pet itself did, however crowded the day."""
    return [it for it in _each_once(_of_day(history, date)) if it.kind not in _OF_THE_OWNER]


def yesterday(home: Home) -> str:
    today = home.today.date
    return today and (calendar_date.fromisoformat(today) - timedelta(days=1)).isoformat()


def _of_day(history: History, date: str) -> list[Event]:
    return [event for event in history.events if event.date == date] if date else []


def _each_once(events: list[Event]) -> list[Event]:
    """Dreams and pastimes have caps, lest they crowd out the day."""
    first: dict[str, Event] = {}
    for event in events:
        if event.kind != MESSAGE and EVENTS[event.kind].log:
            first.setdefault(worded(EVENTS[event.kind].log, event.subject), event)
    logged = list(first.values())
    spare = {
        event.id
        for kind, most in _MOST_OF_A_KIND.items()
        for event in [each for each in logged if each.kind == kind][:-most]
    }
    return [event for event in logged if event.id not in spare]


def log_of(home: Home, date: str) -> list[str]:
    """The entries as the owner reads them."""
    lines = []
    for event in entries(home.history, date):
        subject = news.undated(event.subject, date) if event.kind == MESSAGE else event.subject
        lines.append(worded(EVENTS[event.kind].log, subject, event.detail, home.names))
    return lines


def deeds(history: History) -> list[Event]:
    """The latest acts of care, oldest first."""
    done = [event for event in history.events if event.at and EVENTS[event.kind].deed]
    return done[-tuning.MAX_DEEDS :]
