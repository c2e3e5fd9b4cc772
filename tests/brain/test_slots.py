"""Names and numbers that a brain would miscopy come back exactly."""

import pytest

from pypet.brain.slots import Slots


@pytest.mark.parametrize(
    ("name", "slot"),
    [
        *((name, "{word1}") for name in ("Zoë", "Иван Петров", "美咲", "क्षितिज", "ليلى", "น้ำฝน")),
        ("004471", "{number1}"),
    ],
)
def test_the_brain_reads_a_slot_and_the_owner_gets_the_text(sam, name, slot):
    sam.say(f"it is “{name}”, you know", f"[remember:it] [chat] So it is {slot}.")
    assert f"“{slot}”" in sam.brain.prompt
    assert sam.chat[-1] == f"So it is {name}."


def test_an_owner_can_take_a_name_in_any_script(sam):
    sam.say("call me Łucja", "[owner: {word1}] [glad] Hello, {you}!")
    assert sam.chat[-1] == "Hello, Łucja!"


def test_slots_keep_their_numbers_as_the_text_grows():
    assert Slots().hide("Zoë, 1234") == "{word1}, {number1}"
    assert Slots().hide("Zoë, 1234. Åsa and Zoë") == "{word1}, {number1}. {word2} and {word1}"


def test_english_words_and_emoji_stay_readable():
    assert Slots().hide("my fiancé 🎉 is 32") == "my fiance 🎉 is 32"


def test_a_slot_that_stands_for_nothing_is_never_shown(sam):
    sam.say("hello", "[chat] Hello {word3} there.")
    assert sam.chat[-1] == "Hello there."


def test_a_brain_that_cannot_copy_quotes_a_memory_by_its_slot(sam):
    sam.say("my dog (a pug) is called Bertie", "[remember:dog] [chat] Noted.")
    sam.say("my dog?", "[recall:dog]", '[chat] Your {topic}: you told me, "{text}".')
    assert sam.chat[-1] == 'Your dog: you told me, "my dog (a pug) is called Bertie".'
