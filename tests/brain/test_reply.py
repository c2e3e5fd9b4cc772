"""The reply parser takes any text, and understands all that the grammar lets a brain write."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pypet.brain.grammar import FINISHED, accepts, grammar_for
from pypet.brain.reply import Reply, parse, written
from pypet.content.tags import TAGS
from pypet.content.turn_kinds import TURN_KINDS
from pypet.sim.state import Act

PIECES = [*"[]{}<>*|: \n\x00", "yes", "{me}", "{you}", "[gift:", "leaf", "[diary:", "[smile]", "é"]
NOISE = st.text() | st.lists(st.sampled_from(PIECES)).map("".join)


def test_a_line_is_split_into_its_words_and_its_tags():
    assert parse(" [yes] Thank you, {you}! [giggle] [walk:left]\nowner: more") == Reply(
        "Thank you, {you}!", (Act("answer", "yes"), Act("emote", "giggle"), Act("walk", "left"))
    )


@pytest.mark.parametrize("line", ["Hi [fly]", "Hi [gift:pony]", "Hi [gift:le", "Hi {yo", "*Hi*"])
def test_what_is_not_understood_is_dropped(line):
    assert parse(line) == Reply(words="Hi")


@settings(max_examples=300)
@given(NOISE)
def test_any_text_gives_plain_words_and_known_things(text):
    reply = parse(text)
    for words in (reply.words, *(act.value for act in reply.acts)):
        assert not set(re.sub(r"\{(me|you|guest)\}", "", words)) & set("[]{}<>*|\n\x00")
    for act in reply.acts:
        assert TAGS[act.tag].values in ("any", "copied") or act.value in TAGS[act.tag].values
    assert parse(reply.words).words == reply.words


@settings(max_examples=100)
@given(st.sampled_from(list(TURN_KINDS)), st.randoms(use_true_random=True))
def test_a_reply_is_written_back_as_it_was_read(kind, rng):
    reply = parse(wander(grammar_for(kind, "call me Mary Ann"), rng), kind)
    assert parse(written(reply), kind) == reply


def test_a_turn_keeps_only_the_acts_of_its_kind():
    assert parse("[yes] Hi [gift:leaf] [dream:fish]", "react").acts == (Act("gift", "leaf"),)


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


@pytest.mark.parametrize("kind", TURN_KINDS)
@settings(max_examples=60)
@given(rng=st.randoms(use_true_random=True))
def test_whatever_the_grammar_accepts_is_understood(kind, rng):
    grammar = grammar_for(kind, "call me Mary Ann")
    text = wander(grammar, rng)
    assert accepts(grammar, text)
    text = re.sub(
        r"\{(word\d|number\d|text|topic)\}", "x", text
    )  # as the app fills them before it parses
    reply = parse(text)
    assert reply.words == " ".join(re.sub(r"\[.*?\]|\| [a-z]+", " ", text).split())
    understood = [written(Reply(acts=(act,))) for act in parse(text, kind).acts]
    for name in re.findall(r"\[([^:\]]*)", text):
        assert any(re.match(rf"\[{name}[:\]]", tag) for tag in understood)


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
