"""The keeper's blocks: of one account, or of a whole server."""

import re

from pypet.community.errors import KeeperError
from pypet.community.mastodon.api import host_of
from pypet.community.mastodon.entities import HANDLE
from pypet.community.state import State

_PROFILE = re.compile(r"https?://([^/]+)/(?:@|users/)([^/@]+)/?")


def checked(state: State, text: str) -> str:
    """As it is stored: "@name" on the pet's own server, "@name@domain", or "domain"."""
    given = _PROFILE.sub(r"@\2@\1", text.strip().casefold())
    bare = given.removeprefix("@")
    if not HANDLE.fullmatch(bare):
        raise KeeperError("Name an account as @name@server.example, or a server as server.example.")
    if "." in given and "@" not in given:
        return given
    name, _, domain = bare.partition("@")
    return f"@{name}" if domain == host_of(state.server) else f"@{bare}"


def covers(state: State, block: str, handle: str) -> bool:
    """A server's handles may use a domain above its own, as social.example does example."""
    name, _, domain = handle.casefold().partition("@")
    host = domain or host_of(state.server)
    if not block.startswith("@"):
        return _is_within(host, block)
    blocked_name, _, blocked_domain = block[1:].partition("@")
    same_server = domain == blocked_domain or (not domain and _is_within(host, blocked_domain))
    return name == blocked_name and same_server


def is_blocked(state: State, handle: str) -> bool:
    return any(covers(state, block, handle) for block in state.rules.blocks)


def _is_within(host: str, domain: str) -> bool:
    return f".{host}".endswith(f".{domain}")
