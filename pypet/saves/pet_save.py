"""The versioned, checksummed wrapper around a home."""

from typing import Any

from pypet.saves import codec, text
from pypet.saves.envelope import Migration, seal, unseal
from pypet.saves.errors import OtherPetError, SaveError
from pypet.saves.validation import check
from pypet.sim.state import Home

FORMAT = "pypet"
COMMUNITY_FORMAT = "pypet-community"
COMMUNITY = (
    "This is a community pet's save, not a private pet's."
    " Import it on the community page: add ?community to this page's address."
)


def _to_version_2(home: Any) -> Any:
    from pypet.saves import version_1  # Not needed to boot.

    return version_1.migrate_private(home)


MIGRATIONS: list[Migration] = [_to_version_2]
"""`MIGRATIONS[n]` turns the home of version n + 1 into that of version n + 2."""

VERSION = len(MIGRATIONS) + 1


def write(home: Home) -> str:
    return seal(FORMAT, VERSION, "home", codec.encode(home))


def read(data: bytes | str) -> Home:
    """Open a save of any version, or raise `SaveError` with the cause."""
    home = text.read(data, _convert, _unwrap)
    check(home)
    return home


def _convert(save: dict[str, Any]) -> Home:
    if save.get("format") not in (FORMAT, COMMUNITY_FORMAT):
        from pypet.saves import tokenling

        if tokenling.is_save(save):
            return tokenling.convert(save)
    return _unwrap(save)


def _unwrap(save: dict[str, Any]) -> Home:
    if save.get("format") == COMMUNITY_FORMAT:
        raise OtherPetError(COMMUNITY)
    if save.get("format") != FORMAT:
        raise SaveError(text.FOREIGN)
    return codec.decode(Home, unseal(save, "home", VERSION, MIGRATIONS), "home")
