"""The days that the owner's words speak of, counted from when they were said."""

import re
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache

from pypet.content import book_words, date_words
from pypet.content.intent_words import OCCASIONS
from pypet.sim import dates
from pypet.sim.memory import filing
from pypet.sim.memory.calendar import PERIOD_HOURS, day_of
from pypet.sim.memory.terms import terms
from pypet.sim.state import Home, Memory
from pypet.sim.words import one_line
from pypet.sim.world import Zone, wall_time

_PART_OVER_HOUR = {"morning": 13, "afternoon": 18}
_LASTS_HOURS = 3
_LEAP_YEAR = 2000
_LEADS_IN = re.compile(
    r"(?:\s+(?:is|are|will be|on|for|by|to|till?|until|in|at))*\s*$", re.IGNORECASE
)
_DAY_NUMBER = re.compile(r"(?<![\d:])\d\d?(?![\d:]|\s*[ap]m)")


@lru_cache(maxsize=4096)
def ahead(text: str, at: int, zone: Zone, *, to_come: bool = True) -> dates.Mention | None:
    """The first day in a plan's words that had not gone by when they were said."""
    said = wall_time(at, zone)
    found = dates.find_all(text, said, to_come=to_come)
    return next((it for it in found if _last_day(it) >= said.date().toordinal()), None)


def _last_day(mention: dates.Mention) -> int:
    return mention.dates[0].toordinal() + PERIOD_HOURS[mention.period] // 24 - 1


def clearly_ahead(text: str, at: int, zone: Zone) -> dates.Mention | None:
    """A day after today, or tonight. "I got a dog today" is no plan, nor is a goodbye."""
    mention = ahead(text, at, zone, to_come=False)
    if mention is None or re.search(book_words.NO_PLAN, text.casefold()):
        return None
    said, words = wall_time(at, zone), text[mention.start : mention.end].casefold()
    if re.search(date_words.TIMELESS, words) and re.search(r"\b(since|ago|was|born)\b", text):
        return None
    an_occasion = re.search(OCCASIONS, text.casefold())
    if said.date() in mention.dates[1:] and words.isalpha() and not an_occasion:
        return None  # "Friday at last!"
    later = mention.at is not None and mention.at > said.time()
    tonight = mention.part in ("evening", "night") and said.hour < _PART_OVER_HOUR["afternoon"]
    return mention if max(mention.dates) > said.date() or later or tonight else None


def schedule(memory: Memory, mention: dates.Mention) -> None:
    memory.days = [day.isoformat() for day in mention.dates]
    memory.hours = PERIOD_HOURS[mention.period]
    if mention.period == "day" and mention.at:
        memory.hours = min(24, mention.at.hour + _LASTS_HOURS)
    elif mention.period == "day":
        memory.hours = _PART_OVER_HOUR.get(mention.part, 24)


def birthday_in(memory: Memory, zone: Zone) -> dates.Mention | None:
    """The day, if the memory tells when somebody's birthday is, past or to come."""
    text = memory.text.casefold()
    outing = re.search(book_words.BIRTHDAY_OUTING, f"{memory.topic}, {text}")
    told = re.search(book_words.BIRTHDAY, f"{memory.topic}, {text}")
    if outing or not told or memory.kind in ("deny", "wish", "loss"):
        return None
    mention = dates.find(memory.text, wall_time(memory.at, zone))
    return mention if mention and mention.period == "day" else None


def redate(memory: Memory, zone: Zone) -> None:
    """Read the day afresh, after the words or the time at which they were said have changed."""
    if mention := birthday_in(memory, zone) or ahead(memory.text, memory.at, zone):
        before = memory.days
        schedule(memory, mention)
        if set(before) <= set(memory.days) and before:
            memory.days = before
        else:
            memory.raised = []


def mend_birthday(memory: Memory) -> None:
    """A correction may give only the month, or only the day of it."""
    day, text = date.fromisoformat(memory.days[0]), memory.text.casefold()
    text = re.sub(r"\bnot (the |in )?\w+", "", text)
    months = [name[:3].lower() for name in date_words.MONTHS]
    named, number = re.search(rf"\b{date_words.MONTH}\b", text), _DAY_NUMBER.search(text)
    month = months.index(named[0][:3]) + 1 if named else day.month
    with suppress(ValueError):
        memory.days = [date(_LEAP_YEAR, month, int(number[0]) if number else day.day).isoformat()]


def appointment(text: str, at: int, zone: Zone) -> str:
    """The topic of a line such as "I have a test on Monday", which can be nothing but a plan."""
    mention = clearly_ahead(text, at, zone)
    lead = text[: mention.start].casefold().replace("\u2019", "'") if mention else ""
    found = re.match(book_words.APPOINTMENT, lead)
    return found[1] if found and "?" not in text else ""


def choice(days: list[str], answer: str, said: datetime) -> str:
    """Which of a plan's possible days the answer picks, or "" if it picks none."""
    options = sorted(map(date.fromisoformat, days))
    text = re.sub(r"\bnot (the )?\w+", "", answer.casefold())
    mention = dates.find(text, said)
    numbers = {int(number) for number in _DAY_NUMBER.findall(text)}
    ways = [
        [day for day in options if mention and mention.dates == (day,)],
        [day for day in options if day.day in numbers],
        [day for day in options if re.search(rf"\b({day:%a}|{day:%b})".lower(), text)],
        options[-1:] if re.search(book_words.SECOND_OF_TWO, text) and not numbers else [],
        options[:1] if re.search(book_words.FIRST_OF_TWO, text) and not numbers else [],
    ]
    return next((picked[0].isoformat() for picked in ways if len(picked) == 1), "")


@lru_cache(maxsize=256)
def undated(text: str, at: int, zone: Zone) -> str:
    """The words without their day: "my exam is on Friday" is "my exam"."""
    mention = ahead(text, at, zone) or dates.find(text, wall_time(at, zone))
    if mention is None:
        return text
    before, after = _LEADS_IN.sub("", f" {text[: mention.start]}"), text[mention.end :]
    after = "" if not re.search(r"\w", after) else after.removeprefix("'s")
    return re.sub(r" ([,.!?])", r"\1", one_line(f"{before} {after}")).strip(" ,-:")


def tells_what(memory: Memory, zone: Zone) -> bool:
    """Whether the words say what the plan is, and not only when: "no wait, it's the 27th"."""
    words = terms(undated(memory.text, memory.at, zone)) - terms(book_words.MENDING_WORDS)
    return any(not word[0].isdecimal() for word in words - terms(book_words.ONLY_WHEN))


def with_its_date(memory: Memory, today: date, zone: Zone) -> str:
    """The words with a date that will not go stale: their own, or else the one worked out."""
    day = day_of(memory, today)
    if re.search(date_words.TIMELESS, memory.text.casefold()) and ahead(
        memory.text, memory.at, zone
    ):
        return memory.text
    return f"{undated(memory.text, memory.at, zone)} on {day.day} {day:%B}".strip()


@lru_cache(maxsize=256)
def reworded(text: str, at: int, today: date, zone: Zone) -> str:
    """The words with their "yesterday" or "on Friday" as seen from today."""
    return dates.reworded(text, wall_time(at, zone), today) if at else text


def plans(home: Home, zone: Zone) -> list[tuple[str, Memory]]:
    """Each dated memory, and each remark about a day to come, with its date. Soonest first."""
    found = [(memory.days[0], memory) for memory in filing.standing(home) if memory.days]
    said = ((clearly_ahead(it.text, it.at, zone), it) for it in filing.remarks(home) if it.at)
    found += [(mention.dates[0].isoformat(), remark) for mention, remark in said if mention]
    return sorted(found, key=lambda plan: plan[0])
