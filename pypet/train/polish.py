"""Teaches the full brain to prefer the better of its own replies (DPO), beside its lessons."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from pypet.headless.tokenizer import Tokenizer
from pypet.train.fit import SAMPLE_BATCHES, rate_share, worker_pool
from pypet.train.judged import Judged
from pypet.train.learner import Learner
from pypet.train.packing import Batch, Episode, pack

PEAK_RATE = 3e-4
# A pair is left alone once the better reply has gained a few nats on the worse.
BETA = 0.3
# The best replies are also imitated, or all of them could sink together.
IMITATION = 0.5
JUDGED_PER_LESSON_BATCH = 3
REPORT_EVERY_STEPS = 40


@dataclass
class Contest:
    """A batch of rival replies, and the loss of each before the polish."""

    batch: Batch
    turns: list[Judged]
    lengths: list[int]
    before: Tensor

    def loss(self, token_losses: Tensor) -> Tensor:
        now = _by_reply(token_losses, self.lengths)
        sizes = [len(turn.replies) for turn in self.turns]
        total = now.sum() * 0
        for turn, losses, gains in zip(
            self.turns, now.split(sizes), (self.before - now).split(sizes), strict=True
        ):
            marks = torch.tensor(turn.marks)
            # Sense over nonsense counts double a nicer reply over a plain one.
            pairs = (marks[:, None] > marks) * torch.where(marks == 0, 1.0, 0.5)
            if pairs.any():
                misses = -functional.logsigmoid(BETA * (gains[:, None] - gains))
                total = total + 2 / BETA * (misses * pairs).sum() / pairs.count_nonzero()
            if marks.any():
                total = total + IMITATION * losses[marks == marks.max()].mean()
        return total


def _by_reply(token_losses: Tensor, lengths: list[int]) -> Tensor:
    return torch.stack([reply.sum() for reply in token_losses.split(lengths)])


def contest(learner: Learner, tokenizer: Tokenizer, turns: list[Judged]) -> Contest:
    episode = [(turn.prompt, reply) for turn in turns for reply in turn.replies]
    [batch] = pack([episode], tokenizer, learner.batch_tokens)
    lengths = [len(tokenizer.encode(reply)) for _, reply in episode]
    return Contest(batch, turns, lengths, _by_reply(learner.token_losses(batch), lengths))


def polish(
    learner: Learner,
    pets: list[list[Judged]],
    lessons: list[Episode],
    *,
    out_dir: Path,
    report: Callable[[str], None],
    workers: int = 2,
) -> None:
    """One pass over a round. Some lessons are mixed in, so that care and memory stay as taught."""
    tokenizer, dice = Tokenizer(learner.tokenizer_json), random.Random(0)
    taught = list(pack(dice.sample(lessons, len(lessons)), tokenizer, learner.batch_tokens))
    usual_answers = sum(len(batch.answers) for batch in taught) / len(taught)
    pool = worker_pool(workers)
    try:
        contests = pool.map(lambda turns: contest(learner, tokenizer, turns), pets)
        steps = list(_mixed(dice.sample(list(contests), len(pets)), taught))

        def step(index: int) -> float:
            batch, objective = steps[index]
            rate = PEAK_RATE * rate_share(index, index / len(steps))
            return learner.learn(batch, rate, usual_answers, objective)

        total = 0.0
        for done, loss in enumerate(pool.map(step, range(len(steps))), 1):
            total += loss
            if done % REPORT_EVERY_STEPS == 0:
                report(f"step {done}/{len(steps)}: loss {total / REPORT_EVERY_STEPS:.1f} a batch")
                total = 0.0
    finally:
        pool.shutdown(cancel_futures=True)
    learner.write(out_dir, taught[:SAMPLE_BATCHES])


def _mixed(
    contests: list[Contest], taught: list[Batch]
) -> Iterator[tuple[Batch, Callable[[Tensor], Tensor]]]:
    for index, each in enumerate(contests):
        yield each.batch, each.loss
        lesson, turn = divmod(index, JUDGED_PER_LESSON_BATCH)
        if turn == 0:
            yield taught[lesson % len(taught)], torch.sum
