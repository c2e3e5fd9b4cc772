"""Memories as the brain reads them: `topic = the owner's words (kind, when)`."""

import re
from dataclasses import replace
from datetime import date

from pypet.brain.prompt import plain
from pypet.content.book_words import INTO_THE_PAST, OF_WISHES
from pypet.content.intent_words import SUPPOSES
from pypet.content.lessons import LESSONS
from pypet.sim.memory import beings, calendar
from pypet.sim.memory.recall import same_topic, under_a_word
from pypet.sim.state import Event, Home, Memory
from pypet.sim.world import Zone, wall_time

_MEMORY_BYTES = 200
_UNDATED = "last month"
"""For a memory from a save that did not say when. It can only be old."""


def memories_text(home: Home, event: Event, question: str, zone: Zone) -> str:
    """The memories and remarks that an event draws on, as they read now."""
    found = {memory.id: memory for memory in home.memories if memory.id in event.about}
    for said in filter(None, map(home.history.find, set(event.about) - set(found))):
        remark = Memory("", said.subject, at=said.at)
        found[said.id] = under_a_word(remark, f"{event.subject} {question}")
    today = wall_time(home.clock.seen_at, zone).date()
    memories = [_mended(home, found[each]) for each in event.about if each in found]
    if event.kind == "recalled":
        memories = [_made_plain(memory, question) for memory in memories]
    return " | ".join(_entry(it, event, today, zone) for it in _together(memories, question))


def _made_plain(memory: Memory, question: str) -> Memory:
    """Shown the words of a wish or a dream, a brain states them as fact."""
    text = memory.text.casefold()
    unreal = memory.kind == "wish" or (not memory.kind and re.search(SUPPOSES, text))
    if not unreal or "wish" in text:
        return memory
    safe = re.search(r"\b(want|hope)", text) or re.search(OF_WISHES, question.casefold())
    told = f": {memory.text}" if safe else ""
    return replace(memory, kind="wish", text=f"I wish, but it is not true{told}")


def _mended(home: Home, memory: Memory) -> Memory:
    """A loss or a correction, with what it needs of the line that it ended."""
    from pypet.sim.memory.mending import mended  # Not needed to boot.

    before = [it for it in home.memories if it.replaced_by == memory.id]
    name = next((beings.name_in(it.text) for it in before if it.ended == "loss"), "")
    if name and "died" not in memory.text:
        return replace(memory, text=f"{name} died. {memory.text}")
    slips = (it for it in before if it.ended == "correct")
    slip = None if memory.days else next(slips, None)
    return replace(memory, text=mended(slip.text, memory.text)) if slip else memory


def _together(memories: list[Memory], question: str) -> list[Memory]:
    """Two plain facts under one topic as one entry, because a brain reads out only one."""
    pair = sorted(memories[:2], key=lambda it: it.id)
    if len(pair) < 2 or any(it.kind or it.ended or it.asked or not it.topic for it in pair):
        return memories
    if not same_topic(pair[0].topic, pair[1].topic):
        return memories
    from pypet.sim.memory.mending import joined  # Not needed to boot.

    text = joined(pair[0], pair[1], question)
    fits = 0 < len(text.encode()) <= _MEMORY_BYTES
    return [replace(pair[1], text=text), *memories[2:]] if fits else memories


def _entry(memory: Memory, event: Event, today: date, zone: Zone) -> str:
    from pypet.sim.memory import plans  # Not needed to boot.

    kind = "old" if memory.ended in ("change", "loss") else memory.kind
    if memory.days and not memory.replaced_by:
        day, kind = calendar.day_of(memory, today), "plan"
        told = plans.tells_what(memory, zone)
        text = plans.undated(memory.text, memory.at, zone) if told else memory.topic
        text = plans.reworded(text, memory.at, today, zone)
        when = calendar.from_today(memory, today)
        for present, past in INTO_THE_PAST.items() if event.kind == "asked_after" else ():
            text = re.sub(present, past, text.replace("\u2019", "'"), flags=re.IGNORECASE)
        if event.kind == "asked_after" and memory.hours <= calendar.PERIOD_HOURS["day"]:
            when = calendar.ago(day, today)
        elif memory.birthday or (when.startswith(("in ", "next month")) and memory.hours <= 24):
            text = plans.with_its_date(memory, today, zone)
    else:
        text = plans.reworded(memory.text, memory.at, today, zone)
        when = calendar.ago(wall_time(memory.at, zone).date(), today) if memory.at else _UNDATED
    note = f"{kind}, {when}" if kind not in ("", *LESSONS) and event.kind == "recalled" else when
    topic = memory.topic or under_a_word(memory, event.subject).topic or "note"
    return f"{plain(topic)} = {plain(text, _MEMORY_BYTES)} ({note})"
