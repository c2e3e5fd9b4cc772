"""The migration of a home from version 1, which kept its past as lines of English."""

from dataclasses import dataclass, field
from typing import Any

from pypet.content.events import FILED, MESSAGE, PRIVATE, REPLY
from pypet.saves import codec
from pypet.saves.errors import damaged
from pypet.saves.worded_past import acts_told_as, logged_event
from pypet.sim.memory.filing import taken_as
from pypet.sim.state import Event, History, Memory
from pypet.sim.words import with_names

_LINES = {"owner": MESSAGE, "pet": REPLY, "event": "old_line", "app": "old_notice"}
_DEEDS = {
    "meal": "ate",
    "game": "played",
    "pat": "patted",
    "bath": "bathed",
    "medicine": "took_medicine",
    "sweep": "cleaned",
}


@dataclass
class _Chip:
    icon: str
    text: str


@dataclass
class _Line:
    speaker: str
    text: str
    acts: list[str] = field(default_factory=list)
    chips: list[_Chip] = field(default_factory=list)


@dataclass
class _Day:
    date: str = ""
    number: int = 0
    weather: str = ""
    log: list[str] = field(default_factory=list)
    rewards: dict[str, int] = field(default_factory=dict)


@dataclass
class _Interaction:
    at: int
    kind: str
    subject: str


@dataclass
class _Pet:
    name: str
    age_ms: int = 0


@dataclass
class _Home:
    """The fields that changed, and what they are worked out from."""

    owner: str = "friend"
    pet: _Pet | None = None
    memories: list[Memory] = field(default_factory=list)
    chat: list[_Line] = field(default_factory=list)
    context: list[str] = field(default_factory=list)
    today: _Day = field(default_factory=_Day)
    unwritten: list[_Day] = field(default_factory=list)
    interactions: list[_Interaction] = field(default_factory=list)


def migrate(home: Any) -> dict[str, Any]:
    old, history = codec.decode(_Home, home, "home", lenient=True), History()
    name = old.pet.name if old.pet else ""
    for memory in old.memories:
        memory.id = history.last_id = history.last_id + 1
    for deed in old.interactions:
        _add(history, Event(_DEEDS.get(deed.kind, "patted"), deed.subject, at=deed.at))
    for day in (*old.unwritten, old.today):
        for entry in day.log:
            event = _add(history, logged_event(entry))
            event.date = day.date
            if event.kind == "noted":
                event.detail = event.subject
            if event.kind != MESSAGE:
                event.subject = with_names(event.subject, name, old.owner)
    _add_chat(history, old)
    kept = {key: home[key] for key in home if key not in ("chat", "context", "interactions")}
    return kept | {
        "routine": {"attended_at_age_ms": old.pet.age_ms if old.pet else 0},
        "memories": codec.encode(old.memories),
        "history": codec.encode(history),
        "today": _without_log(old.today),
        "unwritten": [_without_log(day) for day in old.unwritten],
    }


def migrate_private(home: Any) -> dict[str, Any]:
    """The brain that version 1 called full is the light one, and its owner agreed to no more."""
    migrated = migrate(home)
    settings = migrated.get("settings", {})
    if isinstance(settings, dict) and settings.get("brain", "ask") in ("ask", "full"):
        held = {"brain": "light", "brain_cause": "update", "brain_news": True}
        migrated["settings"] = settings | held
    return migrated


def _without_log(day: _Day) -> dict[str, Any]:
    return {name: value for name, value in vars(day).items() if name != "log"}


def _add(history: History, event: Event) -> Event:
    event.id = history.last_id = history.last_id + 1
    history.events.append(event)
    return event


def _add_chat(history: History, old: _Home) -> None:
    unanswered: list[Event] = []
    answered: list[Event] = []
    replies: list[Event] = []
    for line in old.chat:
        if line.speaker not in _LINES:
            raise damaged("the chat is not valid")
        event = _add(history, Event(_LINES[line.speaker], line.text, told=True))
        event.acts = acts_told_as(line.acts)
        for chip in line.chips:
            _add(history, Event("old_chip", chip.text, chip.icon, cause=event.id))
        if line.speaker == "owner":
            unanswered.append(event)
        elif line.speaker == "app":
            # It may be the note about help, which follows the message or the reply to it.
            for message in unanswered or answered:
                message.detail = PRIVATE
        elif line.speaker == "pet" and line.text:
            event.about = [message.id for message in unanswered]
            for message in unanswered:
                taken = FILED if line.chips else taken_as(message.subject)
                message.detail = message.detail or taken
            replies.append(event)
            answered, unanswered = unanswered, []
    for message in unanswered:
        message.waiting = not message.detail
    in_mind = sum(line.startswith("pet:") for line in old.context)
    history.thread_after = replies[-in_mind:][0].id - 1 if in_mind and replies else history.last_id
