"""Keeping what the owner said: as a memory under a topic, or as a remark in the history."""

import json
import re

from pypet.content import tuning
from pypet.content.events import FILED, MESSAGE, NEWS, REMARK
from pypet.sim.history.recording import add
from pypet.sim.memory.recall import same_topic
from pypet.sim.state import Event, Home, Memory

_ABOUT_OWNER = re.compile(r"\b(i|im|ive|my|we|our)\b", re.IGNORECASE)
_QUESTION = re.compile(
    r"\W*(what|who|how|where|when|why|which|do|does|did|am|are|is|can|should|have)s?\b|.*\?",
    re.IGNORECASE,
)
_NEWS_OPENS = ("i", "im", "i'm", "i’m", "my", "we")
_NEWS_BYTES = 80
_NEWS_WORDS = 4


def has_room(home: Home, text: str) -> bool:
    """Very long memories run out of bytes first, so that the save can always be stored."""
    texts = [memory.text for memory in home.memories if not _same_words(memory.text, text)]
    fits = len(json.dumps([*texts, text])) <= tuning.MAX_MEMORY_BYTES
    return fits and len(texts) < tuning.MAX_MEMORIES


def _same_words(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def file(home: Home, message: Event, topic: str, *, corrects: bool, cause: int) -> None:
    """Add a memory. Two on one topic both stand, unless the new one corrects the other."""
    for repeated in [old for old in home.memories if _same_words(old.text, message.subject)]:
        home.memories.remove(repeated)
        _point_at(home, repeated.id, message.id)
    if corrects:
        on_topic = [old for old in standing(home) if same_topic(old.topic, topic)]
        for old in on_topic[-1:]:
            old.replaced_by = message.id
    home.memories.append(Memory(topic, message.subject, message.id, message.at))
    message.detail = FILED
    add(home, Event("corrected" if corrects else "learned", topic, cause=cause, about=[message.id]))


def unfile(home: Home, memory_id: int) -> None:
    """Take back the filing of a message. What it corrected stands again."""
    home.memories = [memory for memory in home.memories if memory.id != memory_id]
    _point_at(home, memory_id, 0)


def _point_at(home: Home, old_id: int, new_id: int) -> None:
    for memory in home.memories:
        if memory.replaced_by == old_id:
            memory.replaced_by = new_id


def taken_as(text: str) -> str:
    """What an unfiled message is: short news for the day log, another remark, or neither."""
    if _QUESTION.match(text) or not _ABOUT_OWNER.search(text):
        return ""
    words = text.casefold().split()
    short = len(text.encode()) <= _NEWS_BYTES
    return NEWS if short and words[0] in _NEWS_OPENS and len(words) >= _NEWS_WORDS else REMARK


def standing(home: Home) -> list[Memory]:
    return [memory for memory in home.memories if not memory.replaced_by]


def remarks(home: Home) -> list[Memory]:
    """What the owner said of themselves lately, which the pet can recall but did not file."""
    said = {
        event.subject.casefold(): Memory("", event.subject, event.id, event.at)
        for event in home.history.events
        if event.kind == MESSAGE and event.detail in (REMARK, NEWS)
    }
    return list(said.values())


def listed(home: Home) -> list[Memory]:
    """All that the pet holds about its owner. It recalls nothing else."""
    return home.memories + remarks(home)
