"""Faint wording waits for the brain's reading of it. Clear wording never does."""

import pytest

from pypet.brain.distress import concern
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
