"""Rounds float weights to small integers that multiply quickly and deflate well."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pypet.bundle.brain.tokenizer import START_TOKEN
from pypet.bundle.brain.weights import Shape, Weights

Floats = NDArray[np.float32]

# Seven bits: with eight, the 16-bit sums inside AVX2's integer product can saturate.
LARGEST = 63


@dataclass(frozen=True)
class Grid:
    """How many steps a row's root mean square is cut into. Fewer steps deflate smaller."""

    layer_steps: float
    head_steps: float


@dataclass(frozen=True)
class Linear:
    """`x @ (levels * steps)`, with one step for each output."""

    levels: NDArray[np.int8]
    steps: Floats


@dataclass(frozen=True)
class Quantised:
    """The embedding of a token is its column of the head, times `embed_gain`, plus `embed_mean`."""

    shape: Shape
    linears: dict[str, Linear]
    gains: dict[str, Floats]
    embed_gain: Floats
    embed_mean: Floats
    start_cache: Floats


def quantise(weights: Weights, grid: Grid) -> Quantised:
    """SmoothQuant: loud input channels are turned down at their source, and their weights up."""
    shape, tensors = weights.shape, weights.tensors
    loudness = {
        name: (tensors[f"{name}.peak"] * tensors[f"{name}.rms"]).clip(1e-6) ** 0.25
        for name in [*shape.linears(), "head"]
    }
    linears: dict[str, Linear] = {}
    gains: dict[str, Floats] = {}
    start_cache = start_cache_of(weights)

    def add(name: str, matrix: Floats, steps: float) -> None:
        loud = loudness[name]
        mean, rms = tensors[f"{name}.mean"] / loud, tensors[f"{name}.rms"] / loud
        linears[name] = _round(matrix * loud, mean, rms, steps)
        if f"{name}.gain" in tensors:
            gains[name] = tensors[f"{name}.gain"] / loud

    for i in range(shape.layers):
        # Query heads that share a value head must share its scaling too.
        by_head = loudness[f"{i}.out"].reshape(shape.kv_heads, -1, shape.head_width)
        values = by_head.max(axis=1, keepdims=True)
        loudness[f"{i}.out"] = np.broadcast_to(values, by_head.shape).ravel()
        for name in ("qkv", "out", "up", "down"):
            add(f"{i}.{name}", tensors[f"{i}.{name}"], grid.layer_steps)
        linears[f"{i}.qkv"].steps[-values.size :] /= values.ravel()
        start_cache[i, 1] /= values[:, 0]
        linears[f"{i}.up"].steps[shape.feed_width :] /= loudness[f"{i}.down"]
    # What all tokens have in common shifts every logit alike, so the head can do without it.
    embed_mean = tensors["head"].mean(axis=0)
    add("head", tensors["head"] - embed_mean, grid.head_steps)
    return Quantised(shape, linears, gains, 1 / loudness["head"], embed_mean, start_cache)


def start_cache_of(weights: Weights) -> Floats:
    """The start token's key and value in each layer, computed in float.

    Its activations are far too large for eight bits, and every later token attends to it.
    """
    shape, tensors = weights.shape, weights.tensors

    def linear(name: str, x: Floats) -> Floats:
        if f"{name}.gain" in tensors:
            x = x / np.sqrt(np.mean(x**2) + shape.norm_epsilon) * tensors[f"{name}.gain"]
        return np.asarray(tensors[name] @ x)

    x = tensors["head"][START_TOKEN]
    cache = np.empty((shape.layers, 2, shape.kv_heads, shape.head_width), np.float32)
    for i in range(shape.layers):
        cache[i] = linear(f"{i}.qkv", x)[shape.width :].reshape(cache.shape[1:])
        # A token that sees only itself attends to its own value.
        x = x + linear(f"{i}.out", cache[i, 1].repeat(shape.heads // shape.kv_heads, 0).ravel())
        gate, up = np.split(linear(f"{i}.up", x), 2)
        x = x + linear(f"{i}.down", gate * (1 + np.tanh(gate / 2)) / 2 * up)
    return cache


def _round(matrix: Floats, mean: Floats, rms: Floats, steps_per_rms: float) -> Linear:
    """Rounds one input channel at a time, leaning each way that cancels the error so far.

    This is GPTQ for inputs whose covariance is taken to be diagonal: the errors that can cancel
    are those that the inputs' mean would otherwise add up.
    """
    steps = np.maximum(
        np.sqrt(np.square(matrix).mean(axis=1)) / steps_per_rms,
        np.abs(matrix).max(axis=1).clip(1e-12) / LARGEST,
    )
    exact = np.ascontiguousarray(matrix.T) / steps
    pull = mean / (np.maximum(rms**2 - mean**2, 0) + 0.01 * np.mean(rms**2) + 1e-12)
    lean = pull / (1 + np.cumsum((pull * mean)[::-1])[::-1])
    levels = np.empty(exact.shape, np.int8)
    drift = np.zeros_like(steps)
    for channel, wanted in enumerate(exact):
        levels[channel] = np.rint(wanted - lean[channel] * drift).clip(-LARGEST, LARGEST)
        drift += (levels[channel] - wanted) * mean[channel]
    return Linear(levels, steps.astype(np.float32))
