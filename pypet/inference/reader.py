"""Runs an exported brain over tokens, keeping its KV cache. site/brain/reader.js is its twin."""

import json
from pathlib import Path
from typing import Protocol

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from pypet.inference.tokenizer import START_TOKEN

CHUNK_TOKENS = 64
# It computes what the browser's model.onnx does, from the same weights, and is not published.
NATIVE_GRAPH = "native.onnx"


class Reads(Protocol):
    positions: int

    def read(self, tokens: list[int]) -> NDArray[np.float32]: ...


def already_read(cached: list[int], tokens: list[int]) -> int:
    """How many tokens the cache can stand in for. The last is always read, for its logits."""
    kept = 0
    while kept < min(len(cached), len(tokens) - 1) and cached[kept] == tokens[kept]:
        kept += 1
    return kept


class Reader:
    def __init__(self, folder: Path, threads: int = 1) -> None:
        config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(
            str(folder / NATIVE_GRAPH), options, providers=["CPUExecutionProvider"]
        )
        self.positions: int = config["max_position_embeddings"]
        self._tokens = [START_TOKEN]
        names = [
            f"past_key_values.{i}.{part}"
            for i in range(config["num_hidden_layers"])
            for part in ("key", "value")
        ]
        start = np.fromfile(folder / "start.bin", "<f4")
        start = start.reshape(len(names), 1, config["num_key_value_heads"], 1, config["head_dim"])
        self._cache = dict(zip(names, start, strict=True))

    def read(self, tokens: list[int]) -> NDArray[np.float32]:
        """The logits after the start token and `tokens`. What the cache holds is not read again."""
        tokens = [START_TOKEN, *tokens]
        kept = already_read(self._tokens, tokens)
        for first in range(kept, len(tokens), CHUNK_TOKENS):
            logits = self._forward(first, tokens[: first + CHUNK_TOKENS])
        return logits

    def _forward(self, kept: int, tokens: list[int]) -> NDArray[np.float32]:
        past = {name: np.ascontiguousarray(kv[:, :, :kept]) for name, kv in self._cache.items()}
        new = {
            "input_ids": np.array([tokens[kept:]], np.int64),
            "attention_mask": np.ones((1, len(tokens)), np.int64),
            "num_logits_to_keep": np.array(1, np.int64),
        }
        wanted = [name.replace("past_key_values", "present") for name in past]
        logits, *present = self._session.run(["logits", *wanted], past | new)
        self._tokens = tokens
        self._cache = dict(zip(self._cache, present, strict=True))
        return np.asarray(logits[0, -1])
