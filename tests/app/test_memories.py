"""What the pet remembers, and the owner's power over it."""

import pytest

from pypet.app import messages as m
from pypet.app import save
from pypet.content import tuning
from pypet.sim.memory.filing import standing
from pypet.sim.memory.plans import plans
from pypet.sim.state import Memory
from tests.support.scripted import DAY


def texts(memories):
    return [memory.text for memory in memories]


def recalled(sam, question, topic):
    sam.say(question, f"[recall:{topic}]", "I know!")
    return sam.brain.prompt.splitlines()[-2].replace(" (today)", "")


def test_the_pet_keeps_the_owners_own_words_for_weeks(sam):
    sam.say("my dog is called Rex", "[remember:dog] Rex!")
    assert sam.chips == ["saved a memory: dog"]
    sam.away(20 * DAY)
    sam.set(asleep=False, energy=80)
    assert recalled(sam, "what is my dog's name?", "dog") == (
        "memory: dog = my dog is called Rex (2 weeks ago)"
    )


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
    assert texts(standing(sam.home)) == ["i have a cat", "sorry, a wolf"]
    assert "dog" not in recalled(sam, "my dog?", "pet").partition("memory:")[2]
    assert texts(sam.home.memories) == ["i have a cat", "i have a dog", "sorry, a wolf"]
    sam.do(m.ReinstateMemory(1))
    assert "i have a dog" in recalled(sam, "my dog?", "pet")


def test_a_vague_topic_neither_replaces_nor_recalls_imported_memories(sam):
    sam.home.memories = [Memory("", "Sam keeps bees", 900)]
    sam.say("no, it was Tuesday", "[correct:that] Oh!")
    assert standing(sam.home)[0].text == "Sam keeps bees"
    assert recalled(sam, "who?", "them") == "memory: nothing"


def fill(sam, count, text="fact{}"):
    for number in range(count):
        sam.home.history.last_id += 1
        sam.home.memories.append(Memory("fact", text.format(number), sam.home.history.last_id))


def test_the_first_of_2000_memories_is_still_recalled_and_none_is_kept_twice(sam):
    sam.say("i am allergic to peanuts", "[remember:allergy] Oh.")
    fill(sam, 1999)
    sam.say("fact7", "[remember:fact] Oh.")
    sam.reload()
    assert len(sam.home.memories) == 2000
    assert recalled(sam, "any allergies?", "allergy").endswith("= i am allergic to peanuts")


def test_at_the_limit_the_owner_is_asked_which_memory_to_let_go(sam):
    fill(sam, 2000)
    before = texts(sam.home.memories)
    sam.say("my dog is called Rex", "[remember:dog] Rex!")
    assert (texts(sam.home.memories), sam.lines[-1].speaker) == (before, "app")
    assert "memory is full" in sam.chat[-1]
    sam.reload()
    sam.do(m.ForgetMemory(5))
    assert texts(sam.home.memories) == [*before[:5], *before[6:], "my dog is called Rex"]
    assert sam.chips == ["saved a memory: dog"]
    sam.do(m.UndoForgetting())
    assert texts(sam.home.memories) == before


def test_very_long_memories_fill_up_before_the_save_is_too_large_to_open(sam):
    fill(sam, 399, "{}" + "猫" * 496)
    for number in range(5):
        sam.say(f"{number}" + "犬" * 499, "[remember:dog] Oh.")
    assert "memory is full" in sam.chat[-1]
    assert len(save.write(sam.home)) < tuning.MAX_SAVE_BYTES / 3


def test_a_saved_memory_and_a_new_name_are_each_undone_from_their_chip(sam):
    sam.say("i have a dog", "[remember:pet] A dog!")
    sam.say("i have a wolf", "[correct:pet] A wolf!")
    sam.do(m.TakeBack(sam.lines[-1].chips[0].id))
    assert (texts(standing(sam.home)), sam.chips) == (["i have a dog"], [])
    assert recalled(sam, "a wolf?", "wolf").count("wolf") == 0
    sam.say("i'm zonko", "[owner: zonko] Hello {you}!")
    undo = m.TakeBack(sam.lines[-1].chips[0].id)
    sam.do(undo)
    assert sam.home.owner == "Sam"
    assert "no longer" in sam.refused(undo)


def test_a_topic_can_be_edited(sam):
    sam.say("Tom is eleven", "[remember:number] Oh.")
    sam.do(m.EditMemory(0, "Tom is eleven", "son"))
    assert recalled(sam, "my son?", "son") == "memory: son = Tom is eleven"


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


@pytest.mark.parametrize("reply", ["[remember:exam] Good luck!", "Good luck!"])
def test_tomorrow_does_not_stay_tomorrow(sam, reply):
    sam.say("my exam is tomorrow", reply)
    assert recalled(sam, "when is my exam?", "exam") == "memory: exam = my exam (plan, tomorrow)"
    sam.away(4 * DAY)
    sam.set(asleep=False, energy=80)
    sam.do(m.Tick())
    assert (
        recalled(sam, "when is my exam?", "exam") == "memory: exam = my exam (plan, last Saturday)"
    )
    assert [(str(day), it.text) for day, it in plans(sam.home, sam.zone)] == [
        ("2027-03-06", "my exam is tomorrow")
    ]
