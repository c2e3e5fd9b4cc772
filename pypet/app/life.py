"""The ends of a life: the egg, hatching, a name, and setting off on the journey."""

from pypet.app import bedtime
from pypet.app.friends import chosen
from pypet.app.limits import RefusedError, checked_name
from pypet.app.messages import GetEgg, Hatch, RenamePet, SendOff, WarmEgg
from pypet.app.session import Attention, Session
from pypet.brain import thread
from pypet.content.creature import COLOURS
from pypet.sim import days, friends, growth, lineage
from pypet.sim.history.recording import record
from pypet.sim.state import Egg, Pet

FULL_WARMTH = 8


def get_egg(session: Session, _message: GetEgg) -> None:
    home = session.home
    if session.storage.bad or home.egg or home.living:
        raise RefusedError("There is no room for another egg.")
    if home.pet:
        lineage.pass_on(home, home.pet, session.draw())
        session.forgotten.clear()
        session.unfriended.clear()
    else:
        home.egg = Egg(session.draw())
    if home.settings.brain == "none":
        home.settings.brain = "ask"
    session.cue("egg")


def _egg(session: Session) -> Egg:
    if session.home.egg is None:
        raise RefusedError("There is no egg here.")
    return session.home.egg


def warm_egg(session: Session, _message: WarmEgg) -> None:
    egg = _egg(session)
    egg.warmth = min(FULL_WARMTH, egg.warmth + 1)
    session.cue("warm")


def hatch(session: Session, message: Hatch) -> None:
    home, egg = session.home, _egg(session)
    name = checked_name(message.name, "The pet's name")
    owner = checked_name(message.owner, "Your name") if message.owner.strip() else home.owner
    if message.colour not in ("", *COLOURS):
        raise RefusedError(f"An egg's colour is one of: {', '.join(COLOURS)}.")
    kin = chosen(session, message.takes_after) if message.takes_after else None
    if not session.brains.awake:
        raise RefusedError("The egg is not ready yet. It hatches once its brain has arrived.")
    pet = growth.newborn(name, egg.seed, mortal=message.whole_life)
    if kin:
        friends.inherit(home, pet, egg, kin)
    pet.colour = message.colour or pet.colour
    pet.needs.change(fun=egg.warmth)
    home.egg, home.pet, home.owner = None, pet, owner
    home.clock.seen_at = session.now
    session.attention = Attention()
    days.open_day(home, session.moment, 0)
    home.agenda.hatched_on = home.today.date
    session.cue("hatch")
    session.tell("hatched")
    if kin:
        session.announce(friends.mention(home, "takes_after", kin))


def rename(session: Session, message: RenamePet) -> None:
    """The brain starts a new thread, so that it does not copy the old name from the last."""
    pet, name = session.pet(), checked_name(message.name, "The pet's name")
    if name != pet.name:
        before, pet.name = pet.name, name
        thread.restart(session.home)
        session.tell("renamed", name, before)


def send_off(session: Session, _message: SendOff) -> None:
    """The pet leaves once it has said its goodbye."""
    pet = session.attentive_pet()
    if not growth.is_grown(pet):
        raise RefusedError(f"{pet.name} is too young to travel.")
    if pet.asleep:
        bedtime.rouse(session, pet)
    session.let_pass()
    session.tell("leaving")


def depart(session: Session, pet: Pet) -> None:
    pet.fate = "journey"
    session.storage.dirty = True
    session.let_pass()
    record(session.home, "left")
    days.close_diary(session.home)
    session.cue("leave")
