"""What the pet remembers, and the owner's power over it."""

import pytest

from pypet.app import messages as m
from pypet.sim.state import Memory
from tests.support.scripted import DAY


def recalled(sam, question, topic):
    sam.say(question, f"[recall:{topic}]", "I know!")
    return sam.brain.prompt.splitlines()[-2]


def test_the_pet_keeps_the_owners_own_words_for_weeks(sam):
    sam.say("my dog is called Rex", "[remember:dog] Rex!")
    assert sam.chips == ["saved a memory: dog"]
    sam.away(20 * DAY)
    sam.set(asleep=False, energy=80)
    assert recalled(sam, "what is my dog's name?", "dog") == "memory: dog = my dog is called Rex"


@pytest.mark.parametrize(
    ("question", "topic", "found"),
    [
        ("what's my mom called?", "mom", "mum = my mum is Ada"),
        ("which color do I like best?", "favorite color", "favourite colour = i love teal"),
        ("what do I do?", "work", "job = i'm a nurse"),
        ("do I have a boat?", "boat", "nothing"),
        ("who do I cook for on Sundays?", "parents", "mum = my mum is Ada"),
        ("what is my favourite boat called?", "favourite boat", "nothing"),
    ],
)
def test_a_question_in_other_words_finds_its_memory_and_no_other(sam, question, topic, found):
    sam.say("my mum is Ada", "[remember:mum] Ada!")
    sam.say("i love teal", "[remember:favourite colour] Teal!")
    sam.say("i'm a nurse", "[remember:job] Ooh.")
    assert recalled(sam, question, topic) == f"memory: {found}"


def test_a_memory_on_the_same_theme_is_found_unless_a_closer_one_is(sam):
    sam.say("i play the cello", "[remember:cello] Ooh.")
    assert recalled(sam, "which instrument?", "instrument") == "memory: cello = i play the cello"
    sam.say("harp, too", "[remember:instrument] Ooh.")
    assert recalled(sam, "which instrument?", "instrument") == "memory: instrument = harp, too"


def test_a_remark_that_was_never_filed_is_found_in_the_chat(sam):
    sam.say("i play the tuba on fridays", "The tuba!")
    assert sam.home.memories == []
    found = recalled(sam, "what do I play?", "instrument")
    assert found == "memory: play = i play the tuba on fridays"


def test_a_filed_memory_outranks_a_remark(sam):
    sam.say("i have a dog called Max", "[remember:dog] Max!")
    sam.say("i saw a dog", "A dog!")
    assert recalled(sam, "who is my dog?", "dog") == "memory: dog = i have a dog called Max"


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        ("do i like the tuba", "Hmm."),
        ("my tuba is nice, right?", "Hmm."),
        ("the tuba is a brass thing", "Hmm."),
        ("i gave away my tuba, i won't need it", "[worried] I'm right here."),
        ("my tuba is gone and i want to kill myself", "I'm right here."),
    ],
)
def test_questions_trivia_and_dark_moments_are_not_recalled_from_the_chat(sam, message, reply):
    sam.say(message, reply)
    assert recalled(sam, "what about my tuba?", "tuba") == "memory: nothing"


def test_a_deleted_memory_does_not_come_back_from_the_chat(sam):
    sam.say("i play the tuba", "[remember:instrument] The tuba!")
    sam.do(m.ForgetMemory(0))
    assert recalled(sam, "what do I play?", "instrument") == "memory: nothing"


def test_a_correction_replaces_its_topic_and_a_second_fact_does_not(sam):
    sam.say("i have a cat", "[remember:pet] A cat!")
    sam.say("i have a dog", "[remember:pet] A dog!")
    sam.say("sorry, a wolf", "[correct:pet] A wolf!")
    assert [memory.text for memory in sam.home.memories] == ["i have a cat", "sorry, a wolf"]


def test_a_vague_topic_neither_replaces_nor_recalls_imported_memories(sam):
    sam.home.memories = [Memory("", "Sam keeps bees")]
    sam.say("no, it was Tuesday", "[correct:that] Oh!")
    assert sam.home.memories[0].text == "Sam keeps bees"
    assert recalled(sam, "who?", "you") == "memory: nothing"


def test_the_newest_60_memories_are_kept_each_once(sam):
    for number in [*range(62), 61]:
        sam.say(f"fact{number}", "[remember:fact] Oh.")
    assert [memory.text for memory in sam.home.memories] == [f"fact{n}" for n in range(2, 62)]


def test_a_memory_needs_something_that_the_owner_said(sam):
    sam.do(m.Pat(), "[remember:dog] You have a dog!")
    assert sam.home.memories == []


def test_an_edited_memory_leaves_no_trace_of_the_old_one(sam):
    sam.say("my dog is called Rex", "[remember:dog] Rex!")
    sam.do(m.EditMemory(0, "my dog is called Max"))
    assert recalled(sam, "my dog?", "dog") == "memory: dog = my dog is called Max"
    assert "Rex" not in sam.brain.prompt


def test_a_deleted_memory_is_gone_from_the_pets_mind(sam):
    sam.say("my dog is called Rex", "[remember:dog] Rex!")
    sam.do(m.ForgetMemory(0))
    assert "no longer there" in sam.refused(m.ForgetMemory(0))
    sam.reload()
    assert recalled(sam, "my dog?", "dog") == "memory: nothing"
    assert "Rex" not in sam.brain.prompt


def test_a_chip_shows_names_and_never_their_slots(sam):
    sam.say("i bought you a ball", "[remember:{me} ball] Ooh!")
    assert sam.chips == ["saved a memory: Mochi ball"]
    sam.say("what did i buy?", "[recall:{me} ball]", "A ball!")
    assert sam.chips == ["searched its memories: Mochi ball"]


def test_the_pet_takes_a_new_name_for_its_owner_only_from_their_message(sam):
    sam.say("call me mary ann", "[owner: mary ann] Hello {you}!")
    assert (sam.home.owner, sam.chat[-1]) == ("Mary Ann", "Hello Mary Ann!")
    sam.say("nice day", "[owner:Boss] Hello {you}!")
    assert sam.home.owner == "Mary Ann"
