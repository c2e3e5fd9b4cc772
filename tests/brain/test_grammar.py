"""What the grammar lets a brain write in each kind of turn."""

import pytest

from pypet.brain.grammar import accepts, grammar_for


@pytest.mark.parametrize(
    ("message", "name"),
    [
        ("call me sam please", "sam"),
        ("Anne-Marie's the name", "Anne-Marie"),
        ("I go by 'Big Al'.", "Big Al"),
        ("i'm O'Neil", "O'Neil"),
        ("我叫 小明", "小明"),
    ],
)
@pytest.mark.parametrize("tag", ["owner:", "owner: "])
def test_a_new_name_can_be_copied_from_the_message(message, name, tag):
    assert accepts(grammar_for("talk", message), f" [{tag}{name}] [glad] Hello, {{you}}! [wave]\n")


@pytest.mark.parametrize("span", ["me", "call me", "me Zara", "Zara please"])
def test_the_words_around_a_name_cannot_be_taken_for_it(span):
    grammar = grammar_for("talk", "call me Zara please")
    assert not accepts(grammar, f" [owner: {span}] [chat] Hi.\n")


def test_a_tone_that_starts_like_the_name_tag_stays_possible():
    assert accepts(grammar_for("talk", "call me sam"), " [oops] Oh.\n")


def test_a_name_that_was_not_typed_cannot_be_written():
    assert not accepts(grammar_for("talk", "call me sam"), " [owner:sal] [chat] Hi.\n")
    assert not accepts(grammar_for("talk", "call me sam"), " [owner: sal] [chat] Hi.\n")
    assert not accepts(grammar_for("talk", "call me sam"), " [owner: ] [chat] Hi.\n")
    assert not accepts(grammar_for("talk", "hello"), " [owner:sam] [chat] Hi.\n")
    assert not accepts(grammar_for("react", "call me sam"), " [owner:sam] [chat] Hi.\n")


@pytest.mark.parametrize(
    ("kind", "allowed", "refused"),
    [
        ("answer", " [no] Not now. [pout]\n", " Not now.\n"),
        ("talk", " [recall:dog's name]\n", " [yes] Sure.\n"),
        ("report", " [chat] It is Rex. [proud] [walk:left]\n", " [recall:dog]\n"),
        ("talk", " [plan:exam] [soft] Good luck, {word1}.\n", " [plan:exam] Good luck.\n"),
        ("talk", " [oops] Oh no.\n", " [oops] [plan:exam] Oh no.\n"),
        ("comfort", " [unsafe] Tell a grown-up.\n", " [glad] Hooray!\n"),
        ("idle", " [walk:window] [think]\n", " [walk:up]\n"),
        ("dream", " mm... fish... [dream:fish]\n", " Hi! [bounce]\n"),
        ("diary", " A day. [doodle:sun]\n", " A day. <b>\n"),
    ],
)
def test_each_kind_of_turn_has_its_own_shape(kind, allowed, refused):
    assert accepts(grammar_for(kind), allowed)
    assert not accepts(grammar_for(kind), refused)
    assert not accepts(grammar_for(kind), allowed + "more\n")
