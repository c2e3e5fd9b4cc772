"""What a brain may write in each kind of turn, as a byte automaton that a sampler can follow.

A reply is one line: a leading tag, a tone, words with at most one move, and closing tags.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from pypet.brain.reply import spelling
from pypet.brain.slots import SLOTS
from pypet.content.moves import MOVES
from pypet.content.tags import CONCERNS, GENTLE_TONES, TAGS, Tag
from pypet.content.turn_kinds import TURN_KINDS
from pypet.content.vocabulary import NO_NAMES
from pypet.sim.state import Act

Grammar = list[list[list[int]]]
"""For each state, its edges as [lowest byte, highest byte, next state]. State 0 is the start."""

FINISHED = -1
_REFUSED = -2
_LED = 1
"""The state after a leading tag."""

_ANY = "*"
_WORD_BYTES = [byte for byte in range(0x21, 0x100) if chr(byte) not in "[]{}<>*|\\\x7f"]
_NAME_WORD = re.compile(r"[^\s,.!?:;\"()'=/-]+")
_NAME_WORDS = 4
_CONCERNS = {spelling(Act("concern", name)) for name in CONCERNS}
_GENTLE_TONES = _CONCERNS | {spelling(Act("tone", name)) for name in GENTLE_TONES}
_GENTLE_MOVES = {spelling(Act("move", name)) for name, move in MOVES.items() if move.gentle}


def _spellings(kind: str, place: str) -> list[str]:
    """The tags that a kind of turn may have in one place. One that ends in `*]` takes any text."""
    return [
        spelling(Act(name, value))
        for name, tag in TAGS.items()
        if kind in tag.turns and tag.place == place and tag.values != "copied"
        for value in ((_ANY,) if tag.values == "any" else tag.values)
    ]


class _Builder:
    """Grows an automaton as a trie, which keeps it deterministic."""

    def __init__(self, reserved: int = 1) -> None:
        self.states: list[dict[int, int]] = [{} for _ in range(reserved)]
        self._slots: dict[int, int] = {}

    def state(self) -> int:
        self.states.append({})
        return len(self.states) - 1

    def path(self, start: int, text: str, end: int | None = None) -> int:
        """Spell `text` from `start`, arriving at `end` if given. Returns the last state."""
        *body, last = text.encode()
        for byte in body:
            start = self._follow(start, byte)
        if end is None:
            return self._follow(start, last)
        self.states[start][last] = end
        return end

    def tags(self, start: int, tags: Iterable[str], end: int) -> None:
        for tag in tags:
            if tag.endswith(f":{_ANY}]"):
                opened, inside = self.path(start, tag[:-2]), self.state()
                self.words(opened, inside)
                self.words(inside, inside)
                self.path(inside, " ", inside)
                self.path(inside, "]", end)
            else:
                self.path(start, tag, end)

    def words(self, start: int, end: int) -> None:
        self.states[start].update(dict.fromkeys(_WORD_BYTES, end))
        if end not in self._slots:
            self._slots[end] = self.state()
            for slot in SLOTS:
                self.path(self._slots[end], slot[1:], end)
        self.path(start, "{", self._slots[end])

    def sentences(self) -> tuple[int, int]:
        """The state inside a word, where the line may end, and the state after a space."""
        word, gap = self.state(), self.state()
        self.words(word, word)
        self.words(gap, word)
        self.path(word, " ", gap)
        self.path(word, "\n", FINISHED)
        return word, gap

    def _follow(self, state: int, byte: int) -> int:
        if byte not in self.states[state]:
            self.states[state][byte] = self.state()
        return self.states[state][byte]


def grammar_for(
    kind: str, message: str = "", *, asks: Sequence[str] = (), sad: bool = False, calm: bool = False
) -> Grammar:
    """The automaton for a kind of turn. A copied value, such as a name, must be in `message`.

    A turn that `asks` must end on a question that opens in one of those ways. A `sad` one can take
    only a gentle tone, and a `calm` one can raise no concern.

    Where a leading tag could stand, a barred tone can be written, but ends the line. Otherwise a
    brain that set out to write `[oops]` would have to finish it as `[owner: ...]`.
    """
    base = _compile(kind, tuple(asks), sad, calm)
    copying = [tag for tag in TAGS.values() if kind in tag.turns and tag.values == "copied"]
    spans = _spans(message) if copying else []
    return _with_copies(base, copying, spans) if spans else base


def _with_copies(base: Grammar, tags: list[Tag], spans: list[str]) -> Grammar:
    """Graft these leading tags onto the cached automaton. The space before a value is optional."""
    dfa = _Builder(reserved=len(base))
    colon, spaced = dfa.state(), dfa.state()
    for tag in tags:
        start = f" [{tag.written.removesuffix(' <it>')}"
        shared = max(at for at in range(len(start)) if _walk(base, start[:at]) != _REFUSED)
        dfa.path(_walk(base, start[:shared]), start[shared:], colon)
    for span in spans:
        dfa.path(spaced, f"{span}]", _LED)
    dfa.states[colon] = {ord(" "): spaced, **dfa.states[spaced]}
    grown = base + [[]] * (len(dfa.states) - len(base))
    return [old + _ranges(new) if new else old for old, new in zip(grown, dfa.states, strict=True)]


def _spans(message: str) -> list[str]:
    """Every run of up to four words, so that a name can only be copied, never misspelt."""
    words = list(_NAME_WORD.finditer(message))
    return [
        message[first.start() : last.end()]
        for index, first in enumerate(words)
        for last in words[index : index + _NAME_WORDS]
        if not {first[0].casefold(), last[0].casefold()} & NO_NAMES
    ]


@cache
def _compile(kind: str, asks: tuple[str, ...], sad: bool, calm: bool) -> Grammar:
    shape, dfa = TURN_KINDS[kind], _Builder(reserved=2)
    opening = dfa.path(0, " ")
    last_word, last_gap = dfa.sentences()
    ended, moved = dfa.state(), dfa.state()
    for lead in asks or ("",):
        dfa.words(dfa.path(moved, f" {lead}"), last_word)
    closing, gaps = _spellings(kind, "closing"), [last_gap]
    untoned = [dfa.path(_LED, " "), *(() if shape.must_lead else (opening,))]
    moves = [spelling(Act("move", "ask"))] if asks else _spellings(kind, "move")
    leading, all_tones = _spellings(kind, "leading"), _spellings(kind, "tone")
    barred = [
        it for it in all_tones if (calm if it in _CONCERNS else sad and it not in _GENTLE_TONES)
    ]
    if leading and not shape.must_lead:
        dfa.tags(opening, barred, ended)
    for gentle in (True,) if sad else (True, False):
        word, gap = dfa.sentences()
        gaps.append(gap)
        dfa.tags(gap, (it for it in moves if it in _GENTLE_MOVES or not gentle), moved)
        toned = dfa.state()
        dfa.words(dfa.path(toned, " "), word)
        tones = [it for it in all_tones if (it in _GENTLE_TONES) == gentle and it not in barred]
        for start in untoned:
            dfa.tags(start, tones, toned)
            if not (gentle or shape.must_have_tone):
                dfa.words(start, word)
    dfa.path(ended, "\n", FINISHED)
    dfa.tags(opening, leading, _LED)
    dfa.tags(opening, _spellings(kind, "tool"), ended)
    starts = [*gaps, opening] if shape.may_be_silent else gaps
    for _ in range(shape.max_closing - 1):
        closed = dfa.state()
        dfa.path(closed, "\n", FINISHED)
        for start in starts:
            dfa.tags(start, closing, closed)
        starts = [dfa.path(closed, " ")]
    for start in starts:
        dfa.tags(start, closing, ended)
    return [_ranges(edges) for edges in dfa.states]


def _ranges(edges: dict[int, int]) -> list[list[int]]:
    ranges: list[list[int]] = []
    for byte, target in sorted(edges.items()):
        if ranges and ranges[-1][1:] == [byte - 1, target]:
            ranges[-1][1] = byte
        else:
            ranges.append([byte, byte, target])
    return ranges


def _walk(grammar: Grammar, text: str) -> int:
    state = 0
    for byte in text.encode(errors="replace"):
        edges = grammar[state] if state >= 0 else []
        state = next((to for low, high, to in edges if low <= byte <= high), _REFUSED)
    return state


def accepts(grammar: Grammar, text: str) -> bool:
    """Whether `text`, with its leading space and final newline, is a whole reply."""
    return _walk(grammar, text) == FINISHED
