"""Keeping what the owner said: as a memory under a topic, or as a remark in the history."""

import json
import re
from collections.abc import Sequence

from pypet.content import tuning
from pypet.content.events import FILED, MESSAGE, NEWS, REMARK
from pypet.sim.history.recording import add
from pypet.sim.state import Event, Home, Memory

_ABOUT_OWNER = re.compile(r"\b(i|im|ive|my|we|our)\b", re.IGNORECASE)
_QUESTION = re.compile(
    r"\W*(wh?at|who|how|where|wh?ere? is|when|why|which|do|does|did|am|are|is|can|should|have)s?\b"
    r"|.*\?",
    re.IGNORECASE,
)
_NEWS_OPENS = ("i", "im", "i'm", "i’m", "my", "we")
_NEWS_BYTES = 80
_NEWS_WORDS = 4


def has_room(home: Home, text: str) -> bool:
    """Very long memories run out of bytes first, so that the save can always be stored."""
    texts = [
        it.text for it in home.memories if it.asked or it.days or not _same_words(it.text, text)
    ]
    fits = len(json.dumps([*texts, text])) <= tuning.MAX_MEMORY_BYTES
    return fits and len(texts) < tuning.MAX_MEMORIES


def _same_words(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def is_repeat(one: Memory, other: Memory) -> bool:
    """A "yes" to two questions is two memories, and so is "dentist tomorrow" in two months."""
    alike = (one.asked, one.days) == (other.asked, other.days)
    return (
        alike and _same_words(one.text, other.text) and (not one.asked or one.topic == other.topic)
    )


def file(
    home: Home, memory: Memory, ending: str = "", earlier: Sequence[Memory] = (), *, cause: int
) -> None:
    """Add a memory beside the rest. Those `earlier` are superseded, and kept."""
    for old in earlier:
        old.replaced_by, old.ended = memory.id, ending
    for repeated in [old for old in home.memories if is_repeat(old, memory)]:
        home.memories.remove(repeated)
        memory.raised, memory.postcards = repeated.raised, repeated.postcards
        for older in home.memories:
            older.replaced_by = memory.id if older.replaced_by == repeated.id else older.replaced_by
    home.memories.append(memory)
    if message := home.history.find(memory.id):
        message.detail = FILED
    kind = "corrected" if earlier and ending == "correct" else "learned"
    add(home, Event(kind, memory.topic, cause=cause, about=[memory.id]))


def unfile(home: Home, memory_id: int) -> None:
    """Take back the filing of a message. What it superseded stands again."""
    home.memories = [memory for memory in home.memories if memory.id != memory_id]
    bring_back(home, memory_id)


def bring_back(home: Home, superseded_by: int) -> None:
    for memory in home.memories:
        if memory.replaced_by == superseded_by:
            memory.replaced_by, memory.ended = 0, ""


def is_question(text: str) -> bool:
    return bool(_QUESTION.match(text))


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
