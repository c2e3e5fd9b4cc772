"""Learned and trimmed tokenizers encode any text, and never as the start token."""

import json

from hypothesis import given
from hypothesis import strategies as st

from pypet.bundle.brain import vocabulary
from pypet.bundle.brain.tokenizer import START_TOKEN, Tokenizer
from pypet.train.fit.merges import learn_merges
from tests.support import tiny_brain

TOKENIZER = Tokenizer(tiny_brain.TOKENIZER_JSON)


def pieces(tokenizer, text):
    return [tokenizer.spellings[token] for token in tokenizer.encode(text)]


@given(st.text())
def test_any_text_is_spelled_back(text):
    assert b"".join(pieces(TOKENIZER, text)) == text.encode()


def test_half_a_surrogate_pair_becomes_the_replacement_character():
    assert TOKENIZER.encode("hi \ud83d") == TOKENIZER.encode("hi \ufffd")


def test_the_start_tokens_name_is_ordinary_text():
    assert START_TOKEN not in TOKENIZER.encode(vocabulary.START_LETTERS)


def test_the_commonest_pairs_are_merged_first():
    assert learn_merges(["aab", "aab", "ab", "cd"], 9) == [("a", "b"), ("a", "ab")]
    assert pieces(TOKENIZER, " small cookie") == [b" small", b" cookie"]


def test_trimming_keeps_lower_case_words_and_splits_other_rare_tokens(monkeypatch):
    monkeypatch.setattr(vocabulary, "COMMON_TOKENS", 257)
    trimmed_json, rows = vocabulary.trim(tiny_brain.TOKENIZER_JSON)
    trimmed = Tokenizer(trimmed_json)
    assert [rows[t] for t in trimmed.encode(" small cookie")] == TOKENIZER.encode(" small cookie")
    assert len(TOKENIZER.encode("Mochi")) == 1 < len(trimmed.encode("Mochi"))


def test_a_byte_that_the_base_model_lacks_still_encodes():
    lacking = json.loads(tiny_brain.TOKENIZER_JSON)
    del lacking["model"]["vocab"][vocabulary.BYTE_LETTERS[4]]
    trimmed_json, rows = vocabulary.trim(json.dumps(lacking))
    assert [rows[t] for t in Tokenizer(trimmed_json).encode("\x04")] == [vocabulary.BASE_SPARE_ROW]
