"""The days that memories speak of, counted from when they were said."""

from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from pypet.sim import dates
from pypet.sim.memory import filing
from pypet.sim.state import Home, Memory
from pypet.sim.world import Zone, wall_time


class Plan(NamedTuple):
    date: date
    memory: Memory


def as_of_today(home: Home, memory: Memory, zone: Zone) -> Memory:
    """The memory with its "tomorrow" or "on Friday" worded from today."""
    if not (memory.at and home.today.date):
        return memory
    return replace(memory, text=_reworded(memory.text, memory.at, home.today.date, zone))


@lru_cache(maxsize=256)
def _reworded(text: str, at: int, today: str, zone: Zone) -> str:
    return dates.reworded(text, wall_time(at, zone), date.fromisoformat(today))


def plans(home: Home, zone: Zone) -> list[Plan]:
    """What lay ahead when the owner told of it, soonest first."""
    told = (memory for memory in filing.listed(home) if memory.at and not memory.replaced_by)
    found = [Plan(day, memory) for memory in told if (day := _ahead(memory.text, memory.at, zone))]
    return sorted(found, key=lambda plan: plan.date)


@lru_cache(maxsize=4096)
def _ahead(text: str, at: int, zone: Zone) -> date | None:
    said = wall_time(at, zone)
    mention = dates.find(text, said)
    return mention.dates[0] if mention and mention.dates[0] > said.date() else None
