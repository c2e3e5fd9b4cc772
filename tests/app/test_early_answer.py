"""A yes or no is acted on as it arrives, and once, whatever then becomes of the turn."""

import pytest

from pypet.app import messages as m
from pypet.app import save
from pypet.content import tuning
from tests.support.scripted import SECOND, Owner


def stream(sam, text):
    return sam.send(m.Words(sam.brain.requests[-1]["id"], text))


@pytest.fixture
def eating(sam):
    """The pet has said yes to an apple, and no more so far."""
    sam.set(tummy=10)
    sam.brain.silent = True
    sam.offer("apple")
    sam.wait(SECOND)
    stream(sam, " [")
    assert sam.cues("eat") == []
    stream(sam, " [yes")
    assert sam.cues("eat") == ["apple"]
    return sam


def assert_ate_once(sam):
    sam.brain.silent = False
    sam.wait(2 * SECOND)
    kinds = [event.kind for event in sam.home.history.events]
    assert (kinds.count("accepted"), kinds.count("declined"), sam.session.offer) == (1, 0, None)
    assert (sam.cues("eat"), round(sam.needs[0])) == (["apple"], 38)
    assert "ate an apple" in sam.log
    assert "lost_thread" not in kinds


def test_the_words_join_the_answer(eating):
    stream(eating, " [yes] Yum yum")
    eating.answer(eating.brain.requests[-1], "[yes] Yum yum! [smile]")
    assert_ate_once(eating)
    assert (eating.chat[1:], eating.chips) == (["Yum yum!"], ["said yes"])


@pytest.mark.parametrize("line", ["[yes] Yum! [smile]", "[no] Too full."])
@pytest.mark.parametrize("item", ["apple", "bath", "medicine"])
def test_streaming_changes_neither_the_save_nor_the_next_prompt(item, line):
    results = []
    for streamed in (False, True):
        sam = Owner.with_pet()
        sam.brain.silent = True
        sam.offer(item)
        for end in range(len(line) if streamed else 0):
            stream(sam, f" {line[:end]}")
        sam.answer(sam.brain.requests[-1], line)
        sam.say("well?")
        results.append((save.write(sam.home), sam.brain.prompt))
    assert results[0] == results[1]


@pytest.mark.parametrize("ending", [" [yes] And then and", " [yes] I missed you.\n"])
def test_unusable_words_are_dropped_without_asking_for_another_answer(eating, ending):
    (request,) = eating.brain.requests
    eating.send(m.Replied(request["id"], ending))
    assert (eating.brain.requests, eating.chat[1:]) == ([request], [""])
    assert_ate_once(eating)


@pytest.mark.parametrize("interruption", [m.Pat(), m.Say("nice?")])
def test_what_the_owner_does_next_waits_for_the_words(eating, interruption):
    (request,) = eating.brain.requests
    eating.do(interruption)
    eating.brain.silent = False
    eating.answer(request, "[yes] Yum!")
    assert_ate_once(eating)
    assert (eating.chat[1], eating.chat[-1]) == ("Yum!", "Hello!")


def test_a_failed_brain_is_not_asked_about_it_again(eating):
    eating.send(m.BrainFailed("it broke"))
    assert_ate_once(eating)
    assert (len(eating.brain.requests), eating.chips) == (1, ["said yes"])


def test_nor_is_one_that_hung(eating):
    eating.wait(tuning.TURN_DEADLINE_MS + SECOND)
    assert sum(it["prompt"].endswith("starving\nkid:") for it in eating.brain.requests) == 1
    assert_ate_once(eating)


def test_the_meal_outlasts_a_page_that_dies(eating):
    eating.wait(SECOND)
    eating.open()
    assert_ate_once(eating)


def test_other_news_in_a_dropped_turn_is_still_answered(sam):
    sam.brain.silent = True
    sam.do(m.SwitchLights())
    sam.offer("apple")
    stream(sam, " [yes]")
    sam.send(m.BrainFailed("it broke"))
    assert sam.brain.prompt.endswith("* lights off\nkid:")


@pytest.mark.parametrize(("item", "asleep"), [("hop", False), ("apple", True)])
def test_a_game_or_a_waking_waits_for_the_words(sam, item, asleep):
    sam.set(asleep=asleep, energy=30)
    sam.brain.silent = True
    sam.offer(item)
    stream(sam, " [yes] All")
    assert sam.session.offer
    sam.answer(sam.brain.requests[-1], "[yes] All right!")
    assert (sam.chat[-1], sam.chips, sam.pet.asleep) == ("All right!", ["said yes"], False)


def test_a_yes_to_a_message_feeds_nobody(sam):
    sam.brain.silent = True
    sam.offer("apple")
    sam.say("is it raining?")
    stream(sam, " [yes]")
    assert sam.cues("eat") == []
