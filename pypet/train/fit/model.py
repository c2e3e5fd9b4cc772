"""The Llama forward pass over a packed batch, as a function of named tensors."""

from collections.abc import Callable, Mapping
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from pypet.bundle.brain.weights import LORA_SCALE, Shape
from pypet.train.fit.packing import SIZE_STEP, Batch, attention_blocks

# Shown each linear layer's name and input.
Watcher = Callable[[str, Tensor], None]
# Quicker ways to multiply by some of the tensors, by name.
Shortcuts = Mapping[str, Callable[[Tensor], Tensor]]


class _Normalise(torch.autograd.Function):
    """RMS norm that stays in bfloat16. PyTorch's own widens to float32 and back on a CPU."""

    @staticmethod
    def forward(context: Any, x: Tensor, epsilon: float) -> Tensor:
        length = torch.linalg.vector_norm(x, dim=-1, keepdim=True).float()
        shrink = (length.square() / x.shape[-1] + epsilon).rsqrt().to(x.dtype)
        y = x * shrink
        context.save_for_backward(y, shrink)
        return y

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        y, shrink = context.saved_tensors
        along = (gradient * y).sum(dim=-1, keepdim=True) / y.shape[-1]
        return torch.addcmul(gradient, y, along, value=-1).mul_(shrink), None


class _Gated(torch.autograd.Function):
    """SwiGLU over the two halves of a row. Its gradient is written in place, not joined after."""

    @staticmethod
    def forward(context: Any, both: Tensor) -> Tensor:
        gate, up = both.chunk(2, dim=-1)
        opened = functional.silu(gate)
        context.save_for_backward(both, opened)
        return opened * up

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> Tensor:
        both, opened = context.saved_tensors
        gate, up = both.chunk(2, dim=-1)
        joined = torch.empty_like(both)
        to_gate, to_up = joined.chunk(2, dim=-1)
        torch.mul(gradient, opened, out=to_up)
        torch.mul(gradient, up, out=to_gate)
        torch.ops.aten.silu_backward.grad_input(to_gate, gate, grad_input=to_gate)
        return joined


class _Attention:
    """Rotary, grouped-query attention over one batch's trie."""

    def __init__(self, shape: Shape, batch: Batch, dtype: torch.dtype) -> None:
        self.shape = shape
        rates = shape.rope_theta ** -(torch.arange(0, shape.head_width, 2) / shape.head_width)
        angles = torch.tensor(batch.positions)[:, None, None] * rates
        self.cos = torch.cat([angles.cos(), angles.cos()], dim=-1).to(dtype)
        self.sin = torch.cat([-angles.sin(), angles.sin()], dim=-1).to(dtype)
        blocks = attention_blocks(batch)
        self.group = shape.heads // shape.kv_heads
        self.keys = torch.cat([torch.from_numpy(block.keys) for block in blocks])
        self.masks = [
            torch.from_numpy(block.sees).repeat_interleave(self.group, dim=0).to(dtype).log()
            for block in blocks
        ]

    def __call__(self, qkv: Tensor) -> Tensor:
        heads, kv_heads, width = self.shape.heads, self.shape.kv_heads, self.shape.head_width
        count = len(qkv)
        qk, v = qkv.view(count, -1, width).split([heads + kv_heads, kv_heads], dim=1)
        qk = torch.addcmul(qk * self.cos, qk.roll(width // 2, dims=-1), self.sin)
        q, k = qk.split([heads, kv_heads], dim=1)
        # The query heads that share a key head become extra rows of one product.
        q = q.view(count, kv_heads, -1).transpose(0, 1).reshape(kv_heads, -1, width)
        queries = q.split([len(mask) for mask in self.masks], dim=1)
        key_counts = [mask.shape[1] for mask in self.masks]
        keys = k.index_select(0, self.keys).split(key_counts)
        values = v.index_select(0, self.keys).split(key_counts)
        mixed = []
        for query, key, value, mask in zip(queries, keys, values, self.masks, strict=True):
            scores = torch.baddbmm(mask, query, key.permute(1, 2, 0), alpha=width**-0.5)
            mixed.append(scores.softmax(dim=-1) @ value.transpose(0, 1))
        return torch.cat(mixed, dim=1).view(kv_heads, count, -1).transpose(0, 1).reshape(count, -1)


def reply_logits(
    shape: Shape,
    tensors: dict[str, Tensor],
    batch: Batch,
    watch: Watcher | None = None,
    shortcuts: Shortcuts | None = None,
) -> Tensor:
    """A row of logits for each of the batch's askers."""

    def linear(name: str, x: Tensor) -> Tensor:
        if f"{name}.gain" in tensors:
            x = _Normalise.apply(x, shape.norm_epsilon) * tensors[f"{name}.gain"]
        if watch:
            watch(name, x)
        y = shortcuts[name](x) if shortcuts and name in shortcuts else x @ tensors[name].T
        if f"{name}.a" in tensors:
            y.addmm_(x @ tensors[f"{name}.a"].T * LORA_SCALE, tensors[f"{name}.b"].T)
        return y

    x = functional.embedding(torch.tensor(batch.tokens), tensors["head"])
    attend = _Attention(shape, batch, x.dtype)
    askers = torch.tensor(batch.askers + batch.askers[-1:] * (-len(batch.askers) % SIZE_STEP))
    for i in range(shape.layers):
        x = x + linear(f"{i}.out", attend(linear(f"{i}.qkv", x)))
        x = x + linear(f"{i}.down", _Gated.apply(linear(f"{i}.up", x)))
    return linear("head", x.index_select(0, askers))[: len(batch.askers)]


def reply_loss(
    shape: Shape, tensors: dict[str, Tensor], batch: Batch, shortcuts: Shortcuts | None = None
) -> Tensor:
    """The cross-entropy summed over the batch's reply tokens."""
    logits = reply_logits(shape, tensors, batch, shortcuts=shortcuts).float()
    return functional.cross_entropy(logits, torch.tensor(batch.answers), reduction="sum")


@torch.no_grad()
def input_statistics(
    shape: Shape, tensors: dict[str, Tensor], batches: list[Batch]
) -> dict[str, Tensor]:
    """Each input channel's peak, rms and mean, without the start token and its huge values."""
    seen: dict[str, list[Tensor]] = {}
    for batch in batches:

        def watch(name: str, x: Tensor, batch: Batch = batch) -> None:
            x = (x if name == "head" else x[torch.tensor(batch.tokens) > 0]).float()
            moments = [x.abs().amax(dim=0), x.square().mean(dim=0), x.mean(dim=0)]
            seen.setdefault(name, []).append(torch.stack(moments))

        reply_logits(shape, tensors, batch, watch)
    statistics = {}
    for name, moments in seen.items():
        peaks, squares, means = torch.stack(moments).unbind(dim=1)
        statistics[f"{name}.peak"] = peaks.amax(dim=0)
        statistics[f"{name}.rms"] = squares.mean(dim=0).sqrt()
        statistics[f"{name}.mean"] = means.mean(dim=0)
    return statistics
