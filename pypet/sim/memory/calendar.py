"""The owner's calendar: when each plan falls, what it is called from today, and what is due."""

import re
from datetime import date, datetime, time, timedelta

from pypet.content import book_words
from pypet.sim.memory import beings, filing
from pypet.sim.memory.terms import terms
from pypet.sim.state import Home, Memory, Pet
from pypet.sim.words import counted
from pypet.sim.world import Zone, wall_time

OWNERS = "the owner's birthday"
HATCH_DAY = "hatch day"
PERIOD_HOURS = {"day": 24, "weekend": 48, "week": 7 * 24, "month": 30 * 24}

_WEEK_DAYS, _MONTH_DAYS, _YEAR_DAYS = 7, 30, 365
_TOO_LATE_FOR_LUCK_HOUR = 17
_NOBODY = ("i", "his", "its", "it's", "is", "was", "he", "she", "will", "finally")
_WHOSE = re.compile(rf"(\w+?)('s|s'|s)? (?:\d+\w* )?{book_words.BIRTHDAY}", re.IGNORECASE)


def day_of(memory: Memory, today: date) -> date:
    """Its likeliest day. A birthday's is the next to come."""
    day = date.fromisoformat(memory.days[0])
    if not memory.birthday:
        return day
    return min(it for it in (_in_year(day, today.year + n) for n in (0, 1)) if it >= today)


def _in_year(day: date, year: int) -> date:
    """29 February is kept on 1 March in the years that have none."""
    return date(year, day.month, 1) + timedelta(days=day.day - 1)


def is_over(memory: Memory, moment: datetime) -> bool:
    """While it could be on either of two days close together, it waits for the later."""
    days = [date.fromisoformat(day) for day in memory.days]
    last = max(day for day in days if (day - days[0]).days <= _WEEK_DAYS)
    end = datetime.combine(last, time()) + timedelta(hours=memory.hours)
    return not memory.birthday and moment >= end


def ago(day: date, today: date) -> str:
    days = (today - day).days
    if days <= 1:
        return "yesterday" if days == 1 else "today"
    if days < _WEEK_DAYS:
        return f"{days} days ago"
    for unit, length, below in (("week", _WEEK_DAYS, 28), ("month", _MONTH_DAYS, _YEAR_DAYS)):
        if days < below:
            return f"{counted(days // length, unit)} ago" if days >= 2 * length else f"last {unit}"
    return f"{days // _YEAR_DAYS} years ago" if days >= 2 * _YEAR_DAYS else "last year"


def from_today(memory: Memory, today: date) -> str:
    """Such as "tomorrow", "this Thursday", "next Monday", "last Saturday" or "in 3 months"."""
    day = day_of(memory, today)
    ahead = (day - today).days
    weeks = (ahead + today.weekday()) // _WEEK_DAYS
    if memory.hours > 24 * _WEEK_DAYS:
        return f"in {day:%B}"
    if memory.hours > 24 and abs(weeks) <= 1:
        return f"{('last', 'this', 'next')[weeks + 1]} week{'end' * (memory.hours == 48)}"
    if abs(ahead) <= 1:
        return ("yesterday", "today", "tomorrow")[ahead + 1]
    if ahead < 0:
        return f"last {day:%A}" if ahead > -_WEEK_DAYS else ago(day, today)
    if weeks <= 1:
        return f"{'next' if ahead >= _WEEK_DAYS else 'this'} {day:%A}"
    months = (day.year - today.year) * 12 + day.month - today.month
    if ahead < 4 * _WEEK_DAYS or not months:
        return f"in {max(2, round(ahead / _WEEK_DAYS))} weeks"
    return "next month" if months == 1 else f"in {months} months"


def in_full(memory: Memory) -> str:
    days = sorted(map(date.fromisoformat, memory.days))
    if memory.hours > 24 * _WEEK_DAYS:
        return f"{days[0]:%B}"
    lead = {48: "the weekend of ", 24 * _WEEK_DAYS: "the week of "}.get(memory.hours, "")
    named = not (lead or memory.birthday)
    return lead + " or ".join(f"{f'{day:%A} ' * named}{day.day} {day:%B}" for day in days)


def either(days: tuple[date, ...]) -> str:
    """Such as "Friday the 12th or Friday the 19th"."""
    if (max(days) - min(days)).days > _WEEK_DAYS:
        return " or ".join(f"{day:%B} the {_ordinal(day.day)}" for day in sorted(days))
    return " or ".join(f"{day:%A} the {_ordinal(day.day)}" for day in sorted(days))


def _ordinal(number: int) -> str:
    ending = "th" if number // 10 == 1 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def whose_birthday(home: Home, memory: Memory) -> str:
    """Such as "Ida's birthday" or "Mum's birthday", or else `OWNERS`."""
    text = memory.text.replace("\u2019", "'")
    for line in (text, memory.topic):
        found = _WHOSE.search(line)
        if found and found[1].casefold() in ("my", "me"):
            return OWNERS
        if not found or f"{found[1]}{found[2] or ''}".casefold() in _NOBODY:
            continue
        turns = found[0].casefold().split()[-2].startswith("turn")
        if (found[2] or turns or terms(found[1]) & beings.BEINGS) and terms(found[1]):
            its_own_s = found[2] == "s" and (turns or _is_known_name(home, f"{found[1]}s"))
            name = found[1] + "s" * its_own_s
            return f"{name[0].upper()}{name[1:]}'s birthday"
    named = re.sub(book_words.BIRTHDAY, "", memory.topic).strip().removesuffix("'s")
    named = named if named.istitle() or terms(named) & beings.BEINGS else ""
    who = beings.name_in(text) or named
    if not who and re.search(r"\b(his|her|their|he|she)\b", text, re.IGNORECASE):
        who = next(
            (it.topic for it in reversed(home.memories) if terms(it.topic) & beings.BEINGS),
            "a friend",
        )
    return f"{who[0].upper()}{who[1:]}'s birthday" if who else OWNERS


def _is_known_name(home: Home, word: str) -> bool:
    """Tells "james birthday" from "toms birthday", where the book has met James."""
    return any(beings.name_in(it.text).casefold() == word.casefold() for it in home.memories)


def party_due(home: Home, pet: Pet, moment: datetime) -> tuple[str, list[int]] | None:
    """Today's occasion, unless it has had its party, and the memory that tells of it."""
    today, held = moment.date(), home.agenda.parties
    held = held if home.agenda.party_on == today.isoformat() else []
    for memory in home.memories:
        keeps = memory.birthday and not memory.replaced_by and memory.birthday not in held
        if keeps and day_of(memory, today) == today:
            return memory.birthday, [memory.id]
    by_age = (moment - timedelta(milliseconds=min(pet.age_ms, 10**13))).date()
    hatched = date.fromisoformat(home.agenda.hatched_on) if home.agenda.hatched_on else by_age
    due = today.year > hatched.year and _in_year(hatched, today.year) == today
    return (HATCH_DAY, []) if due and HATCH_DAY not in held else None


def _open_plans(home: Home, step: str) -> list[Memory]:
    """Those for which this step is still to come. A plan told twice has it once."""
    dated = [it for it in home.memories if it.days and not (it.replaced_by or it.birthday)]
    done = {(terms(it.topic), it.days[0]) for it in dated if step in it.raised}
    return [it for it in dated if (terms(it.topic), it.days[0]) not in done]


def after_due(home: Home, moment: datetime) -> Memory | None:
    """The latest plan that is over and has not been asked about."""
    over = [plan for plan in _open_plans(home, "after") if is_over(plan, moment)]
    return max(over, key=lambda plan: (plan.days[0], -plan.id), default=None)


def luck_due(home: Home, moment: datetime, zone: Zone) -> Memory | None:
    """A plan for tomorrow or for later today, of which the pet was told on an earlier day."""
    today = moment.date()
    for plan in _open_plans(home, "luck"):
        ahead = (day_of(plan, today) - today).days
        in_time = moment.hour < min(plan.hours - 2, _TOO_LATE_FOR_LUCK_HOUR)
        told_before = wall_time(plan.at, zone).date() < today
        if told_before and len(plan.days) == 1 and (ahead == 1 or (ahead == 0 and in_time)):
            return plan
    return None


def hear_of(home: Home, text: str, moment: datetime) -> None:
    """An owner who tells how a plan went need not be asked."""
    lower = text.casefold().replace("\u2019", "'")
    if filing.is_question(text) or not re.search(book_words.OUTCOME, lower):
        return
    says_so = re.search(book_words.OVER, lower) and not re.search(book_words.STILL_TO_COME, lower)
    today = moment.date().isoformat()
    for plan in _open_plans(home, "after"):
        topic = terms(plan.topic) - beings.BEINGS or terms(plan.topic)
        over = is_over(plan, moment) or (plan.days[0] <= today and says_so)
        if over and topic & terms(text):
            plan.raised += ["luck", "after"]
