"""Where the build finds its sources and keeps its downloads."""

import os
import sys
from pathlib import Path

from pypet.bundle.errors import BuildError

PACKAGE = Path(__file__).resolve().parent.parent


def sources_dir() -> Path:
    """The folder with site/, sw.js and the npm lock: the checkout, or the wheel's copy of them."""
    installed = PACKAGE / "_sources"
    return installed if installed.is_dir() else PACKAGE.parent


def cache_dir() -> Path:
    """The user's cache folder for PyPet, created if need be. PYPET_CACHE names another."""
    folder = Path(os.environ.get("PYPET_CACHE") or _user_cache() / "pypet").expanduser().resolve()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BuildError(
            f"cannot use {folder} as the cache ({error.strerror}); name another in PYPET_CACHE"
        ) from error
    return folder


def _user_cache() -> Path:
    platform = sys.platform
    if platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
    if platform == "darwin":
        return Path.home() / "Library" / "Caches"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
