"""The versioned, checksummed wrapper around a home."""

import json
import zlib
from collections.abc import Callable
from typing import Any

from pypet.app.save import codec, text, tokenling
from pypet.app.save.errors import SaveError, damaged
from pypet.app.save.soundness import check
from pypet.sim.state import Home

FORMAT = "pypet"

MIGRATIONS: list[Callable[[Any], Any]] = []
"""`MIGRATIONS[n]` turns the home of version n + 1 into that of version n + 2."""

VERSION = len(MIGRATIONS) + 1


def _canonical(home: Any) -> str:
    """ASCII only, so that no editor's encoding can change it."""
    return json.dumps(home, sort_keys=True, separators=(",", ":"))


def _checksum(canonical: str) -> str:
    return f"{zlib.crc32(canonical.encode()):08x}"


def write(home: Home) -> str:
    body = _canonical(codec.encode(home))
    head = f'"format":"{FORMAT}","version":{VERSION},"checksum":"{_checksum(body)}"'
    return f'{{{head},"home":{body}}}'


def read(data: bytes | str) -> Home:
    """Open a save of any version, or raise `SaveError` with the cause."""
    save = text.parse(data)
    if save.get("format") == FORMAT:
        home = _unwrap(save)
    elif tokenling.is_save(save):
        home = tokenling.convert(save)
    else:
        raise SaveError(text.FOREIGN)
    check(home)
    return home


def _unwrap(save: dict[str, Any]) -> Home:
    version, home = save.get("version"), save.get("home")
    if type(version) is not int or version < 1:
        raise damaged("it has no version")
    if version > VERSION:
        cause = f"This save is from a newer PyPet (version {version}; this one reads {VERSION})."
        raise SaveError(cause, newer=True)
    if save.get("checksum") != _checksum(_canonical(home)):
        raise damaged("its checksum does not match, so it was changed after it was written")
    for migrate in MIGRATIONS[version - 1 :]:
        home = migrate(home)
    return codec.decode(Home, home, "home")
