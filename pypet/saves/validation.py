"""Checks that a save's values make sense, so that the rest of the app can trust them."""

import re
from datetime import date
from itertools import pairwise

from pypet.content import tuning
from pypet.content.callers import CALLERS
from pypet.content.creature import COLOURS, FORMS, STAGE_HOURS, TRAITS
from pypet.content.events import EVENTS, USED
from pypet.content.furniture import PIECES, fits
from pypet.content.items import TREATS, WEARABLE_PRICES
from pypet.content.stock import STARTERS
from pypet.content.tags import TAGS
from pypet.content.talk_games import TALK_GAMES
from pypet.saves.album_checks import album_is_sound, outing_is_sound
from pypet.saves.errors import damaged
from pypet.sim.state import Ancestor, Friend, Friends, History, Home, Memory, Pet, Room, TalkGame
from pypet.sim.words import is_blank, one_line

_YEAR_9000_MS = 221_845_392_000_000
_YEAR_HOURS = 366 * 24
_FATES = ("", "journey", "old age", "neglect")
_NAME_CODE_POINTS = 500
_HEAVIER_THAN_ANY_GRAMS = 1000


def check(home: Home) -> None:
    pages = [*home.diary, *(page for ancestor in home.lineage for page in ancestor.diary)]
    days = [*home.unwritten, home.today] if home.today.date else home.unwritten
    days = [*days, *(leap.day for leap in home.clock.leaps)]
    dates = {each.date for each in pages} | {day.date for day in days}
    dates |= {event.date for event in home.history.events if event.date}
    dates |= {day for memory in home.memories for day in memory.days}
    dates |= {home.agenda.hatched_on} - {""}
    times = [memory.at for memory in home.memories]
    times += [at for leap in home.clock.leaps for at in (leap.from_at, leap.to_at)]
    require(
        {
            "the clock": 0 <= home.clock.seen_at < _YEAR_9000_MS
            and min(home.clock.rewinds_ms, default=0) >= 0,
            "a time": all(0 <= at < _YEAR_9000_MS for at in times),
            "a plan": all(map(_can_be_kept, home.memories)),
            "the owner's name": _is_name(home.owner),
            "bedtime": home.routine is None or home.routine.bedtime_hour in range(24),
            "the egg": home.egg is None or (not home.pet and set(home.egg.traits) <= set(TRAITS)),
            "the friends' book": _is_in_order(home.friends),
            "the coin count": home.coins >= 0,
            "the history": _is_sound(home.history),
            "the pantry": set(home.pantry) <= set(TREATS)
            and min(home.pantry.values(), default=0) >= 0,
            "the wardrobe": set(home.wardrobe) <= set(WEARABLE_PRICES),
            "the room": _is_furnished(home.room),
            "a diary date": all(_is_date(text) for text in dates),
            "the album": album_is_sound(home),
            "the talk game": home.talk_game is None or _is_playable(home.talk_game),
            "the lineage": all(_has_a_body(ancestor) for ancestor in home.lineage),
        }
    )
    for pet in filter(None, (home.pet, *(leap.pet for leap in home.clock.leaps))):
        _check_pet(pet)


def _is_sound(history: History) -> bool:
    ids = [event.id for event in history.events]
    return all(one < other for one, other in pairwise([0, *ids, history.last_id + 1])) and all(
        event.kind in EVENTS
        and 0 <= event.at < _YEAR_9000_MS
        and all(act.tag in TAGS for act in event.acts)
        and (event.kind != USED or event.subject in PIECES)
        and (event.kind != "renamed_owner" or _is_name(event.detail))
        for event in history.events
    )


def _can_be_kept(memory: Memory) -> bool:
    dated = bool(memory.days) and all("1000" < day < "9900" for day in memory.days)
    return 0 <= memory.hours <= _YEAR_HOURS and (dated or not (memory.days or memory.birthday))


def _is_furnished(room: Room) -> bool:
    owned = {"", *STARTERS, *room.pieces}
    placed = (fits(piece, spot) and piece in owned for spot, piece in room.layout.items())
    callers = {room.caller, *room.calls} <= {"", *CALLERS} and all(
        name and calls > 0 for name, calls in room.calls.items()
    )
    once_each = len(owned) == 1 + len(STARTERS) + len(room.pieces)
    return set(room.pieces) <= set(PIECES) and once_each and all(placed) and callers


def _is_playable(game: TalkGame) -> bool:
    if game.name == "quiz":
        return not game.answers
    whole = bool(game.clues) and (game.name != "rather" or len(game.answers) == 2)
    return game.name in TALK_GAMES and not game.memories and (whole or not game.answers)


def _is_in_order(friends: Friends) -> bool:
    ids = {friend.id for friend in friends.book}
    known = set(friends.at_door) <= ids and friends.guest in ("", *ids)
    return known and len(ids) == len(friends.book) and all(map(_is_friend, friends.book))


def _is_friend(friend: Friend) -> bool:
    return (
        bool(re.fullmatch("[0-9a-f]{6}", friend.id) and friend.traits)
        and _is_name(friend.name)
        and _is_date(friend.met)
        and friend.stage in STAGE_HOURS
        and friend.form in ("", *FORMS)
        and friend.colour in COLOURS
        and friend.wearing in ("", *WEARABLE_PRICES)
        and set(friend.traits) <= set(TRAITS)
        and friend.visits >= 0
    )


def _check_pet(pet: Pet) -> None:
    require(
        {
            "the pet's name": _is_name(pet.name),
            "the pet's body": _has_a_body(pet) and pet.wearing in ("", *WEARABLE_PRICES),
            "the pet's traits": bool(pet.traits) and set(pet.traits) <= set(TRAITS),
            "the pet's age": 0 <= pet.age_ms < _YEAR_9000_MS and pet.upbringing.hours >= 0,
            "a need": all(0 <= level <= 100 for level in pet.needs.levels()),
            "the pet's weight": 0 < pet.grams < _HEAVIER_THAN_ANY_GRAMS,
            "the outing": pet.outing is None or (outing_is_sound(pet.outing) and not pet.fate),
            "the bond": 0 <= pet.bond <= 100,
            "the poop count": 0 <= pet.poop <= tuning.MAX_POOP,
        }
    )


def _is_name(text: str) -> bool:
    return len(text) <= _NAME_CODE_POINTS and not is_blank(text) and text == one_line(text)


def _has_a_body(pet: Pet | Ancestor) -> bool:
    looks = pet.colour in COLOURS and pet.stage in STAGE_HOURS and pet.form in ("", *FORMS)
    return looks and pet.fate in _FATES


def _is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def require(checks: dict[str, bool]) -> None:
    for what, sound in checks.items():
        if not sound:
            raise damaged(f"{what} is not valid")
