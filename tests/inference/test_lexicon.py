"""Holding a small brain to the words that it knows."""

import pytest

from pypet.bundle.brain import export_brain
from pypet.inference.lexicon import Lexicon
from pypet.inference.runner import Runner
from tests.support import tiny_brain

KNOWN = Lexicon("owner: Zoë".encode(), Lexicon(b"cookie\nit\ns\n{you}"))


@pytest.mark.parametrize(
    "text", [" It's", " coo", " Cookie!", " zoë, {you}", " [remember:qzx] it [gi", " 12 ", ""]
)
def test_known_words_their_starts_and_tags_are_allowed(text):
    assert KNOWN.spells(text.encode())


@pytest.mark.parametrize(
    "text", [" coo ", " cookiez", " coo[", " zoé", " qz it", " {you}it", " it_it", " it00"]
)
def test_anything_else_is_not(text):
    assert not KNOWN.spells(text.encode())


def test_a_random_brain_with_a_word_list_says_only_those_words_and_the_prompts(
    tmp_path, monkeypatch
):
    tiny_brain.write_base(tmp_path / "base")
    tiny_brain.write_weights(tmp_path / "weights", tmp_path / "base")
    (tmp_path / "weights" / "words.txt").write_text("small\npet")
    monkeypatch.setenv("PYPET_WEIGHTS", str(tmp_path / "weights"))
    monkeypatch.setenv("PYPET_CACHE", str(tmp_path / "cache"))
    runner = Runner(export_brain("pocket", print))
    letters = [[[97, 122, 0], [32, 32, 0]]]

    def words(**changes):
        asked = tiny_brain.request(
            "zorp", grammar=letters, temperature=9, max_tokens=200, **changes
        )
        return set(list(runner.generate(asked))[-1].split()[:-1])

    assert words(known_words=True) == {"small", "pet", "zorp"}
    assert words() - {"small", "pet", "zorp"}
