"""Folders in the user's cache that are made once, whole, however many builds run at a time."""

import hashlib
import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from pypet.bundle.paths import cache_dir


def fingerprint(*pieces: bytes | str) -> str:
    """A short name for some content."""
    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(hashlib.sha256(piece.encode() if isinstance(piece, str) else piece).digest())
    return digest.hexdigest()[:12]


def lock(name: str) -> FileLock:
    """A lock shared by every build of this user."""
    folder = cache_dir() / "locks"
    folder.mkdir(exist_ok=True)
    return FileLock(folder / f"{name}.lock")


def cached_folder(name: str, fill: Callable[[Path], None]) -> Path:
    """The cache's folder `name`. If it is missing, `fill` writes it, and a failure leaves none."""
    folder = cache_dir() / name
    with lock(name):
        if not folder.is_dir():
            draft = folder.with_name(f"{name}.draft")
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            try:
                fill(draft)
                draft.rename(folder)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    return folder
