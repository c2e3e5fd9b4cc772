"""Writes a brain's tokenizer.json, and trims the base model's vocabulary to what a pet needs."""

import json
import re

from pypet.bundle.brain.tokenizer import BYTE_LETTERS

Merge = tuple[str, str]

START_LETTERS = "<|start|>"
COMMON_TOKENS = 12_288
LOWER_CASE_WORD = re.compile(BYTE_LETTERS[ord(" ")] + "[a-z]+")
BASE_START_ROW = 1
# The base model has no token for some control bytes. They borrow a special token's embedding.
BASE_SPARE_ROW = 16


def tokens_of(merges: list[Merge]) -> list[str]:
    """Every token in id order: the start token, the bytes, then what the merges build."""
    built = (left + right for left, right in merges)
    return list(dict.fromkeys([START_LETTERS, *BYTE_LETTERS, *built]))


def tokenizer_json(merges: list[Merge]) -> str:
    """A tokenizer with no special tokens, so that whatever an owner types stays ordinary text."""
    byte_level = {
        "type": "ByteLevel",
        "add_prefix_space": False,
        "trim_offsets": True,
        "use_regex": True,
    }
    # Not the "Digits" step, which in JavaScript knows only ASCII digits.
    digits = {
        "type": "Split",
        "pattern": {"Regex": r"\p{N}"},
        "behavior": "Isolated",
        "invert": False,
    }
    tokenizer: dict[str, object] = {
        "version": "1.0",
        "added_tokens": [],
        "normalizer": None,
        "pre_tokenizer": {"type": "Sequence", "pretokenizers": [digits, byte_level]},
        "post_processor": None,
        "decoder": byte_level,
        "model": {
            "type": "BPE",
            "vocab": {letters: token for token, letters in enumerate(tokens_of(merges))},
            "merges": [f"{left} {right}" for left, right in merges],
        },
    }
    return json.dumps(tokenizer, ensure_ascii=False, separators=(",", ":"))


def trim(base_tokenizer_json: str) -> tuple[str, list[int]]:
    """The trimmed tokenizer, and for each of its tokens the base model's embedding row.

    The commonest tokens and every lower-case word stay, with the pieces they are built from, so
    chat splits as the base model learned it. Code and rare capitalised words get smaller pieces.
    """
    model = json.loads(base_tokenizer_json)["model"]
    row_of: dict[str, int] = model["vocab"]
    kept = {
        letters
        for letters, row in row_of.items()
        if row < COMMON_TOKENS or LOWER_CASE_WORD.fullmatch(letters)
    }
    merges: list[Merge] = []
    for merge in reversed(model["merges"]):
        left, right = merge.split(" ")
        if left + right in kept:
            kept |= {left, right}
            merges.append((left, right))
    merges.reverse()
    row_of[START_LETTERS] = BASE_START_ROW
    rows = [row_of.get(letters, BASE_SPARE_ROW) for letters in tokens_of(merges)]
    return tokenizer_json(merges), rows
