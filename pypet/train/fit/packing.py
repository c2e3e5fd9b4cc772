"""Packs conversations into token tries, so that a prefix shared by many turns is computed once."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from pypet.bundle.brain.tokenizer import START_TOKEN, Tokenizer

# The (prompt, reply) pairs of one conversation.
Episode = list[tuple[str, str]]

BLOCK_TOKENS = 64
# Matrix kernels are compiled for each new shape, so sizes are rounded up to keep shapes few.
SIZE_STEP = 32


@dataclass
class Batch:
    """A trie of tokens, each after its parent. Node `askers[i]` must predict `answers[i]`."""

    tokens: list[int] = field(default_factory=lambda: [START_TOKEN])
    parents: list[int] = field(default_factory=lambda: [0])
    positions: list[int] = field(default_factory=lambda: [0])
    askers: list[int] = field(default_factory=list)
    answers: list[int] = field(default_factory=list)

    def append(self, parent: int, token: int) -> int:
        self.tokens.append(token)
        self.parents.append(parent)
        self.positions.append(self.positions[parent] + 1)
        return len(self.tokens) - 1


@dataclass(frozen=True)
class Block:
    """Attention for a run of nodes: the nodes that any of them sees, and which sees which."""

    keys: NDArray[np.int64]
    sees: NDArray[np.bool_]


def pack(episodes: Iterable[Episode], tokenizer: Tokenizer, batch_tokens: int) -> Iterator[Batch]:
    """Whole episodes, in order, in batches that close once they reach `batch_tokens`."""
    batch = Batch()
    children: dict[tuple[int, int], int] = {}
    for episode in episodes:
        for prompt, reply in episode:
            answers = tokenizer.encode(reply)
            path = [0]
            for token in (tokenizer.encode(prompt) + answers)[:-1]:
                edge = (path[-1], token)
                if edge not in children:
                    children[edge] = batch.append(*edge)
                path.append(children[edge])
            batch.askers += path[len(path) - len(answers) :]
            batch.answers += answers
        if len(batch.tokens) >= batch_tokens:
            yield _padded(batch)
            batch, children = Batch(), {}
    if batch.answers:
        yield _padded(batch)


def _padded(batch: Batch) -> Batch:
    while len(batch.tokens) % SIZE_STEP:
        batch.append(0, START_TOKEN)
    return batch


def attention_blocks(batch: Batch) -> list[Block]:
    """Each node sees itself and its ancestors, and a block pays only for the nodes it sees."""
    ancestry = np.zeros((len(batch.tokens), len(batch.tokens)), np.bool_)
    for node, parent in enumerate(batch.parents):
        ancestry[node] = ancestry[parent]
        ancestry[node, node] = True
    blocks = []
    for first in range(0, len(ancestry), BLOCK_TOKENS):
        rows = ancestry[first : first + BLOCK_TOKENS]
        keys = np.flatnonzero(rows.any(axis=0))
        padding = (0, -len(keys) % SIZE_STEP)
        blocks.append(Block(np.pad(keys, padding), np.pad(rows[:, keys], ((0, 0), padding))))
    return blocks
