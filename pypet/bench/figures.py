"""The figures' goals, and the table that `pypet bench` prints."""

from collections.abc import Callable, Iterable, Mapping
from statistics import median

Figures = dict[str, float]

AT_MOST: Figures = {
    "reply_vs_transformers": 0.22,
    "reply_vs_wllama": 0.18,
    "first_word_vs_transformers": 0.10,
    "full_vs_light": 2.5,
    "two_threads_vs_one": 0.7,
    "care_vs_reply": 0.3,
    "boot_vs_pyscript": 0.55,
    "visible_vs_pyscript": 0.10,
    "first_hatch_mb": 15,
    "full_brain_mb": 190,
    "light_brain_mb": 70,
    "idle_cpu_share": 0.05,
    "hidden_cpu_share": 0.005,
    "late_frame_share": 0.01,
    "peak_memory_mb": 780,
    "light_peak_memory_mb": 500,
    "year_vs_week": 1.2,
    "catch_up_vs_boot": 0.1,
    "soak_growth": 1.05,
}
_REFRESH_MS = 1000 / 60


def medians(trials: list[Figures]) -> Figures:
    return {key: median(trial[key] for trial in trials) for key in trials[0]}


def median_of_runs(run: Callable[[], Figures], runs: int, report: Callable[[str], None]) -> Figures:
    """Each run's figures with a goal are reported, to show how far they spread."""
    trials = []
    for number in range(1, runs + 1):
        trials.append(run())
        goals = (f"{key} {value:.4g}" for key, value in trials[-1].items() if key in AT_MOST)
        report(f"Run {number} of {runs}: {', '.join(goals)}")
    return medians(trials)


def late_share(gaps_ms: Iterable[float]) -> float:
    """The share of a 60 Hz screen's refreshes that found no new frame."""
    refreshes = [max(1, round(gap / _REFRESH_MS)) for gap in gaps_ms]
    return (sum(refreshes) - len(refreshes)) / sum(refreshes)


def table(figures: Mapping[str, float]) -> str:
    """The figures with a goal first, then the medians behind them."""
    goals = [
        f"{key:<30}{figures[key]:>10.4g}   {'meets' if figures[key] <= goal else 'MISSES'} {goal}"
        for key, goal in AT_MOST.items()
        if key in figures
    ]
    rest = [f"{key:<30}{value:>10.5g}" for key, value in figures.items() if key not in AT_MOST]
    return "\n".join([*goals, "", *rest]).strip()
