"""What a text is about: its telling words, and the themes that they belong to."""

from collections import defaultdict
from functools import cache, lru_cache

from pypet.content.vocabulary import COMMON_WORDS, SYNONYMS, VAGUE_WORDS
from pypet.sim.words import bare_words


def _stem(word: str) -> str:
    """Rough, but the same for "hobby" and "hobbies", or "swim" and "swimming"."""
    for ending in ("ing", "ed", "es", "s", "e"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word.removesuffix(ending)
            break
    doubled = len(word) > 3 and word[-1] == word[-2] and word[-1].isalpha()
    return word[:-1] if doubled else word[:-1] + "y" if word.endswith("i") else word


_STANDS_FOR = {_stem(word): _stem(row[0]) for row in SYNONYMS for word in row}


def _term(word: str) -> str:
    stem = _stem(word)
    return _STANDS_FOR.get(stem, stem)


VAGUE = frozenset(map(_term, VAGUE_WORDS))


@lru_cache(maxsize=8192)
def terms(text: str) -> frozenset[str]:
    return frozenset(_term(word) for word in bare_words(text) if word not in COMMON_WORDS)


@lru_cache(maxsize=4096)
def themes(found: frozenset[str]) -> frozenset[int]:
    """The number of each theme that one of these terms is in."""
    return frozenset(theme for term in found - VAGUE for theme in _themes_by_term().get(term, ()))


@cache
def _themes_by_term() -> dict[str, list[int]]:
    from pypet.content.themes import THEMES  # Not needed to boot.

    index = defaultdict(list)
    for number, theme in enumerate(THEMES.split("\n\n")):
        for word in theme.split():
            index[_term(word)].append(number)
    return index
