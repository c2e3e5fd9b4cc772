"""Undoing a clock that was set days or years fast, once it is put right.

A long jump forward looks just like time away, so it is lived, and remembered as a `Leap`. If the
clock later comes back into that jump, the jump never happened.
"""

from copy import deepcopy
from dataclasses import replace
from datetime import date, datetime, timedelta

from pypet.content import tuning
from pypet.content.events import HOMECOMING
from pypet.sim import days, growth, routine
from pypet.sim.history import recording
from pypet.sim.outings import album
from pypet.sim.state import Day, DiaryPage, Home, Leap, Pet
from pypet.sim.world import Zone, wall_time, weather_at

_LEAPS_KEPT = 12
_SLACK_MS = tuning.DAY_MS
_HOLIDAY_MS = 28 * tuning.DAY_MS
# A correction may overshoot, as when the year is put right before the month.
_EXPLAINED_SHARE = 0.8


def begun(home: Home, now: int) -> Leap | None:
    """How things stand, if the clock is about to leap to `now`."""
    if home.pet is None or home.pet.fate == "journey" or now - home.clock.seen_at < tuning.LEAP_MS:
        return None
    pet, day, next_id = deepcopy(home.pet), deepcopy(home.today), home.history.last_id + 1
    had_page = any(page.date == day.date for page in home.diary)
    return Leap(home.clock.seen_at, now, pet, day, had_page, next_id, 0)


def keep(home: Home, leap: Leap) -> None:
    """Remember a leap that has been lived. A short one between two visits was time away."""
    leap.last_id = home.history.last_id
    leaps = home.clock.leaps
    visited = leaps and home.routine and home.routine.attended_at_age_ms > leaps[-1].pet.age_ms
    if visited and _length(leaps[-1]) < _HOLIDAY_MS:
        leaps.pop()
    leaps.append(leap)
    if len(leaps) > _LEAPS_KEPT:
        leaps.remove(min(leaps[1:-1], key=_length))


def _length(leap: Leap) -> int:
    return leap.to_at - leap.from_at


def undo(home: Home, now: int, zone: Zone) -> bool:
    """Take back the leaps that the clock has returned into, and say whether there were any."""
    clock, back_ms = home.clock, home.clock.seen_at - now
    if back_ms < tuning.LEAP_MS - _SLACK_MS or home.pet is None or 0 < home.pet.died_at <= now:
        return False
    undone = [leap for leap in clock.leaps if leap.to_at > now]
    if not undone or back_ms * _EXPLAINED_SHARE > sum(map(_length, undone)) + _SLACK_MS:
        return False
    first = undone[0]
    now = max(now, first.from_at)
    back_ms = clock.seen_at - now
    clock.leaps = [leap for leap in clock.leaps if leap not in undone]
    # The clock may still be fast, so what is left of the jump can be taken back in its turn.
    left = replace(deepcopy(first), to_at=undone[-1].to_at - back_ms, last_id=0)
    if _length(left) >= tuning.LEAP_MS:
        clock.leaps.append(left)
    ahead = wall_time(clock.seen_at, zone).date() - wall_time(now, zone).date()
    _restore_body(home, home.pet, first.pet, now - first.from_at)
    _restore_history(home, undone, back_ms, ahead)
    _restore_calendar(home, first, wall_time(first.to_at, zone).date().isoformat(), ahead)
    _restore_plans(home, first.first_id, zone)
    clock.seen_at = now
    for friend in home.friends.book:
        friend.met = min(friend.met, home.today.date)
    return True


def _restore_body(home: Home, pet: Pet, before: Pet, really_ms: int) -> None:
    """What the time did goes. What the owner did since, such as a meal or a best score, stays."""
    if pet.fate == "journey":
        return
    if pet.form != before.form and all(pet.form != earlier.form for earlier in home.lineage):
        home.discovered = [thing for thing in home.discovered if thing != pet.form]
    true_age_ms = before.age_ms + really_ms
    pet.age_ms = true_age_ms if pet.fate else min(pet.age_ms, true_age_ms)
    pet.stage, pet.form, pet.grams = before.stage, before.form, before.grams
    pet.fate, pet.died_at, pet.woken_at_age_ms = "", 0, None
    pet.asleep, pet.grime_ms, pet.fading_ms = before.asleep, before.grime_ms, before.fading_ms
    pet.asleep &= not pet.outing
    pet.poop_in_ms = before.poop_in_ms
    pet.sick, pet.poop = pet.sick and before.sick, min(pet.poop, before.poop)
    for need, level in vars(before.needs).items():
        setattr(pet.needs, need, max(level, getattr(pet.needs, need)))
    pet.needs.energy = before.needs.energy
    before.upbringing.counts, before.upbringing.bests = pet.upbringing.counts, pet.upbringing.bests
    pet.upbringing = before.upbringing
    if growth.grow(pet) and pet.form:
        home.discover(pet.form)
    routine.attend(home)
    settings = home.settings
    settings.backup_asked_at_age_ms = min(settings.backup_asked_at_age_ms, pet.age_ms)


def _restore_history(home: Home, undone: list[Leap], back_ms: int, ahead: timedelta) -> None:
    """An outing that the leap cut short stays over, so that its postcard is not taken away."""
    brought_home = {event.id for event in home.history.events if event.kind in HOMECOMING}
    for leap in undone:
        recording.remove(home, set(range(leap.first_id, leap.last_id + 1)) - brought_home)
    first = undone[0]
    album.redate(home, first.first_id, lambda iso: _earlier(iso, ahead, first))
    for event in home.history.events:
        if event.id >= first.first_id:
            event.at = max(first.from_at, event.at - back_ms)
            event.date = _earlier(event.date, ahead, first)
    for memory in home.memories:
        if memory.id >= first.first_id:
            memory.at = max(first.from_at, memory.at - back_ms)


def _restore_plans(home: Home, first_id: int, zone: Zone) -> None:
    """Days that had not really come are still to be wished luck for, and asked about."""
    from pypet.sim.memory import plans  # Not needed to boot.

    for memory in (each for each in home.memories if each.days):
        if memory.id >= first_id:
            plans.redate(memory, zone)
        if memory.days[0] >= home.today.date:
            memory.raised = []
    home.agenda.hatched_on = min(home.agenda.hatched_on, home.today.date)


def _earlier(iso: str, ahead: timedelta, leap: Leap) -> str:
    return max(leap.day.date, (date.fromisoformat(iso) - ahead).isoformat())


def _restore_calendar(home: Home, leap: Leap, landed: str, ahead: timedelta) -> None:
    """Days that have not come yet go. Those lived since the leap get their true dates."""

    def true_day(iso: str) -> Day:
        true = _earlier(iso, ahead, leap)
        if true == leap.day.date:
            return leap.day
        since = date.fromisoformat(true) - date.fromisoformat(leap.day.date)
        weather = weather_at(datetime.fromisoformat(f"{true}T12:00"))
        return Day(true, leap.day.number + since.days, weather)

    today = true_day(max(landed, home.today.date))
    stands_before = min(landed, today.date)
    kept = leap.day.date if leap.day_had_page else ""
    pages = {p.date: p for p in home.diary if p.date < stands_before or p.date == kept}
    for page in home.diary:
        if page.date >= landed and true_day(page.date).date != today.date:
            _refile(pages, page, true_day(page.date))
    waiting = [day for day in home.unwritten if day.date < leap.day.date] + [leap.day]
    waiting += [true_day(day.date) for day in home.unwritten if day.date >= landed]
    home.diary, home.today = days.in_order(pages.values()), today
    over = {day.date: day for day in waiting if day.date != today.date}
    home.unwritten = [day for day in over.values() if days.needs_page(home, day)]


def _refile(pages: dict[str, DiaryPage], page: DiaryPage, day: Day) -> None:
    if earlier := pages.get(day.date):
        earlier.text += f"\n{page.text}"
    else:
        page.date, page.day = day.date, day.number
        pages[day.date] = page
