"""The parts of the book, and which memory goes in which."""

import re
from datetime import datetime
from functools import lru_cache

from pypet.content import book_words
from pypet.content.lessons import LESSONS
from pypet.sim.memory import beings, calendar
from pypet.sim.state import Memory

COMING, PEOPLE, LIKES, REST = "Coming up", "People and animals", "Likes and dislikes", "And more"
TAUGHT = "Taught by you"
SECTIONS = (COMING, PEOPLE, LIKES, TAUGHT, REST)


def section_of(memory: Memory, moment: datetime) -> str:
    if memory.kind in LESSONS:
        return TAUGHT
    if memory.days and not memory.replaced_by and not calendar.is_over(memory, moment):
        return COMING
    if memory.kind in ("wish", "plan"):
        return REST
    return PEOPLE if memory.kind == "loss" else _by_words(memory.topic, memory.text)


@lru_cache(maxsize=4096)
def _by_words(topic: str, text: str) -> str:
    if re.search(book_words.TASTE, topic.casefold()):
        return LIKES
    if beings.spoken_of(topic, "") or (beings.spoken_of("", text) and beings.name_in(text)):
        return PEOPLE
    if re.search(book_words.TASTE, text.casefold()) and not beings.spoken_of("", text):
        return LIKES
    return PEOPLE if topic.istitle() or beings.spoken_of("", text) else REST
