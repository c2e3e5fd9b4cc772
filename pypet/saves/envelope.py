"""The version and the checksum around a stored value."""

import json
import unicodedata
import zlib
from collections.abc import Callable, Sequence
from typing import Any

from pypet.saves.errors import SaveError, damaged

Migration = Callable[[Any], Any]


def seal(format_name: str, version: int, name: str, value: Any) -> str:
    body = _canonical(value)
    head = f'"format":"{format_name}","version":{version},"checksum":"{_checksum(body)}"'
    return f'{{{head},"{name}":{body}}}'


def unseal(save: dict[str, Any], name: str, newest: int, migrations: Sequence[Migration]) -> Any:
    """The value under `name`, checked and brought up to the newest version."""
    version, value = save.get("version"), save.get(name)
    if type(version) is not int or version < 1:
        raise damaged("it has no version")
    if version > newest:
        cause = f"This save is from a newer PyPet (version {version}; this one reads {newest})."
        raise SaveError(cause, newer=True)
    if save.get("checksum") != _checksum(_canonical(value)):
        value = _composed(value)
    if save.get("checksum") != _checksum(_canonical(value)):
        raise damaged("its checksum does not match, so it was changed after it was written")
    for migrate in migrations[version - 1 :]:
        value = migrate(value)
    return value


def _canonical(value: Any) -> str:
    """ASCII only, so that no editor's encoding can change it."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def _checksum(canonical: str) -> str:
    return f"{zlib.crc32(canonical.encode()):08x}"


def _composed(value: Any) -> Any:
    """Some editors split an accented letter in two. This joins them again."""
    if isinstance(value, dict):
        return {key: _composed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_composed(item) for item in value]
    return unicodedata.normalize("NFC", value) if isinstance(value, str) else value
