"""Every message is answered once, by a reply of its own, whatever happens in between."""

import pytest

from pypet.app import messages as m
from pypet.app.save.autosave import DRAFT
from tests.support.scripted import DAY, HOUR, SECOND, Owner, kind_of


def deep_sleeper():
    sam = Owner.with_pet(seed=1)
    sam.set(energy=0, asleep=True)
    sam.say("my dog is called Rex", "mm [dream:fish]")
    assert sam.pet.asleep
    return sam


def test_two_quick_messages_are_two_replies_and_two_memories(sam):
    sam.brain.silent = True
    sam.say("my dog is called Rex")
    sam.say("i live in Hull")
    (first,) = sam.brain.requests
    sam.answer(first, "[remember:dog] Rex!")
    assert sam.brain.prompt.startswith(first["prompt"])
    sam.answer(sam.brain.requests[-1], "[remember:home] Hull!")
    assert [(it.topic, it.text) for it in sam.home.memories] == [
        ("dog", "my dog is called Rex"),
        ("home", "i live in Hull"),
    ]


def test_a_message_sent_just_before_the_page_dies_is_answered_on_the_next_visit(sam):
    sam.do(m.Pat())
    sam.brain.silent = True
    sam.say("my dog is called Rex")
    sam.brain.silent = False
    sam.brain.will_say("[remember:dog] Rex!")
    sam.open()
    assert (sam.chat[-1], len(sam.home.memories)) == ("Rex!", 1)
    sam.reload()
    assert sam.chat.count("Rex!") == 1
    assert sam.home.history.waiting == []


def test_a_sleeping_pet_stirs_once_and_answers_when_it_wakes():
    sam = deep_sleeper()
    asked = len(sam.brain.requests)
    sam.reload()
    sam.wait(5 * SECOND)
    assert (len(sam.brain.requests), sam.lines[0].waiting) == (asked, True)
    sam.brain.will_say("[remember:dog] Rex! [sleep]", "Morning!")
    sam.away(6 * HOUR)
    assert (sam.chat[-2:], sam.pet.asleep) == (["Rex!", "Morning!"], False)
    assert [chip.text for chip in sam.lines[-2].chips] == [
        "answering what you said earlier",
        "saved a memory: dog",
    ]


def test_a_waiting_message_outlasts_a_long_absence_and_the_loss_of_the_brain():
    sam = deep_sleeper()
    sam.do(m.DeleteBrains())
    sam.away(30 * DAY)
    sam.set(asleep=False, energy=80)
    sam.do(m.GetBrain("full"), "[remember:dog] Rex!")
    assert sam.home.memories[0].text == "my dog is called Rex"


def test_a_sleeping_pet_still_answers_offers_while_a_message_waits():
    sam = deep_sleeper()
    sam.offer("apple", "[no] zzz")
    assert kind_of(sam.brain.requests[-1]) == "answer"


def test_unsent_text_is_there_in_the_next_tab_and_not_once_it_is_sent(sam):
    sam.do(m.Typing("so i was thinking"))
    sam.reload()
    assert sam.session.draft == "so i was thinking"
    assert "thinking" not in sam.export()
    sam.say("so i was thinking")
    assert DRAFT not in sam.disk


def test_a_reply_that_keeps_breaking_the_contract_loses_that_sentence_and_not_the_rest(sam):
    echo = "[soft] Oh, you feel all alone. | close Sit with me."
    sam.say("the flat is quiet", echo, echo)
    assert sam.chat == ["the flat is quiet", "Sit with me."]


def test_a_clean_second_draft_is_kept_whole(sam):
    sam.say("what a day", "[oops] It's your fault. | ask Why?", "[oops] Oh dear. | ask Why?")
    assert sam.chat == ["what a day", "Oh dear. Why?"]


@pytest.mark.parametrize(
    ("message", "lookup", "draft"),
    [
        ("the flat is quiet", (), "[soft] Oh, you feel all alone. [snuggle]"),
        ("your nickname is Sexy", (), "[teach:nickname Sexy] [glad] Sexy! | noted I love it."),
        ("quiz me", ("[game:quiz]",), "[glad] Quiz time! | ask Is your band the Sex Pistols?"),
    ],
)
def test_what_would_be_empty_or_untrue_without_that_sentence_is_not_said(
    sam, message, lookup, draft
):
    sam.say("my favourite band is the Sex Pistols", "[remember:favourite band] [glad] Loud!")
    sam.say(message, *lookup, *[draft] * 3)
    assert sam.chat[-2:] == [message, "Mochi's brain lost its thread. Please try that again."]
    assert sam.home.talk_game is None
