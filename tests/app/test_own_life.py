"""What the pet finds when it looks around or back, and what it is told of its room."""

import pytest

from pypet.app import messages as m
from pypet.content.items import FINDS, FOODS, GIFTS
from pypet.content.tags import TAGS
from pypet.sim import furnishing, stock
from pypet.sim.history import recording
from tests.support.scripted import DAY, HOUR, Owner


def sees(owner, question, tag):
    owner.set(asleep=False, energy=90)
    owner.say(question, tag, "[chat] Well.")
    asked, answer = owner.brain.prompt.splitlines()[-3:-1]
    assert asked.endswith(f": {tag}")
    return answer.removeprefix("sees: ").split("; ")


@pytest.mark.parametrize("what", TAGS["look_back"].values)
def test_a_pet_that_has_done_nothing_sees_nothing_and_shows_that_it_looked(sam, what):
    assert sees(sam, "well?", f"[look:{what}]") == ["nothing"]
    assert len(sam.chips) == 1


def test_today_has_the_pets_doings_and_nothing_that_the_owner_said(sam):
    sam.offer("apple")
    sam.say("my dog is Rex", "[remember:dog] [glad] Rex! [diary:a dog] [gift:leaf]")
    sam.offer("bath")
    expected = ["ate an apple", "gave {you} a leaf", "had a bath"]
    assert sees(sam, "what did you do?", "[look:today]") == expected


def test_what_was_seen_stays_as_it_was_in_the_thread(sam):
    sees(sam, "have you eaten?", "[look:today]")
    sam.offer("apple")
    sam.reload()
    sam.say("hi")
    assert "sees: nothing" in sam.brain.prompt.splitlines()


def test_a_crowded_day_keeps_what_is_asked_about_and_one_of_each_kind(sam):
    for kind, subjects in (("pooped", [""]), ("bathed", [""]), ("ate", FOODS), ("gave", GIFTS)):
        for subject in subjects:
            recording.record(sam.home, kind, subject)
    recording.prune(sam.home)
    seen = sees(sam, "did you have a strawberry?", "[look:today]")
    assert (seen[:3], len(seen)) == (["pooped", "had a bath", "ate a strawberry"], 8)


def test_yesterday_outlasts_its_diary_page_by_a_day(sam):
    recording.record(sam.home, "found", "key")
    sam.do(m.WriteDiary())
    for found in (True, False):
        sam.away(DAY)
        recording.prune(sam.home)
        assert ("found a key" in sees(sam, "any keys?", "[look:yesterday]")) == found
        assert "found a key" not in sees(sam, "any keys?", "[look:today]")


def test_visitors_are_those_of_two_days_unless_one_is_named(sam):
    recording.record(sam.home, "caller", "Puddle the frog", "Puddle")
    sam.away(DAY)
    recording.record(sam.home, "hosted", "friend")
    sam.offer("apple")
    frog, friend = "Puddle the frog came to call", "had a friend over"
    asked = {"who came?": {frog, friend}, "anyone today?": {friend}, "and yesterday?": {frog}}
    for question, expected in asked.items():
        seen = sees(sam, question, "[look:visitors]")
        assert {it for it in seen if not it.startswith("saw ")} == expected


def test_the_shelf_is_newest_first_and_keeps_an_old_thing_that_is_asked_about(sam):
    sam.home.shelf = list(FINDS)
    assert sees(sam, "what's on your shelf?", "[look:shelf]")[:2] == ["a meteorite", "a telescope"]
    seen = sees(sam, "any socks?", "[look:shelf]")
    assert (seen[-1], len(seen)) == ("a sock", 8)


def test_looking_around_finds_the_room_as_it_is():
    sam = Owner.with_pet(now="2027-07-05 14:00")
    furnishing.gain(sam.home, "teddy")
    sam.home.shelve("key")
    sam.set(poop=1)
    seen = sees(sam, "where is your teddy?", "[look]")
    assert seen[:2] == ["poop on the floor", "a teddy"]
    assert seen[-2:] == ["a key on the shelf", "summer outside"]


@pytest.mark.parametrize("asleep", [False, True])
def test_a_waking_pet_is_told_of_a_new_piece(sam, asleep):
    sam.home.coins = 500
    sam.set(asleep=asleep, energy=40)
    assert "teddy" in stock.in_stock(sam.home, sam.session.moment)
    sam.do(m.Buy("teddy"))
    told = [it["prompt"].splitlines()[-2] for it in sam.brain.requests]
    assert told == ([] if asleep else ["* given a teddy for the room"])


def test_it_remarks_on_a_tapped_piece_once_a_day_and_stays_by_it(sam):
    sam.do(m.UsePiece("plant"), "[chat] Leafy! [walk:left]")
    sam.do(m.UsePiece("plant"))
    (request,) = sam.brain.requests
    assert request["prompt"].splitlines()[-2] == "* used the plant"
    assert (sam.cues("use"), sam.cues("walk")) == (["plant", "plant"], [])


def test_it_is_told_of_a_caller_and_its_keepsake(sam):
    furnishing.gain(sam.home, "tent")
    furnishing.place(sam.home, "tent", furnishing.spot_for(sam.home, "tent"))
    sam.do(m.Switch("lively", on=False))
    for _ in range(200):
        sam.home.room.calls["Bramble"] = 5
        sam.set(tummy=90, clean=90, energy=90, asleep=False)
        sam.watch(HOUR)
        if sam.home.room.calls["Bramble"] > 5 and not sam.pet.asleep:
            break
    told = "* a visitor, Bramble the hedgehog, came in\n* Bramble left a keepsake: the conker\n"
    assert any(told in request["prompt"] for request in sam.brain.requests)


def test_a_question_about_one_deed_is_shown_no_other(sam):
    sam.offer("apple")
    assert sees(sam, "were you poorly?", "[look:today]") == ["nothing"]
    assert sees(sam, "have you been fed?", "[look:today]") == ["ate an apple"]


def test_asked_about_a_food_it_sees_only_that_food(sam):
    sam.set(tummy=30)
    sam.do(m.Offer("carrot"), "[yes] Yum.")
    sam.say("did i give you a cookie earlier?", "[look:today]", "[chat] No.")
    assert sam.brain.prompt.splitlines()[-2] == "sees: nothing"
    sam.say("did you get a carrot earlier?", "[look:yesterday]", "[chat] Yes.")
    assert sam.brain.prompt.splitlines()[-2] == "sees: ate a carrot"


def test_asked_what_it_has_on_it_looks(sam):
    sam.pet.wearing = "scarf"
    sam.say("what are you wearing?", "[chat] A blanket.", "[chat] A scarf.")
    assert sam.brain.prompt.splitlines()[-2] == "sees: wearing a scarf"
    assert sam.chat[-1] == "A scarf."
