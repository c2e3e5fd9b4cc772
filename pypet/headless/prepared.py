"""Homes made to order, for scripts, training and prepared saves."""

from pypet.app.tweaks import set_age
from pypet.sim import days, growth, routine
from pypet.sim.state import Clock, Home, Needs
from pypet.sim.world import Zone, wall_time


def prepared_home(name: str, owner: str, *, age_ms: int, seed: int, now: int, zone: Zone) -> Home:
    """An awake, well pet of this age, with an empty past."""
    pet = growth.newborn(name, seed)
    pet.needs = Needs(tummy=70, fun=70, energy=90, clean=80)
    set_age(pet, age_ms)
    home = Home(owner=owner, pet=pet, clock=Clock(now))
    days.open_day(home, wall_time(now, zone), age_ms)
    routine.attend(home)
    return home
