"""What the pet has been taught: finding a lesson in the owner's words, and keeping to it."""

import re
import unicodedata

from pypet.content.lessons import LESSONS, MENDING, MOVE_WORDS, USUAL_MOVE
from pypet.content.tags import EMOTES
from pypet.sim.memory import filing
from pypet.sim.memory.context import Context
from pypet.sim.state import Home, Memory
from pypet.sim.words import edit_distance

_WORD = re.compile(r"[^\s,.!?:;\"“”()\[\]{}<>*|=]+")
_QUOTES = "'‘’"
_LETTERS_PER_SLIP = 4


def taught(home: Home) -> list[Memory]:
    """The lessons that stand, oldest first."""
    return [it for it in home.memories if it.kind in LESSONS and it.topic and not it.replaced_by]


def as_typed(copy: str, message: str) -> str:
    """The run of the message's words that the brain copied, perhaps with a slip. Else ""."""
    words, wanted = list(_WORD.finditer(message)), _folded(copy)
    size = len(_WORD.findall(copy))
    runs = [
        message[first.start() : last.end()].strip(_QUOTES)
        for start, first in enumerate(words)
        for last in words[start + max(0, size - 2) : start + size + 1]
    ]
    allowed = len(wanted) // _LETTERS_PER_SLIP
    alike = (run for run in runs if abs(len(_folded(run)) - len(wanted)) <= allowed)
    best = min(alike, key=lambda run: edit_distance(_folded(run), wanted), default="")
    if best and edit_distance(_folded(best), wanted) <= allowed:
        return best
    return copy if not copy.isascii() and copy in message else ""  # a script without spaces


def is_used(lesson: Memory, text: str) -> bool:
    """Whether the text has the taught words, in any case. A word may be in the plural."""
    ending = "(e?s)?" if lesson.kind == "word" else ""
    words = re.escape(_folded(lesson.topic))
    return bool(words and re.search(f"(?<![a-z0-9]){words}{ending}(?![a-z0-9])", _folded(text)))


def move_of(trick: Memory) -> str:
    """The move that the owner's words name, so that editing them changes it. Else the pet's own."""
    asked = _folded(trick.text).replace(_folded(trick.topic), " ", 1)
    named = [
        (found.start(), move)
        for move, words in MOVE_WORDS.items()
        for found in re.finditer(rf"\b({words})\b", asked)
    ]
    return max(named)[1] if named else trick.move if trick.move in EMOTES else USUAL_MOVE


def keep(home: Home, context: Context, kind: str, words: str, *, cause: int) -> None:
    """A pet has one nickname, and one lesson for each word. A lesson can be mended at once."""
    said = context.said
    mended = context.last.id if context.last and re.search(MENDING, _folded(said.subject)) else 0
    earlier = [
        old
        for old in taught(home)
        if old.kind == kind
        and (kind == "nickname" or _folded(old.topic) == _folded(words) or old.id == mended)
    ]
    lesson = Memory(words, said.subject, said.id, said.at, kind=kind)
    filing.file(home, lesson, "correct", earlier, cause=cause)


def _folded(text: str) -> str:
    """Without case, punctuation or accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join(_WORD.findall(re.sub(f"[{_QUOTES}\u0300-\u036f\ufe0f]", "", letters)))
