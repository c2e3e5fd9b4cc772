"""A brain's float weights, and the files they are kept in between training and export.

Tensors are named after the linear layers: "3.qkv" (query, key and value together), "3.out",
"3.up" (gate and up together), "3.down", and "head", which is also the embedding. Beside a layer
may stand its norm's ".gain", an adapter's ".a" and ".b", and the ".peak", ".rms" and ".mean" of
each of its input channels.
"""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import safetensors
import safetensors.numpy
from numpy.typing import NDArray

from pypet.brain.prompt import PROMPT_VERSION
from pypet.bundle.brain.vocabulary import trim
from pypet.content.brains import BRAINS

Tensors = dict[str, NDArray[Any]]

WORDS_FILE = "words.txt"
PHRASES_FILE = "phrases.json"
LINES_FILE = "lines.json"
LORA_RANK = 16
LORA_SCALE = 32 / LORA_RANK


@dataclass(frozen=True)
class Shape:
    """The sizes of a Llama model."""

    layers: int
    width: int
    heads: int
    kv_heads: int
    feed_width: int
    rope_theta: float = 10_000.0
    norm_epsilon: float = 1e-5

    @property
    def head_width(self) -> int:
        return self.width // self.heads

    def linears(self) -> dict[str, tuple[int, int]]:
        """The outputs and inputs of every linear layer but the head."""
        sizes = {
            "qkv": ((self.heads + 2 * self.kv_heads) * self.head_width, self.width),
            "out": (self.width, self.width),
            "up": (2 * self.feed_width, self.width),
            "down": (self.width, self.feed_width),
        }
        return {f"{i}.{name}": size for i in range(self.layers) for name, size in sizes.items()}


@dataclass(frozen=True)
class Weights:
    shape: Shape
    tensors: Tensors
    tokenizer_json: str


def read_stored(folder: Path) -> Tensors:
    """The base model's tensors, under the hub's names less "model." and ".weight"."""
    content = (folder / "model.safetensors").read_bytes()
    tensors = {}
    for name, tensor in safetensors.deserialize(content):  # type: ignore[no-untyped-call]
        # NumPy has no bfloat16, which is the upper half of a float32.
        floats = (np.frombuffer(tensor["data"], np.uint16).astype(np.uint32) << 16).view(np.float32)
        tensors[name.removeprefix("model.").removesuffix(".weight")] = floats.reshape(
            tensor["shape"]
        )
    return tensors


def read_base(folder: Path) -> Weights:
    """The base model as the hub stores it, with its layers fused and its vocabulary trimmed."""
    config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
    shape = Shape(
        layers=config["num_hidden_layers"],
        width=config["hidden_size"],
        heads=config["num_attention_heads"],
        kv_heads=config["num_key_value_heads"],
        feed_width=config["intermediate_size"],
        rope_theta=float(config["rope_theta"]),
        norm_epsilon=config["rms_norm_eps"],
    )
    take = read_stored(folder).pop
    tokenizer, rows = trim((folder / "tokenizer.json").read_text(encoding="utf-8"))
    tensors: Tensors = {"head": take("embed_tokens")[rows], "head.gain": take("norm")}
    sources = {
        "qkv.gain": ["input_layernorm"],
        "qkv": ["self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"],
        "out": ["self_attn.o_proj"],
        "up.gain": ["post_attention_layernorm"],
        "up": ["mlp.gate_proj", "mlp.up_proj"],
        "down": ["mlp.down_proj"],
    }
    for i in range(shape.layers):
        for name, parts in sources.items():
            tensors[f"{i}.{name}"] = np.concatenate([take(f"layers.{i}.{part}") for part in parts])
    return Weights(shape, tensors, tokenizer)


def files_of(folder: Path, kind: str) -> list[Path]:
    """An adapter is one file. A whole model brings its own tokenizer."""
    tokenizer = [] if BRAINS[kind].base else [_tokenizer_file(folder, kind)]
    return [_tensors_file(folder, kind), *tokenizer]


def prompt_version(folder: Path, kind: str) -> int:
    """The version of the prompt that these weights were trained on."""
    return int(read_metadata(folder, kind).get("prompt_version", 0))


def write_adapter(folder: Path, kind: str, tensors: Tensors, **origin: str) -> None:
    halves = {name: tensor.astype(np.float16) for name, tensor in tensors.items()}
    _write(folder, kind, halves, **origin)


def read_adapter(folder: Path, kind: str) -> Tensors:
    halves = safetensors.numpy.load_file(_tensors_file(folder, kind))
    return {name: tensor.astype(np.float32) for name, tensor in halves.items()}


def fits(adapter: Tensors, shape: Shape) -> bool:
    """Whether the adapter was made for a model of this shape. It may leave layers out."""
    sizes = {
        name.removesuffix(".a"): (len(adapter[name.removesuffix("a") + "b"]), tensor.shape[1])
        for name, tensor in adapter.items()
        if name.endswith(".a")
    }
    return bool(sizes) and sizes.items() <= shape.linears().items()


def merge(base: Weights, adapter: Tensors) -> Weights:
    tensors = base.tensors | adapter
    for name in [name for name in base.shape.linears() if f"{name}.a" in adapter]:
        change = tensors.pop(f"{name}.b") @ tensors.pop(f"{name}.a")
        tensors[name] = tensors[name] + LORA_SCALE * change
    return Weights(base.shape, tensors, base.tokenizer_json)


def write_whole(folder: Path, kind: str, weights: Weights, **origin: str) -> None:
    """Matrices are kept at one byte a weight, with a step for each row."""
    stored: Tensors = {}
    for name, tensor in weights.tensors.items():
        if tensor.ndim == 1:
            stored[name] = tensor.astype(np.float16)
        else:
            step = np.abs(tensor).max(axis=1, keepdims=True).clip(1e-12) / 127
            stored[name] = np.rint(tensor / step).astype(np.int8)
            stored[f"{name}.step"] = step.astype(np.float32)
    _replace(_tokenizer_file(folder, kind), weights.tokenizer_json.encode())
    _write(folder, kind, stored, shape=json.dumps(asdict(weights.shape)), **origin)


def read_whole(folder: Path, kind: str) -> Weights:
    shape = Shape(**json.loads(read_metadata(folder, kind)["shape"]))
    stored = safetensors.numpy.load_file(_tensors_file(folder, kind))
    tensors = {
        name: tensor.astype(np.float32) * stored.get(f"{name}.step", 1)
        for name, tensor in stored.items()
        if not name.endswith(".step")
    }
    return Weights(shape, tensors, _tokenizer_file(folder, kind).read_text(encoding="utf-8"))


def write_words(folder: Path, words: set[bytes]) -> None:
    """The words that any brain may spell, besides those in its prompt."""
    _replace(folder / WORDS_FILE, b"".join(word + b"\n" for word in sorted(words)))


def write_phrases(folder: Path, counts: dict[str, int]) -> None:
    """What the pet often says, and how often."""
    _replace(folder / PHRASES_FILE, json.dumps(counts, indent=0, sort_keys=True).encode())


def write_lines(folder: Path, lines: dict[str, list[str]]) -> None:
    """What the pet has learnt by heart."""
    _replace(folder / LINES_FILE, json.dumps(lines, indent=0, sort_keys=True).encode())


def _tensors_file(folder: Path, kind: str) -> Path:
    return folder / f"{kind}.safetensors"


def _tokenizer_file(folder: Path, kind: str) -> Path:
    return folder / f"{kind}-tokenizer.json"


def read_metadata(folder: Path, kind: str) -> dict[str, str]:
    with safetensors.safe_open(_tensors_file(folder, kind), "numpy") as file:
        return file.metadata() or {}


def _write(folder: Path, kind: str, tensors: Tensors, **metadata: str) -> None:
    content = safetensors.numpy.save(tensors, metadata | {"prompt_version": str(PROMPT_VERSION)})
    _replace(_tensors_file(folder, kind), content)


def _replace(path: Path, content: bytes) -> None:
    """A build may read the file while training writes it, so it appears whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")
    draft.write_bytes(content)
    draft.replace(path)
