"""The full brain in float, before export: what `pypet eval` holds the rounding against."""

from collections.abc import Callable

import numpy as np

from pypet.bundle.brain import export_brain
from pypet.bundle.brain.export import read_weights
from pypet.bundle.brain.graph import POSITIONS
from pypet.bundle.brain.quantise import Floats
from pypet.bundle.brain.weights import Weights
from pypet.headless.host import Brain
from pypet.inference.reader import already_read
from pypet.inference.runner import Runner
from pypet.inference.tokenizer import START_TOKEN


class FloatReader:
    """Does the work of `headless.reader.Reader` in NumPy."""

    positions = POSITIONS

    def __init__(self, weights: Weights) -> None:
        self.shape, self.tensors = weights.shape, weights.tensors
        layers, kv_heads, width = self.shape.layers, self.shape.kv_heads, self.shape.head_width
        rates = self.shape.rope_theta ** -(np.arange(0, width, 2) / width)
        self._turns = np.exp(1j * np.outer(np.arange(POSITIONS), rates)).astype(np.complex64)
        self._cache = np.zeros((layers, 2, kv_heads, 1, POSITIONS, width), np.float32)
        self._tokens: list[int] = []

    def read(self, tokens: list[int]) -> Floats:
        tokens = [START_TOKEN, *tokens]
        kept = already_read(self._tokens, tokens)
        x = self.tensors["head"][tokens[kept:]]
        for i in range(self.shape.layers):
            x = x + self._linear(f"{i}.out", self._attend(i, self._linear(f"{i}.qkv", x), kept))
            gate, up = np.split(self._linear(f"{i}.up", x), 2, axis=-1)
            x = x + self._linear(f"{i}.down", gate * (1 + np.tanh(gate / 2)) / 2 * up)
        self._tokens = tokens
        return self._linear("head", x[-1])

    def _linear(self, name: str, x: Floats) -> Floats:
        if f"{name}.gain" in self.tensors:
            power = np.square(x).mean(axis=-1, keepdims=True) + self.shape.norm_epsilon
            x = x / np.sqrt(power) * self.tensors[f"{name}.gain"]
        return np.asarray(x @ self.tensors[name].T)

    def _attend(self, i: int, qkv: Floats, kept: int) -> Floats:
        heads, kv_heads, width = self.shape.heads, self.shape.kv_heads, self.shape.head_width
        count, end = len(qkv), kept + len(qkv)
        qk, value = np.split(qkv.reshape(count, -1, width).swapaxes(0, 1), [heads + kv_heads])
        turned = (qk[..., : width // 2] + 1j * qk[..., width // 2 :]) * self._turns[kept:end]
        query, key = np.split(np.concatenate([turned.real, turned.imag], axis=-1), [heads])
        self._cache[i, :, :, 0, kept:end] = key, value
        keys, values = self._cache[i, :, :, :, :end]
        scores = query.reshape(kv_heads, -1, count, width) @ keys.swapaxes(-1, -2) * width**-0.5
        scores = np.where(np.arange(end) > np.arange(kept, end)[:, None], -np.inf, scores)
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed = shares / shares.sum(axis=-1, keepdims=True) @ values
        return np.asarray(mixed.reshape(heads, count, width).swapaxes(0, 1).reshape(count, -1))


def float_brain(report: Callable[[str], None]) -> Brain:
    reader = FloatReader(read_weights("full", report))
    return Runner(export_brain("full", report), reader=reader).generate
