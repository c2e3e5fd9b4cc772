"""Runs the chosen parts of the benchmark, one after another."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Error, sync_playwright

from pypet.bench import caring, memory, passes, running, talking, waking
from pypet.bench.figures import Figures, median_of_runs
from pypet.bench.host import hosting
from pypet.bench.rig import Rig
from pypet.bundle.errors import BuildError

_PARTS: dict[str, Callable[[Rig], Figures]] = {
    "hatch": waking.hatch,
    "boots": waking.boots,
    "replies": talking.replies,
    "passes": passes.passes,
    "brains": talking.brains,
    "care": caring.care,
    "memory": memory.peak,
    "frames": running.frames,
    "cpu": running.cpu,
    "soak": memory.soak,
}


def measure(parts: Iterable[str], report: Callable[[str], None], runs: int = 1) -> Figures:
    figures: Figures = {}
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        hosting(Path(scratch)) as host,
        sync_playwright() as playwright,
    ):
        rig = Rig(playwright, Path(scratch), host, report)
        for part in dict.fromkeys(parts):
            report(f"Measuring {part}")
            try:
                figures |= median_of_runs(partial(_PARTS[part], rig), runs, report)
            except Error as error:
                raise BuildError(f"could not measure {part}: {error.message}") from error
    return {key: round(value, 4) for key, value in figures.items()}
