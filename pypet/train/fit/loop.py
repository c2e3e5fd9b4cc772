"""The training loop: epochs, the rate's schedule, progress, and checkpoints that resume."""

import ctypes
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
from pypet.bundle.brain.weights import WORDS_FILE, write_phrases, write_words
from pypet.content.brains import BRAINS
from pypet.train.fit.learner import Learner, adapter_learner, whole_learner
from pypet.train.fit.packing import Batch, Episode, pack
from pypet.train.fit.phrases import common_phrases
from pypet.train.fit.words import own_words

WARM_UP_STEPS = 30
DECAY_SHARE = 0.6
LAST_RATE_SHARE = 0.02
REPORT_EVERY_S = 30
CHECKPOINT_EVERY_S = 240
SAMPLE_BATCHES = 4


@dataclass
class Progress:
    epoch: int = 0
    batch: int = 0
    steps: int = 0
    seconds: float = 0.0


def fit(
    kind: str,
    episodes_for_epoch: Callable[[int], list[Episode]],
    held_out: list[Episode],
    *,
    epochs: int,
    workdir: Path,
    out_dir: Path,
    report: Callable[[str], None],
    start_from: Path | None = None,
    minutes: float | None = None,
    peak_rate: float | None = None,
    workers: int = 2,
) -> None:
    """Trains this kind of brain, and writes its weights into `out_dir`.

    `start_from` is a weights folder to go on from. With `minutes`, the rate decays in time to stop
    by then, epochs done or not. A checkpoint left in `workdir` by an unfinished run is resumed,
    if that run had the same base model and version of the prompt.
    """
    pool = worker_pool(workers)
    first_episodes = episodes_for_epoch(0)
    if base := BRAINS[kind].base:
        learner = adapter_learner(kind, first_episodes, fetch_base(base, report), start_from)
    else:
        learner = whole_learner(kind, first_episodes, start_from)
    said = [reply for episode in first_episodes for _, reply in episode if reply.endswith("\n")]
    write_phrases(out_dir, common_phrases(said))
    earlier = (path.read_bytes() for path in start_from.glob(WORDS_FILE)) if start_from else ()
    write_words(out_dir, own_words(first_episodes).union(*map(bytes.split, earlier)))
    learner.peak_rate = peak_rate or learner.peak_rate
    origin = base.revision[:12] if base else "whole"
    checkpoint = workdir / f"{kind}-{origin}-prompt{PROMPT_VERSION}.checkpoint"
    progress = _resume(learner, checkpoint, report) if checkpoint.exists() else Progress()
    tokenizer = Tokenizer(learner.tokenizer_json)
    tests = list(pack(held_out, tokenizer, learner.batch_tokens))
    run = _Run(learner, progress, epochs, minutes, checkpoint, out_dir, pool, report)
    try:
        while progress.epoch < epochs and not run.out_of_time():
            episodes = episodes_for_epoch(progress.epoch) if progress.epoch else first_episodes
            shuffled = random.Random(progress.epoch).sample(episodes, len(episodes))
            run.epoch(list(pack(shuffled, tokenizer, learner.batch_tokens)))
            if tests:
                loss = sum(pool.map(learner.loss, tests)) / sum(len(t.answers) for t in tests)
                report(f"epoch {progress.epoch}/{epochs} done: held-out loss {loss:.3f}")
    finally:
        pool.shutdown(cancel_futures=True)
    checkpoint.unlink(missing_ok=True)
    report(f"wrote the {kind} brain's weights to {out_dir}")


@dataclass
class _Run:
    learner: Learner
    progress: Progress
    epochs: int
    minutes: float | None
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
        title = f"epoch {progress.epoch + 1}/{self.epochs}"
        usual_answers = sum(len(batch.answers) for batch in batches) / len(batches)
        total = sum(len(batch.tokens) for batch in batches)
        self.report(f"{title}: {total:,} tokens, {usual_answers * len(batches):,.0f} in replies")
        reported = saved = time.monotonic()
        loss, answers, tokens = 0.0, 0, 0
        left = range(progress.batch, len(batches))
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
        done = max((self.progress.epoch + index / len(batches)) / self.epochs, self._time_share())
        share = rate_share(self.progress.steps, done)
        return self.learner.learn(batches[index], self.learner.peak_rate * share, usual_answers)

    def _time_share(self) -> float:
        return (time.monotonic() - self._began) / 60 / self.minutes if self.minutes else 0.0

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
        self.learner.write(self.out_dir, batches[:SAMPLE_BATCHES])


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
