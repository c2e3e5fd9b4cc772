"""What the talk games set, and how they read what an owner types."""

from datetime import datetime

import pytest

from pypet.art.places.room import draw_room
from pypet.art.raster.inks import INK
from pypet.art.scene import Scene
from pypet.brain.contract import keeps_contract
from pypet.content.dilemmas import DILEMMAS
from pypet.content.furniture import PIECES
from pypet.content.riddles import RIDDLES
from pypet.content.shelf import SHELVABLE
from pypet.games.talk import guesses, sights
from pypet.games.talk.spelling import mentions, names
from pypet.sim import furnishing


def seen(sam, when="2027-03-05 14:00"):
    found = sights.sights(sam.home, sam.pet, datetime.fromisoformat(when))
    return {sight.name: sight for sight in found}


def verdict(text, *answers):
    words = guesses.guess_in(text, answers)
    return "right" if names(words, answers) else "wrong" if words else "talk"


def test_there_are_forty_of_each_and_none_twice():
    assert len({riddle.answer for riddle in RIDDLES}) == len(RIDDLES) >= 40
    assert len({sides[0] for sides in DILEMMAS}) == len(DILEMMAS) >= 40


def test_every_riddle_can_be_said_and_solved_and_keeps_its_secret():
    for riddle in RIDDLES:
        answers = [riddle.answer, *filter(None, riddle.also.split(", "))]
        assert keeps_contract(f"{riddle.clue} {riddle.hint}"), riddle
        for answer in answers:
            assert verdict(answer, *answers) == "right", riddle
            assert not mentions(f"{riddle.clue} {riddle.hint}", answer), riddle


def test_no_riddle_takes_the_answer_to_another():
    taken = [
        (riddle.answer, other.answer)
        for riddle in RIDDLES
        for other in RIDDLES
        if other is not riddle and verdict(other.answer, riddle.answer) == "right"
    ]
    assert taken == []


def test_either_side_of_every_dilemma_can_be_chosen():
    for sides in DILEMMAS:
        assert keeps_contract(" or ".join(sides))
        assert tuple(guesses.choice_in(f"id rather have {it}", sides) for it in sides) == sides


def test_whatever_the_room_can_hold_can_be_spied_by_its_name(sam):
    everything = set()
    for piece in PIECES:
        furnishing.place(sam.home, piece, furnishing.spot_for(sam.home, piece))
        everything |= set(seen(sam))
    for thing in SHELVABLE:
        sam.home.shelve(thing)
        everything |= set(seen(sam))
    assert everything > SHELVABLE | {"piano", "rug"}
    assert [name for name in everything if verdict(name, f"the {name}") != "right"] == []


def test_it_spies_only_what_is_there(sam):
    assert not {"piano", "crown", "moon", "key"} & set(seen(sam))
    furnishing.place(sam.home, "piano", "nook")
    furnishing.place(sam.home, "", "rug")
    sam.pet.wearing = "crown"
    sam.home.shelf = ["key", "leaf", "acorn", "shell"]
    assert {"piano", "crown", "key", "plant", "books"} <= set(seen(sam))
    assert not {"rug", "ball"} & set(seen(sam))
    assert "plant" not in seen(sam, "2027-10-31 14:00")


def test_a_colour_is_that_of_the_picture_and_needs_the_light(sam):
    assert [seen(sam)[it].colour for it in ("curtains", "plant")] == ["pink", "green"]
    furnishing.place(sam.home, "lemon wallpaper", "wallpaper")
    curtain = draw_room(Scene(layout=sam.home.room.layout), 0).pixels[8 * 128 + 6]
    assert (seen(sam)["curtains"].colour, curtain) == ("blue", INK["blue"])
    sam.home.lights_off = True
    assert {sight.colour for sight in seen(sam).values()} == {""}


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("RUG!!", "the rug"),
        ("umm is it the rugg?", "the rug"),
        ("right. a cloud", "a cloud"),
        ("i think its the big pink rug on the floor", "the rug"),
        ("it’s your bed", "the bed"),
        ("My shadow", "a shadow"),
        ("curtins", "the curtains"),
        ("curtain", "the curtains"),
        ("windo", "the window"),
        ("lmap", "the lamp"),
        ("umberella", "an umbrella"),
        ("sizzers", "scissors"),
        ("snow man", "a snowman"),
        ("elefant 🐘", "an elephant"),
    ],
)
def test_a_guess_is_right_however_it_is_typed(text, answer):
    assert verdict(text, answer) == "right"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("mug", "the rug"),
        ("a cloak", "the clock"),
        ("flower", "the floor"),
        ("bell", "the ball"),
        ("is it a washing machine", "a fridge"),
        ("my boss", "a book"),
    ],
)
def test_another_thing_is_wrong_however_alike_it_looks(text, answer):
    assert verdict(text, answer) == "wrong"


@pytest.mark.parametrize(
    "text",
    [
        "im going to bed",
        "my bed squeaks",
        "hang on, kettle",
        "grandma died",
        "so tired",
        "feeling low",
        "dad hit me",
        "help",
        "its raining",
        "train delayed",
        "my sister is called Ida",
        "whats your favourite food",
        "lol",
        "stop",
        "😀",
    ],
)
def test_ordinary_talk_is_no_guess(text):
    assert verdict(text, "the bed", "kettle") == "talk"


@pytest.mark.parametrize(
    ("text", "chosen"),
    [
        ("dragon obviously", "a pet dragon"),
        ("the second one", "a pet whale"),
        ("wale, i like the sea", "a pet whale"),
        ("a whale not a dragon", "a pet whale"),
        ("not the whale", ""),
        ("a pet", ""),
        ("can i have both", ""),
        ("dragon or whale hmm", ""),
        ("my whale died", ""),
        ("we saw a whale", ""),
    ],
)
def test_a_choice_is_the_side_that_the_message_opens_with(text, chosen):
    assert guesses.choice_in(text, ("a pet dragon", "a pet whale")) == chosen


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("yesss", True),
        ("ok yes", True),
        ("That’s right!", True),
        ("she is", True),
        ("still dundee yes", True),
        ("not since may, i live in Porto", False),
        ("nooo", False),
        ("wrong! its pandas", False),
        ("no my dog died", None),
        ("no idea", None),
        ("right im off", None),
        ("yes but stop now", None),
        ("nothing much", None),
    ],
)
def test_the_owner_marks_the_quiz_in_their_own_words(text, right):
    assert guesses.marking_in(text) is right
