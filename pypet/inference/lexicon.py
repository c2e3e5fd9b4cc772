"""Holds a brain to words that it knows. site/brain/lexicon.js is its twin."""

import re

WORDS_FILE = "words.txt"

_TAG = re.compile(rb"\[[^\]]*\]?")
# A name slot is a word too. A number is not, unless it is stuck to one.
_WORD = re.compile(rb"[a-z_{}\x80-\xff][a-z0-9_{}\x80-\xff]*")


def _plain(text: bytes) -> bytes:
    return _TAG.sub(b" ", text.lower())


def words_of(text: bytes) -> list[bytes]:
    """In lower case, and less those inside tags."""
    return _WORD.findall(_plain(text))


class Lexicon:
    """The words of a text, and of the lexicon that it adds to."""

    def __init__(self, text: bytes, base: "Lexicon | None" = None) -> None:
        words = set(words_of(text))
        # A whole word is kept with a space after it.
        self._starts = {(word + b" ")[: end + 1] for word in words for end in range(len(word) + 1)}
        self._base = base

    def _has(self, start: bytes) -> bool:
        return start in self._starts or bool(self._base and self._base._has(start))

    def spells(self, text: bytes) -> bool:
        """Whether every word is known. The last may be the start of one, if it is not finished."""
        plain = _plain(text)
        words = _WORD.finditer(plain)
        return all(self._has(word[0] + b" " * (word.end() < len(plain))) for word in words)
