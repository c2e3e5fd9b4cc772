"""Giving a pet the day that a lesson describes."""

from collections.abc import Iterable

from pypet.saves.worded_past import logged_event
from pypet.sim.history import recording
from pypet.sim.state import Home


def set_log(home: Home, entries: Iterable[str]) -> None:
    for event in home.history.events:
        event.date = ""
    for entry in entries:
        recording.add(home, logged_event(entry))
