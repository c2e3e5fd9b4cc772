"""Going to sleep and being woken, as they touch turns and the diary."""

from pypet.app import diary
from pypet.app.session import Session
from pypet.content import tuning
from pypet.sim import dice, sleep
from pypet.sim.state import Pet


def sleep_changed(session: Session) -> None:
    """Whatever the brain was saying, it was saying it in the other state."""
    session.turns.running = None
    session.attention.disturbances = 0
    rest(session)


def rest(session: Session) -> None:
    """Set the wait until the next idle turn. It is longer, the longer nobody has been seen."""
    pet, attention = session.home.living, session.attention
    awake_ms = tuning.IDLE_LIVELY_MS if session.home.settings.lively else tuning.IDLE_CALM_MS
    bounds = tuning.IDLE_ASLEEP_MS if pet and pet.asleep else awake_ms
    attention.idle_at_ms = session.uptime_ms + int(dice.between(bounds, session.draw()))
    attention.lull_until_ms = session.uptime_ms + min(session.alone_ms, tuning.LONGEST_LULL_MS)


def owner_seen(session: Session) -> None:
    """End a lull, and leave the owner a moment to act before the pet does."""
    attention = session.attention
    attention.seen_at_ms = session.uptime_ms
    soon_ms = session.uptime_ms + tuning.IDLE_LIVELY_MS[0]
    attention.lull_until_ms = min(attention.lull_until_ms, soon_ms)


def fell_asleep(session: Session) -> None:
    sleep_changed(session)
    session.cue("sleep")
    diary.at_bedtime(session)


def rouse(session: Session, pet: Pet) -> None:
    sleep.rouse(pet)
    sleep_changed(session)
    session.cue("wake")


def disturb(session: Session, pet: Pet, disturbance: str) -> None:
    """Roll whether "talk", "touch" or "light" wakes a sleeping pet."""
    if not pet.asleep:
        return
    attention = session.attention
    if session.uptime_ms - attention.disturbed_at_ms >= tuning.DISTURBANCES_FADE_MS:
        attention.disturbances = 0
    attention.disturbances += 1
    attention.disturbed_at_ms = session.uptime_ms
    if dice.roll(session.draw()) < sleep.wake_chance(pet, disturbance, attention.disturbances):
        rouse(session, pet)
        session.tell("woken")
