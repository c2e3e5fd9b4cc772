"""The community pet's stored format. An export is the same text."""

from pypet.community.content import tuning
from pypet.community.content.posts import MILESTONES
from pypet.community.content.votes import QUESTIONS
from pypet.community.errors import KeeperError
from pypet.community.mastodon import api, entities
from pypet.community.state import Outgoing, State
from pypet.saves import codec, text, validation
from pypet.saves.envelope import Migration, seal, unseal
from pypet.saves.errors import SaveError

FORMAT = "pypet-community"

MIGRATIONS: list[Migration] = []
"""`MIGRATIONS[n]` turns the state of version n + 1 into that of version n + 2."""

VERSION = len(MIGRATIONS) + 1


def write(state: State) -> str:
    return seal(FORMAT, VERSION, "state", codec.encode(state))


def read(data: bytes | str) -> State:
    """Raises `SaveError` with the cause. A private pet's save is never taken."""
    save = text.parse(text.as_text(data))
    if save.get("format") != FORMAT:
        raise SaveError("This is not a community pet's save.")
    state = codec.decode(State, unseal(save, "state", VERSION, MIGRATIONS), "state")
    _check(state)
    return state


def _check(state: State) -> None:
    home, rules, ballot = state.home, state.rules, state.ballot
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
            "the vote": ballot is None or ballot.question in QUESTIONS,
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
