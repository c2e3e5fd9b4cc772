"""What the brain reads. Training renders its text through this same code.

The prompt only grows at its end, so the worker's cache of it stays good: a line of state is
repeated when it changes, and old lines are dropped a block at a time. Every line starts with a
label of ours, and outside text is flattened, so nothing typed becomes a tag, event or speaker.
"""

from datetime import datetime

from pypet.brain.reply import parse
from pypet.content.events import EVENTS
from pypet.sim import journal
from pypet.sim.mood import feelings
from pypet.sim.state import Day, Home, Pet
from pypet.sim.tastes import tastes_of
from pypet.sim.words import a, counted, one_line, with_names
from pypet.sim.world import day_part, weather_at

PET = "pet:"

_FLATTEN = str.maketrans("[]{}<>|*\\\u2019", "()()()/  '")
_NAME_BYTES = 40
_MESSAGE_BYTES = 520
_CONTEXT_BYTES = 1000
_KEPT_BYTES = 320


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


def _label(line: str) -> str:
    return line.partition(":")[0]


def changed(context: list[str], state: list[str]) -> list[str]:
    """The lines of state that the context does not already hold as its latest."""
    latest = {_label(line): line for line in context}
    return [line for line in state if latest.get(_label(line)) != line]


def trimmed(context: list[str], state: list[str]) -> list[str]:
    """The context, or once it is too long, fresh state and the last few exchanges."""
    if _size(context) <= _CONTEXT_BYTES:
        return context
    labels = {_label(line) for line in state}
    kept = [line for line in context if _label(line) not in labels]
    while kept and (_size(kept) > _KEPT_BYTES or not kept[0].startswith(("owner:", "*"))):
        kept.pop(0)
    return state + kept


def _size(lines: list[str]) -> int:
    return sum(len(line.encode()) + 1 for line in lines)


def worded(template: str, subject: str, detail: str) -> str:
    return template.replace("<it>", subject).replace("<a>", a(subject)).replace("<detail>", detail)


def event_line(name: str, subject: str = "", detail: str = "") -> str:
    return f"* {worded(EVENTS[name].brain, subject, detail)}"


def owner_line(message: str) -> str:
    return f"owner: {plain(message)}"


def pet_line(reply_text: str) -> str:
    return f"{PET} {one_line(reply_text)}"


def spoken(context: list[str]) -> str:
    """The pet's own words in the context, without tags or name slots."""
    lines = (line.removeprefix(PET) for line in context if line.startswith(PET))
    return "".join(f" {with_names(parse(line).words, '', '')}" for line in lines)


def chat_prompt(lines: list[str]) -> str:
    return "\n".join([*lines, PET])


def diary_prompt(pet: Pet, day: Day) -> str:
    entries = "; ".join(log_entry(entry) for entry in day.log)
    return f"me: {pet.stage}\nweather: {plain(day.weather)}\nlog: {entries}\ndiary:"


def log_entry(entry: str) -> str:
    """A log entry, flattened except for its own name slots."""
    if entry.startswith(journal.QUOTE):
        return journal.QUOTE + plain(entry.removeprefix(journal.QUOTE), 90).replace(";", ",")
    return plain(entry, 90).replace("(you)", "{you}").replace("(me)", "{me}")
