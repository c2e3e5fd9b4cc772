"""The words that training teaches, to which site/brain/lexicon.js holds a small brain."""

import re

from pypet.train.fit.packing import Episode

_TAG = re.compile(rb"\[[^\]]*\]?")
# A name slot is a word too. A number is not, unless it is stuck to one.
_WORD = re.compile(rb"[a-z_{}\x80-\xff][a-z0-9_{}\x80-\xff]*")


def own_words(episodes: list[Episode]) -> set[bytes]:
    """Words that the pet says without copying them from its prompt, which may hold made-up ones."""
    own: set[bytes] = set()
    for prompt, reply in {turn for episode in episodes for turn in episode}:
        own |= _words_of(reply) - _words_of(prompt)
    return own


def _words_of(text: str) -> set[bytes]:
    """In lower case, and less those inside tags."""
    return set(_WORD.findall(_TAG.sub(b" ", text.encode().lower())))
