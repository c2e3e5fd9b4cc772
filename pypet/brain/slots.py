"""Stand-ins for what a small brain would miscopy: words in other scripts, and long numbers.

The brain reads and writes `{word1}` or `{number1}`, and the app puts the text back. Slots are
numbered as they first appear, so a prompt that grows at its end keeps its start.
"""

import re
import unicodedata
from dataclasses import dataclass, field

from pypet.brain.quotes import quotable

_NUMBERED = {kind: [f"{{{kind}{n}}}" for n in range(1, 10)] for kind in ("word", "number")}
QUOTES = ("{text}", "{topic}")
SLOTS = ("{me}", "{you}", "{guest}", *QUOTES, *_NUMBERED["word"], *_NUMBERED["number"])

# Letters and their marks: all beyond ASCII but punctuation, symbols and emoji.
_FOREIGN = (
    "\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u060b\u0620-\u0963\u0966-\u1fff\u2c00-\u2dff\u3005\u3040-\ud7ff"
    "\uf900-\ufdff\ufe70-\ufefc\uff10-\uff19\uff21-\uff3a\uff41-\uff5a\uff66-\uffdc\U00020000-\U0003ffff"
)
_WORD = f"[A-Za-z]*[{_FOREIGN}][A-Za-z\u200c\u200d{_FOREIGN}]*"
_NUMBER = "(?P<number>[0-9]{4,})"
_HARD = f"(?P<word>{_WORD}(?: {_WORD})*)|{_NUMBER}"
"""Slow to compile, so that is left until some text needs it."""
_SLOT = re.compile(r"\{\w+\}")
# English words whose meaning matters more than their accents.
_BORROWED = re.compile("(cafe|fiancee?|naive|resume|cliche|pokemon|souffle|jalapeno|pinata)s?")


@dataclass
class Slots:
    by_text: dict[str, str] = field(default_factory=dict)
    quotes: dict[str, str] = field(default_factory=dict)

    def hide_prompt(self, prompt: str) -> str:
        """Also notes what can be quoted from the line before the pet's cue."""
        self.quotes = quotable(prompt.rpartition("\n")[0].rpartition("\n")[2])[1]
        return self.hide(prompt)

    def hide(self, text: str) -> str:
        return re.sub(_NUMBER if text.isascii() else _HARD, self._slot_for, text)

    def restore(self, text: str) -> str:
        texts = {slot: hidden for hidden, slot in self.by_text.items()} | self.quotes
        return _SLOT.sub(lambda slot: texts.get(slot[0], slot[0]), text)

    def _slot_for(self, found: re.Match[str]) -> str:
        text = found[0]
        bare = unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode()
        if _BORROWED.fullmatch(bare.lower()) and len(bare) == len(text):
            return bare
        taken = self.by_text.values()
        free = (slot for slot in _NUMBERED[found.lastgroup or ""] if slot not in taken)
        return self.by_text.setdefault(text, next(free, text))
