"""One history, and the views of it."""

import re
from itertools import pairwise

from pypet.app import messages as m
from pypet.app import save
from tests.support.scripted import DAY, HOUR, MINUTE, SECOND


def test_each_event_has_its_kind_its_time_and_its_day(sam):
    start = sam.now
    sam.offer("apple")
    sam.jump(MINUTE)
    sam.say("my dog is called Rex", "[remember:dog] Rex!")
    events = sam.home.history.events
    assert [(event.kind, event.subject, event.at - start) for event in events] == [
        ("offer", "apple", 0),
        ("reply", "Ooh!", 0),
        ("accepted", "apple", 0),
        ("ate", "apple", 0),
        ("message", "my dog is called Rex", MINUTE),
        ("reply", "Rex!", MINUTE),
        ("learned", "dog", MINUTE),
    ]
    assert {event.date for event in events} == {"2027-03-05"}
    assert (sam.home.memories[0].id, sam.home.memories[0].at) == (events[4].id, start + MINUTE)


def test_what_happened_while_nobody_watched_has_the_time_that_it_happened(sam):
    start = sam.now
    sam.away(23 * HOUR)
    times = [event.at for event in sam.home.history.events if event.kind == "pooped"]
    assert times
    assert all(start < at < sam.now for at in times)
    assert "Mochi pooped" not in sam.chat


def test_the_prompt_grows_only_at_its_end_until_it_is_cut_back(sam):
    for number in range(12):
        sam.say(f"my cat is number {number}", "[remember:cat] Hi {you}! [smile] [gift:leaf]")
        sam.set(tummy=10 + 40 * (number % 3))
        sam.say("my cat?", "[recall:cat]", "Yes.")
        sam.say("and you?", "[look:today]", "Lots.")
        sam.offer("carrot", "[no] No. [pout]")
        sam.wait(25 * SECOND)
    prompts = [it["prompt"] for it in sam.brain.requests if not it["prompt"].count("* idle")]
    cuts = [(old, new) for old, new in pairwise(prompts) if not new.startswith(old)]
    assert cuts
    assert all(len(old) > 1500 and new.count("owner:") >= 6 for old, new in cuts)


def test_what_the_pet_says_by_itself_never_pushes_out_the_last_six_exchanges(sam):
    for number in range(8):
        sam.say(f"thing {number}", "[chat] I see.")
    for number in range(60):
        sam.do(m.Pat(), f"Pat {number} is as fine a pat as any pet has had. [smile]")
    sam.say("and so?")
    said = re.findall(r"owner: (.*)", sam.brain.prompt)
    assert said == [*(f"thing {number}" for number in range(2, 8)), "and so?"]
    assert "Pat 59" in sam.brain.prompt
    assert len(sam.brain.prompt) < 1800


def test_the_thread_is_still_in_mind_after_a_reload(sam):
    sam.say("i burnt the toast", "Oh no, {you}! [gasp]")
    sam.reload()
    sam.say("again")
    assert sam.brain.prompt.endswith(
        "owner: i burnt the toast\nkid: Oh no, {you}! [gasp]\nowner: again\nkid:"
    )


def test_words_keep_the_name_that_they_were_spoken_with(sam):
    sam.say("hi", "Hi {you}!")
    sam.do(m.RenameOwner("Alex"))
    assert sam.chat[-1] == "Hi Sam!"


def test_the_history_stops_growing(sam):
    sizes = []
    for day in range(40):
        for number in range(8):
            sam.say(f"i saw {number} boats on day {day}")
            sam.offer("apple")
        sam.away(DAY)
        sam.wait(35 * SECOND, tick_ms=5 * SECOND)
        sam.set(asleep=False, energy=80)
        sizes.append(len(sam.home.history.events))
    assert max(sizes[20:]) < 520
    assert len(save.write(sam.home)) < 100_000
