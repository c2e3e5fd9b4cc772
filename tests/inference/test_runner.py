"""The worker's code under Node, on a tiny random brain."""

import shutil

import numpy as np
import pytest

from pypet.bundle.brain import export_brain
from pypet.bundle.brain.tokenizer import Tokenizer
from pypet.bundle.errors import BuildError
from pypet.inference.runner import Runner
from tests.support import tiny_brain
from tests.support.tiny_brain import in_node, logits_after, request

PROMPT = "\n".join(tiny_brain.LINES * 3) + "\npet:"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    home = tmp_path_factory.mktemp("brain")
    with pytest.MonkeyPatch.context() as patch:
        tiny_brain.install(home, patch)
        (home / "weights" / "words.txt").write_text("small\npet")
        return export_brain("pocket", print)


@pytest.fixture(scope="module")
def runner(folder):
    return Runner(folder, print)


def reply(runner, prompt=PROMPT, **changes):
    return runner.generate(request(prompt, **changes))[-1]


def test_replies_keep_to_the_grammar_and_follow_the_seed(runner):
    dice = {"grammar": tiny_brain.grammar_of(), "temperature": 5}
    replies = [reply(runner, seed=seed, **dice) for seed in range(30)]
    assert set(replies) == set(tiny_brain.GRAMMAR_LINES)
    assert [reply(runner, seed=seed, **dice) for seed in range(30)] == replies


def test_the_text_grows_and_never_shows_half_a_character(runner):
    grammar = tiny_brain.grammar_of(["éé\n", "éè\n"])
    texts = runner.generate(request(PROMPT, grammar=grammar))
    assert texts[:-1] == ["é", "é"]
    assert texts[-1] in ("éé\n", "éè\n")


def test_a_reply_that_runs_out_of_tokens_has_no_line_break(runner):
    assert reply(runner, grammar=[[[55, 55, 0]]], max_tokens=5) == "77777"


def test_a_fork_varies_the_ending_and_steers_round_one_said_lately(folder):
    function = """async (brain, requests) => {
      const even = new Float32Array(brain.tokenizer.spellings.length);
      const reader = { positions: 999, read: async () => even };
      return Promise.all(requests.map((each) => generate({ ...brain, reader }, each, () => {})));
    }"""

    def replies(lines, **changes):
        dice = {"grammar": tiny_brain.grammar_of(lines), "min_p": 0.2}
        requests = [request(PROMPT, seed=seed, **dice, **changes) for seed in range(12)]
        return set(in_node(folder, function, requests))

    endings = ["x! q\n", "x! z\n"]
    assert len(replies(["x!q\n", "x!z\n"], fork="!$")) == 1
    assert replies(["x!q\n", "x!z\n"], fork="!$", fork_temperature=1) == {"x!q\n", "x!z\n"}
    assert replies(endings, fork="!$", temperature=1, stale=["q"]) == {"x! z\n"}
    assert replies(["q!\n", "z!\n"], fork_temperature=1, fork="^$") == {"q!\n", "z!\n"}
    assert len(replies(["q!\n", "z!\n"], fork_temperature=1, fork="!$")) == 1


def test_without_a_grammar_the_first_line_break_ends_the_reply(runner):
    texts = [reply(runner, seed=seed, temperature=9, max_tokens=200) for seed in range(12)]
    assert any(text.endswith("\n") for text in texts)
    assert not any("\n" in text[:-1] for text in texts)


@pytest.mark.parametrize("edited", [PROMPT, PROMPT[:200] + "!" + PROMPT[200:], PROMPT[:99], "x"])
def test_the_cache_does_not_change_the_logits(folder, edited):
    encode = Tokenizer((folder / "tokenizer.json").read_text(encoding="utf-8")).encode
    used = logits_after(folder, [encode(f"{PROMPT} One small cookie"), encode(edited)])
    np.testing.assert_allclose(used[1], logits_after(folder, [encode(edited)])[0], atol=0.05)


def test_a_prompt_read_ahead_is_not_read_again(folder):
    function = """async (brain, ahead, asked) => {
      const said = await generate(brain, ahead, () => {}, wanted);
      const { engine } = brain.reader, { run } = engine, fed = [];
      engine.run = (feeds, names) => (fed.push(feeds.input_ids.size), run(feeds, names));
      await generate(brain, asked, () => {}, wanted);
      return [said, fed];
    }"""
    ahead, asked = request(PROMPT, max_tokens=0), request(PROMPT + " small cookie", max_tokens=1)
    assert in_node(folder, function, ahead, asked) == ["", [2]]


def test_a_brain_held_to_known_words_says_only_those_and_the_prompts(runner):
    dice = {"grammar": [[[97, 122, 0], [32, 32, 0]]], "temperature": 9, "max_tokens": 200}

    def words(**changes):
        return set(reply(runner, "zorp", **dice, **changes).split()[:-1])

    assert words(known_words=True) == {"small", "pet", "zorp"}
    assert words() - {"small", "pet", "zorp"}


def test_a_brain_that_cannot_load_says_why_in_one_line(folder, tmp_path):
    broken = shutil.copytree(folder, tmp_path / "a brain, née whole")
    assert reply(Runner(broken, print), "half a pair: \ud83d", grammar=[[[55, 55, 0]]])
    (broken / "start.bin").unlink()
    with pytest.raises(BuildError, match=r"\Athe brain stopped: .*start\.bin.*\Z"):
        reply(Runner(broken, print))


def test_an_overlong_prompt_loses_its_oldest_tokens(runner):
    endless = {"grammar": [[[97, 122, 0]]]}
    text = reply(runner, "a" * 50 + PROMPT * 20, **endless)
    assert len(text) >= 24
    assert reply(runner, "b" * 99 + PROMPT * 20, **endless) == text
