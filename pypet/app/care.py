"""The care buttons. Food, baths, medicine and games are offers that only the brain can accept."""

from pypet.app import bedtime, play
from pypet.app.limits import RefusedError
from pypet.app.messages import Offer, Pat, Sweep, SwitchLights
from pypet.app.session import Session
from pypet.content import tuning
from pypet.content.items import GAMES, OFFERABLE, TREATS
from pypet.sim import care
from pypet.sim.mood import appetite
from pypet.sim.state import Pet
from pypet.sim.tastes import reveal, tastes_of


def offer(session: Session, message: Offer) -> None:
    pet, item = session.attentive_pet(), message.item
    if item not in OFFERABLE:
        raise RefusedError(f"{item!r} cannot be offered. Choose from: {', '.join(OFFERABLE)}.")
    if item in TREATS and not session.home.pantry.get(item):
        raise RefusedError(f"There is no {item} in the pantry. The shop sells them.")
    if session.offer:
        raise RefusedError(f"{pet.name} is still thinking about the {session.offer.subject}.")
    if session.awaits("leaving"):
        raise RefusedError(f"{pet.name} is packing for a journey.")
    session.cue("offer", item)
    session.tell("invite" if item in GAMES else "offer", item)


def inclination(pet: Pet, item: str) -> list[str]:
    """What the pet feels that bears on an offer. The brain reads this, and decides."""
    needs, tastes = pet.needs, tastes_of(pet)
    vigour = "tired" if needs.energy < tuning.TIRED_BELOW else "lively"
    if item == "medicine":
        felt = "sick" if pet.sick else "well"
    elif item == "bath":
        washed = "spotless" if needs.clean >= tuning.SPOTLESS_FROM else "dusty"
        felt = "dirty" if needs.clean < tuning.DIRTY_BELOW else washed
    elif item in GAMES:
        felt = "sick" if pet.sick else vigour
    elif item == "tonic":
        felt = "rested" if needs.energy >= tuning.RESTED_FROM else "tired"
    else:
        felt = appetite(pet)
    notes = (
        ("asleep", pet.asleep),
        ("favourite", item in (tastes.favourite_food, tastes.favourite_game)),
        ("disliked", item == tastes.disliked_food),
    )
    return [*(note for note, holds in notes if holds), felt]


def accept(session: Session, pet: Pet, item: str) -> None:
    home = session.home
    if pet.asleep:
        bedtime.rouse(session, pet)
    if item in GAMES:
        play.begin(session, pet, item)
    elif item == "bath":
        care.bathe(home, pet)
        session.cue("bath")
    elif item == "medicine":
        care.give_medicine(home, pet)
        session.cue("medicine")
    else:
        if item in TREATS:
            home.pantry[item] -= 1
        care.feed(home, pet, item)
        session.cue("eat", item)


def decline(session: Session, pet: Pet, item: str) -> None:
    if not pet.asleep:
        reveal(pet, item)
        session.cue("refuse")


def pat(session: Session, _message: Pat) -> None:
    pet = session.attentive_pet()
    bedtime.disturb(session, pet, "touch")
    patted = care.pat(session.home, pet)
    session.cue("pat")
    if not session.awaits("patted"):
        session.announce(patted)


def sweep(session: Session, _message: Sweep) -> None:
    pet = session.attentive_pet()
    if not pet.poop:
        raise RefusedError("The floor is already clean.")
    session.announce(care.sweep(session.home, pet))
    session.cue("sweep")


def switch_lights(session: Session, _message: SwitchLights) -> None:
    pet, home = session.attentive_pet(), session.home
    home.lights_off = not home.lights_off
    session.cue("lights")
    session.tell("lights_off" if home.lights_off else "lights_on")
    if not home.lights_off:
        bedtime.disturb(session, pet, "light")
