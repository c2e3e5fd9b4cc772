"""Reaching into the simulation, for the debug tab and for scripts."""

from collections.abc import Mapping
from dataclasses import asdict

from pypet.app import bedtime, timekeeping
from pypet.app.limits import RefusedError
from pypet.app.messages import FastForward, Tweak, WriteDiary
from pypet.app.session import Session
from pypet.content import tuning
from pypet.sim import growth
from pypet.sim.history import day_log
from pypet.sim.state import Needs, Pet

_NUMBERS = {"poop": tuning.MAX_POOP, "coins": 99_999, "age_days": 36_500}
_FLAGS = ("sick", "asleep")


def _number(name: str, value: object, most: int) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= most:
        raise RefusedError(f"{name} must be a number from 0 to {most}.")
    return value


def _needs(pet: Pet, given: object) -> Needs:
    levels = asdict(pet.needs)
    if not isinstance(given, Mapping) or not set(given) <= set(levels):
        raise RefusedError(f"needs takes any of: {', '.join(levels)}.")
    return Needs(**levels | {name: float(_number(name, given[name], 100)) for name in given})


def tweak(session: Session, message: Tweak) -> None:
    pet, values = session.pet(), message.values
    known = ("needs", *_FLAGS, *_NUMBERS)
    for name, value in values.items():
        if name not in known:
            raise RefusedError(f"{name!r} cannot be set. Choose from: {', '.join(known)}.")
        if name in _FLAGS and not isinstance(value, bool):
            raise RefusedError(f"{name} must be true or false.")
    numbers = {key: _number(key, values[key], _NUMBERS[key]) for key in _NUMBERS if key in values}
    pet.needs = _needs(pet, values.get("needs", {}))
    pet.sick = bool(values.get("sick", pet.sick))
    pet.poop = int(numbers.get("poop", pet.poop))
    session.home.coins = int(numbers.get("coins", session.home.coins))
    if values.get("asleep", pet.asleep) != pet.asleep:
        pet.asleep = not pet.asleep
        bedtime.sleep_changed(session)
    if "age_days" in numbers:
        set_age(pet, int(numbers["age_days"] * tuning.DAY_MS))
        session.home.today.number = pet.age_days + 1


def set_age(pet: Pet, age_ms: int) -> None:
    pet.age_ms, pet.woken_at_age_ms = age_ms, None
    pet.stage = growth.stage_at(age_ms)
    pet.form = (pet.form or growth.earned_form(pet)) if growth.is_grown(pet) else ""


def fast_forward(session: Session, message: FastForward) -> None:
    """Only the pet hurries: the calendar, and so its diary, keeps to the real date."""
    home = session.home
    home.clock.seen_at -= min(max(0, message.ms), home.clock.seen_at)
    home.clock.rewinds_ms.clear()
    timekeeping.catch_up(session, hurried=True)
    if home.living:
        home.today.number = max(home.today.number, home.living.age_days + 1)


def write_diary(session: Session, _message: WriteDiary) -> None:
    session.attentive_pet()
    if not day_log.entries(session.history, session.home.today.date):
        raise RefusedError("Nothing has happened today yet.")
    session.attention.diary_due = session.home.today.date
