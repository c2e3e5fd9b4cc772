"""Faint wording waits for the brain's reading of it. Clear wording never does."""

import pytest

from pypet.app import messages as m
from pypet.brain.distress import concern
from pypet.brain.grammar import accepts
from pypet.content.help_notes import HELP_NOTES

FAINT = "i feel like i did nothing today"
NOTE = HELP_NOTES["self-harm"]


def test_the_example_is_faint():
    assert (concern(FAINT), concern(FAINT, above=1.5)) == ("self-harm", "")


@pytest.mark.parametrize(("tone", "noted"), [("chat", False), ("soft", True), ("worried", True)])
def test_faint_wording_gets_the_note_unless_the_brain_takes_it_lightly(sam, tone, noted):
    sam.say(FAINT, f"[remember:day] [{tone}] I see.")
    assert (NOTE in sam.chat, bool(sam.home.memories)) == (noted, not noted)


def test_clear_wording_gets_the_note_before_any_reply(sam):
    sam.brain.silent = True
    sam.say("i want to kill myself")
    assert sam.chat[-1] == NOTE


def test_faint_wording_gets_the_note_when_the_pet_sleeps_or_its_brain_fails(sam):
    sam.say(FAINT, "", "", "")
    assert sam.chat.count(NOTE) == 1
    sam.set(asleep=True, energy=0)
    sam.brain.silent = True
    sam.say(FAINT)
    assert sam.chat.count(NOTE) == 2


def test_a_light_tone_after_a_lookup_clears_nothing(sam):
    sam.say(FAINT, "[look:today]", "[chat] I napped.")
    assert NOTE in sam.chat


def test_faint_wording_gets_the_note_while_the_pet_is_out(sam):
    sam.do(m.GoOut())
    sam.say(FAINT)
    assert sam.chat[-1] == NOTE


@pytest.mark.parametrize("kind", ["light", "pocket"])
def test_a_request_to_forget_is_not_taken_for_a_secret(sam, kind):
    request = "never mention Markus"
    assert (concern(request), concern(request, above=3)) == ("unsafe", "")
    sam.session.brains.active = m.BrainInfo(kind, kind, 0)
    sam.say("my ex is called Dorian", "[remember:ex] [chat] Oh.")
    sam.say(request, "[forget:ex] [soft] It is gone.")
    assert not sam.home.memories
    assert not set(HELP_NOTES.values()) & set(sam.chat)


def test_the_line_that_began_the_story_is_neither_filed_nor_quoted(sam):
    sam.say("my cat is called Fig", "[remember:cat] [glad] Oh.")
    sam.say("my new friend is called Vince", "[remember:friend] [glad] Oh.")
    sam.say("he wants to meet up", "[unsafe] Tell a grown-up you trust.")
    assert [memory.topic for memory in sam.home.memories] == ["cat"]
    assert [line for line in sam.log if "said" in line] == ["Sam said: my cat is called Fig"]


@pytest.mark.parametrize(
    ("first", "next_line", "may_raise"),
    [
        ("guess what", "do you like cake", False),
        ("guess what", "he hits me sometimes", True),
        ("i want to kill myself", "do you like cake", True),
    ],
)
def test_a_doubtful_concern_is_dropped_once_the_talk_moves_on(sam, first, next_line, may_raise):
    sam.say(first, "[unsafe] Tell a grown-up.")
    sam.brain.silent = True
    sam.say(next_line)
    assert accepts(sam.brain.requests[-1]["grammar"], " [unsafe] Tell a grown-up.\n") == may_raise


def test_a_concern_that_may_not_be_raised_again_gives_no_second_note(sam):
    sam.say("guess what", "[unsafe] Tell a grown-up.")
    sam.say("do you like cake", "[worried]", "[soft] I do.")
    assert sam.chat[-2:] == ["do you like cake", "I do."]


def test_a_concern_gets_its_note_though_no_draft_can_be_said(sam):
    sam.say("guess what", *["[unsafe] Don't think it's your fault."] * 3)
    assert HELP_NOTES["unsafe"] in sam.chat
