"""What a brain may write in each kind of turn, as a byte automaton that a sampler can follow.

A reply is one line: a leading tag, words, and closing tags. Decisions lead so that the words can
agree with them; emotes close so that the first word is not kept waiting.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from pypet.content.items import DOODLES, GIFTS
from pypet.content.tags import EMOTES, WALKS, WANTS

Grammar = list[list[list[int]]]
"""For each state, its edges as [lowest byte, highest byte, next state]. State 0 is the start."""

FINISHED = -1

_ANY = "*"
_WORD_BYTES = [byte for byte in range(0x21, 0x100) if chr(byte) not in "[]{}<>*|\\\x7f"]
_NAME_WORD = re.compile(r"[^\s,.!?:;\"()'=/-]+")
_NAME_WORDS = 4

_EMOTES = tuple(f"[{emote}]" for emote in EMOTES)
_DREAMS = tuple(f"[dream:{doodle}]" for doodle in DOODLES)
_FIDGETS = (
    *_EMOTES,
    *(f"[walk:{place}]" for place in WALKS),
    *(f"[want:{want}]" for want in WANTS),
)
_AWAKE = (*_FIDGETS, *(f"[gift:{gift}]" for gift in GIFTS), "[sleep]", f"[diary:{_ANY}]")


class Shape(NamedTuple):
    """A tag ending in `:*]` takes free text. A tool tag is a whole line."""

    closing: tuple[str, ...]
    leading: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()
    must_lead: bool = False
    may_be_silent: bool = False
    max_closing: int = 2


SHAPES: dict[str, Shape] = {
    "talk": Shape(
        _AWAKE,
        leading=(f"[remember:{_ANY}]", f"[correct:{_ANY}]", "[worried]"),
        tools=(f"[recall:{_ANY}]", "[look]"),
    ),
    "answer": Shape(
        (*_FIDGETS, *_DREAMS), leading=("[yes]", "[no]"), must_lead=True, max_closing=1
    ),
    "react": Shape(_AWAKE),
    "report": Shape(_AWAKE),
    "idle": Shape(_AWAKE, tools=("[look]",), may_be_silent=True),
    "dream": Shape(_DREAMS, may_be_silent=True, max_closing=1),
    "diary": Shape(tuple(f"[doodle:{x}]" for x in DOODLES), max_closing=3),
}


class _Builder:
    """Grows an automaton as a trie, which keeps it deterministic."""

    def __init__(self) -> None:
        self.states: list[dict[int, int]] = [{}]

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
        self.path(start, "{me}", end)
        self.path(start, "{you}", end)

    def _follow(self, state: int, byte: int) -> int:
        if byte not in self.states[state]:
            self.states[state][byte] = self.state()
        return self.states[state][byte]


def grammar_for(kind: str, message: str = "") -> Grammar:
    """The automaton for a kind of turn. In talk, a new owner's name must come from `message`."""
    names = _name_candidates(message) if kind == "talk" else []
    return _compile(SHAPES[kind], names) if names else _fixed(kind)


@cache
def _fixed(kind: str) -> Grammar:
    return _compile(SHAPES[kind], [])


def _name_candidates(message: str) -> list[str]:
    """Every run of up to four words, so that a name can only be copied, never misspelt."""
    words = list(_NAME_WORD.finditer(message))
    return [
        message[first.start() : last.end()]
        for index, first in enumerate(words)
        for last in words[index : index + _NAME_WORDS]
    ]


def _compile(shape: Shape, names: list[str]) -> Grammar:
    dfa = _Builder()
    opening = dfa.path(0, " ")
    word, gap, led, ended = dfa.state(), dfa.state(), dfa.state(), dfa.state()
    for start in (word, gap, dfa.path(led, " "), *(() if shape.must_lead else (opening,))):
        dfa.words(start, word)
    dfa.path(word, " ", gap)
    dfa.path(word, "\n", FINISHED)
    dfa.path(ended, "\n", FINISHED)
    dfa.tags(opening, shape.leading, led)
    for name in names:
        dfa.path(opening, f"[owner:{name}]", led)
    dfa.tags(opening, shape.tools, ended)
    starts = [gap, opening] if shape.may_be_silent else [gap]
    for _ in range(shape.max_closing - 1):
        closed = dfa.state()
        dfa.path(closed, "\n", FINISHED)
        for start in starts:
            dfa.tags(start, shape.closing, closed)
        starts = [dfa.path(closed, " ")]
    for start in starts:
        dfa.tags(start, shape.closing, ended)
    return [_ranges(edges) for edges in dfa.states]


def _ranges(edges: dict[int, int]) -> list[list[int]]:
    ranges: list[list[int]] = []
    for byte, target in sorted(edges.items()):
        if ranges and ranges[-1][1:] == [byte - 1, target]:
            ranges[-1][1] = byte
        else:
            ranges.append([byte, byte, target])
    return ranges


def accepts(grammar: Grammar, text: str) -> bool:
    """Whether `text`, with its leading space and final newline, is a whole reply."""
    state: int | None = 0
    for byte in text.encode(errors="replace"):
        if state is None or state == FINISHED:
            return False
        state = next((to for low, high, to in grammar[state] if low <= byte <= high), None)
    return state == FINISHED
