"""Puts a finished build into the output folder, touching nothing that a build did not write."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pypet.bundle.cache import fingerprint, lock
from pypet.bundle.errors import BuildError

MARKER = ".pypet-site"
"""Lists what the last build put in the folder, one name a line."""


@contextmanager
def staging(out: Path) -> Iterator[Path]:
    """An empty folder to build in. Its content replaces the last build's if all goes well."""
    with lock(f"out-{fingerprint(str(out.resolve()))}"):
        ours = _claim(out)
        stage = out / ".pypet-stage"
        _remove(stage)
        stage.mkdir()
        try:
            yield stage
            _swap_in(stage, out, ours)
        finally:
            _remove(stage)


def _claim(out: Path) -> set[str]:
    if out.exists() and not out.is_dir():
        raise BuildError(f"{out} is a file; name a folder to build in")
    out.mkdir(parents=True, exist_ok=True)
    marker = out / MARKER
    if not marker.is_file():
        if any(out.iterdir()):
            raise BuildError(f"{out} holds files that are not a PyPet site; name an empty folder")
        marker.touch()
    return set(marker.read_text(encoding="utf-8").splitlines())


def _swap_in(stage: Path, out: Path, ours: set[str]) -> None:
    fresh = {path.name for path in stage.iterdir()}
    for name in sorted(fresh - ours):
        if (out / name).exists():
            raise BuildError(f"{out / name} was not written by PyPet; move it and build again")
    (out / MARKER).write_text("\n".join(sorted(ours | fresh)), encoding="utf-8")
    for path in list(out.iterdir()):
        if path.name in ours:
            _remove(path)
    for name in fresh:
        (stage / name).rename(out / name)
    (out / MARKER).write_text("\n".join(sorted(fresh)), encoding="utf-8")


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
