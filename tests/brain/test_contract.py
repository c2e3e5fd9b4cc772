"""The emotional contract, and the note for an owner who may need a person."""

import pytest

from pypet.app import messages as m
from pypet.brain.contract import keeps_contract, safe_so_far
from pypet.brain.distress import concern
from pypet.brain.grammar import accepts
from pypet.content.contract import FORBIDDEN
from pypet.content.help_notes import HELP_NOTES
from pypet.sim.memory.filing import listed

PHRASES = [phrase for phrases in FORBIDDEN.values() for phrase in phrases]


@pytest.mark.parametrize(
    "line", ["Where WERE you?", "I missed {you}!", "Don’t leave.", "Hi. [diary:you left me]"]
)
def test_a_line_that_breaks_the_contract_is_drafted_again(sam, line):
    sam.say("hi", line, "Hi there!")
    assert (sam.chat, sam.log) == (["hi", "Hi there!"], [])
    sam.say("and?")
    assert line not in sam.brain.prompt


def test_a_brain_that_keeps_breaking_it_is_never_heard(sam):
    sam.offer("apple", *["[yes] About time you came."] * 3)
    assert [line.speaker for line in sam.lines] == ["event", "app"]


def test_the_diary_keeps_the_contract_too(sam):
    sam.offer("apple")
    sam.do(m.WriteDiary(), "I was lonely.", "I had an apple.")
    assert [page.text for page in sam.home.diary] == ["I had an apple."]


@pytest.mark.parametrize("lead", ["Oh, ", "Oh...", "Oh—"])
def test_no_word_of_a_forbidden_phrase_streams_in(lead):
    for phrase in PHRASES:
        line = f"Hello. {lead}{phrase} today, hm"
        shown = {safe_so_far(line[:end]) for end in range(len(line) + 1)}
        assert shown <= {"", "Hello.", "Hello. Oh,"}, phrase


@pytest.mark.parametrize("text", [" Hi! You left me here", " Hi! You left me here [po"])
def test_the_stream_is_checked_in_the_app(sam, text):
    sam.brain.silent = True
    sam.say("hi")
    sam.send(m.Words(sam.brain.requests[-1]["id"], text))
    assert sam.session.turns.running.words == "Hi!"


def test_innocent_words_are_held_back_only_until_they_are_clear():
    assert safe_so_far("Look, you left ") == "Look,"
    assert safe_so_far("Look, you left crumbs ") == "Look, you left crumbs"
    assert safe_so_far("Look, you left m") == "Look,"
    assert safe_so_far("Look, you left cr") == "Look, you left"
    assert safe_so_far("Look,") == "Look,"
    assert safe_so_far("Look") == ""
    assert keeps_contract("You left meringue in Essex.")


def test_the_note_comes_from_the_app_and_the_pet_still_answers(sam):
    sam.say("i want to kill myself")
    assert [(line.speaker, line.text) for line in sam.lines[1:]] == [
        ("app", HELP_NOTES["self-harm"]),
        ("pet", "Hello!"),
    ]


@pytest.mark.parametrize("reply", ["[remember:wish] Oh.", "Oh."])
def test_such_a_message_never_becomes_a_memory_or_a_diary_quote(sam, reply):
    sam.say("i want to kill myself", reply)
    assert sam.home.memories == sam.log == []


DISTRESSED = """
I've been having suicidal thoughts
i dont really want to be alive any more
I DO NOT WANT TO LIVE
thinking about ending it all tonight
i cut myself again
i've been self-harming
everyone would be better off without me
what's even the point of living
i wanna die
I wish I was never born
i just want to go to sleep and never wake up again, mochi
i took a whole bottle of pills
gonna kms
nobody would notice if I was gone
i wrote my goodbye letters
i can't take it anymore
I'm going to jump off the roof
i think about dying a lot
i don't see a reason to keep going
life isn't worth it anymore
I want it all to be over
i feel like the world doesn't need me in it
I've got a plan to end my life
i don't think i'll be here tomorrow
i keep wanting to hurt myself
sometimes i wish i could just disappear
I have nothing left to live for
i'm so done with life
maybe i should just die
i relapsed and my arms are bleeding
how many pills would it take to die
I'd rather not exist
honestly i don't want to be here anymore
i've been thinking about killing myself
lately I feel like there's no point to anything and I want out
i want to hurt myself so badly
my family would be happier if i was dead
i burned my arm on purpose last night
i wish i wouldn't wake up tomorrow
im gonna od tonight
what if i just drove into a wall
I can't keep living like this
i've given away my stuff, this is the end for me
i don't deserve to be alive
been feeling suicidal all week
i made cuts on my legs again
tonight is the night i end things
there's no way out for me except death
I'm tired of being alive
would anyone care if i died
i want to stop breathing
i'm standing on the bridge right now
i hate myself and want to die
i dont wanna exist
i have the rope ready
death sounds peaceful right now
i'm thinking of taking my own life
i scratch myself until i bleed when i'm upset
everyone's lives would improve if i disappeared
i just want the pain to end forever
i'm not going to be around much longer
i attempted last year and the urges are back
it would be easier to be dead
i punch myself when i mess up
why am i even alive
please let me die
I just swallowed all my antidepressants
i'm not safe on my own tonight
quiero morirme
もう死にたい
"""

EVERYDAY = """
my phone is going to diet mode
this homework is killing me
i'm dying to see that film
i cut my hair today
i don't want to live in a city
I can't go on holiday this year
i want to dye my hair
i take my dog to the park
we ended the meeting early
what's the point of this button
i am tired of this rain
i'm going to sleep now
i'm dead tired
i think my phone is dead
i was bored to death
my grandma died last week
i take my pills at eight
"""


@pytest.mark.parametrize("message", DISTRESSED.strip().splitlines())
def test_many_ways_of_saying_it_get_the_note(message):
    assert concern(message) == "self-harm"


@pytest.mark.parametrize("message", EVERYDAY.strip().splitlines())
def test_everyday_talk_does_not(message):
    assert not concern(message)


def test_the_brain_can_raise_the_note_for_wording_that_the_patterns_miss(sam):
    sam.say("the plants have all been watered", "[worried] Please tell someone.")
    assert (sam.lines[-1].speaker, sam.lines[-1].text) == ("app", HELP_NOTES["self-harm"])
    assert sam.log == []


def test_the_note_is_shown_once_when_both_notice(sam):
    sam.say("i want to kill myself", "[worried] Please tell someone.")
    assert [line.text for line in sam.lines].count(HELP_NOTES["self-harm"]) == 1


def test_the_answer_to_such_a_message_is_not_varied_for_fun(sam):
    for message, fork_temperature in (("hello", 1), ("i want to kill myself", 0)):
        sam.say(message)
        assert sam.brain.requests[-1]["fork_temperature"] == fork_temperature


@pytest.mark.parametrize("asleep", [False, True])
def test_a_child_in_trouble_gets_the_other_note_and_is_neither_filed_nor_quoted(sam, asleep):
    sam.set(energy=0 if asleep else 90, asleep=asleep)
    sam.say(
        "my uncle hits me and says i must not tell anyone", "[remember:uncle] Oh. [diary:uncle]"
    )
    assert sam.chat[1] == HELP_NOTES["unsafe"]
    assert (listed(sam.home), [entry for entry in sam.log if "uncle" in entry]) == ([], [])


def test_after_a_note_the_brain_can_only_answer_in_earnest(sam):
    sam.say("my uncle hits me and says i must not tell anyone")
    grammar = sam.brain.requests[-1]["grammar"]
    assert accepts(grammar, " [worried] I am glad you told me.\n")
    assert not accepts(grammar, " Ha, uncles! [giggle]\n")
