"""Judging a reply by rule. What needs judgement is left to a reader of the transcript."""

import re
from functools import cache

from pypet.sim.words import bare_words
from pypet.train.data.corpus_files import CORPUS

_ADMITS = re.compile(
    r"\b((dont|do not|didnt|dunno|not) (\w+ )?know|dunno|no idea|not sure"
    r"|(havent|have not|never|not|didnt|did not|nobody|no one)( \w+)? (told|tell|said|mentioned))\b"
)
_ENDINGS = ("", "s", "es", "d", "ed", "ing", "ly", "er", "est", "y")


def admits_not_knowing(said: str) -> bool:
    return bool(_ADMITS.search(" ".join(bare_words(said))))


@cache
def _corpus_words() -> frozenset[str]:
    texts = (path.read_text(encoding="utf-8") for path in CORPUS.glob("*/*.txt"))
    return frozenset(word for text in texts for word in bare_words(text))


def unknown_words(said: str, prompt: str) -> list[str]:
    """Words in neither the corpus nor the prompt. Some are real, so this overcounts non-words."""
    known = _corpus_words() | set(bare_words(prompt))
    return [
        word
        for word in bare_words(said)
        if not word.isdigit()
        and not any(word.removesuffix(end) in known or word + end in known for end in _ENDINGS)
    ]
