"""Tokens are drawn in proportion, and only where the grammar allows."""

from collections import Counter

import numpy as np
import pytest

from pypet.inference.sampling import FINISHED, choose, discourage_repeats, forced_ending, walk
from tests.support.tiny_brain import grammar_of

SPELLINGS = [b"", b"a", b"b", b"c", b"ax\n", b"\nb"]
GRAMMAR = grammar_of(["ax\n", "b\n", "bb\n"])


def shares(chances, grammar=None, temperature=1.0, min_p=0.0):
    logits = np.log(np.array(chances, np.float32))
    dice = {"temperature": temperature, "min_p": min_p}
    drawn = Counter(
        choose(logits, SPELLINGS, grammar, 0, seed=n // 10, step=n % 10, **dice)
        for n in range(4000)
    )
    return {token: count / 4000 for token, count in drawn.items()}


def test_draws_follow_the_softmax_at_the_given_temperature():
    chances = [1e-9, 0.6, 0.3, 0.1]
    assert shares(chances) == pytest.approx({1: 0.6, 2: 0.3, 3: 0.1}, abs=0.03)
    assert shares(chances, temperature=0.5) == pytest.approx({1: 0.78, 2: 0.2, 3: 0.02}, abs=0.03)
    assert shares(chances, temperature=0) == {1: 1}


def test_min_p_is_measured_from_the_best_allowed_token():
    drawn = shares([1e-9, 0.002, 0.001, 0.99, 0.0001], GRAMMAR, min_p=0.1)
    assert drawn == pytest.approx({1: 2 / 3, 2: 1 / 3}, abs=0.03)


def test_the_start_token_is_never_drawn():
    assert shares([0.999, 0.001]) == {1: 1}


def test_a_state_with_no_way_on_gives_no_token():
    assert shares([0.5, 0.5], [[]]) == {None: 1}


def test_a_token_must_fit_whole_and_may_not_run_past_the_end():
    assert walk(GRAMMAR, 0, b"ax\n") == FINISHED
    assert walk(GRAMMAR, 0, b"ab") is None
    assert walk(GRAMMAR, 0, b"b\nb") is None


def test_an_ending_is_forced_only_when_there_is_no_choice_left():
    assert forced_ending(GRAMMAR, walk(GRAMMAR, 0, b"a")) == b"x\n"
    assert forced_ending(GRAMMAR, walk(GRAMMAR, 0, b"b")) is None
    assert forced_ending([[[97, 97, 0]]], 0) is None


def test_only_a_token_that_would_repeat_a_run_of_three_is_lowered():
    logits = np.zeros(6, dtype=np.float32)
    assert list(discourage_repeats(logits, [1, 2, 3, 2, 4, 1, 2])) == [0, 0, 0, -2.5, 0, 0]
    assert not discourage_repeats(logits, []).any()
    assert not logits.any()
