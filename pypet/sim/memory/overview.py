"""What answers "what do you know about me?" and "what's coming up?"."""

from datetime import datetime

from pypet.content.lessons import LESSONS
from pypet.sim import dates, dice
from pypet.sim.memory import calendar, filing, sections
from pypet.sim.memory.recall import RECALLED
from pypet.sim.state import Home, Memory


def about_the_owner(home: Home, moment: datetime, seed: int) -> list[Memory]:
    """One from each part of the book in turn, and different ones each time. Sad ones come last."""
    places: dict[str, int] = {}
    ranked = []
    about = (memory for memory in filing.standing(home) if memory.kind not in LESSONS)
    for memory in sorted(about, key=lambda it: dice.draw(seed, it.id)):
        aside = bool(memory.tone or memory.kind in ("deny", "plan"))
        section = "" if aside else sections.section_of(memory, moment)
        places[section] = places.get(section, 0) + 1
        ranked.append(((aside, places[section]), memory))
    return [memory for _, memory in sorted(ranked, key=lambda pair: pair[0])[:RECALLED]]


def coming_up(home: Home, moment: datetime, question: str) -> list[Memory]:
    """The next plans, or those of the days that the question names, past or to come."""
    today, asked = moment.date(), dates.find(question, moment)
    dated = sorted(
        (memory for memory in filing.standing(home) if memory.days),
        key=lambda memory: calendar.day_of(memory, today),
    )
    if asked:
        length = calendar.PERIOD_HOURS[asked.period] // 24
        starts = [(it, calendar.day_of(it, today)) for it in dated]
        then = [
            it for it, day in starts if any(0 <= (day - at).days < length for at in asked.dates)
        ]
        if then:
            return then[:RECALLED]
    return [memory for memory in dated if not calendar.is_over(memory, moment)][:RECALLED]
