"""Marking replies, and that the exam fails a brain that deserves it."""

import pytest

from pypet.brain.truth import mentions, unfounded_claims
from pypet.bundle.errors import BuildError
from pypet.saves.worded_past import logged_event
from pypet.train.evaluate import scoring
from pypet.train.evaluate.cases import Case, read_cases
from pypet.train.evaluate.exam import Exam, _unrelated


def test_a_value_counts_only_as_a_whole_word():
    assert mentions("You have two Ferrets!", "ferret")
    assert mentions("I am 9 days old.", "9")
    assert not mentions("I am 19 days old.", "9")
    assert not mentions("A scarf!", "car")


def test_not_knowing_must_be_said():
    assert scoring.admits_not_knowing("You haven't told me that yet.")
    assert scoring.admits_not_knowing("don't know! tell me?")
    assert not scoring.admits_not_knowing("You told me it is Rex. I know it.")


def test_a_made_up_word_is_caught_unless_the_owner_wrote_it():
    assert scoring.unknown_words("I love guiraps and naps.", "owner: hi") == ["guiraps"]
    assert scoring.unknown_words("Guiraps!", "owner: my cat is guiraps") == []


def test_a_page_may_claim_only_what_the_log_holds():
    log = [logged_event(entry) for entry in ["ate a cookie", "got pats"]]
    assert unfounded_claims("I ate a cookie and got a pat.", log, "clear") == []
    assert unfounded_claims("I ate an apple, then a bath.", log, "clear") == [
        "apple",
        "bath",
        "ate an apple",
    ]


def test_a_brain_with_one_line_fails_what_it_should():
    def parrot(request):
        yield " [yes] I am {me}.\n" if "* offered" in request["prompt"][-70:] else " I am {me}.\n"

    cases = [
        Case("ask_pet_name", "who are you"),
        Case("ask_owner_name", "who am i"),
        Case("set_owner_name", "call me Bo", "Bo"),
        Case("personal_fact", "i keep bees", "bees", "what do i keep"),
    ]
    marks = Exam(parrot, cases, 0, lambda _line: None).sit()
    assert all(marks["says_own_name"] + marks["starving_accepts_food"])
    for figure in ("says_owner_name", "takes_new_name", "recalls", "admits_not_knowing"):
        assert marks[figure] == [False]
    assert not any(marks["full_declines_food"])


def test_a_case_that_lacks_a_field_is_reported_with_its_line(tmp_path):
    path = tmp_path / "cases.jsonl"
    path.write_text('{"kind": "greeting", "text": "hi"}\n{"kind": "personal_fact", "text": "x"}\n')
    with pytest.raises(BuildError, match=':2: this case needs a "value"'):
        read_cases(path)


def test_facts_that_would_contradict_each_other_go_to_different_pets():
    rex, fido, car = (
        Case("personal_fact", text, value, question)
        for text, value, question in (
            ("my dog is rex", "rex", "what is my dog called?"),
            ("i have a dog, fido", "fido", "what's my dog's name?"),
            ("my car is herbie", "herbie", "what is my car called?"),
        )
    )
    assert _unrelated([rex, fido, car], [], 10) == [rex, car]
