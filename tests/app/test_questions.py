"""The pet asks, and what it learns turns up again."""

import re

import pytest

from pypet.app import messages as m
from pypet.brain.contract import keeps_contract
from pypet.content.questions import FIRST, QUESTIONS
from pypet.sim.memory.questions import next_question
from pypet.sim.outings import album
from tests.app.test_meanings import later, tell
from tests.app.test_memories import recalled
from tests.app.test_plans import raised
from tests.support.scripted import DAY, HOUR, MINUTE, SECOND, Owner


@pytest.fixture
def newcomer():
    return Owner.with_pet(asks=True)


def linger(sam, ms):
    sam.wait(ms, tick_ms=5 * SECOND)


def test_there_are_200_different_questions_in_the_form_that_the_brain_knows(newcomer):
    assert len(set(QUESTIONS.values())) == len(QUESTIONS) >= 200
    for topic, question in QUESTIONS.items():
        assert re.fullmatch(r"[a-z]+( [a-z]+){0,2} = [A-Z][a-z ]+\?", f"{topic} = {question}")
        assert keeps_contract(question)
    asked = newcomer.home.agenda.asked
    while question := next_question(newcomer.home):
        asked.append(question[0])
    assert (sorted(asked), asked[: len(FIRST)]) == (sorted(QUESTIONS), list(FIRST))


def test_a_newcomer_is_asked_a_few_things_and_hears_an_answer_again(newcomer):
    linger(newcomer, 20 * SECOND)
    tell(newcomer, "remember:food|dumplings")
    linger(newcomer, 35 * SECOND)
    tell(newcomer, "deny:pets|nope")
    linger(newcomer, 3 * MINUTE)
    assert raised(newcomer, "ask", "muse")[:4] == [
        "ask: favourite food = What is your favourite food?",
        "ask: pets = Do you have any pets?",
        "muse: favourite food = dumplings (today)",
        "ask: hobby = What do you do for fun?",
    ]


def test_then_it_asks_one_a_day_and_an_ignored_question_is_never_asked_again(newcomer):
    linger(newcomer, 3 * MINUTE)
    assert len(raised(newcomer, "ask")) == 1
    linger(newcomer, 15 * MINUTE)
    assert len(raised(newcomer, "ask")) == 3
    for _ in range(4):
        for gap in (DAY - HOUR, HOUR):
            later(newcomer, gap)
            linger(newcomer, MINUTE)
    assert len(set(raised(newcomer, "ask"))) == len(raised(newcomer, "ask")) == 7


def test_it_does_not_ask_what_it_knows_or_while_the_owner_types(newcomer):
    tell(newcomer, "remember:favourite food|my favourite food is soup")
    for count in range(8):
        newcomer.do(m.Typing("so" + "o" * count))
        linger(newcomer, 5 * SECOND)
    assert raised(newcomer, "ask") == []
    linger(newcomer, 20 * SECOND)
    assert raised(newcomer, "ask") == ["ask: pets = Do you have any pets?"]


def test_the_same_bare_answer_to_two_questions_is_two_memories(newcomer):
    newcomer.home.agenda.asked = [it for it in QUESTIONS if it not in ("bike", "swimming")]
    for _ in range(2):
        later(newcomer, DAY)
        linger(newcomer, 20 * SECOND)
        tell(newcomer, "remember:skills|yes")
    assert {(it.asked, it.text) for it in newcomer.home.memories} == {
        ("Can you ride a bike?", "yes"),
        ("Can you swim?", "yes"),
    }
    assert recalled(newcomer, "can i swim?", "swimming").startswith("memory: swimming = yes")


def test_a_change_of_subject_is_not_taken_for_the_answer(newcomer):
    linger(newcomer, 20 * SECOND)
    tell(newcomer, "remember:aunt|my aunt is Bea")
    assert [(it.topic, it.asked) for it in newcomer.home.memories] == [("aunt", "")]


def test_it_never_muses_on_what_is_sad_denied_or_taken_back(sam):
    sam.say("my aunt is very ill", "[remember:aunt] [grave] I'm so sorry.")
    tell(sam, "deny:vegan|i am not vegan", "remember:job|i am a pirate", "joke:job|jk")
    tell(sam, "remember:hobby|i keep bees")
    for _ in range(3):
        later(sam, DAY)
        linger(sam, MINUTE)
    assert {line.partition(" (")[0] for line in raised(sam, "muse")} == {
        "muse: hobby = i keep bees"
    }


def test_it_does_not_muse_on_one_memory_day_after_day(sam):
    tell(sam, "remember:hobby|i keep bees")
    for _ in range(4):
        later(sam, DAY)
        linger(sam, MINUTE)
    assert len(raised(sam, "muse")) == 1


def test_what_it_has_learned_is_in_its_gifts_dreams_and_postcards_until_forgotten(sam):
    tell(sam, "remember:ex|my ex is called Dorian", "remember:dog|my dog is called Moss")
    sam.say("draw something", "[glad] For you! [gift:drawing]")
    assert sam.chips == ["gave you a drawing", "it is a picture of Moss"]
    for _ in range(8):
        later(sam, 16 * HOUR)
        sam.do(m.GoOut("", "day"))
        sam.away(8 * HOUR)
    chips = {chip.text for line in sam.lines for chip in line.chips}
    assert "dreamed of Moss" in chips

    def postcards():
        return " ".join(album.in_full(sam.home, it) for it in album.newest_first(sam.home))

    assert "Moss" in postcards()
    assert "Dorian" not in postcards() + " ".join(chips).replace("saved a memory", "")
    sam.do(m.ForgetMemory(1))
    sam.do(m.ForgetRelated())
    assert "Moss" not in postcards() + sam.export()
