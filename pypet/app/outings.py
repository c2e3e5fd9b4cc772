"""Sending the pet out, calling it home, and meeting it at the door."""

from pypet.app import alerts, bedtime
from pypet.app.limits import RefusedError
from pypet.app.messages import CallHome, GoOut
from pypet.app.session import Session
from pypet.content import tuning
from pypet.content.outings import PLACES
from pypet.sim.outings import places, trip
from pypet.sim.state import Event, Pet
from pypet.sim.words import counted


def go_out(session: Session, message: GoOut) -> None:
    pet = free_pet(session)
    if message.length not in tuning.OUTING_MS:
        raise RefusedError(f"An outing's length is one of: {', '.join(tuning.OUTING_MS)}.")
    place = _chosen_place(session, pet, message.place)
    session.let_pass()
    trip.set_off(session.home, pet, place, message.length).waiting = True
    bedtime.sleep_changed(session)
    session.cue("set off")
    alerts.plan(session)


def free_pet(session: Session) -> Pet:
    """The pet, provided that nothing keeps it at home."""
    pet = session.attentive_pet()
    if pet.sick:
        raise RefusedError(f"{pet.name} is sick. Give it medicine before it goes out.")
    if session.home.sitter:
        raise RefusedError(f"{pet.name} is with the sitter, and time stands still.")
    if session.offer:
        raise RefusedError(f"{pet.name} is still thinking about the {session.offer.subject}.")
    if session.awaits("leaving"):
        raise RefusedError(f"{pet.name} is packing for a journey.")
    return pet


def _chosen_place(session: Session, pet: Pet, name: str) -> str:
    home = session.home
    if not name.strip():
        from pypet.sim.outings import luck  # Not needed to boot.

        return luck.best_place(home, pet, session.moment)
    place, choices = places.place_called(name), ", ".join(places.open_places(home))
    if not place:
        raise RefusedError(f"There is no place called {name!r}. Choose from: {choices}.")
    if days := places.days_until_open(home, place):
        opens = f"{PLACES[place].title} opens in {counted(days, 'day')}"
        raise RefusedError(f"{opens}. Choose from: {choices}.")
    return place


def parting(session: Session) -> Event | None:
    """The pet has a word as it goes, or not at all."""
    leaving = session.awaits("set_off")
    return leaving if leaving and session.now - leaving.at <= tuning.MINUTE_MS else None


def call_home(session: Session, _message: CallHome) -> None:
    pet = session.pet()
    if pet.outing is None:
        raise RefusedError(f"{pet.name} is at home already.")
    events = trip.come_home(session.home, pet, pet.outing, session.moment)
    meet(session, pet, events)
    tell_of_it(session, pet, events)
    alerts.plan(session)


def meet(session: Session, pet: Pet, events: list[Event]) -> None:
    """If these events brought the pet home, it walks in with its souvenir."""
    if not _return_in(events):
        return
    session.stop_awaiting([it for it in session.history.waiting if it.kind == "set_off"])
    if not pet.asleep:
        session.cue("come home", next((e.subject for e in events if e.kind == "souvenir"), ""))
        bedtime.rest(session)


def tell_of_it(session: Session, pet: Pet, events: list[Event]) -> bool:
    """If these events brought the pet home and it is awake, it tells of its outing."""
    back = None if pet.asleep else _return_in(events)
    if back:
        session.announce(back)
    return back is not None


def _return_in(events: list[Event]) -> Event | None:
    return next((event for event in events if event.kind in ("came_home", "turned_back")), None)
