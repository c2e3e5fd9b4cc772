"""Frozen linear layers multiplied in 8 bits, forwards and backwards.

Where the CPU has VNNI, a product of bytes is four times as fast as one of floats. The exported
brain rounds its activations in the same way, so the adapter also learns to live with that.
"""

from typing import Any

import torch
from torch import Tensor

_TOP = 127
_TINY = 1e-20


def is_fast() -> bool:
    """Not where AMX multiplies bfloat16, which is quicker than rounding to bytes and back."""
    return bool(torch.cpu._is_vnni_supported() and not torch.cpu._is_amx_tile_supported())


def _to_bytes(rows: Tensor) -> tuple[Tensor, Tensor]:
    """Each row as whole numbers, and the size of its step."""
    step = rows.abs().amax(dim=-1, keepdim=True).clamp_min_(_TINY) / (_TOP - 1)
    return (rows / step).round_().to(torch.int8), step


class _Matrix:
    def __init__(self, weight: Tensor, dtype: torch.dtype) -> None:
        rounded, step = _to_bytes(weight.contiguous())
        self.columns, self.steps = rounded.T, step.T.to(dtype)

    def times(self, x: Tensor) -> Tensor:
        rounded, step = _to_bytes(x)
        return torch._int_mm(rounded, self.columns).to(x.dtype).mul_(step).mul_(self.steps)


class ByteLinear:
    """`peak` is each input channel's largest value. A loud channel's scale moves to the weights."""

    def __init__(self, weight: Tensor, peak: Tensor) -> None:
        dtype, weight = weight.dtype, weight.float()
        self.quieten = (weight.abs().amax(dim=0) / peak.clamp_min(1e-3)).sqrt().to(dtype)
        self.ahead = _Matrix(weight / self.quieten, dtype)
        self.back = _Matrix(weight.T, dtype)

    def __call__(self, x: Tensor) -> Tensor:
        product: Tensor = _Product.apply(x, self)
        return product


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, x: Tensor, layer: ByteLinear) -> Tensor:
        context.layer = layer
        return layer.ahead.times(x * layer.quieten)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return context.layer.back.times(gradient), None
