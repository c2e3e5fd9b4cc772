"""Turns: when the brain is asked, which answers count, and what a reply does."""

from itertools import pairwise

import pytest

from pypet.app import messages as m
from pypet.content.items import FINDS, GIFTS
from tests.support.scripted import HOUR, MINUTE, SECOND, Owner, kind_of


def idle_gaps(sam, ms, *, watched=False):
    times = []
    for second in range(ms // SECOND):
        asked = len(sam.brain.requests)
        if watched:
            sam.send(m.Presence())
        sam.wait(SECOND)
        times += [second] * (len(sam.brain.requests) - asked)
    return [later - earlier for earlier, later in pairwise(times)]


def test_a_lively_pet_has_an_idle_turn_every_8_to_20_seconds_while_its_owner_is_there(sam):
    gaps = idle_gaps(sam, 20 * MINUTE, watched=True)
    assert 8 <= min(gaps) <= 9
    assert max(gaps) == 20


def test_left_alone_it_waits_ever_longer_up_to_2_minutes(sam):
    gaps = idle_gaps(sam, 20 * MINUTE)
    assert gaps[0] <= 20
    assert gaps[1:] == sorted(gaps[1:])
    assert set(gaps[5:]) == {120}


@pytest.mark.parametrize("sign", [m.Presence(), m.Visibility(True), m.Wear("")])
def test_any_sign_of_the_owner_ends_the_lull(sam, sign):
    sam.wait(10 * MINUTE)
    sam.brain.requests.clear()
    while not sam.brain.requests:
        sam.wait(SECOND)
    sam.brain.requests.clear()
    sam.wait(30 * SECOND)
    sam.do(sign)
    sam.wait(7 * SECOND)
    assert sam.brain.requests == []
    sam.wait(SECOND)
    assert len(sam.brain.requests) == 1


def test_a_calm_pet_has_one_every_2_to_4_minutes(sam):
    sam.do(m.Switch("lively", False))
    gaps = idle_gaps(sam, 28 * MINUTE)
    assert 120 <= min(gaps) < max(gaps) <= 240


def test_a_sleeping_pet_dreams_every_3_to_6_minutes(sam):
    sam.set(energy=10, asleep=True)
    gaps = idle_gaps(sam, 40 * MINUTE)
    assert 180 <= min(gaps) < max(gaps) <= 360
    assert {kind_of(request) for request in sam.brain.requests} == {"dream"}


@pytest.mark.parametrize("busy", [m.Visibility(False), m.Offer("echo")])
def test_there_are_no_idle_turns_in_a_hidden_tab_or_a_game(sam, busy):
    sam.do(busy)
    sam.brain.requests.clear()
    sam.wait(MINUTE)
    assert sam.brain.requests == []


def test_silent_fidgets_never_push_the_conversation_out_of_the_chat(sam):
    sam.say("hi")
    sam.wait(2 * MINUTE)
    assert sam.chat == ["hi", "Hello!", ""]
    assert sam.lines[-1].doing == ("smiles",)


def test_a_message_replaces_an_idle_turn(sam):
    sam.brain.silent = True
    sam.wait(20 * SECOND)
    (idle,) = sam.brain.requests
    sam.say("hi")
    sam.answer(idle, "La la.")
    sam.answer(sam.brain.requests[-1], "Hi!")
    assert sam.chat == ["hi", "Hi!"]


def test_a_new_event_makes_the_brain_think_again_but_only_twice_in_a_row(sam):
    sam.brain.silent = True
    for _ in range(4):
        sam.do(m.SwitchLights())
    first, second, third = sam.brain.requests
    assert third["prompt"].endswith("* lights off\n* lights on\n* lights off\nkid:")
    for request, line in ((first, "1"), (second, "2"), (third, "3")):
        sam.answer(request, line)
    assert sam.chat[4:] == ["3"]
    assert sam.brain.prompt.endswith("kid: 3\n* lights on\nkid:")


def test_a_collapse_always_discards_the_reply_under_way(sam):
    sam.set(energy=6)
    sam.watch(4 * MINUTE)
    sam.brain.silent = True
    for text in ("one", "two", "three"):
        sam.say(text)
    stale = sam.brain.requests[-1]
    sam.watch(MINUTE)
    sam.answer(stale, "Wide awake! [dance]")
    assert "Wide awake!" not in sam.chat
    assert kind_of(sam.brain.requests[-1]) == "dream"


def test_a_reply_counts_once(sam):
    sam.set(tummy=10)
    sam.offer("apple")
    sam.answer(sam.brain.requests[-1], "[yes] Again!")
    assert sam.needs[0] == 38


def test_a_late_yes_never_accepts_a_later_offer(sam):
    sam.brain.silent = True
    sam.offer("apple")
    about_the_apple = sam.brain.requests[-1]
    sam.do(m.Pat())
    sam.answer(sam.brain.requests[-1], "[no] No.")
    sam.offer("bath")
    sam.answer(about_the_apple, "[yes] Yum!")
    assert (sam.needs[0], sam.needs[3], sam.session.offer.subject) == (70, 80, "bath")


def test_a_yes_to_a_message_does_not_accept_the_open_offer(sam):
    sam.brain.silent = True
    sam.offer("apple")
    sam.say("is it raining?")
    sam.answer(sam.brain.requests[-1], "[yes] It is.")
    assert sam.needs[0] == 70
    sam.answer(sam.brain.requests[-1], "[yes] Yum!")
    assert sam.needs[0] == 98


def test_a_garbled_reply_is_a_fault_and_not_a_refusal(sam):
    sam.offer("apple", "[[", "", "[what]")
    assert (sam.lines[-1].speaker, sam.log, sam.session.offer) == ("app", [], None)
    sam.offer("apple", "[[", "[yes] Yum!")
    assert sam.log == ["ate an apple"]


def test_a_reply_that_ran_out_of_tokens_keeps_its_whole_sentences(sam):
    sam.brain.silent = True
    sam.say("hi")
    sam.send(m.Replied(sam.brain.requests[-1]["id"], " Hello! I was just thinking that"))
    assert sam.chat[-1] == "Hello!"


def test_words_stream_in_whole_and_without_tags(sam):
    sam.brain.silent = True
    sam.say("hi")
    shown = []
    for text in (" Hel", " Hello {yo", " Hello {you}, good da", " Hello {you}, good day now [gig"):
        sam.send(m.Words(sam.brain.requests[-1]["id"], text))
        shown.append(sam.session.turns.running.words)
    assert shown == ["", "", "Hello Sam, good", "Hello Sam, good day now"]


def test_tags_become_actions_and_chips(sam):
    sam.say("hi", "Hi {you}, it's {me}! [giggle] [walk:left] [want:bath] [gift:acorn]")
    line = sam.lines[-1]
    assert line.text == "Hi Sam, it's Mochi!"
    assert line.doing == ("giggles", "toddles left", "fancies a bath")
    assert (sam.chips, sam.home.shelf) == (["gave you an acorn"], ["acorn"])


def test_the_shelf_keeps_the_newest_24_things(sam):
    sam.home.shelf = list(FINDS)[:24]
    sam.say("hi", f"Here. [gift:{GIFTS[0]}]")
    assert sam.home.shelf == [*list(FINDS)[1:24], GIFTS[0]]


def test_the_chat_keeps_240_lines_and_the_prompt_stays_short(sam):
    for number in range(125):
        sam.say(str(number))
    assert (len(sam.chat), sam.chat[0]) == (240, "5")
    assert max(len(request["prompt"]) for request in sam.brain.requests) < 1800
    assert all("me: Mochi" in request["prompt"] for request in sam.brain.requests)


def test_a_rested_pet_cannot_choose_to_sleep(sam):
    sam.set(energy=100)
    sam.say("bedtime", "Night. [sleep]")
    assert not sam.pet.asleep


def test_a_brain_cannot_look_things_up_for_ever(sam):
    sam.say("what can you see?", *["[look]"] * 4)
    assert (len(sam.brain.requests), sam.lines[-1].speaker) == (4, "app")


def test_the_brain_reads_ahead_what_the_next_prompt_starts_with(sam):
    (effect,) = sam.do(m.Typing("my dog is ca"))
    sam.say("my dog is called Rex")
    assert effect.request["max_tokens"] == 0
    assert effect.request["prompt"].endswith("owner: my dog is")
    assert sam.brain.prompt.startswith(effect.request["prompt"])


def test_the_prompt_follows_the_body(sam):
    sam.say("hi")
    sam.set(tummy=10, sick=True)
    sam.say("how are you?")
    assert sam.brain.prompt.endswith("feel: sick, starving\nowner: how are you?\nkid:")


@pytest.mark.parametrize(("ms", "greeted"), [(29 * MINUTE, False), (30 * MINUTE, True)])
def test_coming_back_after_30_minutes_gets_a_greeting(sam, ms, greeted):
    sam.away(ms)
    assert (sam.chat == ["Sam came back after 30 minutes", "Hello!"]) == greeted
    assert bool(sam.chat) == greeted


def test_time_away_is_written_into_the_log():
    sam = Owner.with_pet(now="2027-03-05 01:00")
    sam.set(clean=40)
    sam.away(20 * HOUR)
    told = {"was very hungry", "was stinky", "pooped", "Sam was away for a while"}
    assert told <= set(sam.log)
