"""Chooses the next token under a grammar. site/brain/sampling.js is its twin."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

# A byte-level automaton: for each state, its edges as (low byte, high byte, next state).
Grammar = Sequence[Sequence[Sequence[int]]]

FINISHED = -1
GOLDEN = 0x9E3779B9
REPEAT_PENALTY = 2.5
LIKELY_WITHIN = 10
MASK = 0xFFFFFFFF
_FIRST_SENTENCE = re.compile(r"[^.!?]*[.!]")
_STOPS = (b".", b"!", b"?")


def walk(grammar: Grammar | None, state: int, spelling: bytes) -> int | None:
    """The state after `spelling`, or None if it is not allowed. No grammar allows any one line."""
    if not spelling:
        return None
    if grammar is None:
        return FINISHED if b"\n" in spelling else state
    for byte in spelling:
        edges = () if state == FINISHED else grammar[state]
        after = next((to for low, high, to in edges if low <= byte <= high), None)
        if after is None:
            return None
        state = after
    return state


def forced_ending(grammar: Grammar | None, state: int) -> bytes | None:
    """The rest of the reply, if the grammar leaves only one way to finish it."""
    ending = bytearray()
    while state != FINISHED:
        if grammar is None or len(grammar[state]) != 1 or len(ending) > len(grammar):
            return None
        low, high, state = grammar[state][0]
        if low != high:
            return None
        ending.append(low)
    return bytes(ending)


def discourage_repeats(logits: NDArray[np.float32], said: list[int]) -> NDArray[np.float32]:
    """Lowers each token that would repeat a run of three. A sure one, such as a fact, survives."""
    repeats = {said[at] for at in range(2, len(said)) if said[at - 2 : at] == said[-2:]}
    return discourage(logits, repeats)


def discourage(logits: NDArray[np.float32], tokens: set[int]) -> NDArray[np.float32]:
    lowered = logits.copy()
    lowered[list(tokens)] -= REPEAT_PENALTY
    return lowered


def at_fork(text: str) -> bool:
    """Whether the first sentence has just ended. A question may be a riddle, with one answer."""
    return bool(_FIRST_SENTENCE.fullmatch(text))


def sentence_starts(said: list[int], spellings: list[bytes]) -> set[int]:
    return {token for before, token in pairwise(said) if spellings[before].endswith(_STOPS)}


def uniform(seed: int, step: int, token: int) -> float:
    """A number strictly between 0 and 1 that depends on nothing but its arguments."""
    return (_mix(_mix(_mix(seed) + step * GOLDEN) + token * GOLDEN) + 0.5) / 2**32


def _mix(bits: int) -> int:
    """MurmurHash3's 32-bit finaliser."""
    bits &= MASK
    bits = (bits ^ bits >> 16) * 0x85EBCA6B & MASK
    bits = (bits ^ bits >> 13) * 0xC2B2AE35 & MASK
    return bits ^ bits >> 16


def _likeliest_first(logits: NDArray[np.float32]) -> Iterator[int]:
    """The few likely tokens nearly always settle it, so the rest are sorted only on demand."""
    likely = logits >= logits.max() - LIKELY_WITHIN
    for group in (likely, ~likely):
        tokens = np.flatnonzero(group)
        yield from map(int, tokens[np.argsort(-logits[tokens], kind="stable")])


def choose(
    logits: NDArray[np.float32],
    spellings: list[bytes],
    grammar: Grammar | None,
    state: int,
    *,
    temperature: float,
    min_p: float,
    seed: int,
    step: int,
    spelt_well: Callable[[bytes], bool] = bool,
) -> int | None:
    """An allowed token, or None in a state with no way on.

    Each candidate draws its own Gumbel noise and the highest sum wins. That samples the softmax,
    and a small difference in the logits of two runtimes seldom changes the winner.
    """
    chosen, best_score, floor = None, -math.inf, -math.inf
    for token in _likeliest_first(logits):
        logit = float(logits[token])
        if logit < floor:
            break
        if walk(grammar, state, spellings[token]) is None or not spelt_well(spellings[token]):
            continue
        if temperature <= 0:
            return token
        if chosen is None and min_p > 0:
            floor = logit + temperature * math.log(min(min_p, 1))
        score = logit / temperature - math.log(-math.log(uniform(seed, step, token)))
        if score > best_score:
            chosen, best_score = token, score
    return chosen
