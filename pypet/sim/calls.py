"""Callers coming indoors. The day is cut into spells, and in each the calendar's dice pick one."""

from datetime import datetime

from pypet.content import tuning
from pypet.content.callers import CALLERS, drawn_to
from pypet.sim import dice
from pypet.sim.history.recording import add, record
from pypet.sim.state import Event, Home


def _spell_at(moment: datetime) -> int:
    return (moment.toordinal() * 24 + moment.hour) // tuning.CALL_HOURS


def caller_at(home: Home, moment: datetime) -> str:
    """Who is in the room, if anyone."""
    return home.room.caller if home.room.spell == _spell_at(moment) else ""


def titled(name: str) -> str:
    return f"{name} the {CALLERS[name].animal}"


def answer_door(home: Home, moment: datetime) -> list[Event]:
    """Once a spell, see the last caller out and the next in."""
    room, spell = home.room, _spell_at(moment)
    if not room.pieces or spell == room.spell:
        return []
    busy = moment.hour - moment.hour % tuning.CALL_HOURS in tuning.BUSY_CALL_HOURS
    rolls = {name: dice.roll("call", name, spell) for name in drawn_to(room.layout)}
    chance = tuning.BUSY_CALL_CHANCE if busy else tuning.CALL_CHANCE
    coming = (name for name in rolls if rolls[name] < chance)
    # Whoever has called least goes first, so that a full room does not crowd a newcomer out.
    name = min(coming, key=lambda it: (room.calls.get(it, 0), rolls[it]), default="")
    room.spell, room.caller = spell, name
    return _call(home, name) if name else []


def _call(home: Home, name: str) -> list[Event]:
    calls = home.room.calls[name] = home.room.calls.get(name, 0) + 1
    home.discover(f"caller:{name}")
    events = [record(home, "caller", titled(name), name)]
    if calls == tuning.CALLS_FOR_KEEPSAKE:
        home.shelve(CALLERS[name].keepsake)
        events.append(record(home, "keepsake", CALLERS[name].keepsake, name))
    return events


def _listed(names: list[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else titled(last)


def report(home: Home, moment: datetime, missed: list[Event], back: Event) -> None:
    """Under the line that greets the owner: who called meanwhile, who is here, what they left."""
    here = caller_at(home, moment)
    gone = sorted({it.detail for it in missed if it.kind == "caller"} - {here})
    news = [Event("caller_missed", _listed(gone), gone[0])] if gone else []
    news += [
        Event("keepsake_left", it.subject, it.detail) for it in missed if it.kind == "keepsake"
    ]
    news += [Event("caller_here", titled(here), here)] if here else []
    for event in news:
        event.cause = back.id
        add(home, event)
