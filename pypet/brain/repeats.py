"""What the pet has said lately, so that it does not say it again."""

import zlib

from pypet.brain.reply import sentences
from pypet.content.events import REPLY
from pypet.content.moves import BY_HEART
from pypet.sim.state import History
from pypet.sim.words import bare_words

_SENTENCES = 120
_OPENING_WORDS = 4
_OPENINGS_KEPT = 400


def recent_sentences(history: History, *, after_moves: bool) -> list[str]:
    """Those learnt by heart, as the brain wrote them: a move's, or else an everyday line's.

    They may be from an earlier visit. The newest is last.
    """
    recited = []
    for reply in [event for event in history.events if event.kind == REPLY][-_SENTENCES:]:
        said = sentences(reply.detail or reply.subject)
        move = next((act.value for act in reply.acts if act.tag == "move"), "")
        if after_moves and move in BY_HEART:
            recited += said[1:2]
        elif not (after_moves or move):
            recited += said
    return [each for each in recited if each][-_SENTENCES:]


def _opening(words: str) -> int:
    return zlib.crc32(" ".join(bare_words(words)[:_OPENING_WORDS]).encode()) % 2**20


def is_worn(history: History, words: str) -> bool:
    """Whether an everyday line opens as one of the last few hundred did."""
    return bool(words) and _opening(words) in history.openings


def may_be_worn(history: History, unfinished: str) -> bool:
    return len(bare_words(unfinished)) < _OPENING_WORDS or is_worn(history, unfinished)


def wear(history: History, words: str) -> None:
    if words and not is_worn(history, words):
        history.openings = [*history.openings, _opening(words)][-_OPENINGS_KEPT:]
