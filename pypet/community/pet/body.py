"""The shared pet's body: the usual simulation, with four slow traits on top."""

from datetime import datetime

from pypet.community.content import tuning
from pypet.community.content.tuning import Shift
from pypet.community.pet import cooldowns
from pypet.community.state import State
from pypet.content import tuning as sim
from pypet.sim import dice, growth
from pypet.sim.advance import advance
from pypet.sim.clock import elapse
from pypet.sim.mood import mood_of
from pypet.sim.state import Clock, Event, Home, Needs
from pypet.sim.world import Zone


def new_home(name: str, seed: int, now: int) -> Home:
    pet = growth.newborn(name, seed)
    pet.needs = Needs(*tuning.START_NEEDS)
    return Home(pet=pet, clock=Clock(seen_at=now), routine=None)


def live(state: State, now: int, zone: Zone) -> list[Event]:
    """Advance to `now`, stopping for the traits to drift on a grid of the pet's age."""
    home, pet, wall_clock = state.home, state.pet, state.home.clock
    # A corrected clock is told by the size of its jump, so short steps use a clock of their own.
    lived_ms = elapse(wall_clock, now)
    home.clock = Clock(seen_at=now - lived_ms)
    events: list[Event] = []
    if lived_ms > 2 * sim.REPLAY_MS:
        events += advance(home, now - sim.REPLAY_MS, zone).events
    while (due := home.clock.seen_at + tuning.DRIFT_MS - pet.age_ms % tuning.DRIFT_MS) <= now:
        events += advance(home, due, zone).events
        _drift(state)
        cooldowns.forget_lapsed(state)
    events += advance(home, now, zone).events
    home.clock = wall_clock
    home.unwritten.clear()  # the shared pet keeps no diary
    home.diary.clear()
    return events


def _drift(state: State) -> None:
    pet, needs = state.pet, state.pet.needs
    wobble = dice.between((-1, 1), pet.seed, "chaos", pet.age_ms) * tuning.CHAOS_WOBBLE
    settling = (tuning.CHAOS_RESTS_AT - state.traits.chaos) * tuning.CHAOS_SETTLES
    poorly = (
        pet.sick
        or needs.tummy < sim.STARVING_BELOW
        or needs.clean < sim.STINKY_BELOW
        or (needs.energy < sim.TIRED_BELOW and not pet.asleep)
    )
    comfortable = min(needs.tummy, needs.clean, needs.energy) >= tuning.COMFORTABLE_FROM
    health = tuning.HEALTH_ERODES if poorly else tuning.HEALTH_RECOVERS if comfortable else 0
    shift(state, tuning.DRIFT._replace(chaos=wobble + settling, health=health))


def shift(state: State, change: Shift) -> None:
    traits = state.traits
    for name, level in vars(traits).items():
        setattr(traits, name, min(100.0, max(0.0, level + getattr(change, name))))
    state.pet.needs.change(change.tummy, change.fun, change.energy, change.clean)


def conditions(state: State) -> set[str]:
    """The words that fit the pet now, at the levels that its personality sets."""
    pet, needs, traits = state.pet, state.pet.needs, state.traits
    levels = tuning.PERSONALITIES[state.rules.personality]
    fits = {
        "asleep": pet.asleep,
        "hungry": needs.tummy < levels.hungry_below,
        "full": needs.tummy >= sim.FULL_FROM,
        "weary": needs.energy < levels.weary_below,
        "lively": needs.energy >= tuning.LIVELY_FROM,
        "filthy": needs.clean < sim.DIRTY_BELOW,
        "poop": pet.poop > 0,
        "spotless": needs.clean >= sim.SPOTLESS_FROM and not pet.poop,
        "happy": needs.fun > sim.HAPPY_ABOVE,
        "unwell": pet.sick or traits.health < tuning.UNWELL_BELOW,
        "lonely": traits.social < tuning.LONELY_BELOW,
        "feral": traits.chaos >= levels.feral_from,
        "guarded": traits.trust < levels.guarded_below,
        "devoted": traits.trust >= levels.devoted_from,
    }
    return {word for word, holds in fits.items() if holds}


def mood(state: State, moment: datetime) -> str:
    """The mood that any pet would have, unless a slow trait speaks louder."""
    usual, felt = mood_of(state.home, state.pet, moment), conditions(state)
    if usual in ("asleep", "sick", "hungry"):
        return usual
    return next((word for word in ("unwell", "feral", "lonely") if word in felt), usual)
