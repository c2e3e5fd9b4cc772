"""The friends' book, who is at the door or on the rug, and an egg that takes after a friend.

A friend's name is a stranger's text. It goes only into events of the kinds in `NAME_A_FRIEND`,
which the brain reads with `{guest}` in its place, and into the pet's replies as they are shown.
"""

from dataclasses import replace
from datetime import datetime
from itertools import chain

from pypet.content import friends as tuning
from pypet.content.creature import STAGE_HOURS
from pypet.content.events import GUEST_EVENTS, NAME_A_FRIEND, REPLY
from pypet.sim import dice
from pypet.sim.history.recording import record
from pypet.sim.state import Egg, Event, Friend, Home, Pet
from pypet.sim.words import SOME_GUEST


def find(home: Home, friend_id: str) -> Friend | None:
    return next((friend for friend in home.friends.book if friend.id == friend_id), None)


def guest(home: Home) -> Friend | None:
    """Who is in the room. Until there is a pet to meet, whoever is first at the door is."""
    friends = home.friends
    waits_inside = home.pet is None and friends.at_door
    return find(home, friends.at_door[0] if waits_inside else friends.guest)


def has_room(home: Home, friend_id: str) -> bool:
    return len(home.friends.book) < tuning.MAX_FRIENDS or find(home, friend_id) is not None


def enter(home: Home, friend: Friend) -> None:
    """Add a friend to the book, or bring its page up to date. An old card changes nothing."""
    book, known = home.friends.book, find(home, friend.id)
    if known is None:
        book.append(friend)
    elif _maturity(friend) >= _maturity(known):
        book[book.index(known)] = replace(friend, met=known.met, visits=known.visits)


def _maturity(friend: Friend) -> int:
    """An elder may wear its adult look, so those two cannot be put in order."""
    return min(STAGE_HOURS[friend.stage], STAGE_HOURS["adult"])


def knock(home: Home, friend_id: str) -> None:
    """Put a friend first at the door, unless it is here already."""
    friends = home.friends
    if friend_id != friends.guest:
        friends.at_door = [friend_id, *(other for other in friends.at_door if other != friend_id)]


def dropping_by(home: Home, pet: Pet, moment: datetime) -> Friend | None:
    """Who calls unasked. A day that has had a visit has no other."""
    friends, today = home.friends, home.today.date
    if not friends.book or friends.visited_on == today or home.sitter:
        return None
    keys = pet.seed, "drop by", today
    due = moment.hour >= dice.between(tuning.DROP_BY_HOURS, *keys, "hour")
    comes = due and dice.roll(*keys) < tuning.DROP_BY_CHANCE
    return dice.pick(friends.book, *keys, "who") if comes else None


def let_in(home: Home, pet: Pet, friend: Friend) -> Event:
    friends = home.friends
    kind = "guest_came" if friend.id in friends.at_door else "guest_dropped_by"
    friends.at_door = [other for other in friends.at_door if other != friend.id]
    friends.guest, friends.came_at = friend.id, home.clock.seen_at
    friends.visited_on = home.today.date
    friend.visits += 1
    pet.needs.change(fun=tuning.VISIT_FUN)
    home.discover(f"friend {friend.id}")
    record(home, "hosted", "friend")
    return mention(home, kind, friend)


def stayed_ms(home: Home) -> int:
    """A clock that is set back counts too, so that it cannot keep a guest here."""
    return abs(home.clock.seen_at - home.friends.came_at)


def mention(home: Home, kind: str, friend: Friend) -> Event:
    return record(home, kind, friend.name, friend.id)


def mentions(home: Home, friend: Friend) -> list[Event]:
    """The lines that show its name, or an earlier name of its: the app's, and the pet's own."""
    events = home.history.events
    told = [it for it in events if it.kind in NAME_A_FRIEND and it.detail == friend.id]
    names = {friend.name, *(it.subject for it in told)}
    slotted = (it for it in events if it.kind == REPLY and "{guest}" in it.detail)
    return told + [it for it in slotted if any(name in it.subject for name in names)]


def guest_name(home: Home, answered: list[Event]) -> str:
    """Whom a reply to these events means by `{guest}`: their guest, or else the latest."""
    events = chain(reversed(answered), reversed(home.history.events))
    return next((it.subject for it in events if it.kind in GUEST_EVENTS), SOME_GUEST)


def strike_out(home: Home, friend: Friend) -> None:
    friends = home.friends
    friends.book.remove(friend)
    friends.at_door = [other for other in friends.at_door if other != friend.id]
    if friends.guest == friend.id:
        friends.guest = ""


def inherit(home: Home, pet: Pet, egg: Egg, friend: Friend) -> None:
    """A trait from the friend, one from the pet before if there was one, and either's colour."""
    colours = [friend.colour, *(parent.colour for parent in home.lineage[-1:])]
    pet.colour = dice.pick(colours, egg.seed, "inherited colour")
    theirs = dice.pick(friend.traits, egg.seed, "inherited trait")
    ours = [it for it in egg.traits if it != theirs] or [it for it in pet.traits if it != theirs]
    pet.traits = [dice.pick(ours, egg.seed, "family trait"), theirs]
