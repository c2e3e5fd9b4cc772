"""The reply parser takes any text, and understands all that the grammar lets a brain write."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pypet.brain.grammar import FINISHED, SHAPES, accepts, grammar_for
from pypet.brain.reply import Reply, parse
from pypet.content.items import DOODLES, GIFTS
from pypet.content.tags import EMOTES, WALKS, WANTS

PIECES = [*"[]{}<>*|: \n\x00", "yes", "{me}", "{you}", "[gift:", "leaf", "[diary:", "[smile]", "é"]
NOISE = st.text() | st.lists(st.sampled_from(PIECES)).map("".join)


def test_a_line_is_split_into_its_words_and_its_tags():
    assert parse(" [yes] Thank you, {you}! [giggle] [walk:left]\nowner: more") == Reply(
        words="Thank you, {you}!", answer="yes", emotes=("giggle",), walk="left"
    )


@pytest.mark.parametrize("line", ["Hi [fly]", "Hi [gift:pony]", "Hi [gift:le", "Hi {yo", "*Hi*"])
def test_what_is_not_understood_is_dropped(line):
    assert parse(line) == Reply(words="Hi")


@settings(max_examples=300)
@given(NOISE)
def test_any_text_gives_plain_words_and_known_things(text):
    reply = parse(text)
    for words in (reply.words, reply.note, reply.remember, reply.correct, reply.recall):
        assert not set(re.sub(r"\{(me|you)\}", "", words)) & set("[]{}<>*|\n\x00")
    assert reply.answer in (None, "yes", "no")
    assert set(reply.emotes) <= set(EMOTES)
    assert {reply.dream, *reply.doodles} <= {"", *DOODLES}
    assert reply.walk in ("", *WALKS)
    assert reply.want in ("", *WANTS)
    assert reply.gift in ("", *GIFTS)
    assert parse(reply.words).words == reply.words


def wander(grammar, rng):
    """A random whole reply, with printable ASCII for its free text."""
    state, text = 0, ""
    while state != FINISHED:
        edges = [edge for edge in grammar[state] if edge[0] < 0x7F]
        targets = sorted({target for _, _, target in edges})
        target = rng.choice(targets)
        low, high, state = rng.choice([edge for edge in edges if edge[2] == target])
        text += chr(rng.randint(low, min(high, 0x7E)))
    return text


@pytest.mark.parametrize("kind", SHAPES)
@settings(max_examples=60)
@given(rng=st.randoms(use_true_random=True))
def test_whatever_the_grammar_accepts_is_understood(kind, rng):
    grammar = grammar_for(kind, "call me Mary Ann")
    text = wander(grammar, rng)
    assert accepts(grammar, text)
    reply = parse(text)
    assert reply.words == " ".join(re.sub(r"\[.*?\]", " ", text).split())
    for tag in re.findall(r"\[(.*?)\]", text):
        name = tag.partition(":")[0]
        if name in EMOTES:
            assert name in reply.emotes
        elif name in ("yes", "no"):
            assert reply.answer == name
        else:
            assert getattr(reply, {"diary": "note", "doodle": "doodles"}.get(name, name))


@pytest.mark.parametrize(
    ("kind", "line"),
    [
        ("answer", "Yum!"),
        ("talk", "[yes] Yum!"),
        ("talk", "[owner:Boss] Hi!"),
        ("dream", "[gift:leaf]"),
        ("react", "<|im_end|>"),
        ("react", "* Mochi grew up *"),
    ],
)
def test_the_grammar_keeps_each_turn_to_what_it_may_say(kind, line):
    assert not accepts(grammar_for(kind, "call me Sam"), f" {line}\n")
