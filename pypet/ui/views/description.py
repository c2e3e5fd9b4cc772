"""What the LCD shows, in words."""

from pypet.app.session import Session
from pypet.sim import friends
from pypet.sim.calls import caller_at, titled
from pypet.sim.furnishing import placed
from pypet.sim.mood import feelings
from pypet.sim.words import a, counted
from pypet.ui.state import screen_of


def describe(session: Session) -> str:
    guest = None if session.game else friends.guest(session.home)
    if guest is None:
        return _own(session)
    kind = f"{a(guest.colour)} {kind_of(guest.stage, guest.form)}"
    return f"{_own(session)} {guest.name}, {kind}, is visiting."


def _own(session: Session) -> str:
    home, pet = session.home, session.home.pet
    if pet is None:
        return {
            "bad egg": "A grey, glitching egg with a question mark.",
            "egg": "A speckled egg, "
            + ("wiggling." if session.brains.awake else "slowly cracking."),
        }.get(screen_of(session), "A cosy room, waiting for a pet.")
    if pet.fate:
        return f"A note from {pet.name}." if pet.fate == "journey" else f"{pet.name}'s gravestone."
    caller = caller_at(home, session.moment)
    if pet.outing:
        room = f"{titled(caller)} has the room" if caller else "An empty room"
        return f"{room}, with a card on the rug. {session.whereabouts}"
    if session.game:
        return f"{pet.name} is playing {session.game.name}."
    felt = feelings(home, pet, session.moment) if session.brains.awake else ["dozing"]
    gained = [piece for piece in placed(home) if piece in home.room.pieces]
    caller = "" if home.friends.guest else caller_at(home, session.moment)
    parts = (
        f"{pet.name}, {a(pet.colour)} {kind_of(pet.stage, pet.form)},",
        f"wearing {a(pet.wearing)}," if pet.wearing else "",
        f"is {' and '.join(feeling for feeling in felt if 'poop' not in feeling) or 'fine'}.",
        f"{counted(pet.poop, 'poop')} on the floor." if pet.poop else "",
        f"{titled(caller)} is visiting." if caller else "",
        f"The room has the {', the '.join(gained)}." if gained else "",
        "The lights are off." if home.lights_off else "",
    )
    return " ".join(filter(None, parts))


def kind_of(stage: str, form: str) -> str:
    return f"{stage} {form}".strip()
