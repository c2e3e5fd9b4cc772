"""The day log, and the diary that the pet writes from it."""

import pytest

from pypet.app import effects as e
from pypet.app import messages as m
from pypet.content.items import GIFTS
from pypet.sim.world import weather_at
from tests.support.scripted import DAY, HOUR, MINUTE, SECOND, Owner


def test_the_log_holds_what_the_day_was_made_of(sam):
    sam.offer("apple")
    sam.offer("cookie", "[no] No thanks.")
    sam.do(m.Pat(), "For you. [gift:leaf]")
    sam.say("my dog is called Rex", "[remember:dog] Rex!")
    sam.say("i passed my exam today", "Hooray! [diary:a happy day]")
    assert [sam.session.named(entry) for entry in sam.log] == [
        "ate an apple",
        "said no to a cookie",
        "got pats",
        "gave Sam a leaf",
        "learned about dog",
        "Sam said: i passed my exam today",
        "note: a happy day",
    ]


def test_the_log_keeps_the_newest_14_entries(sam):
    for number in range(20):
        sam.do(m.SwitchLights(), f"Oh. [diary:{number}]")
    assert sam.log == [f"note: {number}" for number in range(6, 20)]


def test_two_dreams_are_kept_and_none_twice(sam):
    sam.set(energy=10, asleep=True)
    for dream in ("fish", "boat", "boat", "moon", "boat"):
        sam.offer("apple", f"[no] mm [dream:{dream}]")
    assert sam.log == ["said no to an apple", "dreamed of boat", "dreamed of moon"]


def test_chat_recalls_the_last_six_entries_without_quotes_and_the_diary_keeps_them(sam):
    for gift in GIFTS[:7]:
        sam.do(m.SwitchLights(), f"Oh. [diary:{gift}]")
    sam.say("i passed my exam today")
    sam.say("what did you do?", "[recall:today]", "Lots.")
    assert f"today: {'; '.join(f'note: {gift}' for gift in GIFTS[1:7])}\n" in sam.brain.prompt
    sam.do(m.WriteDiary())
    assert "{you} said: i passed my exam today" in sam.brain.prompt


@pytest.mark.parametrize(
    ("time", "pages"), [("20:59", 0), ("21:00", 1), ("00:30", 1), ("04:59", 1), ("05:00", 0)]
)
def test_falling_asleep_at_night_writes_the_page(time, pages):
    sam = Owner.with_pet(now=f"2027-03-05 {time}")
    sam.offer("apple")
    sam.say("bedtime", "Night. [sleep]")
    assert len(sam.home.diary) == pages


def test_collapsing_at_night_writes_the_page_too():
    sam = Owner.with_pet(now="2027-03-05 22:00")
    sam.offer("apple")
    sam.set(energy=6)
    sam.watch(5 * MINUTE)
    assert len(sam.home.diary) == 1


def test_a_day_with_one_entry_gets_no_page():
    sam = Owner.with_pet(now="2027-03-05 23:00")
    sam.say("bedtime", "Night. [sleep]")
    assert sam.log == ["napped"]
    sam.away(2 * HOUR)
    assert sam.home.diary == sam.home.unwritten == []


def test_a_second_sleep_does_not_rewrite_the_page():
    sam = Owner.with_pet(now="2027-03-05 21:00")
    sam.offer("apple")
    sam.say("bedtime", "Night. [sleep]", "First.")
    sam.offer("bath")
    sam.say("bedtime", "Night. [sleep]")
    sam.watch(4 * HOUR)
    assert [page.text for page in sam.home.diary] == ["First."]


def test_a_page_has_its_date_day_weather_stage_text_and_three_doodles_at_most():
    sam = Owner.with_pet(now="2027-03-05 21:00")
    sam.offer("apple")
    doodles = "[doodle:apple] [doodle:sun] [doodle:bed] [doodle:fish]"
    sam.say("bedtime", "Night. [sleep]", f"{{you}} gave me an apple. {doodles}")
    assert vars(sam.home.diary[0]) == {
        "date": "2027-03-05",
        "day": 2,
        "weather": weather_at(sam.session.moment),
        "stage": "kid",
        "text": "Sam gave me an apple.",
        "doodles": ["apple", "sun", "bed"],
    }


def test_the_morning_after_hatching_is_day_2():
    sam = Owner()
    sam.open()
    sam.hatch()
    sam.offer("apple")
    sam.away(3 * DAY)
    sam.wait(31 * SECOND)
    assert [page.day for page in sam.home.diary] == [1, 2, 3]
    assert sam.home.today.number == 4


def test_missed_days_are_written_oldest_first_after_30_quiet_seconds(sam):
    sam.away(2 * DAY)
    sam.wait(20 * SECOND)
    sam.do(m.Pat())
    sam.wait(29 * SECOND)
    assert sam.home.diary == []
    sam.wait(SECOND)
    assert [toast.text for toast in sam.seen(e.Toast)] == [
        "Mochi wrote a diary page for 5 March.",
        "Mochi wrote a diary page for 6 March.",
    ]
    assert sam.home.unwritten == []


def test_only_the_newest_seven_missed_days_are_kept(sam):
    sam.do(m.DeleteBrains())
    sam.away(5 * DAY)
    sam.away(5 * DAY)
    assert [day.date[-2:] for day in sam.home.unwritten] == [
        "08",
        "09",
        "10",
        "11",
        "12",
        "13",
        "14",
    ]


def test_missed_days_wait_for_a_visible_tab_and_a_brain(sam):
    sam.away(DAY)
    sam.send(m.Visibility(False))
    sam.wait(MINUTE)
    sam.do(m.DeleteBrains())
    sam.send(m.Visibility(True))
    sam.wait(MINUTE)
    assert sam.home.diary == []
    sam.do(m.GetBrain("full"))
    sam.wait(30 * SECOND)
    assert len(sam.home.diary) == 1


def test_a_page_that_comes_out_garbled_is_tried_again_later(sam):
    sam.do(m.Switch("lively", False))
    sam.away(DAY)
    sam.do(m.Switch("lively", False))
    sam.brain.will_say("[]", "[]", "[]")
    sam.wait(MINUTE)
    assert (len(sam.home.diary), len(sam.home.unwritten)) == (0, 1)
    sam.wait(5 * MINUTE)
    assert (len(sam.home.diary), len(sam.home.unwritten)) == (1, 0)


def test_the_debug_control_writes_and_rewrites_todays_page(sam):
    sam.offer("apple")
    sam.do(m.WriteDiary(), "One.")
    sam.do(m.WriteDiary(), "Two.")
    assert [page.text for page in sam.home.diary] == ["Two."]


@pytest.mark.parametrize(
    ("drafts", "kept"),
    [
        (["I had a bath.", "I ate an apple."], "I ate an apple."),
        (["I had a bath.", "I saw an owl.", "I played hop."], "I played hop."),
    ],
)
def test_a_page_that_claims_what_the_log_lacks_is_drafted_again_twice_at_most(drafts, kept):
    sam = Owner.with_pet(now="2027-03-05 21:00")
    sam.offer("apple")
    sam.say("bedtime", "Night. [sleep]", *drafts)
    assert [page.text for page in sam.home.diary] == [kept]
