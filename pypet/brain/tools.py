"""The two things a brain can look up in mid-reply: its memories and its surroundings."""

from datetime import datetime
from typing import NamedTuple

from pypet.brain.prompt import log_entry, plain
from pypet.sim import dice, journal, memories
from pypet.sim.state import Chip, Home, Memory, Pet
from pypet.sim.words import a
from pypet.sim.world import holiday_at, season_at, visitor_at

TODAY = "today"
EVERYTHING = "everything"

_NAME_TOPICS = ("name", "first name")
_MEMORY_BYTES = 200


class Finding(NamedTuple):
    """A tool's result, as a line for the prompt and a chip for the chat."""

    line: str
    chip: Chip


def memory_text(memory: Memory) -> str:
    text = plain(memory.text, _MEMORY_BYTES)
    return f"{plain(memory.topic)} = {text}" if memory.topic else text


def recall(home: Home, topic: str, question: str, seed: int) -> Finding:
    if topic == TODAY:
        done = "; ".join(log_entry(entry) for entry in journal.doings(home.today))
        return Finding(f"today: {done or 'nothing'}", Chip("diary", "thought back over today"))
    if topic == EVERYTHING:
        found = [dice.pick(home.memories, seed)] if home.memories else []
    elif topic in _NAME_TOPICS:
        found = [Memory("name", f"my name is {home.owner}")]
    else:
        remarks = memories.overheard(home.chat, f"{topic} {question}")
        found = memories.recall(home.memories, topic, question, remarks)
    line = f"memory: {' | '.join(memory_text(memory) for memory in found) or 'nothing'}"
    return Finding(line, Chip("memory", f"searched its memories: {topic}"))


def sights(home: Home, pet: Pet, moment: datetime) -> dict[str, str]:
    """What there is to see, by kind."""
    there = {
        "visitor": visitor_at(moment),
        "poop": "poop" if pet.poop else "",
        "holiday": holiday_at(moment),
        "shelf": plain(home.shelf[-1]) if home.shelf else "",
        "season": season_at(moment, southern=home.settings.southern),
    }
    return {kind: thing for kind, thing in there.items() if thing}


def look(home: Home, pet: Pet, moment: datetime, seed: int) -> Finding:
    """One thing catches the pet's eye: a visitor if there is one."""
    there = sights(home, pet, moment)
    kind = "visitor" if "visitor" in there else dice.pick(list(there), seed)
    thing = there[kind]
    seen = {
        "visitor": f"{a(thing)} at the window",
        "poop": "poop on the floor",
        "holiday": f"{thing} decorations",
        "shelf": f"{a(thing)} on the shelf",
        "season": f"{thing} outside",
    }[kind]
    return Finding(f"sees: {seen}", Chip("eye", f"looked around: {seen}"))
