"""Opening a friend's card, keeping the book, and letting guests in and out."""

from pypet.app import messages as m
from pypet.app.effects import Toast
from pypet.app.limits import RefusedError
from pypet.app.session import LONG_AGO_MS, Playdate, Session, Unfriended
from pypet.content import tuning
from pypet.content.events import GUEST_EVENTS
from pypet.content.friends import MAX_FRIENDS, STAY_MS
from pypet.sim import friends
from pypet.sim.state import Friend, Home

_FULL = f"The friends’ book is full, at {MAX_FRIENDS}. Remove someone on the record page first."
_BAD_EGG = "This card can be opened once your own save is mended or set aside."
PASSING_CAUSES = (_FULL, _BAD_EGG)


def own_card(session: Session) -> str:
    """The part of the pet's link from `#` on."""
    from pypet.saves import card  # Not needed to boot.

    return card.write(card.card_of(session.pet()))


def meet(session: Session, message: m.Meet) -> None:
    from pypet.saves import card

    try:
        read = card.read(message.card)
    except card.CardError as error:
        raise RefusedError(str(error)) from error
    met = session.moment.date().isoformat()
    looks = read.stage, read.form, read.colour, read.wearing
    friend = Friend(read.id, read.name, *looks, list(read.traits), met)
    if session.storage.bad:
        raise RefusedError(_BAD_EGG)
    if _is_own(session.home, friend):
        raise RefusedError(session.named("This is {me}’s own card. Send it to a friend."))
    if not friends.has_room(session.home, friend.id):
        raise RefusedError(_FULL)
    friends.enter(session.home, friend)
    session.unfriended = [it for it in session.unfriended if it.friend.id != friend.id]
    session.storage.saved_at_ms = LONG_AGO_MS
    invite(session, m.Invite(friend.id))


def _is_own(home: Home, friend: Friend) -> bool:
    """Ids are short enough for two pets to share one, so what a pet is born with must agree too."""
    from pypet.saves.card import card_of

    pet = home.pet
    if pet is None or friend.id != card_of(pet).id:
        return False
    return (friend.colour, friend.traits) == (pet.colour, pet.traits)


def bring_along(left: Home, home: Home) -> None:
    """Cards that were opened before there was a pet go with the owner to the one they import."""
    for friend in reversed(left.friends.book):
        if not _is_own(home, friend):
            friends.enter(home, friend)
            friends.knock(home, friend.id)


def chosen(session: Session, friend_id: str) -> Friend:
    friend = friends.find(session.home, friend_id)
    if friend is None:
        raise RefusedError("That friend is no longer in the book.")
    return friend


def invite(session: Session, message: m.Invite) -> None:
    home, friend = session.home, chosen(session, message.id)
    if friend.id == home.friends.guest:
        session.effects.append(Toast(f"{friend.name} is here already."))
        return
    friends.knock(home, friend.id)
    if home.friends.guest and home.living:
        see_off(session, m.SeeOff())
    if home.pet and (until := awaited(session)):
        session.effects.append(Toast(f"{friend.name} will come in {until}."))


def awaited(session: Session) -> str:
    """When a friend at the door can come in, or "" if it can now."""
    pet = session.home.living
    if pet is None:
        return "once your egg has hatched"
    if pet.outing:
        return f"when {pet.name} is home"
    if pet.asleep or not session.brains.awake:
        return f"when {pet.name} wakes"
    return "after this game" if session.game else ""


def _guest(session: Session) -> Friend:
    guest = friends.guest(session.home)
    if guest is None:
        raise RefusedError("Nobody is visiting.")
    return guest


def pat_guest(session: Session, _message: m.PatGuest) -> None:
    _guest(session)
    session.cue("guest", "love")
    session.cue("pat guest")


def see_off(session: Session, _message: m.SeeOff) -> None:
    home, guest = session.home, _guest(session)
    pet = session.pet()
    home.friends.guest = ""
    session.announce(friends.mention(home, "guest_left", guest))
    if not (pet.asleep or pet.outing):
        session.cue("goodbye")
        session.cue("emote", "wave")


def remove(session: Session, message: m.RemoveFriend) -> None:
    """Its lines in the chat go too, since the name may be the reason."""
    home, friend = session.home, chosen(session, message.id)
    place = home.friends.book.index(friend)
    session.stop_awaiting(friends.mentions(home, friend))
    from pypet.sim.memory import forgetting  # Not needed to boot.

    lines = forgetting.erase(home, forgetting.Traces(events=friends.mentions(home, friend)))
    friends.strike_out(home, friend)
    session.unfriended.append(Unfriended(friend, place, lines))


def undo_removal(session: Session, _message: m.UndoRemoveFriend) -> None:
    if not session.unfriended:
        raise RefusedError("Nobody has been removed during this visit.")
    if not friends.has_room(session.home, session.unfriended[-1].friend.id):
        raise RefusedError(_FULL)
    last = session.unfriended.pop()
    session.home.friends.book.insert(last.place, last.friend)
    from pypet.sim.memory import forgetting

    forgetting.restore(session.home, last.lines)


def supervise(session: Session) -> None:
    """Guests come and go only while the owner is there to see it."""
    home = session.home
    if not (home.friends.book and session.visible):
        return
    if home.friends.guest:
        _end_stay(session)
    if not home.friends.guest and not awaited(session):
        _answer_door(session)
    if guest := friends.guest(home):
        from pypet.app import playdate  # Not needed to boot.

        playdate.go_on(session, guest)
    else:
        session.attention.playdate = Playdate()


def _end_stay(session: Session) -> None:
    home, pet = session.home, session.home.living
    stayed_ms = friends.stayed_ms(home)
    if pet is None or stayed_ms > STAY_MS + tuning.MINUTE_MS:  # nobody saw it go
        home.friends.guest, session.storage.dirty = "", True
    elif stayed_ms >= STAY_MS or pet.asleep or pet.outing:
        see_off(session, m.SeeOff())


def _answer_door(session: Session) -> None:
    home, pet = session.home, session.pet()
    at_door = (chosen(session, friend_id) for friend_id in home.friends.at_door)
    if friend := next(at_door, None) or friends.dropping_by(home, pet, session.moment):
        # One reply has one `{guest}`, so the last guest's goodbye goes unsaid.
        session.stop_awaiting([it for it in home.history.waiting if it.kind in GUEST_EVENTS])
        session.announce(friends.let_in(home, pet, friend))
        session.attention.playdate = Playdate()
        session.cue("knock")
