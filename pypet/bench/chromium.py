"""A Chromium with a profile of its own, and what its processes cost."""

import contextlib
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import BrowserContext, Page, Playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_TIMEOUT_MS = 180_000
_QUIET = (
    "--headless",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
)


def find_chromium(playwright: Playwright) -> str:
    """The Chromium named in PYPET_CHROMIUM, or one on PATH, or else Playwright's own."""
    on_path = next(filter(None, map(shutil.which, _NAMES)), None)
    if found := os.environ.get("PYPET_CHROMIUM") or on_path:
        return found
    if not Path(playwright.chromium.executable_path).exists():
        install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        subprocess.run(install, check=True, stdout=sys.stderr)
    return playwright.chromium.executable_path


def hours_from_utc() -> int:
    """The offset at which it is now early afternoon, when no pet is sleepy."""
    return (13 - time.gmtime().tm_hour + 12) % 24 - 12


def afternoon_zone() -> str:
    return f"Etc/GMT{-hours_from_utc():+d}"  # these names have the sign reversed


class Chromium:
    def __init__(self, context: BrowserContext) -> None:
        assert context.browser is not None
        self._context = context
        context.set_default_timeout(_TIMEOUT_MS)
        context.add_init_script(path=Path(__file__).with_name("probe.js"))
        info = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        (pid,) = (each["id"] for each in info["processInfo"] if each["type"] == "browser")
        self.process = psutil.Process(pid)

    def tab(self, url: str) -> Page:
        page = self._context.new_page()
        page.goto(url, wait_until="commit")
        return page

    def cpu_seconds(self) -> float:
        """Of the browser and all its processes, those that have ended too."""
        total = 0.0
        for process in (self.process, *self.process.children(recursive=True)):
            with contextlib.suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:4])
        return total


def renderers_mb(browser: psutil.Process) -> dict[int, float]:
    """The resident memory of each renderer, by process id. A tab's holds its workers too."""
    sizes = {}
    for process in browser.children(recursive=True):
        with contextlib.suppress(psutil.NoSuchProcess):
            if "--type=renderer" in " ".join(process.cmdline()):
                sizes[process.pid] = process.memory_info().rss / 1e6
    return sizes


def unwatched_command(playwright: Playwright, profile: str, url: str) -> list[str]:
    """Opens `url` with no debugger attached."""
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    return [find_chromium(playwright), *_QUIET, *as_root, f"--user-data-dir={profile}", url]


@contextlib.contextmanager
def launched(playwright: Playwright) -> Iterator[Chromium]:
    """Its profile is on disk, as an owner's is, so that return visits find the caches warm."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(playwright), timezone_id=afternoon_zone()
        )
        try:
            yield Chromium(context)
        finally:
            context.close()
