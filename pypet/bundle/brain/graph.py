"""Writes a brain as an ONNX graph with the inputs that transformers.js gives a Llama."""

import json
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from pypet.bundle.brain.quantise import Floats, Quantised, start_cache_of
from pypet.bundle.brain.weights import Shape, Weights

POSITIONS = 1024
# Weights kept outside the graph are copied into WebAssembly memory once, not parsed there too.
WEIGHTS_FILE = "model.onnx_data"
CONTRIB = "com.microsoft"
# WebAssembly repacks a matrix for every product, and does so sooner from strips of a few columns.
STRIP = 16
# WebAssembly adds this many floats at a time, and any left over in another order.
LANES = 4


class _Graph(ABC):
    """Collects nodes and constants. Values are passed by name."""

    def __init__(self, shape: Shape, tokens: int) -> None:
        self.shape, self.tokens = shape, tokens
        self.nodes: list[onnx.NodeProto] = []
        self.constants: dict[str, NDArray[Any]] = {}

    def constant(self, name: str, value: Any, dtype: Any = None) -> str:
        self.constants[name] = np.asarray(value, dtype)
        return name

    def integers(self, *values: int) -> str:
        return self.constant(f"integers{list(values)}", values, np.int64)

    def node(self, op: str, *inputs: str, outputs: list[str] | None = None, **options: Any) -> str:
        outputs = outputs or [f"v{len(self.nodes)}"]
        self.nodes.append(helper.make_node(op, inputs, outputs, **options))
        return outputs[0]

    @abstractmethod
    def linear(self, name: str, x: str) -> str: ...

    @abstractmethod
    def embedding(self) -> str: ...

    def normalised(self, name: str, x: str, gain: Floats | None) -> str:
        if gain is None:
            return x
        gains = self.constant(f"{name}.gain", gain, np.float32)
        return self.node("SimplifiedLayerNormalization", x, gains, epsilon=self.shape.norm_epsilon)

    def positions(self) -> None:
        """Defines what every layer's attention shares: the rotary tables and the causal mask."""
        shape = self.shape
        rates = shape.rope_theta ** -(np.arange(0, shape.head_width, 2) / shape.head_width)
        angles = np.outer(np.arange(POSITIONS), rates)
        self.constant("rotary.cos", np.cos(angles), np.float32)
        self.constant("rotary.sin", np.sin(angles), np.float32)
        total = self.node("Shape", "attention_mask", start=1)
        first = self.node("Sub", total, self.node("Shape", "input_ids", start=1), outputs=["first"])
        counting = self.constant("counting", np.arange(POSITIONS), np.int64)
        keys = self.node("Slice", counting, self.integers(0), total)
        queries = self.node("Slice", counting, first, total)
        queries = self.node("Tile", queries, self.integers(shape.heads // shape.kv_heads))
        ahead = self.node("Greater", keys, self.node("Unsqueeze", queries, self.integers(1)))
        never, open_ = (
            self.constant("never", -1e9, np.float32),
            self.constant("open", 0, np.float32),
        )
        self.node("Where", ahead, never, open_, outputs=["mask"])
        spare = self.node("Mod", self.node("Neg", total), self.integers(LANES))
        self.node("Concat", self.integers(*[0] * 7), spare, outputs=["padding"], axis=0)
        self.node("Neg", "padding", outputs=["unpadding"])

    def softmax(self, scores: str) -> str:
        """Rows fill whole lanes, so that a token rounds alike in a pass of any size."""
        scores = self.node("Add", scores, "mask")
        shares = self.node("Softmax", self.node("Pad", scores, "padding", "never"))
        return self.node("Pad", shares, "unpadding")

    def attention(self, i: int, qkv: str) -> str:
        """Plain products: in WebAssembly, GroupQueryAttention reads a prompt ten times slower."""
        shape = self.shape
        heads, kv_heads, width = shape.heads, shape.kv_heads, shape.head_width
        qkv = self.node("Transpose", self.reshape(qkv, 0, 0, -1, width), perm=[0, 2, 1, 3])
        q, qk, key, value = f"{i}.q", f"{i}.qk", f"fresh.{i}.key", f"fresh.{i}.value"
        self.node(
            "Split", qkv, self.integers(heads + kv_heads, kv_heads), outputs=[qk, value], axis=1
        )
        qk = self.node("RotaryEmbedding", qk, "first", "rotary.cos", "rotary.sin", domain=CONTRIB)
        self.node("Split", qk, self.integers(heads, kv_heads), outputs=[q, key], axis=1)
        keys, values = f"present.{i}.key", f"present.{i}.value"
        self.node("Concat", f"past_key_values.{i}.key", key, outputs=[keys], axis=2)
        self.node("Concat", f"past_key_values.{i}.value", value, outputs=[values], axis=2)
        # The query heads that share a key head become extra rows of one product.
        q = self.reshape(q, 0, kv_heads, -1, width)
        scores = self.node("FusedMatMul", q, keys, transB=1, alpha=width**-0.5, domain=CONTRIB)
        mixed = self.node("MatMul", self.softmax(scores), values)
        mixed = self.node("Transpose", self.reshape(mixed, 0, heads, -1, width), perm=[0, 2, 1, 3])
        return self.reshape(mixed, 0, 0, -1)

    def reshape(self, x: str, *sizes: int) -> str:
        return self.node("Reshape", x, self.integers(*sizes))

    def layer(self, i: int, x: str) -> str:
        mixed = self.attention(i, self.linear(f"{i}.qkv", x))
        if i == self.shape.layers - 1:  # From here on, only the last tokens matter.
            x, mixed = self.last_tokens(x), self.last_tokens(mixed)
        x = self.node("Add", x, self.linear(f"{i}.out", mixed))
        gate, up = f"{i}.gate_half", f"{i}.up_half"
        self.node("Split", self.linear(f"{i}.up", x), outputs=[gate, up], axis=2)
        silu = self.node("QuickGelu", gate, alpha=1.0, domain=CONTRIB)
        return self.node("Add", x, self.linear(f"{i}.down", self.node("Mul", silu, up)))

    def last_tokens(self, x: str) -> str:
        first = self.node("Mul", "num_logits_to_keep", self.integers(-1))
        return self.node("Slice", x, first, self.integers(POSITIONS), self.integers(1))


class _RoundedGraph(_Graph):
    """The graph that is shipped."""

    def __init__(self, brain: Quantised) -> None:
        super().__init__(brain.shape, len(brain.linears["head"].steps))
        self.brain = brain

    def linear(self, name: str, x: str) -> str:
        """Each token is scaled to bytes by its own peak, whatever other tokens are fed with it."""
        x = self.normalised(name, x, self.brain.gains.get(name))
        levels = self.constant(f"{name}.levels", _strips(self.brain.linears[name].levels))
        steps = self.constant(f"{name}.steps", _strips(self.brain.linears[name].steps[None]))
        step = self.constant("byte_step", 1 / 127, np.float32)
        zero = self.constant("byte_zero", 128, np.uint8)
        peak = self.node("ReduceMax", self.node("Abs", x), axes=[2])
        rounded = self.node("QuantizeLinear", self.node("Div", x, peak), step, zero)
        y = self.node("MatMulIntegerToFloat", rounded, levels, step, steps, zero, domain=CONTRIB)
        y = self.node("Transpose", y, perm=[1, 0, 2])
        return self.node("Mul", self.reshape(y, 1, -1, self.constants[steps].size), peak)

    def embedding(self) -> str:
        """Reads the head's columns, so that the tied weights are stored once."""
        strip = self.node("Div", "input_ids", self.integers(STRIP))
        column = self.reshape(self.node("Mod", "input_ids", self.integers(STRIP)), 1, -1, 1, 1)
        rows = self.node("Tile", column, self.integers(1, 1, self.shape.width, 1))
        levels, steps = (
            self.node("GatherElements", self.node("Gather", name, strip), places, axis=3)
            for name, places in (("head.levels", rows), ("head.steps", column))
        )
        x = self.node("Mul", self.node("Cast", levels, to=TensorProto.FLOAT), steps)
        x = self.reshape(x, 0, 0, -1)
        x = self.node("Mul", x, self.constant("embed.gain", self.brain.embed_gain, np.float32))
        return self.node("Add", x, self.constant("embed.mean", self.brain.embed_mean, np.float32))


class _FloatGraph(_Graph):
    """The same with nothing rounded, to measure what rounding costs."""

    def __init__(self, weights: Weights) -> None:
        super().__init__(weights.shape, len(weights.tensors["head"]))
        self.tensors = weights.tensors

    def linear(self, name: str, x: str) -> str:
        x = self.normalised(name, x, self.tensors.get(f"{name}.gain"))
        matrix = self.constant(f"{name}.levels", self.tensors[name].T, np.float32)
        return self.node("MatMul", x, matrix)

    def embedding(self) -> str:
        return self.node("Gather", self.constant("embed.levels", self.tensors["head"]), "input_ids")


def _strips(matrix: NDArray[Any]) -> NDArray[Any]:
    """The matrix as a stack of narrow ones, the last padded with zeros."""
    padded = np.pad(matrix, ((0, 0), (0, -matrix.shape[1] % STRIP)))
    return np.ascontiguousarray(padded.reshape(len(matrix), -1, STRIP).transpose(1, 0, 2))


def _write_graph(graph: _Graph, file: Path) -> None:
    shape, tokens = graph.shape, graph.tokens
    graph.positions()
    x = graph.embedding()
    for i in range(shape.layers):
        x = graph.layer(i, x)
    unpadded = (graph.integers(0), graph.integers(tokens), graph.integers(2))
    graph.node("Slice", graph.linear("head", x), *unpadded, outputs=["logits"])
    value = helper.make_tensor_value_info
    inputs = [
        value("input_ids", TensorProto.INT64, ["batch_size", "sequence_length"]),
        value("attention_mask", TensorProto.INT64, ["batch_size", "total_sequence_length"]),
        value("num_logits_to_keep", TensorProto.INT64, []),
        *_cache_values(shape, "past_key_values", "past_sequence_length"),
    ]
    outputs = [
        value("logits", TensorProto.FLOAT, ["batch_size", "logits_length", tokens]),
        *_cache_values(shape, "present", "total_sequence_length"),
        # The new tokens' part of "present": far less for the worker to copy out at each step.
        *_cache_values(shape, "fresh", "sequence_length"),
    ]
    constants = _write_constants(graph.constants, file.parent)
    model = helper.make_model(
        helper.make_graph(graph.nodes, "brain", inputs, outputs, constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(CONTRIB, 1)],
        ir_version=8,
    )
    file.write_bytes(model.SerializeToString())


def write_model(brain: Quantised, folder: Path) -> None:
    """Writes the graph, its weights, the start token's KV cache and the config."""
    _write(_RoundedGraph(brain), brain.start_cache, folder)


def write_float_model(weights: Weights, folder: Path) -> None:
    _write(_FloatGraph(weights), start_cache_of(weights), folder)


def _write(graph: _Graph, start_cache: Floats, folder: Path) -> None:
    shape = graph.shape
    _write_graph(graph, folder / "model.onnx")
    (folder / "start.bin").write_bytes(start_cache.astype("<f4").tobytes())
    config = {
        "model_type": "llama",
        "vocab_size": graph.tokens,
        "hidden_size": shape.width,
        "num_hidden_layers": shape.layers,
        "num_attention_heads": shape.heads,
        "num_key_value_heads": shape.kv_heads,
        "head_dim": shape.head_width,
        "max_position_embeddings": POSITIONS,
    }
    (folder / "config.json").write_text(json.dumps(config, indent=2), encoding="utf-8")


def _cache_values(shape: Shape, prefix: str, length: str) -> list[onnx.ValueInfoProto]:
    sizes: list[str | int] = ["batch_size", shape.kv_heads, length, shape.head_width]
    return [
        helper.make_tensor_value_info(f"{prefix}.{i}.{part}", TensorProto.FLOAT, sizes)
        for i in range(shape.layers)
        for part in ("key", "value")
    ]


def _write_constants(constants: dict[str, NDArray[Any]], folder: Path) -> list[TensorProto]:
    tensors = []
    with (folder / WEIGHTS_FILE).open("wb") as file:
        for name, array in constants.items():
            tensor = numpy_helper.from_array(array, name)
            if name.endswith(".levels"):
                place = {"location": WEIGHTS_FILE, "offset": file.tell(), "length": array.nbytes}
                file.write(tensor.raw_data)
                tensor.ClearField("raw_data")
                tensor.data_location = TensorProto.EXTERNAL
                for key, setting in place.items():
                    tensor.external_data.add(key=key, value=str(setting))
            tensors.append(tensor)
    return tensors
