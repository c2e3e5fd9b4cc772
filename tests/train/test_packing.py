"""A packed batch shows every reply token exactly its own prompt."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from pypet.bundle.brain.tokenizer import START_TOKEN, Tokenizer
from pypet.train.fit.packing import SIZE_STEP, attention_blocks, pack
from tests.support import tiny_brain

TOKENIZER = Tokenizer(tiny_brain.TOKENIZER_JSON)
PROMPTS = st.lists(st.sampled_from(tiny_brain.LINES), max_size=5).map(
    lambda lines: "\n".join([*lines, "pet:"])
)
TURNS = st.tuples(PROMPTS, st.sampled_from([" hi\n", " hi there\n", " [yes] ok\n"]))


@settings(deadline=None)
@given(st.lists(st.lists(TURNS, max_size=4), max_size=5), st.integers(1, 300))
def test_each_reply_token_is_asked_for_after_its_real_prompt(episodes, batch_tokens):
    wanted = [
        ([START_TOKEN, *TOKENIZER.encode(prompt), *TOKENIZER.encode(reply)[:i]], token)
        for episode in episodes
        for prompt, reply in episode
        for i, token in enumerate(TOKENIZER.encode(reply))
    ]
    asked = []
    for batch in pack(episodes, TOKENIZER, batch_tokens):
        seen = [block.keys[row] for block in attention_blocks(batch) for row in block.sees]
        for asker, answer in zip(batch.askers, batch.answers, strict=True):
            assert [batch.positions[node] for node in seen[asker]] == list(range(len(seen[asker])))
            asked.append(([batch.tokens[node] for node in seen[asker]], answer))
    assert asked == wanted


def test_a_conversation_costs_no_more_than_its_last_turn():
    episode = [("owner: hi\npet: ok\n" * turn + "owner: hi\npet:", " ok\n") for turn in range(9)]
    (batch,) = pack([episode], TOKENIZER, 10_000)
    assert len(batch.tokens) < len(TOKENIZER.encode("".join(episode[-1]))) + SIZE_STEP


def test_attention_does_not_grow_with_the_number_of_episodes():
    episodes = [[(f"{n} {tiny_brain.LINES[0]}\npet:", " ok\n")] for n in range(60)]
    (batch,) = pack(episodes, TOKENIZER, 10_000)
    assert len(batch.tokens) > 900
    assert np.max([len(block.keys) for block in attention_blocks(batch)]) <= 96
