"""Finding phrases in a message however it is spelt: by stem, by sound, or with a slip.

A table of phrases is parted by commas. In a phrase, `a/b` is either word, `a?` may be left out,
`@name` is any word of that class, `=a` is that spelling alone, `..` is up to four words of any
kind, `.` is a stop or the end of the message, and `00` is a number over twelve.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

Word = frozenset[str]
"""Every word of the tables that a typed word may stand for."""

_LOOK_ALIKES = str.maketrans("013457@$!", "oieastasi")
_ENDING = re.compile(r"(?<=\w\w)(ing|ed|s)$|(?<=\w\w[^aeiou])(in|id|d|z|(?<=[kph])t)$")
_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("ph", "f"), ("c(?=[eiy])|z", "s"), ("t?ch", "C"), ("[cq]", "k"), ("x", "ks"),
        ("(?<=w)h|^k(?=n)|^w(?=r)|gh", ""), ("d?ge|dg", "je"), ("tion", "shon"), ("y", "i"),
        ("[iu]r", "er"), ("ing$", "in"), (r"(.)\1+", r"\1"),
    )
]  # fmt: skip
_FIRST_VOWEL = re.compile("([^aeiou]*.?)(.*)")
_GAP_WORDS = 4
_LONGEST_WORD = 20


class _Slot(NamedTuple):
    words: frozenset[str]
    """Empty for any word."""
    optional: bool


class Phrasebook:
    """Named tables of phrases. `plain` lists real words that only look like misspellings."""

    def __init__(self, tables: Mapping[str, str], classes: Mapping[str, str], plain: str) -> None:
        self._classes = {f"@{name}": words.split() for name, words in classes.items()}
        self._starting: dict[str, list[tuple[str, list[_Slot]]]] = defaultdict(list)
        vocabulary: set[str] = set()
        for name, table in tables.items():
            for phrase in table.split(","):
                first, *rest = (slot for part in phrase.split() for slot in self._slots(part))
                vocabulary.update(first.words, *(slot.words for slot in rest))
                for word in first.words:
                    self._starting[word].append((name, rest))
        self._known = {word.lstrip("=") for word in vocabulary} | set(plain.split())
        self._alike: dict[str, set[str]] = defaultdict(set)
        for word in filter(str.isalpha, vocabulary):
            # Only a long word can lose a letter and still be known.
            for key in (_sound(word), *(_slips(word) if len(word) > 5 else ())):
                self._alike[key].add(word)

    def read(self, word: str) -> Word:
        if word.isdecimal():
            return Word([word, "00" if len(word) > 2 or int(word) > 12 else "0"])
        stem = _ENDING.sub("", word)
        stems = {word, stem, stem + "e", re.sub(r"(.)\1$|(?<=[hs])e$", r"\1", stem)}
        if word in self._known or len(word) > _LONGEST_WORD:
            regular = stem != word and word.endswith(("ing", "ed", "s"))
            return Word([f"={word}", *(stems if regular else [word])])
        swaps = {word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1)}
        keys = {_sound(word), _sound(stem), f"~{word}", *(_slips(word) if len(word) > 6 else ())}
        alike = (self._alike.get(key, ()) for key in keys if len(key) > 2)
        return Word([f"={word}", *stems]).union(swaps, *alike)

    def find(self, words: Sequence[Word]) -> Iterator[tuple[str, range]]:
        """The table's name and the place of each phrase that the words hold."""
        for start, readings in enumerate(words):
            for word in readings:
                for name, rest in self._starting.get(word, ()):
                    if end := _end(rest, words, start + 1):
                        yield name, range(start, end)

    def _slots(self, part: str) -> list[_Slot]:
        if part == "..":
            return [_Slot(frozenset(), optional=True)] * _GAP_WORDS
        choices = part.removesuffix("?").split("/")
        words = (word for choice in choices for word in self._classes.get(choice, [choice]))
        return [_Slot(frozenset(words), part.endswith("?"))]


def typed_words(message: str, shorthand: Mapping[str, str]) -> list[str]:
    """Lower-case words without accents or apostrophes, and "." for each stop and for the end."""
    text = unicodedata.normalize("NFKD", message).casefold()
    text = re.sub("['`\u2018\u2019\u02bc\u0300-\u036f\u200b-\u200d]", "", text)
    words: list[str] = []
    for typed in re.findall(r"\w+(?:[@$!]\w{1,5}\b)*|[,;:!?]+|(?<!\.)\.(?!\.)", text):
        word = typed if typed[0].isalnum() else "."
        if word not in shorthand and word[0].isalpha():
            word = re.sub(r"(.)\1\1+", r"\1", word.translate(_LOOK_ALIKES))
        words += shorthand.get(word, word).split()
    return [*words, "."]


def gist(word: str) -> str:
    """One key for a word's endings and for most ways of misspelling it."""
    if word.isdecimal():
        return "0" * min(len(word), 3)
    return _sound(_ENDING.sub("", word) if len(word) > 4 else word)


def _end(slots: Sequence[_Slot], words: Sequence[Word], at: int) -> int:
    """Where the slots end if they fit from `at` on, or else 0."""
    ends = {at}
    for wanted, optional in slots:
        taken = {at + 1 for at in ends if at < len(words) and (not wanted or wanted & words[at])}
        ends = taken | ends if optional else taken
        if not ends:
            return 0
    return min(ends)


def _slips(word: str) -> set[str]:
    return {f"~{word[:i]}{word[i + 1 :]}" for i in range(1, len(word) + 1)}


def _sound(word: str) -> str:
    """The consonants and the first vowel, which are what a young speller gets right."""
    for spelling, sound in _SOUNDS:
        word = spelling.sub(sound, word)
    return _FIRST_VOWEL.sub(lambda parts: parts[1] + re.sub("[aeiou]", "", parts[2]), word, 1)
