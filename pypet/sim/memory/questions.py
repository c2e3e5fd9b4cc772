"""Choosing the next thing to ask the owner."""

from pypet.content.questions import FIRST, QUESTIONS
from pypet.sim import dice
from pypet.sim.memory import calendar
from pypet.sim.memory.terms import terms
from pypet.sim.state import Home


def next_question(home: Home) -> tuple[str, str] | None:
    """A topic and its question. None is asked twice, nor is one whose answer is in the book."""
    known = {terms(memory.topic) for memory in home.memories}
    if any(memory.birthday == calendar.OWNERS for memory in home.memories):
        known.add(terms("birthday"))
    done = set(home.agenda.asked)
    left = [topic for topic in QUESTIONS if topic not in done and terms(topic) not in known]
    if not left:
        return None
    first = [topic for topic in FIRST if topic in left]
    topic = first[0] if first else dice.pick(left, home.pet.seed if home.pet else 0, len(done))
    return topic, QUESTIONS[topic]
