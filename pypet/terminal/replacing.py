"""Putting another pet in a folder. The one that was there is set aside, and can be had back."""

import zlib
from collections.abc import Callable
from pathlib import Path

from pypet.community import store
from pypet.community.errors import KeeperError
from pypet.community.set_aside import Label, label_of
from pypet.content.tuning import MAX_SAVE_BYTES
from pypet.saves.errors import SaveError
from pypet.terminal.folder import Folder
from pypet.terminal.host import local_zone


def _import(folder: Folder, file: str) -> str:
    if not file:
        raise KeeperError("Name the file to import.")
    try:
        with Path(file).open("rb") as source:
            state = store.read(source.read(MAX_SAVE_BYTES + 1))
    except SaveError as error:
        raise KeeperError(str(error)) from None
    with folder.held():
        kept = folder.replace(store.write(state).encode())
    return f"Imported {state.pet.name} (@{state.handle} on {state.server}).{_about(kept)}"


def _start_over(folder: Folder, _subject: str) -> str:
    if not folder.state_file.exists():
        raise KeeperError(f"There is no pet in {folder.path}.")
    with folder.held():
        return f"The next run hatches a new pet.{_about(folder.replace(None))}"


def _list(folder: Folder, _subject: str) -> str:
    return _table(folder.set_aside()) or "No pet is set aside."


def _bring_back(folder: Folder, which: str) -> str:
    """By its id, or by a name that only one has."""
    with folder.held():
        kept, wanted = folder.set_aside(), which.strip().casefold()
        found = [path for path in kept if wanted in (_id_of(path), _label(path).name.casefold())]
        if not kept:
            raise KeeperError("No pet is set aside.")
        if len(found) != 1:
            raise KeeperError(f"Give the id of one of these:\n{_table(found or kept)}")
        name, replaced = _label(found[0]).name, folder.replace(found[0].read_bytes())
        found[0].unlink()
    return f"{name} is back.{_about(replaced)}"


def _about(kept: Path | None) -> str:
    if kept is None:
        return ""
    return f" {_label(kept).name} is set aside in {kept}; `bring-back {_id_of(kept)}` returns it."


def _table(paths: list[Path]) -> str:
    return "\n".join("\t".join((_id_of(path), *_label(path))) for path in paths)


def _label(path: Path) -> Label:
    return label_of(path.read_bytes(), local_zone)


def _id_of(path: Path) -> str:
    """Unlike a place in the list, it stays the same as others come and go."""
    return f"{zlib.crc32(path.name.encode()):08x}"


ACTIONS: dict[str, Callable[[Folder, str], str]] = {
    "import": _import,
    "start-over": _start_over,
    "set-aside": _list,
    "bring-back": _bring_back,
}
