"""The lines that the brain reads. Training renders its text through this same code.

Every line starts with a label of ours, and outside text is flattened, so nothing typed becomes a
tag, event or speaker.
"""

from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache

from pypet.content.events import EVENTS
from pypet.sim.history.wording import worded
from pypet.sim.mood import feelings
from pypet.sim.state import Day, Event, Home, Pet
from pypet.sim.tastes import tastes_of
from pypet.sim.words import counted, one_line
from pypet.sim.world import day_part, weather_at

PROMPT_VERSION = 2
"""Raised by any change that weights trained before it would misread. Those are then never run."""

_FLATTEN = str.maketrans("[]{}<>|*\\\u2019", "()()()/  '")
_NAME_BYTES = 40
_MESSAGE_BYTES = 520
_ENTRY_BYTES = 90


@lru_cache(maxsize=256)
def plain(text: str, max_bytes: int = _MESSAGE_BYTES) -> str:
    """Outside text as one short line, with nothing that the prompt gives a meaning."""
    return one_line(text.translate(_FLATTEN)).encode()[:max_bytes].decode(errors="ignore").strip()


def state_lines(home: Home, pet: Pet, moment: datetime) -> list[str]:
    tastes = tastes_of(pet)
    loves = f"{tastes.favourite_food} and {tastes.favourite_game}"
    return [
        f"me: {plain(pet.name, _NAME_BYTES)}, {pet.stage}, {' '.join(pet.traits)}, loves {loves}",
        f"you: {plain(home.owner, _NAME_BYTES)}",
        f"age: {counted(pet.age_days, 'day')}",
        f"now: {weather_at(moment)} {day_part(moment)}",
        f"feel: {', '.join(feelings(home, pet, moment))}",
    ]


def event_line(event: Event, detail: str = "") -> str:
    wording = EVENTS[event.kind]
    told = worded(wording.brain, plain(event.subject), detail or plain(event.detail))
    return f"{wording.label} {told}"


def event_opening(kind: str) -> str:
    """The words that every line of this kind starts with."""
    wording = EVENTS[kind]
    return f"{wording.label} {wording.brain.partition(' <')[0]}"


def owner_line(message: str) -> str:
    return f"owner: {plain(message)}"


def pet_line(stage: str, reply_text: str) -> str:
    """The pet speaks under its stage, which puts the cue for its voice next to its words."""
    return f"{stage}: {reply_text}"


def chat_prompt(stage: str, lines: list[str]) -> str:
    return "\n".join([*lines, f"{stage}:"])


def stage_of(home: Home) -> str:
    return home.pet.stage if home.pet else ""


def diary_prompt(pet: Pet, day: Day, entries: Iterable[Event]) -> str:
    """That a topic was filed is left out: the owner's news says it better."""
    log = log_text(entry for entry in entries if entry.kind not in ("learned", "corrected"))
    return f"me: {pet.stage}\nweather: {plain(day.weather)}\nlog: {log}\ndiary:"


def log_text(entries: Iterable[Event]) -> str:
    return "; ".join(worded(EVENTS[entry.kind].log, _logged(entry)) for entry in entries)


def _logged(entry: Event) -> str:
    """A note is the brain's own writing, so it reads it back with its name slots."""
    if entry.kind != "noted":
        return plain(entry.subject, _ENTRY_BYTES).replace(";", ",")
    note = plain(entry.detail or entry.subject, _ENTRY_BYTES).replace(";", ",")
    return note.replace("(you)", "{you}").replace("(me)", "{me}")
