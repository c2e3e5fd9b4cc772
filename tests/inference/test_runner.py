"""The CPython runner on a tiny random brain."""

from types import SimpleNamespace

import numpy as np
import pytest

from pypet.bundle.brain import export_brain
from pypet.inference.runner import Runner
from tests.support import tiny_brain
from tests.support.tiny_brain import request

PROMPT = "\n".join(tiny_brain.LINES * 3) + "\npet:"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    home = tmp_path_factory.mktemp("brain")
    tiny_brain.write_base(home / "base")
    tiny_brain.write_weights(home / "weights", home / "base")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYPET_WEIGHTS", str(home / "weights"))
        patch.setenv("PYPET_CACHE", str(home / "cache"))
        return export_brain("pocket", print)


def reply(runner, prompt=PROMPT, **changes):
    return list(runner.generate(request(prompt, **changes)))[-1]


def test_replies_keep_to_the_grammar_and_follow_the_seed(folder):
    runner = Runner(folder)
    dice = {"grammar": tiny_brain.grammar_of(), "temperature": 5}
    replies = [reply(runner, seed=seed, **dice) for seed in range(30)]
    assert set(replies) == set(tiny_brain.GRAMMAR_LINES)
    assert [reply(runner, seed=seed, **dice) for seed in range(30)] == replies


def test_the_text_grows_and_never_shows_half_a_character(folder):
    grammar = tiny_brain.grammar_of(["éé\n", "éè\n"])
    texts = list(Runner(folder).generate(request(PROMPT, grammar=grammar)))
    assert texts[:-1] == ["", "é", "é"]
    assert texts[-1] in ("éé\n", "éè\n")


def test_a_reply_that_runs_out_of_tokens_has_no_line_break(folder):
    assert reply(Runner(folder), grammar=[[[55, 55, 0]]], max_tokens=5) == "77777"


def test_a_fork_varies_the_ending_and_steers_round_one_said_lately(folder):
    even = np.zeros(len(Runner(folder).tokenizer.spellings), np.float32)
    runner = Runner(folder, reader=SimpleNamespace(positions=999, read=lambda _: even))
    dice = {"grammar": tiny_brain.grammar_of(["x!q\n", "x!z\n"]), "min_p": 0.2}

    def replies(**changes):
        return {reply(runner, seed=seed, **dice, **changes) for seed in range(12)}

    assert len(replies()) == 1
    assert replies(fork_temperature=1) == {"x!q\n", "x!z\n"}
    assert replies(fork_temperature=1, stale="x.q") == {"x!z\n"}


def test_without_a_grammar_the_first_line_break_ends_the_reply(folder):
    runner = Runner(folder)
    texts = [reply(runner, seed=seed, temperature=9, max_tokens=200) for seed in range(12)]
    assert any(text.endswith("\n") for text in texts)
    assert not any("\n" in text[:-1] for text in texts)


@pytest.mark.parametrize("edited", [PROMPT, PROMPT[:200] + "!" + PROMPT[200:], PROMPT[:99], "x"])
def test_the_cache_does_not_change_the_logits(folder, edited):
    used, fresh = Runner(folder), Runner(folder)
    reply(used)
    tokens = used.tokenizer.encode(edited)
    np.testing.assert_allclose(used.reader.read(tokens), fresh.reader.read(tokens), atol=0.05)


def test_a_prompt_read_ahead_is_not_read_again(folder, monkeypatch):
    runner, fed = Runner(folder), []
    assert list(runner.generate(request(PROMPT, max_tokens=0))) == [""]
    forward = runner.reader._forward
    monkeypatch.setattr(
        runner.reader, "_forward", lambda kept, t: fed.append(len(t) - kept) or forward(kept, t)
    )
    reply(runner, PROMPT + " small cookie", max_tokens=1)
    assert fed == [2]


def test_an_overlong_prompt_loses_its_oldest_tokens(folder):
    runner, endless = Runner(folder), {"grammar": [[[97, 122, 0]]]}
    text = reply(runner, "a" * 50 + PROMPT * 20, **endless)
    assert len(text) >= 24
    assert reply(runner, "b" * 99 + PROMPT * 20, **endless) == text
