"""The base model as a Q8_0 GGUF file, which is what wllama runs."""

import json
from pathlib import Path

import gguf
import numpy as np

from pypet.bundle.brain.weights import read_base, read_stored

_END_TOKEN = 2


def write_gguf(base: Path, file: Path) -> None:
    shape = read_base(base).shape
    tokenizer = json.loads((base / "tokenizer.json").read_text(encoding="utf-8"))
    vocabulary = tokenizer["model"]["vocab"]
    special = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)

    writer = gguf.GGUFWriter(file, "llama")
    writer.add_context_length(8192)
    writer.add_block_count(shape.layers)
    writer.add_embedding_length(shape.width)
    writer.add_feed_forward_length(shape.feed_width)
    writer.add_head_count(shape.heads)
    writer.add_head_count_kv(shape.kv_heads)
    writer.add_rope_freq_base(shape.rope_theta)
    writer.add_layer_norm_rms_eps(shape.norm_epsilon)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_eos_token_id(_END_TOKEN)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, shape.layers)
    for name, stored in read_stored(base).items():
        tensor = (
            _paired(stored, shape.head_width) if name.endswith(("q_proj", "k_proj")) else stored
        )
        kind = gguf.GGMLQuantizationType.Q8_0 if tensor.ndim == 2 else gguf.GGMLQuantizationType.F32
        renamed = f"{names.get_name(f'model.{name}')}.weight"
        writer.add_tensor(renamed, gguf.quantize(tensor, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _paired(matrix: np.ndarray, head_width: int) -> np.ndarray:
    """llama.cpp rotates neighbouring rows of a head, where the hub's layout pairs its halves."""
    return (
        matrix.reshape(-1, 2, head_width // 2, matrix.shape[1]).swapaxes(1, 2).reshape(matrix.shape)
    )
