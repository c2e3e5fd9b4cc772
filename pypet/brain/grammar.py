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
_REFUSED = -2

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

    def __init__(self, reserved: int = 1) -> None:
        self.states: list[dict[int, int]] = [{} for _ in range(reserved)]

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
    return _with_owner_tags(_compile(kind), names) if names else _compile(kind)


def _with_owner_tags(talk: Grammar, names: list[str]) -> Grammar:
    """Graft `[owner: name]` onto the cached automaton, as one more leading tag.

    The space is optional. Brains are taught it, so that a name keeps the tokens it was typed in.
    """
    bracket, led = _walk(talk, " ["), _walk(talk, " [worried]")
    dfa = _Builder(reserved=len(talk))
    colon, spaced = dfa.state(), dfa.state()
    dfa.path(bracket, "owner:", colon)
    for name in names:
        dfa.path(spaced, f"{name}]", led)
    dfa.states[colon] = {ord(" "): spaced, **dfa.states[spaced]}
    grafted = talk + [_ranges(edges) for edges in dfa.states[len(talk) :]]
    grafted[bracket] = talk[bracket] + _ranges(dfa.states[bracket])
    return grafted


def _name_candidates(message: str) -> list[str]:
    """Every run of up to four words, so that a name can only be copied, never misspelt."""
    words = list(_NAME_WORD.finditer(message))
    return [
        message[first.start() : last.end()]
        for index, first in enumerate(words)
        for last in words[index : index + _NAME_WORDS]
    ]


@cache
def _compile(kind: str) -> Grammar:
    shape, dfa = SHAPES[kind], _Builder()
    opening = dfa.path(0, " ")
    word, gap, led, ended = dfa.state(), dfa.state(), dfa.state(), dfa.state()
    for start in (word, gap, dfa.path(led, " "), *(() if shape.must_lead else (opening,))):
        dfa.words(start, word)
    dfa.path(word, " ", gap)
    dfa.path(word, "\n", FINISHED)
    dfa.path(ended, "\n", FINISHED)
    dfa.tags(opening, shape.leading, led)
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


def _walk(grammar: Grammar, text: str) -> int:
    state = 0
    for byte in text.encode(errors="replace"):
        edges = grammar[state] if state >= 0 else []
        state = next((to for low, high, to in edges if low <= byte <= high), _REFUSED)
    return state


def accepts(grammar: Grammar, text: str) -> bool:
    """Whether `text`, with its leading space and final newline, is a whole reply."""
    return _walk(grammar, text) == FINISHED
