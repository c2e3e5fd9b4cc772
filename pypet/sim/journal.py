"""The day log, and the days that still wait for a diary page."""

from datetime import datetime

from pypet.content import tuning
from pypet.sim.state import Day, Home, Page
from pypet.sim.world import weather_at

DREAM = "dreamed of "
QUOTE = "{you} said: "


def log(home: Home, entry: str) -> None:
    """Add an entry once. Dreams and quotes have caps, so they never crowd out the day."""
    entries = home.today.log
    if entry in entries:
        return
    entries.append(entry)
    for prefix, cap in ((DREAM, tuning.MAX_LOGGED_DREAMS), (QUOTE, tuning.MAX_LOGGED_QUOTES)):
        for old in [known for known in entries if known.startswith(prefix)][:-cap]:
            entries.remove(old)
    del entries[: -tuning.MAX_LOG]


def doings(day: Day) -> list[str]:
    """The last six entries, without the owner's quotes."""
    return [entry for entry in day.log if not entry.startswith(QUOTE)][-6:]


def needs_page(home: Home, day: Day) -> bool:
    written = any(page.date == day.date for page in home.diary)
    return bool(day.date) and len(day.log) >= tuning.DIARY_MIN_ENTRIES and not written


def missed_day(home: Home) -> Day | None:
    """The oldest day that waits for a page. One that the calendar has gone back on is not over."""
    over = (day for day in home.unwritten if day.date < home.today.date)
    return min(over, key=lambda day: day.date, default=None)


def open_day(home: Home, moment: datetime, age_ms: int) -> None:
    """Make `today` the day of this moment. A date that comes round again takes up its old log."""
    date, closing = moment.date().isoformat(), home.today
    if date == closing.date:
        return
    resumed = next((day for day in home.unwritten if day.date == date), None)
    if resumed:
        home.unwritten.remove(resumed)
    rewards = dict(closing.rewards) if date < closing.date else {}
    weather = weather_at(moment.replace(hour=12))
    home.today = resumed or Day(date, _day_number(home, date, age_ms), weather, [], rewards)
    if needs_page(home, closing):
        home.unwritten.append(closing)
        del home.unwritten[: -tuning.MAX_UNWRITTEN_DAYS]


def _day_number(home: Home, date: str, age_ms: int) -> int:
    """Days are counted by date, so the morning after hatching is day 2, and no two share one."""
    numbers = {page.date: page.day for page in home.diary}
    latest = max(home.today.number, *numbers.values(), *(day.number for day in home.unwritten), 0)
    return numbers.get(date, max(latest, age_ms // tuning.DAY_MS) + 1)


def add_page(home: Home, page: Page) -> None:
    """File a page by date, in place of any that the date has."""
    home.diary = [old for old in home.diary if old.date != page.date] + [page]
    home.diary.sort(key=lambda filed: filed.date)
    home.unwritten = [day for day in home.unwritten if day.date != page.date]
