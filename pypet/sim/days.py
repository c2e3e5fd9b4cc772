"""The calendar of a pet's life: today, the days that wait for a diary page, and their pages."""

from collections.abc import Iterable
from datetime import datetime

from pypet.content import tuning
from pypet.content.events import EVENTS, MESSAGE, MINOR
from pypet.sim.history import day_log
from pypet.sim.state import Day, DiaryPage, Home
from pypet.sim.world import weather_at


def needs_page(home: Home, day: Day) -> bool:
    if any(page.date == day.date for page in home.diary):
        return False
    entries = day_log.entries(home.history, day.date)
    weighty = any(EVENTS[entry.kind].weight > MINOR for entry in entries)
    return weighty or len(entries) >= tuning.DIARY_MIN_ENTRIES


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
    home.today = resumed or Day(date, _day_number(home, date, age_ms), weather, rewards=rewards)
    if home.pet and needs_page(home, closing):
        closing.stage = home.pet.stage
        home.unwritten.append(closing)
    if len(home.unwritten) > tuning.MAX_UNWRITTEN_DAYS:
        # The pet's own writing is saved for the days that it had company.
        add_plain_page(home, min(home.unwritten, key=lambda day: _had_company(home, day)))


def _had_company(home: Home, day: Day) -> bool:
    on_the_day = (event for event in home.history.events if event.date == day.date)
    return any(e.told or e.kind == MESSAGE or EVENTS[e.kind].deed for e in on_the_day)


def _day_number(home: Home, date: str, age_ms: int) -> int:
    """Days are counted by date, so the morning after hatching is day 2, and no two share one."""
    numbers = {page.date: page.day for page in home.diary}
    latest = max(home.today.number, *numbers.values(), *(day.number for day in home.unwritten), 0)
    return numbers.get(date, max(latest, age_ms // tuning.DAY_MS) + 1)


def add_page(home: Home, day: Day, text: str, doodles: list[str]) -> DiaryPage:
    """File a page, in place of any that the date has."""
    assert home.pet is not None
    stage = day.stage if day.stage and day is not home.today else home.pet.stage
    page = DiaryPage(day.date, day.number, day.weather, stage, text, doodles)
    page.news = [it.id for it in day_log.entries(home.history, day.date) if it.kind == MESSAGE]
    home.diary = in_order([*(old for old in home.diary if old.date != day.date), page])
    home.unwritten = [waiting for waiting in home.unwritten if waiting.date != day.date]
    return page


def in_order(pages: Iterable[DiaryPage]) -> list[DiaryPage]:
    """As they were lived, whatever dates a wrong clock gave them."""
    return sorted(pages, key=lambda page: (page.day, page.date))


def add_plain_page(home: Home, day: Day) -> None:
    """A day that the pet does not write up keeps its log as its page."""
    add_page(home, day, "\n".join(day_log.log_of(home, day.date)), []).plain = True


def close_diary(home: Home) -> None:
    """The pet has gone, so every day that it left unwritten keeps its log."""
    last_day = [home.today] if needs_page(home, home.today) else []
    for day in (*home.unwritten, *last_day):
        add_plain_page(home, day)
