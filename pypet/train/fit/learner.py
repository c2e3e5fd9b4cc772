"""What each brain learns, from what start and with which optimiser."""

import threading
import timeit
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import torch
from torch import Tensor

from pypet.bundle.brain import vocabulary, weights
from pypet.bundle.brain.tokenizer import Tokenizer
from pypet.bundle.brain.weights import LORA_RANK, Shape, Weights
from pypet.bundle.errors import BuildError
from pypet.content.brains import BRAINS
from pypet.train.fit import int8_linear
from pypet.train.fit.merges import learn_merges
from pypet.train.fit.model import Shortcuts, input_statistics, reply_loss
from pypet.train.fit.packing import Batch, Episode, pack

LEARNED_TOKENS = 4096


def _has_bfloat16() -> bool:
    return bool(torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported())


@cache
def fastest_dtype() -> torch.dtype:
    """Timed, as a CPU that has bfloat16 may multiply it four times as fast, or half as fast."""

    def seconds(dtype: torch.dtype) -> float:
        square = torch.ones(512, 512, dtype=dtype)
        return min(timeit.repeat(lambda: square @ square, number=1, repeat=20))

    return min((torch.float32, torch.bfloat16), key=seconds) if _has_bfloat16() else torch.float32


@dataclass
class Learner:
    """A brain in training. Several threads may call `learn` at once."""

    kind: str
    shape: Shape
    tokenizer_json: str
    frozen: dict[str, Tensor]
    trained: dict[str, Tensor]
    optimisers: list[torch.optim.Optimizer]
    batch_tokens: int
    dtype: torch.dtype = field(default_factory=fastest_dtype)
    shortcuts: Shortcuts | None = None
    lock: threading.Lock = field(default_factory=threading.Lock)

    def learn(self, batch: Batch, rate: float, usual_answers: float) -> float:
        """One update, from a copy of the weights that may be one update per other thread old."""
        own = {name: tensor.requires_grad_() for name, tensor in self._copy().items()}
        loss = reply_loss(self.shape, self.frozen | own, batch, self.shortcuts)
        gradients = torch.autograd.grad(loss / usual_answers, list(own.values()))
        with self.lock:
            for tensor, gradient in zip(self.trained.values(), gradients, strict=True):
                tensor.grad = gradient.float().contiguous()
            torch.nn.utils.clip_grad_norm_(self.trained.values(), 1.0, error_if_nonfinite=True)
            for optimiser in self.optimisers:
                for group in optimiser.param_groups:
                    group["lr"] = rate
                optimiser.step()
        return float(loss.detach())

    def loss(self, batch: Batch) -> float:
        return float(reply_loss(self.shape, self.frozen | self._copy(), batch, self.shortcuts))

    def write(self, folder: Path, sample: list[Batch], origin: dict[str, str]) -> None:
        """Writes the weights, with the statistics of `sample` that the export quantises by."""
        statistics = input_statistics(self.shape, self.frozen | self._copy(), sample)
        tensors = {name: tensor.numpy() for name, tensor in (self.trained | statistics).items()}
        if self.frozen:
            weights.write_adapter(folder, self.kind, tensors, **origin)
        else:
            weights.write_whole(
                folder, self.kind, Weights(self.shape, tensors, self.tokenizer_json), **origin
            )

    def _copy(self) -> dict[str, Tensor]:
        with self.lock:
            return {name: each.to(self.dtype, copy=True) for name, each in self.trained.items()}

    def multiply_in_bytes(self, sample: Batch) -> None:
        """All but the head, whose gradient is mostly values too small to survive rounding."""
        seen = input_statistics(self.shape, self.frozen | self._copy(), [sample])
        head = self.frozen["head"].to(fastest_dtype())
        self.shortcuts = {
            name: int8_linear.ByteLinear(self.frozen[name], seen[f"{name}.peak"])
            for name in self.shape.linears()
        } | {"head": lambda x: x.to(head.dtype) @ head.T}


def _muon(matrices: list[Tensor], weight_decay: float) -> torch.optim.Optimizer:
    """It learns more from each token than AdamW does."""
    return torch.optim.Muon(
        matrices, momentum=0.9, weight_decay=weight_decay, adjust_lr_fn="match_rms_adamw"
    )


def adapter_learner(
    kind: str, episodes: list[Episode], base_dir: Path, start_from: Path | None, plain_layers: int
) -> Learner:
    """A LoRA adapter on the frozen base model's linear layers, but for the lowest."""
    base = weights.read_base(base_dir)
    dice = torch.Generator().manual_seed(0)
    trained = {}
    for name, (outputs, inputs) in base.shape.linears().items():
        if int(name.partition(".")[0]) < plain_layers:
            continue
        trained[f"{name}.a"] = torch.randn(LORA_RANK, inputs, generator=dice) / (3 * inputs) ** 0.5
        trained[f"{name}.b"] = torch.zeros(outputs, LORA_RANK)
    if start_from:
        adapter = weights.read_adapter(start_from, kind)
        if not weights.fits(adapter, base.shape):
            raise BuildError(f"the {kind} brain in {start_from} was trained on another base model")
        trained = {name: torch.from_numpy(adapter[name]) for name in trained}
    # With the large products in bytes, what costs most is moving activations about.
    dtype = torch.bfloat16 if int8_linear.is_fast() and _has_bfloat16() else fastest_dtype()
    frozen = {name: torch.from_numpy(t).to(dtype) for name, t in base.tensors.items()}
    learner = Learner(
        kind,
        base.shape,
        base.tokenizer_json,
        frozen,
        trained,
        [_muon(list(trained.values()), weight_decay=0.01)],
        batch_tokens=512,
        dtype=dtype,
    )
    if int8_linear.is_fast():
        learner.multiply_in_bytes(next(pack(episodes, Tokenizer(base.tokenizer_json), 2048)))
    return learner


def whole_learner(kind: str, episodes: list[Episode], start_from: Path | None) -> Learner:
    """A whole small model, with a tokenizer learned from the episodes' distinct lines."""
    if start_from:
        start = weights.read_whole(start_from, kind)
        shape, tokenizer_json = start.shape, start.tokenizer_json
        trained = {
            name: torch.from_numpy(tensor)
            for name, tensor in start.tensors.items()
            if tensor.ndim == 2 or name.endswith(".gain")
        }
    else:
        turns = (prompt + reply for episode in episodes for prompt, reply in episode)
        lines = {line for turn in turns for line in turn.splitlines()}
        merges = learn_merges(lines, LEARNED_TOKENS - len(vocabulary.tokens_of([])))
        shape, tokenizer_json = Shape(**BRAINS[kind].sizes), vocabulary.tokenizer_json(merges)
        trained = _random_tensors(shape, len(vocabulary.tokens_of(merges)))
    matrices = [trained[name] for name in shape.linears()]
    others = [trained[name] for name in sorted(trained.keys() - shape.linears().keys())]
    optimisers = [
        torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0.0, fused=True),
        # Muon always computes in bfloat16. Emulated, that is too slow for more than an adapter.
        _muon(matrices, weight_decay=0.1)
        if _has_bfloat16()
        else torch.optim.AdamW(matrices, betas=(0.9, 0.99), weight_decay=0.1),
    ]
    return Learner(kind, shape, tokenizer_json, {}, trained, optimisers, batch_tokens=2048)


def _random_tensors(shape: Shape, tokens: int) -> dict[str, Tensor]:
    dice = torch.Generator().manual_seed(0)
    tensors = {}
    for name, size in (shape.linears() | {"head": (tokens, shape.width)}).items():
        writes_residual = name.endswith(("out", "down"))
        tensors[name] = torch.randn(size, generator=dice) * (0.005 if writes_residual else 0.04)
        if not writes_residual:
            tensors[f"{name}.gain"] = torch.ones(shape.width)
    return tensors
