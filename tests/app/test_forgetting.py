"""A deleted memory is gone from everywhere, and comes back only if the owner undoes that."""

import pytest

from pypet.app import messages as m
from pypet.app import save
from pypet.sim.memory.filing import listed, standing
from pypet.sim.state import DiaryPage
from tests.app.test_memories import recalled, texts
from tests.support.scripted import DAY


@pytest.fixture
def told(sam):
    sam.say("my sister is called Beth", "[remember:sister] Beth!")
    sam.say("my cat is called Tom", "[remember:cat's name] Tom! [diary:a cat called Tom]")
    sam.say("I took my cat Tom to the vet", "[chat] Poor Tom.")
    sam.say("what's my cat called?", "[recall:cat's name]", "It is Tom.")
    sam.offer("apple")
    sam.do(m.WriteDiary(), "I ate an apple. {you}'s cat is called Tom. The end.")
    sam.home.diary.append(
        DiaryPage("2027-03-04", 1, "clear", "kid", 'Sam said "I took my cat Tom to the vet".')
    )
    return sam


def test_all_that_the_pet_can_recall_is_listed(told):
    assert texts(listed(told.home)) == [
        "my sister is called Beth",
        "my cat is called Tom",
        "I took my cat Tom to the vet",
    ]


def test_forgetting_removes_the_source_and_offers_the_rest(told):
    told.do(m.ForgetMemory(1))
    assert not [text for text in told.disk.values() if "called Tom" in text or "It is Tom" in text]
    assert "learned about cat's name" not in told.log
    assert told.session.forgotten[-1].related == [
        "I took my cat Tom to the vet",
        "Poor Tom.",
        'Sam said "I took my cat Tom to the vet".',
    ]


def test_with_the_offer_taken_nothing_of_it_is_left_anywhere(told):
    told.do(m.ForgetMemory(1))
    told.do(m.ForgetRelated())
    assert not [text for text in (*told.disk.values(), told.export()) if "Tom" in text]
    told.reload()
    assert recalled(told, "what's my cat called?", "cat's name") == "memory: nothing"
    assert "Tom" not in told.brain.prompt
    assert texts(listed(told.home)) == ["my sister is called Beth"]
    assert told.home.diary[0].text == "I ate an apple. The end."


def test_a_remark_can_be_deleted_by_itself(told):
    told.do(m.ForgetMemory(2))
    assert "vet" not in told.export()
    assert len(told.home.memories) == 2


def test_undo_puts_everything_back(told):
    before = save.read(save.write(told.home))
    for message in (m.ForgetMemory(1), m.ForgetRelated(), m.ForgetMemory(0)):
        told.do(message)
    told.do(m.UndoForgetting())
    told.do(m.UndoForgetting())
    home = told.home
    assert (home.memories, home.diary) == (before.memories, before.diary)
    assert home.history.events == before.history.events
    assert "Nothing has been forgotten" in told.refused(m.UndoForgetting())


@pytest.mark.parametrize(
    ("fact", "topic", "related", "unrelated"),
    [
        ("my sister is called anna", "sister", "anna lives in Hull", "my sister is called Beth"),
        ("my daughter is Оксана", "daughter", "Оксана is six", "my daughter is asleep"),
        ("i play the tuba", "instrument", "i play the tuba badly", "i play chess"),
        ("my locker code is 4471", "locker", "i typed 4471 twice", "my locker is blue"),
        ("my favourite colour is blue", "colour", "blue is my best colour", "my car is blue"),
        ("my exam is on Friday", "exam", "my Friday exam is hard", "I swim on Friday"),
        ("my sister Beth lives in Leeds", "sister", "Beth is a nurse", "I live in Leeds"),
        ("I keep bees Mochi", "hobby", "i keep ten bees", "I like tea, Mochi"),
        ("MY DOG IS CALLED REX", "dog", "rex is ten", "my dog bites"),
        ("my cat is tom", "cat's name", "i took tom to the vet", "my cat hates rain"),
        ("tom is my cat", "cat", "i took tom to the vet", "my cat hates rain"),
        ("my son is called James", "son", "James's tooth fell out", "my son is six"),
        ("my aunt is called June", "aunt", "june is visiting", "my aunt is tall"),
        ("my cat is called Mr Tibbs", "cat", "tibbs is ill", "Mr Jones is my teacher"),
    ],
)
def test_the_offer_takes_other_memories_only_if_they_are_of_the_same_thing(
    sam, fact, topic, related, unrelated
):
    for text in (fact, related, unrelated):
        sam.say(text, f"[remember:{topic}] Oh.")
    sam.do(m.ForgetMemory(0))
    sam.do(m.ForgetRelated())
    assert texts(sam.home.memories) == [unrelated]
    assert unrelated in sam.chat


def test_a_plain_page_loses_the_whole_line_and_the_topic(sam):
    sam.say("I failed my test. It was awful.", "Oh no.")
    sam.say("I have asthma", "[remember:asthma] Oh.")
    sam.offer("bath")
    sam.do(m.WriteDiary(), *["I ate a cake."] * 3)
    sam.away(2 * DAY)
    sam.do(m.ForgetMemory(1))
    sam.do(m.ForgetMemory(0))
    assert sam.home.diary[0].text == "had a bath"


def test_a_quote_goes_however_it_was_punctuated_and_a_lookalike_stays(sam):
    sam.say("I\u2019m fond of tea!!", "Oh.")
    sam.say("I'm fond of teal", "Oh.")
    page = """Wow... {you} said "I'm fond of tea". {you} said "I'm fond of teal". Bye!"""
    sam.do(m.WriteDiary(), page)
    sam.do(m.ForgetMemory(0))
    assert sam.home.diary[0].text == """Wow... Sam said "I'm fond of teal". Bye!"""


def test_a_remark_made_twice_goes_at_one_deletion(sam):
    sam.say("I took Tom to the vet", "Oh.")
    sam.say("i took tom to the vet!", "Oh.")
    sam.do(m.ForgetMemory(0))
    assert "vet" not in sam.export()


def test_a_correction_that_waited_for_room_still_corrects(sam, monkeypatch):
    monkeypatch.setattr("pypet.content.tuning.MAX_MEMORIES", 2)
    sam.say("I like tea", "[remember:drink] Oh.")
    sam.say("my cat is called Tom", "[remember:cat] Oh.")
    sam.say("no, my cat is called Tim", "[correct:cat] Oh.")
    sam.do(m.ForgetMemory(0))
    assert texts(standing(sam.home)) == ["no, my cat is called Tim"]


def test_it_reaches_the_diary_of_an_earlier_pet(told):
    told.do(m.Tweak({"age_days": 6}))
    told.do(m.SendOff())
    told.hatch("Nori")
    told.away(DAY)
    told.do(m.ForgetMemory(1))
    told.do(m.ForgetRelated())
    assert "Tom" not in told.export()


def test_undo_does_not_double_a_fact_that_was_told_again(sam):
    sam.say("my cat is called Tom", "[remember:cat] Tom!")
    sam.do(m.ForgetMemory(0))
    sam.say("my cat is called Tom", "[remember:cat] Tom!")
    sam.do(m.UndoForgetting())
    assert texts(sam.home.memories) == ["my cat is called Tom"]
