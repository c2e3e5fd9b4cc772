"""Hatching, offers and the other care buttons."""

import pytest

from pypet.app import messages as m
from pypet.app import play
from pypet.sim.tastes import tastes_of
from tests.support.scripted import DAY, HOUR, MINUTE, Owner


def test_an_egg_hatches_into_a_named_baby_that_speaks():
    sam = Owner()
    sam.open()
    sam.hatch("Nori", "Sam")
    assert (sam.pet.name, sam.pet.stage, sam.home.owner) == ("Nori", "baby", "Sam")
    assert sam.chat == ["Nori hatched!", "Hello!"]
    sam.reload()
    assert (sam.pet.name, sam.home.egg) == ("Nori", None)


def test_an_empty_name_cannot_hatch_the_egg():
    sam = Owner()
    sam.open()
    sam.do(m.GetEgg())
    assert "at least one character" in sam.refused(m.Hatch("  ", "Sam"))


def test_time_in_the_egg_is_not_age():
    sam = Owner()
    sam.open()
    sam.do(m.GetEgg())
    sam.away(3 * DAY)
    sam.do(m.Hatch("Nori"))
    sam.watch(MINUTE)
    assert sam.pet.age_ms == MINUTE


def test_a_warmed_egg_hatches_a_happier_pet():
    cold, warm = Owner(), Owner()
    for sam, touches in ((cold, 0), (warm, 30)):
        sam.open()
        sam.do(m.GetEgg())
        for _ in range(touches):
            sam.do(m.WarmEgg())
        sam.do(m.Hatch("Nori"))
    assert warm.needs[1] == cold.needs[1] + 8


def test_a_colour_and_two_traits_are_drawn_at_hatching():
    pets = []
    for seed in range(40):
        sam = Owner(seed=seed)
        sam.open()
        sam.hatch()
        pets.append(sam.pet)
    assert all(len(set(pet.traits)) == 2 for pet in pets)
    assert len({pet.colour for pet in pets}) == 6
    assert len({trait for pet in pets for trait in pet.traits}) == 8


def test_there_is_one_egg_or_pet_at_a_time(sam):
    assert "no room" in sam.refused(m.GetEgg())
    assert "no egg" in sam.refused(m.Hatch("Twin"))


@pytest.mark.parametrize(
    ("food", "tummy", "fun"),
    [
        ("strawberry", 28, 6),
        ("apple", 28, 0),
        ("carrot", 28, 0),
        ("dumpling", 28, 0),
        ("pudding", 22, 6),
        ("cookie", 22, 6),
    ],
)
def test_each_food_fills_the_tummy_on_a_yes(food, tummy, fun):
    owners = (Owner.with_pet(seed=seed) for seed in range(9))
    sam = next(sam for sam in owners if tastes_of(sam.pet).favourite_food != food)
    sam.set(tummy=10, fun=10)
    sam.offer(food, "[yes] Yum!")
    assert sam.needs[:2] == (10 + tummy, 10 + fun)
    assert sam.cues("offer") == sam.cues("eat") == [food]
    assert sam.chips == ["said yes"]


def test_an_offer_waits_for_the_brain(sam):
    sam.brain.silent = True
    sam.offer("strawberry")
    assert (sam.chat, sam.needs[0]) == (["Sam offered Mochi a strawberry"], 70)
    sam.answer(sam.brain.requests[-1], "[yes] Yum!")
    assert (sam.needs[0], sam.log) == (98, ["ate a strawberry"])


@pytest.mark.parametrize("reply", ["[no] Not now.", "What a nice day."])
def test_a_no_or_no_answer_changes_nothing_and_is_logged(sam, reply):
    sam.offer("apple", reply)
    assert (sam.needs, sam.log) == ((70, 70, 90, 80), ["said no to an apple"])


def test_one_offer_is_open_at_a_time(sam):
    sam.brain.silent = True
    sam.offer("apple")
    assert "still thinking about the apple" in sam.refused(m.Offer("bath"))


def test_an_offer_left_open_is_dropped_when_the_page_closes(sam):
    sam.brain.silent = True
    sam.offer("apple")
    sam.brain.silent = False
    sam.reload()
    sam.say("hi", "[yes] Yum!")
    assert (sam.session.offer, sam.needs[0], sam.log) == (None, 70, [])


def test_a_bath_makes_the_pet_spotless_and_costs_2_fun(sam):
    sam.set(clean=3)
    sam.offer("bath")
    assert (sam.needs, sam.log) == ((70, 68, 90, 100), ["had a bath"])
    assert sam.chat[0] == "Sam offered Mochi a bath"


def test_medicine_cures_and_costs_nothing(sam):
    sam.set(sick=True)
    sam.offer("medicine")
    assert (sam.pet.sick, sam.home.coins, sam.log) == (False, 0, ["took medicine"])
    assert sam.chat[0] == "Sam offered Mochi medicine"


def test_a_healthy_pet_can_take_medicine_to_no_effect(sam):
    sam.offer("medicine", "[yes] If you say so.")
    assert "* offered medicine; well" in sam.brain.prompt
    assert (sam.pet.sick, sam.needs) == (False, (70, 70, 90, 80))


def test_catch_starts_only_on_a_yes(sam):
    sam.offer("catch", "[no] Later.")
    assert (sam.session.game, sam.log) == (None, ["said no to catch"])
    assert sam.chat[0] == "Sam asked Mochi to play catch"
    sam.offer("catch", "[yes] Go!")
    assert sam.session.game.name == "catch"


def test_a_game_gives_8_fun_and_3_a_point_and_takes_8_energy(sam):
    sam.set(fun=10)
    sam.offer("catch")
    play.finish(sam.session, "catch", 5)
    sam.send(m.Tick())
    assert sam.needs[1:3] == (10 + 8 + 3 * 5, 90 - 8)
    assert sam.chat[-2:] == ["Sam played catch with Mochi (score 5)", "Hello!"]


def test_every_pat_adds_4_fun_but_the_line_waits_for_an_answer(sam):
    sam.brain.silent = True
    for _ in range(3):
        sam.do(m.Pat())
    assert (sam.needs[1], len(sam.cues("pat")), sam.chat) == (82, 3, ["Sam patted Mochi"])
    sam.answer(sam.brain.requests[-1], "Hee!")
    sam.do(m.Pat())
    assert sam.chat == ["Sam patted Mochi", "Hee!", "Sam patted Mochi"]


def test_cleaning_removes_all_the_poop_and_adds_10_clean(sam):
    sam.set(poop=3)
    sam.do(m.Sweep())
    assert (sam.pet.poop, sam.needs[3]) == (0, 90)
    assert sam.chat == ["Sam cleaned up the poop", "Hello!"]
    assert "already clean" in sam.refused(m.Sweep())


def test_the_lights_toggle_and_get_a_reaction(sam):
    sam.do(m.SwitchLights(), "Dark!")
    assert sam.home.lights_off
    sam.do(m.SwitchLights(), "Bright!")
    assert not sam.home.lights_off
    assert sam.chat == ["Sam turned off the lights", "Dark!", "Sam turned on the lights", "Bright!"]


@pytest.mark.parametrize(
    "message", [m.Say("hi"), m.Offer("apple"), m.Pat(), m.Sweep(), m.SwitchLights()]
)
def test_without_a_brain_the_pet_dozes_and_its_body_ticks_on(sam, message):
    sam.do(m.DeleteBrains())
    assert "dozing" in sam.refused(message)
    sam.watch(HOUR)
    assert sam.needs == (62, 64, 85, 77)
    assert not [line for line in sam.lines if line.speaker == "pet"]


def test_only_what_the_room_has_can_be_offered(sam):
    assert "cannot be offered" in sam.refused(m.Offer("pizza"))
    assert "no cupcake in the pantry" in sam.refused(m.Offer("cupcake"))
