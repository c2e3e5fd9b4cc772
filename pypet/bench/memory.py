"""What the tab holds in memory: at its peak, and after a very long conversation."""

import contextlib
import json
import os
import shutil
import subprocess
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from pypet.app import save
from pypet.bench import visits
from pypet.bench.chromium import afternoon_zone, renderers_mb, unwatched_command
from pypet.bench.figures import Figures
from pypet.bench.pets import BRAIN, LIGHT_BRAIN, MESSAGES, pet_of
from pypet.bench.rig import Rig
from pypet.bundle.errors import BuildError

_SAMPLE_EVERY_S = 0.02
_LONGEST_VISIT_S = 300
_SOAK_TURNS = 2000
_SOAK_SAMPLES = 8


def peak(rig: Rig) -> Figures:
    light = {f"light_{key}": mb for key, mb in _peak_with(rig, LIGHT_BRAIN).items()}
    return _peak_with(rig, BRAIN) | light


def _peak_with(rig: Rig, brain: str) -> Figures:
    """A first visit, without Playwright, whose debugger keeps copies of downloads in the tab."""
    folder = rig.site.with_name("unwatched")
    folder.mkdir(exist_ok=True)
    shutil.copy(Path(__file__).with_name("pages") / "unwatched.js", folder)
    (folder / "index.html").write_text('<script type="module" src="unwatched.js"></script>')
    saved = save.write(pet_of(7, brain=brain))
    plan = {"site": rig.url, "save": saved, "brain": brain, "messages": MESSAGES[:8]}
    (folder / "plan.json").write_text(json.dumps(plan))
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = unwatched_command(rig.playwright, profile, f"{rig.host.url}unwatched/")
        samples = _visit(rig, command)
    return {"peak_memory_mb": max(samples), "talking_memory_mb": samples[-1]}


def _visit(rig: Rig, command: list[str]) -> list[float]:
    """Samples of the tab's memory above what it held while empty."""
    deadline, samples = time.monotonic() + _LONGEST_VISIT_S, []
    rig.host.asked.clear()
    zone = os.environ | {"TZ": afternoon_zone()}
    quiet = subprocess.DEVNULL
    with psutil.Popen(command, env=zone, stdout=quiet, stderr=quiet) as browser:
        try:
            while "said-done" not in rig.host.asked:
                if browser.poll() is not None or time.monotonic() > deadline:
                    raise BuildError("the visit that measures memory did not finish")
                if "said-empty" in rig.host.asked:
                    samples.append(renderers_mb(browser))
                time.sleep(_SAMPLE_EVERY_S)
        finally:
            _close(browser)
    tab = max(samples[-1], key=samples[-1].__getitem__)
    return [sample[tab] - samples[0][tab] for sample in samples]


def _close(browser: psutil.Process) -> None:
    with contextlib.suppress(psutil.NoSuchProcess):
        family = [browser, *browser.children(recursive=True)]
        browser.terminate()
        for process in psutil.wait_procs(family, timeout=5)[1]:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()


def soak(rig: Rig) -> Figures:
    """On the pocket brain, whose turns take the same path and far less time."""
    turns = _SOAK_TURNS // _SOAK_SAMPLES
    figures = {}
    with rig.browser() as browser:
        visits.settle_in(browser, rig.url, pet_of(365, brain="pocket"))
        page = visits.visit(browser, rig.url)
        visits.wait_for_brain(page)
        for done in range(turns, _SOAK_TURNS + 1, turns):
            page.evaluate("(texts) => probe.chatter(texts)", list(islice(cycle(MESSAGES), turns)))
            page.request_gc()
            figures[f"memory_after_{done}_turns_mb"] = max(renderers_mb(browser.process).values())
    first, *_, last = figures.values()
    return figures | {"soak_growth": last / first}
