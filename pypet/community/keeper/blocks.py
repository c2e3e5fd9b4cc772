"""The keeper's blocks: of one account, of a name on every server, or of a whole server."""

import re
from collections.abc import Iterable

from pypet.community.errors import KeeperError
from pypet.community.mastodon.api import host_of
from pypet.community.mastodon.entities import HANDLE
from pypet.community.pet import suggestions
from pypet.community.pet.voice import listed
from pypet.community.state import State

_PROFILE = re.compile(r"https?://([^/]+)/(?:@|users/)([^/@]+)/?")


def address_of(state: State, handle: str) -> str:
    """As "@name@domain". Mastodon leaves the domain off its own accounts, and snac does not."""
    name, _, domain = handle.casefold().partition("@")
    return f"@{name}@{domain or host_of(state.server)}"


def resolved(text: str, addresses: Iterable[str]) -> str:
    """As a block is stored: "@name@domain", "domain", or "@name" if no address has that name.

    Apps show a mention without its server, so a bare name stands for the one address that has it.
    """
    given = _PROFILE.sub(r"@\2@\1", text.strip().casefold())
    bare = given.removeprefix("@")
    if not HANDLE.fullmatch(bare):
        raise KeeperError("Name an account as @name@server.example, or a server as server.example.")
    if "." in given and "@" not in given:
        return given
    namesakes = sorted({each for each in addresses if each.startswith(f"@{bare}@")})
    if len(namesakes) > 1:
        raise KeeperError(f"Which @{bare}? Say {listed(namesakes)}.")
    return namesakes[0] if namesakes else f"@{bare}"


def heard_from(state: State) -> set[str]:
    """The address of everyone whom the keeper may have seen the pet answer."""
    records = (state.people.values(), state.activity, state.waiting, state.lessons)
    return {address_of(state, each.handle) for among in records for each in among if each.handle}


def described(block: str) -> str:
    return f"{block} on every server" if block.count("@") == 1 else block


def covers(state: State, block: str, handle: str) -> bool:
    """A server's handles may use a domain above its own, as social.example does example."""
    name, _, domain = address_of(state, handle)[1:].partition("@")
    if not block.startswith("@"):
        return _is_within(domain, block)
    blocked_name, _, blocked_domain = block[1:].partition("@")
    above = "@" not in handle and _is_within(domain, blocked_domain)
    return name == blocked_name and (blocked_domain in ("", domain) or above)


def is_blocked(state: State, handle: str) -> bool:
    return any(covers(state, block, handle) for block in state.rules.blocks)


def enforce(state: State, block: str) -> None:
    """Remove whatever those under `block` have suggested, voted, been called or been promised."""
    state.outbox = [
        item for item in state.outbox if not (item.handle and covers(state, block, item.handle))
    ]
    for suggestion in [*state.waiting, *state.lessons]:
        if covers(state, block, suggestion.handle):
            suggestions.remove(state, suggestion)
    for person_id, person in state.people.items():
        if covers(state, block, person.handle):
            person.nickname = ""
            if state.ballot:
                state.ballot.votes.pop(person_id, None)


def _is_within(host: str, domain: str) -> bool:
    return f".{host}".endswith(f".{domain}")
