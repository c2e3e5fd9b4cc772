"""Whether some words name an answer, forgiving plurals, spacing and a child's spelling."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from pypet.content.game_words import LOOK_ALIKES, TALK
from pypet.content.riddles import RIDDLES
from pypet.content.spying import ALSO_CALLED
from pypet.content.themes import THEMES
from pypet.sim.words import bare_words, edit_distance

ARTICLES = ("a", "an", "the", "your", "ur", "my", "some", "teh", "da")

_SOUNDS = (
    ("ph", "f"), ("^kn", "n"), ("^wr", "r"), ("wh", "w"), ("ight", "ite"), ("sc(?=[ie])", "s"),
    ("c(?=[iey])", "s"), ("ck|c(?!h)|q", "k"), ("z", "s"), ("(?<=..)(le|el|al|ul)$", "l"),
    ("(?<=..)(er|or|ur|ar|a)$", "r"), ("(?<=..)(ain|in|en|un|on)$", "n"), ("ow$", "o"),
    ("ea", "ee"), ("(?<=.)(y|ie)", "i"), ("dg", "j"), ("(?<=..)e$", ""), (r"(.)\1+", r"\1"),
)  # fmt: skip
_ONE_SLIP_FROM, _TWO_SLIPS_FROM = 5, 8


def words_of(text: str) -> list[str]:
    """Without accents, so that a keyboard's own habits make no difference."""
    letters = unicodedata.normalize("NFKD", text)
    return bare_words("".join(char for char in letters if not unicodedata.combining(char)))


def names(words: list[str], answers: Iterable[str]) -> bool:
    """Whether one of the answers is among the words."""
    wanted = {"".join(_nouns(answer)) for answer in answers}
    runs = (words[start : start + size] for size in (2, 3) for start in range(len(words)))
    joined = {_singular("".join(run)) for run in runs}
    return bool(wanted & joined) or any(_is_meant(word, it) for word in words for it in wanted)


def mentions(text: str, answer: str) -> bool:
    """Whether the answer itself is in the text, singular or plural."""
    return f" {' '.join(_nouns(answer))} " in f" {' '.join(_nouns(text))} "


def _nouns(text: str) -> list[str]:
    return [_singular(word) for word in words_of(text) if word not in ARTICLES]


def _is_meant(word: str, answer: str) -> bool:
    typed = _singular(word)
    if typed == answer or _real_words() & {word, typed}:  # "cloak" is no slip for "clock"
        return typed == answer
    allowed = (len(answer) >= _ONE_SLIP_FROM) + (len(answer) >= _TWO_SLIPS_FROM)
    heard, meant = _sound(typed), _sound(answer)
    shuffled = len(answer) > 3 and sorted(typed) == sorted(answer)
    slips = min(edit_distance(typed, answer), edit_distance(heard, meant))
    return heard[:1] == meant[:1] and (slips <= allowed or shuffled)


def _singular(word: str) -> str:
    return re.sub("(?<=..[^s])s$|(?<=ss|sh|ch)es$|(?<=x)es$", "", word)


def _sound(word: str) -> str:
    for spelling, sound in _SOUNDS:
        word = re.sub(spelling, sound, word)
    return word


@cache
def _real_words() -> frozenset[str]:
    riddles = (f"{riddle.clue} {riddle.answer} {riddle.also}" for riddle in RIDDLES)
    text = " ".join((THEMES, TALK, LOOK_ALIKES, *ALSO_CALLED, *ALSO_CALLED.values(), *riddles))
    return frozenset(bare_words(text))
