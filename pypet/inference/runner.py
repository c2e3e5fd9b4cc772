"""Answers a brain request on CPython. site/brain/runner.js is its twin in the browser."""

import codecs
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pypet.inference.lexicon import WORDS_FILE, Lexicon
from pypet.inference.reader import Reader, Reads
from pypet.inference.sampling import (
    at_fork,
    choose,
    discourage,
    discourage_repeats,
    forced_ending,
    sentence_starts,
    walk,
)
from pypet.inference.tokenizer import Tokenizer


class Runner:
    """An exported brain, with the KV cache of its last request."""

    def __init__(self, folder: Path, threads: int = 1, reader: Reads | None = None) -> None:
        self.tokenizer = Tokenizer((folder / "tokenizer.json").read_text(encoding="utf-8"))
        self.reader = reader or Reader(folder, threads)
        words = folder / WORDS_FILE
        self.lexicon = Lexicon(words.read_bytes()) if words.exists() else None

    def generate(self, request: Mapping[str, Any]) -> Iterator[str]:
        """Yields the reply so far, at least once. It ends in a line break only if it finished."""
        max_tokens = min(request["max_tokens"], self.reader.positions // 2)
        room = self.reader.positions - 1 - max_tokens
        tokens = self.tokenizer.encode(request["prompt"] or "\n")[-room:]
        grammar, spellings = request["grammar"], self.tokenizer.spellings
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        stale = self.tokenizer.encode(request.get("stale", ""))
        fork_temperature = request.get("fork_temperature", 0)
        said = [] if fork_temperature else stale
        text, state, written = "", 0, bytearray()
        checked = self.lexicon and request.get("known_words")
        known = (
            Lexicon(request["prompt"].encode(errors="replace"), self.lexicon) if checked else None
        )
        if max_tokens == 0:
            self.reader.read(tokens)
        for step in range(max_tokens):
            logits = discourage_repeats(self.reader.read(tokens), said)
            forks = fork_temperature and at_fork(text)
            token = choose(
                discourage(logits, sentence_starts(stale, spellings)) if forks else logits,
                spellings,
                grammar,
                state,
                temperature=fork_temperature if forks else request["temperature"],
                min_p=request["min_p"],
                seed=request["seed"],
                step=step,
                spelt_well=lambda more: known is None or known.spells(bytes(written + more)),
            )
            after = None if token is None else walk(grammar, state, spellings[token])
            if token is None or after is None:
                break
            tokens.append(token)
            said.append(token)
            written.extend(spellings[token])
            text, state = text + decoder.decode(spellings[token]), after
            ending = forced_ending(grammar, state)
            if ending is not None:
                line, line_break, _ = (text + decoder.decode(ending)).partition("\n")
                text = line + line_break
                break
            if step + 1 < max_tokens:
                yield text
        yield text
