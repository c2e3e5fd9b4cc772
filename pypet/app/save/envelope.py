"""The versioned, checksummed wrapper around a home."""

import json
import unicodedata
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
    source = text.as_text(data)
    try:
        home = _convert(text.parse(source))
    except SaveError as first_error:
        try:
            home = _unwrap(text.parse(text.mended(source)))
        except SaveError:
            raise first_error from None
    check(home)
    return home


def _convert(save: dict[str, Any]) -> Home:
    if save.get("format") == FORMAT:
        return _unwrap(save)
    if tokenling.is_save(save):
        return tokenling.convert(save)
    raise SaveError(text.FOREIGN)


def _composed(value: Any) -> Any:
    """Some editors split an accented letter in two. This joins them again."""
    if isinstance(value, dict):
        return {key: _composed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_composed(item) for item in value]
    return unicodedata.normalize("NFC", value) if isinstance(value, str) else value


def _unwrap(save: dict[str, Any]) -> Home:
    version, home = save.get("version"), save.get("home")
    if type(version) is not int or version < 1:
        raise damaged("it has no version")
    if version > VERSION:
        cause = f"This save is from a newer PyPet (version {version}; this one reads {VERSION})."
        raise SaveError(cause, newer=True)
    if save.get("checksum") != _checksum(_canonical(home)):
        home = _composed(home)
    if save.get("checksum") != _checksum(_canonical(home)):
        raise damaged("its checksum does not match, so it was changed after it was written")
    for migrate in MIGRATIONS[version - 1 :]:
        home = migrate(home)
    return codec.decode(Home, home, "home")
