"""The training loop: epochs, the rate's schedule, progress, and checkpoints that resume."""

import ctypes
import json
import os
import random
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

import torch

from pypet.brain.prompt import PROMPT_VERSION
from pypet.bundle.brain.base import fetch_base
from pypet.bundle.brain.tokenizer import Tokenizer
from pypet.bundle.brain.weights import write_lines, write_phrases
from pypet.bundle.cache import fingerprint
from pypet.content.brains import BEST, BRAINS
from pypet.train.fit.learner import Learner, adapter_learner, whole_learner
from pypet.train.fit.packing import Batch, Episode, pack
from pypet.train.fit.phrases import common_phrases, learnt_lines, whole_replies
from pypet.train.recipe import Recipe

WARM_UP_STEPS = 30
DECAY_SHARE = 0.6
LAST_RATE_SHARE = 0.02
REPORT_EVERY_S = 60
CHECKPOINT_EVERY_S = 480
SAMPLE_BATCHES = 4


@dataclass
class Progress:
    epoch: int = 0
    batch: int = 0
    steps: int = 0
    seconds: float = 0.0


@dataclass(frozen=True)
class Job:
    """One brain's training."""

    kind: str
    recipe: Recipe
    corpus_hash: str
    start_from: Path | None = None
    """A weights folder to go on from, for a trial."""
    minutes: float | None = None
    """For a trial, the rate decays in time to stop by then, epochs done or not."""

    @property
    def origin(self) -> dict[str, str]:
        """What the weights record of how they came to be."""
        trial = {"trial": "yes"} if self.start_from or self.minutes else {}
        return {"recipe": json.dumps(asdict(self.recipe)), "corpus": self.corpus_hash, **trial}


def fit(
    job: Job,
    episodes_for_epoch: Callable[[int], list[Episode]],
    held_out: list[Episode],
    *,
    workdir: Path,
    out_dir: Path,
    report: Callable[[str], None],
    workers: int = 2,
) -> None:
    """Trains a brain, and writes its weights into `out_dir`.

    A checkpoint left in `workdir` by an unfinished run of the same job is resumed.
    """
    kind, recipe = job.kind, job.recipe
    pool = worker_pool(workers)
    first_episodes = episodes_for_epoch(0)
    if base := BRAINS[kind].base:
        base_dir = fetch_base(base, report)
        learner = adapter_learner(
            kind, first_episodes, base_dir, job.start_from, recipe.plain_layers
        )
    else:
        learner = whole_learner(kind, first_episodes, job.start_from)
    if kind == BEST:
        write_phrases(out_dir, common_phrases(whole_replies(first_episodes)))
        write_lines(out_dir, learnt_lines(first_episodes))
    key = fingerprint(repr(job), repr(base), str(PROMPT_VERSION))
    checkpoint = workdir / f"{kind}-{key}.checkpoint"
    progress = _resume(learner, checkpoint, report) if checkpoint.exists() else Progress()
    tokenizer = Tokenizer(learner.tokenizer_json)
    tests = list(pack(held_out, tokenizer, learner.batch_tokens))
    run = _Run(learner, progress, job, checkpoint, out_dir, pool, report)
    try:
        while progress.epoch < recipe.epochs and not run.out_of_time():
            episodes = episodes_for_epoch(progress.epoch) if progress.epoch else first_episodes
            shuffled = random.Random(progress.epoch).sample(episodes, len(episodes))
            run.epoch(list(pack(shuffled, tokenizer, learner.batch_tokens)))
            if tests:
                loss = sum(pool.map(learner.loss, tests)) / sum(len(t.answers) for t in tests)
                report(f"epoch {progress.epoch}/{recipe.epochs} done: held-out loss {loss:.3f}")
    finally:
        pool.shutdown(cancel_futures=True)
    checkpoint.unlink(missing_ok=True)
    report(f"wrote the {kind} brain's weights to {out_dir}")


@dataclass
class _Run:
    learner: Learner
    progress: Progress
    job: Job
    checkpoint: Path
    out_dir: Path
    pool: ThreadPoolExecutor
    report: Callable[[str], None]

    def __post_init__(self) -> None:
        self._began = time.monotonic() - self.progress.seconds

    def out_of_time(self) -> bool:
        return self._time_share() >= 1

    def epoch(self, batches: list[Batch]) -> None:
        progress = self.progress
        title = f"epoch {progress.epoch + 1}/{self.job.recipe.epochs}"
        usual_answers = sum(len(batch.answers) for batch in batches) / len(batches)
        total = sum(len(batch.tokens) for batch in batches)
        self.report(f"{title}: {total:,} tokens, {usual_answers * len(batches):,.0f} in replies")
        reported = saved = time.monotonic()
        loss, answers, tokens = 0.0, 0, 0
        share = min(1, self.job.recipe.epochs - progress.epoch)
        left = range(progress.batch, round(share * len(batches)))
        losses = self.pool.map(partial(self._step, batches, usual_answers), left)
        for index, batch_loss in zip(left, losses, strict=True):
            if batch_loss is None:
                continue
            progress.batch = index + 1
            progress.steps += 1
            loss += batch_loss
            answers += len(batches[index].answers)
            tokens += len(batches[index].tokens)
            now = time.monotonic()
            if now - reported >= REPORT_EVERY_S or progress.batch == len(batches):
                self.report(
                    f"{title}, batch {progress.batch}/{len(batches)}: loss {loss / answers:.3f}, "
                    f"{tokens / (now - reported):,.0f} tokens/s, {(now - self._began) / 60:.1f} min"
                )
                reported, loss, answers, tokens = now, 0.0, 0, 0
            if now - saved >= CHECKPOINT_EVERY_S:
                self._save(batches)
                saved = now
        progress.epoch, progress.batch = progress.epoch + 1, 0
        self._save(batches)

    def _step(self, batches: list[Batch], usual_answers: float, index: int) -> float | None:
        if self.out_of_time():
            return None
        done = max(
            (self.progress.epoch + index / len(batches)) / self.job.recipe.epochs,
            self._time_share(),
        )
        share = rate_share(self.progress.steps, done)
        return self.learner.learn(batches[index], self.job.recipe.peak_rate * share, usual_answers)

    def _time_share(self) -> float:
        minutes = self.job.minutes
        return (time.monotonic() - self._began) / 60 / minutes if minutes else 0.0

    def _save(self, batches: list[Batch]) -> None:
        self.progress.seconds = time.monotonic() - self._began
        self.checkpoint.parent.mkdir(parents=True, exist_ok=True)
        draft = self.checkpoint.with_suffix(".draft")
        with self.learner.lock:
            state = {
                "progress": asdict(self.progress),
                "tokenizer_json": self.learner.tokenizer_json,
                "trained": self.learner.trained,
                "optimisers": [optimiser.state_dict() for optimiser in self.learner.optimisers],
            }
            torch.save(state, draft)
        draft.replace(self.checkpoint)
        self.learner.write(self.out_dir, batches[:SAMPLE_BATCHES], self.job.origin)


def _resume(learner: Learner, checkpoint: Path, report: Callable[[str], None]) -> Progress:
    state = torch.load(checkpoint)
    learner.tokenizer_json = state["tokenizer_json"]
    for name, tensor in learner.trained.items():
        tensor.set_(state["trained"][name])
    for optimiser, saved in zip(learner.optimisers, state["optimisers"], strict=True):
        optimiser.load_state_dict(saved)
    progress = Progress(**state["progress"])
    report(f"resuming {checkpoint} at epoch {progress.epoch + 1}, batch {progress.batch}")
    return progress


def rate_share(steps: int, done: float) -> float:
    """Of the peak rate: it warms up, holds, and falls in a line."""
    return min(1.0, (steps + 1) / WARM_UP_STEPS, max((1 - done) / DECAY_SHARE, LAST_RATE_SHARE))


def worker_pool(workers: int) -> ThreadPoolExecutor:
    """Workers take whole batches, so one that shares its core holds nobody else up."""
    torch.set_num_threads(max(1, (os.cpu_count() or 1) // max(2, workers)))
    libc = ctypes.CDLL(None) if sys.platform == "linux" else None
    if libc and hasattr(libc, "mallopt"):
        # Left alone, glibc hands each batch's memory back, and the next batch faults it in again.
        trim_threshold, mmap_max, arena_max = -1, -4, -8
        libc.mallopt(trim_threshold, 2**31 - 1)
        libc.mallopt(mmap_max, 0)
        libc.mallopt(arena_max, 1)
    # Unlikely tokens have denormal probabilities, which are slow. The switch is per thread.
    return ThreadPoolExecutor(workers, initializer=torch.set_flush_denormal, initargs=(True,))
