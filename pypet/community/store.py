"""The community pet's stored format. An export is the same text."""

from typing import Any

from pypet.community.content import tuning
from pypet.community.content.posts import MILESTONES
from pypet.community.content.votes import QUESTIONS
from pypet.community.errors import KeeperError
from pypet.community.mastodon import api, entities
from pypet.community.state import Outgoing, State
from pypet.saves import codec, pet_save, text, tokenling, validation, version_1
from pypet.saves.envelope import Migration, seal, unseal
from pypet.saves.errors import OtherPetError, SaveError, damaged

FORMAT = pet_save.COMMUNITY_FORMAT
PRIVATE = (
    "This is a private pet's save, not a community pet's."
    " Import it on PyPet's main page, in settings or before you get an egg."
)


def _to_version_2(state: dict[str, Any]) -> dict[str, Any]:
    """In version 1 "@name" was on the pet's own server, and the first post might have been sent."""
    state["home"] = version_1.migrate(state["home"]) | {"routine": None}
    state["progress"] = state.pop("place")
    if "visit" in state["counts"]:
        state["counts"]["command"] = state["counts"].pop("visit")
    host, rules = api.host_of(state["server"]), state["rules"]
    rules["blocks"] = [f"{it}@{host}" if it.count("@") == 1 else it for it in rules["blocks"]]
    for item in state["outbox"][:1]:
        item["maybe_sent"] = True
    return state


MIGRATIONS: list[Migration] = [_to_version_2]
"""`MIGRATIONS[n]` turns the state of version n + 1 into that of version n + 2."""

VERSION = len(MIGRATIONS) + 1


def write(state: State) -> str:
    return seal(FORMAT, VERSION, "state", codec.encode(state))


def read(data: bytes | str) -> State:
    """Raises `SaveError` with the cause. A private pet's save is never taken."""
    state = text.read(data, _unwrap, _unwrap)
    _check(state)
    return state


def _unwrap(save: dict[str, Any]) -> State:
    if save.get("format") == pet_save.FORMAT or tokenling.is_save(save):
        raise OtherPetError(PRIVATE)
    if save.get("format") != FORMAT:
        raise SaveError(text.FOREIGN)
    try:
        value = unseal(save, "state", VERSION, MIGRATIONS)
    except (AttributeError, KeyError, TypeError, ValueError):
        raise damaged("it does not have the shape of its version") from None
    return codec.decode(State, value, "state")


def _check(state: State) -> None:
    home, rules = state.home, state.rules
    ballots = [state.ballot, *(change.ballot for change in state.changes)]
    validation.check(home)
    validation.require(
        {
            "the pet": home.living is not None and not (home.living.mortal or home.sitter),
            "the server": _is_server(state.server),
            "the account": bool(entities.HANDLE.fullmatch(state.handle)),
            "a trait": all(0 <= level <= 100 for level in vars(state.traits).values()),
            "the personality": rules.personality in tuning.PERSONALITIES,
            "the visibility": rules.visibility in tuning.VISIBILITIES,
            "a bond": all(person.trust >= 0 for person in state.people.values()),
            "the vote": all(ballot.question in QUESTIONS for ballot in ballots if ballot),
            "a milestone": set(state.unannounced) <= set(MILESTONES),
            "the outbox": all(map(_is_sendable, state.outbox)),
            "the activity": all(0 <= entry.at < 2**47 for entry in state.activity),
        }
    )


def _is_server(address: str) -> bool:
    try:
        return api.checked_server(address) == address
    except KeeperError:
        return False


def _is_sendable(item: Outgoing) -> bool:
    if item.kind in ("favourite", "boost"):
        return bool(entities.ID.fullmatch(item.status_id))
    keyed = item.key.isascii() and item.key.isprintable()
    return item.kind in ("reply", "post") and keyed and item.visibility in tuning.VISIBILITIES
