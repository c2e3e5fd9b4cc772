"""Time passing. The live tick, catching up and the alert forecast are all `advance`.

Steps fall on a grid of the pet's own age, and dice are keyed by its seed and age, so a stretch of
time has the same outcome however it is cut up.
"""

from datetime import datetime
from typing import NamedTuple

from pypet.content import tuning
from pypet.sim import calls, clock, days, growth, mortality, routine, sleep
from pypet.sim.history.recording import record, record_once_a_day
from pypet.sim.outings import trip
from pypet.sim.state import Event, Home, Pet
from pypet.sim.world import Zone, visitor_at, wall_time

_STEP_HOURS = tuning.STEP_MS / tuning.HOUR_MS


class Passage(NamedTuple):
    elapsed_ms: int
    events: list[Event]
    """What the body did by itself, and what passed the window."""


def advance(home: Home, now: int, zone: Zone, *, dated: bool = True) -> Passage:
    """Live from the last moment seen until `now`. Only the last seven days are replayed.

    Unless it is `dated`, all that happens counts as today's.
    """
    if home.pet and home.pet.mortal and now < home.clock.seen_at:
        mortality.reprieve(home.pet, now, home.clock.seen_at - now)
    elapsed_ms = clock.elapse(home.clock, now)
    pet = home.living
    events = _live(home, pet, elapsed_ms, now, zone, dated=dated) if pet and not home.sitter else []
    home.clock.seen_at = now
    if home.living:
        days.open_day(home, wall_time(now, zone), home.living.age_ms)
    elif home.pet and elapsed_ms:
        days.close_diary(home)
    return Passage(elapsed_ms, events)


def _live(
    home: Home, pet: Pet, elapsed_ms: int, now: int, zone: Zone, *, dated: bool
) -> list[Event]:
    if pet.outing and elapsed_ms > tuning.REPLAY_MS:
        # An outing is never skipped, so that its postcard has the right date and weather.
        left_ms = elapsed_ms - trip.due_in_ms(pet, pet.outing)
        out = _live(home, pet, elapsed_ms - left_ms, now - left_ms, zone, dated=dated)
        return out if pet.fate else out + _live(home, pet, left_ms, now, zone, dated=dated)
    end_ms = pet.age_ms + elapsed_ms
    start_ms = max(pet.age_ms, end_ms - tuning.REPLAY_MS)
    # Past a skipped stretch the pet grows last, so that its form answers for the days alone.
    grows_from_ms = end_ms - tuning.STEP_MS + 1 if start_ms > pet.age_ms else 0
    first_step_ms = (start_ms // tuning.STEP_MS + 1) * tuning.STEP_MS
    events: list[Event] = []
    for age_ms in range(first_step_ms, end_ms + 1, tuning.STEP_MS):
        at = home.clock.seen_at = now - (end_ms - age_ms)
        moment = wall_time(at, zone)
        if dated:
            days.open_day(home, moment, age_ms - 1)
        pet.age_ms = age_ms
        events += _step(home, pet, moment)
        events += calls.answer_door(home, moment)
        if pet.mortal and not pet.outing:
            mortality.fade(pet, at)
        if age_ms >= grows_from_ms or pet.fate:
            events += _grow(home, pet)
        if pet.fate:
            return [*events, record(home, "died", pet.fate)]
    pet.age_ms = end_ms
    return events


def _step(home: Home, pet: Pet, moment: datetime) -> list[Event]:
    if pet.outing:
        return trip.step(home, pet, pet.outing, moment)
    pacing = routine.is_pacing(home, pet)
    pace = tuning.PACE if pacing and not pet.asleep else 1
    was_grimy = is_grimy(pet) and not pacing
    events = _drain(home, pet, pace * _STEP_HOURS)
    if pet.asleep:
        if sleep.wakes(home, pet, moment):
            pet.asleep = False
            events.append(record(home, "woke"))
    else:
        events += (
            _digest(home, pet, pace) + _sicken(home, pet, was_grimy) + _watch_window(home, moment)
        )
        if sleep.collapses(home, pet, moment):
            events.append(sleep.fall_asleep(home, pet, for_the_night=routine.is_abed(home, moment)))
    if pet.age_ms % tuning.HOUR_MS == 0:
        growth.sample_care(pet)
    return events


def _grow(home: Home, pet: Pet) -> list[Event]:
    if not growth.grow(pet):
        return []
    if pet.form:
        home.discover(pet.form)
    return [record(home, "grew", pet.stage)]


def _drain(home: Home, pet: Pet, hours: float) -> list[Event]:
    needs = pet.needs
    tummy, fun, energy, clean = tuning.ASLEEP_PER_HOUR if pet.asleep else tuning.AWAKE_PER_HOUR
    if pet.sick:
        fun *= tuning.SICK_FUN_FACTOR
    was_fed = needs.tummy >= tuning.ALERT_HUNGRY_BELOW
    empty_before = needs.levels().count(0)
    needs.change(tummy * hours, fun * hours, energy * hours, clean * hours)
    pet.upbringing.lapses += max(0, needs.levels().count(0) - empty_before)
    burned = pet.grams * tuning.GRAMS_BURNED_PER_HOUR * _STEP_HOURS
    pet.grams = max(tuning.GRAMS_RANGE[0], pet.grams - burned)
    events = []
    if was_fed and needs.tummy < tuning.ALERT_HUNGRY_BELOW:
        events.append(record(home, "hungry"))
    if needs.tummy < tuning.STARVING_BELOW:
        events += record_once_a_day(home, "starving")
    if needs.clean < tuning.STINKY_BELOW:
        events += record_once_a_day(home, "stinky")
    return events


def _digest(home: Home, pet: Pet, pace: float) -> list[Event]:
    pet.poop_in_ms -= round(tuning.STEP_MS * pace)
    if pet.poop_in_ms > 0:
        return []
    pet.poop_in_ms = growth.poop_gap_ms(pet)
    if pet.poop >= tuning.MAX_POOP:
        return []
    pet.poop += 1
    pet.needs.change(clean=-tuning.POOP_CLEAN_COST)
    return [record(home, "pooped")]


def is_grimy(pet: Pet) -> bool:
    lowest = min(pet.needs.tummy, pet.needs.clean)
    return pet.poop >= tuning.GRIME_POOP or lowest < tuning.GRIME_NEED_BELOW


def _sicken(home: Home, pet: Pet, was_grimy: bool) -> list[Event]:
    pet.grime_ms = pet.grime_ms + tuning.STEP_MS if was_grimy and not pet.sick else 0
    if pet.grime_ms < tuning.GRIME_SICKENS_MS:
        return []
    pet.sick = True
    return [record(home, "got_sick")]


def _watch_window(home: Home, moment: datetime) -> list[Event]:
    first_step_of_hour = moment.minute * tuning.MINUTE_MS < tuning.STEP_MS
    visitor = visitor_at(moment) if first_step_of_hour else ""
    if not visitor:
        return []
    home.discover(visitor)
    return [record(home, "visitor", visitor)]
