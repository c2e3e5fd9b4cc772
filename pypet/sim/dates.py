"""The day that a message speaks of, and that day's name as seen from a later one.

`said` is always the local moment at which the message was written.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from pypet.content import date_words as words

_DAY = timedelta(days=1)
# Until this hour, someone who is still up may not have started on the new day.
_NIGHT_ENDS_HOUR = 4
_LEAP_YEARS_APART = 8


@dataclass(frozen=True)
class Mention:
    """`text[start:end]` names the day, with its "on" but without its time of day."""

    start: int
    end: int
    dates: tuple[date, ...]
    """The likeliest first. With more than one, ask."""
    at: time | None = None
    part: str = ""
    """One of "morning", "afternoon", "evening" or "night", if the words say so."""
    period: str = "day"
    """Or "weekend", "week" or "month". Then each of `dates` is the first day of one."""


@dataclass(frozen=True)
class _Speech:
    today: date
    small_hours: bool
    tense: int
    """-1 for the past, 1 for the future, and 0 when the words do not tell."""


def find(text: str, said: datetime) -> Mention | None:
    """The first day that the text speaks of."""
    return next(iter(find_all(text, said)), None)


def find_all(text: str, said: datetime, *, to_come: bool = False) -> list[Mention]:
    """With `to_come`, the text is known to tell of the future, whatever its verbs seem to say."""
    plain = "".join(
        " " if char.isspace() else words.TYPOGRAPHY.get(char, char.lower()[0]) for char in text
    )
    found = [
        (match, resolve) for pattern, resolve in _FORMS for match in re.finditer(pattern, plain)
    ]
    mentions: list[Mention] = []
    reached = 0
    for match, resolve in sorted(found, key=lambda each: (each[0].start(), -each[0].end())):
        if match.start() < reached:
            continue
        reached = match.end()
        if re.search(words.NOT_ONE_DAY_BEFORE, _before(match)):
            continue
        before = re.split(words.CLAUSE_BREAK, plain[: match.start()])[-1]
        after = re.split(words.CLAUSE_BREAK, plain[match.end() :])[0]
        tense = 1 if to_come else _tense(f"{before} {after}") or _tense(plain)
        speech = _Speech(said.date(), said.hour < _NIGHT_ENDS_HOUR, tense)
        if dates := tuple(dict.fromkeys(resolve(match, speech))):
            named = match.groupdict()
            part = words.PARTS.get(named.get("part") or "", "")
            at = _time(after, part) or _time(before, part)
            period = words.PERIODS.get(named.get("period") or "", "day")
            mentions.append(Mention(match.start(), match.end(), dates, at, part, period))
    return mentions


def worded(day: date, today: date, part: str = "") -> str:
    """Such as "tomorrow", "on Saturday", "last Saturday" or "on 3 May"."""
    ahead = (day - today).days
    if part and (ahead == 0 or (ahead, part) == (-1, "night")):
        return "last night" if ahead else "tonight" if part == "night" else f"this {part}"
    if abs(ahead) <= 1:
        return f"{('yesterday', 'today', 'tomorrow')[ahead + 1]} {part}".strip()
    if abs(ahead) < 7:
        return f"{'on' if ahead > 0 else 'last'} {words.WEEKDAYS[day.weekday()]} {part}".strip()
    return f"on the {part} of {_in_full(day, today)}" if part else f"on {_in_full(day, today)}"


def reworded(text: str, said: datetime, today: date, chosen: date | None = None) -> str:
    """The text as it should be read today. `chosen` settles a day that was ambiguous.

    A day already given by its month stays as it was written: it may be a birthday.
    """
    if today == said.date() and not chosen:
        return text
    for mention in reversed(find_all(text, said)):
        old = text[mention.start : mention.end]
        dates = [chosen] if chosen in mention.dates else sorted(mention.dates)
        if re.search(words.TIMELESS, old.lower()) and len(dates) == len(mention.dates):
            continue
        new = " or ".join(_named(day, today, mention) for day in dates if day)
        before, after = text[: mention.start], text[mention.end :]
        if re.search(words.PREPOSITION_BEFORE, before.lower()) or re.match("['’]s", after):
            new = re.sub(r"\b(on|in) ", "", new)
        if old[0].isupper() and re.search(r"(^|[.!?])\s*$", before):
            new = new[0].upper() + new[1:]
        text = before + new + after
    return text


def _named(day: date, today: date, mention: Mention) -> str:
    if mention.period == "day":
        return worded(day, today, mention.part)
    if mention.period == "month":
        return f"in {words.MONTHS[day.month - 1]}{'' if day.year == today.year else f' {day.year}'}"
    weeks = (_monday(day) - _monday(today)).days // 7
    if abs(weeks) <= 1:
        return f"{('last', 'this', 'next')[weeks + 1]} {mention.period}"
    lead = "in" if mention.period == "week" else "on"
    return f"{lead} the {mention.period} of {_in_full(day, today)}"


def _in_full(day: date, today: date) -> str:
    year = f" {day.year}" if day.year != today.year and abs((day - today).days) > 90 else ""
    return f"{day.day} {words.MONTHS[day.month - 1]}{year}"


def _tense(clause: str) -> int:
    if re.search(words.FUTURE, clause):
        return 1
    *earlier, rest = re.split(words.PAST, clause)
    if earlier:  # The last verb counts: "I was told that it is on Friday".
        return 1 if re.search(words.STILL_SO, rest) else -1
    return 1 if re.search(words.PRESENT, clause) else 0


def _time(clause: str, part: str) -> time | None:
    match = re.search(words.TIME, clause)
    if not match:
        return None
    if match["named"]:
        return time(0 if match["named"] == "midnight" else 12)
    hour, minute = _number(match["hour"]), int(match["minute"] or 0)
    if match["half"] or (part and hour <= 12):
        late = match["half"] == "p" if match["half"] else part != "morning"
        late &= bool(match["half"]) or part != "night" or 4 < hour < 12
        hour = hour % 12 + 12 * late if hour <= 12 else hour
    elif 1 <= hour <= 7 and not match["hour"].startswith("0"):
        hour += 12  # Few plans are for three in the morning.
    if hour > 23:
        return None
    minutes = hour * 60 + minute + words.FRACTIONS.get(match["fraction"] or "", 0)
    return time(*divmod(minutes % (24 * 60), 60))


def _number(text: str) -> int:
    return int(text) if text.isdecimal() else words.NUMBERS[" ".join(text.split())]


def _day_number(text: str) -> int:
    return words.ORDINALS.get(re.sub(r"[-\s]", " ", text)) or int(text.rstrip("stndrh"))


def _before(match: re.Match[str]) -> str:
    return match.string[: match.start()]


def _monday(day: date) -> date:
    return day - day.weekday() * _DAY


def _weekday_number(name: str) -> int:
    return next(at for at, each in enumerate(words.WEEKDAY_SPELLINGS) if re.fullmatch(each, name))


def _months_on(day: date, months: int) -> date:
    """The same day of the month, or the last that the month has."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return max(each for back in range(4) for each in _real(year, month + 1, day.day - back))


def _real(year: int, month: int, day: int) -> list[date]:
    try:
        return [date(year, month, day)]
    except ValueError:
        return []


def _nearest(days: list[date], speech: _Speech) -> list[date]:
    """The next of the days, or the latest in the past tense."""
    if speech.tense < 0:
        return sorted(day for day in days if day <= speech.today)[-1:]
    return sorted(day for day in days if day >= speech.today)[:1]


def _near_day(match: re.Match[str], speech: _Speech) -> Iterator[date]:
    ahead = next(days for form, days in words.NEAR_DAYS.items() if re.fullmatch(form, match["day"]))
    unslept = speech.small_hours and (ahead > 0 or (ahead == 0 and speech.tense < 0))
    if unslept:
        yield speech.today + (ahead - 1) * _DAY
    if ahead or not unslept:
        yield speech.today + ahead * _DAY


def _part_of_today(match: re.Match[str], speech: _Speech) -> Iterator[date]:
    over = speech.small_hours and speech.tense < 0
    yield speech.today - _DAY if over or match["which"] == "last" else speech.today


def _weekday(match: re.Match[str], speech: _Speech) -> Iterator[date]:
    today, which = speech.today, match["which"] or ""
    this_week = _monday(today) + _weekday_number(match["weekday"]) * _DAY
    coming = this_week if this_week > today else this_week + 7 * _DAY
    gone = this_week if this_week < today else this_week - 7 * _DAY
    if week := match["week"] or match["week_first"]:
        yield this_week + 7 * words.STEPS[week] * _DAY
    elif match["later"] or match["later_first"]:
        yield coming + 7 * _DAY
    elif which == "next":
        yield this_week + 7 * _DAY
        yield coming
    elif which in ("last", "this past") or (speech.tense < 0 and "coming" not in which):
        yield today if this_week == today and which == "this" else gone
    elif this_week == today and "coming" not in which:
        yield from [today] if which or speech.small_hours or match["part"] else [coming, today]
    else:
        yield coming


def _period(match: re.Match[str], speech: _Speech) -> Iterator[date]:
    today, step = speech.today, words.STEPS.get(match["which"], 0)
    period = words.PERIODS[match["period"]]
    if period == "month":
        yield _months_on(today.replace(day=1), step)
    elif period == "week":
        yield _monday(today) + 7 * step * _DAY
    else:
        saturday = _monday(today) + 5 * _DAY
        if not step and speech.tense < 0 and saturday > today:
            step = -1
        yield saturday + 7 * step * _DAY
        if step == 1 and today.weekday() < 3:
            yield saturday


def _counted(match: re.Match[str], speech: _Speech) -> Iterator[date]:
    count = _number(match["count"])
    if match["way"] in ("ago", "back"):
        count = -count
    elif not match["way"] and (speech.tense < 0 or re.search(words.FEAT_BEFORE, _before(match))):
        return  # "I read it in two days" tells how long it took.
    if match["unit"] == "month":
        yield _months_on(speech.today, count)
    else:
        yield speech.today + count * words.UNIT_DAYS[match["unit"]] * _DAY


def _day_of_month(match: re.Match[str], speech: _Speech) -> list[date]:
    step = words.STEPS.get(match["month_step"] or "")
    marked = match["weekday"] or match["month_step"] or match[0].startswith("on")
    if not marked and (match["day"][0].isalpha() or re.search(words.RANK_BEFORE, _before(match))):
        return []  # "I liked the first" and "Henry the 8th" name no day.
    steps = range(-12, 13) if step is None else [step]
    months = (_months_on(speech.today.replace(day=1), each) for each in steps)
    days = [day for at in months for day in _real(at.year, at.month, _day_number(match["day"]))]
    if step is not None:
        return days
    if match["weekday"]:
        weekday = _weekday_number(match["weekday"])
        close = [day for day in days if abs((day - speech.today).days) < 62]
        days = _nearest([day for day in close if day.weekday() == weekday], speech) or days
    return _nearest(days, speech)


def _in_year(month: int, day: int, year: str | None, speech: _Speech) -> list[date]:
    now = speech.today.year
    if year in words.YEAR_STEPS:
        return _real(now + words.YEAR_STEPS[year], month, day)
    if year:
        # Two digits name a year at most ten ahead.
        full = int(year) if len(year) == 4 else now + 10 - (now + 10 - int(year)) % 100
        return _real(full, month, day)
    years = range(now - _LEAP_YEARS_APART, now + _LEAP_YEARS_APART + 1)
    return _nearest([each for year_ in years for each in _real(year_, month, day)], speech)


def _with_month(match: re.Match[str], speech: _Speech) -> list[date]:
    month = [name[:3].lower() for name in words.MONTHS].index(match["month"][:3]) + 1
    return _in_year(month, _day_number(match["day"]), match["year"], speech)


def _in_figures(match: re.Match[str], speech: _Speech) -> list[date]:
    bare = match[0][0].isdecimal() and not match["year"]
    if bare and (match["other"] == "10" or re.search(words.SCORE_BEFORE, _before(match))):
        return []
    one, other = int(match["one"]), int(match["other"])
    either = [(other, one), (one, other)]
    days = [each for month, day in either for each in _in_year(month, day, match["year"], speech)]
    return sorted(days, key=lambda day: abs(day - speech.today))


def _year_first(match: re.Match[str], speech: _Speech) -> list[date]:
    return _in_year(int(match["month"]), int(match["day"]), match["year"], speech)


def _feast(match: re.Match[str], speech: _Speech) -> list[date]:
    month, day = next(on for form, on in words.FEASTS.items() if re.fullmatch(form, match["feast"]))
    return _in_year(month, day, None, speech)


_FORMS: list[tuple[str, Callable[[re.Match[str], _Speech], Iterator[date] | list[date]]]] = [
    (words.NEAR_DAY, _near_day),
    (words.PART_OF_TODAY, _part_of_today),
    (words.ON_WEEKDAY, _weekday),
    (words.PERIOD, _period),
    *((form, _counted) for form in words.COUNTED),
    (words.DAY_OF_MONTH, _day_of_month),
    *((form, _with_month) for form in words.WITH_MONTH),
    *((form, _in_figures) for form in words.IN_FIGURES),
    (words.YEAR_FIRST, _year_first),
    (words.FEAST, _feast),
]
