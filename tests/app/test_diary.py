"""The day log, and the diary that the pet writes from it."""

import pytest

from pypet.app import effects as e
from pypet.app import messages as m
from pypet.sim.world import weather_at
from tests.support.scripted import DAY, HOUR, MINUTE, SECOND, Owner


def test_the_log_holds_what_the_day_was_made_of(sam):
    sam.offer("apple")
    sam.offer("cookie", "[no] No thanks.")
    sam.do(m.Pat(), "For you. [gift:leaf]")
    sam.say("my dog is called Rex", "[remember:dog] Rex!")
    sam.say("i passed my exam today", "Hooray! [diary:a happy day]")
    assert sam.log == [
        "Sam said: my dog is called Rex",
        "Sam said: i passed my exam today",
        "ate an apple",
        "said no to a cookie",
        "got pats",
        "gave Sam a leaf",
        "learned about dog",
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


@pytest.mark.parametrize(
    ("time", "pages"), [("20:59", 0), ("21:00", 1), ("23:59", 1), ("00:30", 0), ("05:00", 0)]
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


def test_a_day_with_nothing_but_a_nap_gets_no_page():
    sam = Owner.with_pet(now="2027-03-05 20:00")
    sam.say("bedtime", "Night. [sleep]")
    assert sam.log == ["napped"]
    sam.away(5 * HOUR)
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
        "plain": False,
        "news": [],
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
    sam.offer("apple")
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


@pytest.mark.parametrize("absences", [[9], [60], [5, 5]])
def test_the_last_day_of_care_gets_its_page_however_long_the_absence(sam, absences):
    sam.offer("apple")
    sam.do(m.DeleteBrains())
    for days in absences:
        sam.away(days * DAY)
    assert (len(sam.home.unwritten), sam.home.unwritten[0].date) == (7, "2027-03-05")
    assert all(page.plain and page.text for page in sam.home.diary)
    sam.do(m.GetBrain("full"))
    sam.do(m.Switch("lively", False))
    sam.brain.will_say("I ate an apple.")
    sam.wait(31 * SECOND)
    assert (sam.home.diary[0].text, sam.home.diary[0].stage) == ("I ate an apple.", "kid")


def test_days_of_care_beyond_seven_keep_their_logs_as_pages(sam):
    for _ in range(10):
        sam.offer("bath")
        sam.away(DAY)
    assert [(page.day, page.plain) for page in sam.home.diary] == [(2, True), (3, True), (4, True)]
    assert all("had a bath" in page.text.splitlines() for page in sam.home.diary)


def test_a_journey_leaves_a_page_for_every_day():
    sam = Owner.with_pet(age=6 * DAY)
    sam.offer("apple")
    sam.away(DAY)
    sam.do(m.SendOff())
    assert [page.date for page in sam.home.diary] == ["2027-03-05", "2027-03-06"]
    sam.hatch("Nori")
    first, last = sam.home.lineage[0].diary
    assert first.text.splitlines()[0] == "ate an apple"
    assert last.text.endswith("\nset off on a journey")


def test_a_death_leaves_a_page_for_every_day():
    sam = Owner.with_pet(mortal=True)
    sam.offer("bath")
    sam.away(6 * DAY)
    assert sam.pet.fate == "neglect"
    pages = sam.home.diary
    assert [page.day for page in pages] == list(range(2, sam.home.today.number + 1))
    assert "had a bath" in pages[0].text
    assert pages[-1].text.endswith("went to sleep for the last time")


def test_a_bedtime_after_midnight_writes_up_yesterday_and_leaves_today_its_page():
    sam = Owner.with_pet(now="2027-03-05 23:30")
    sam.offer("apple")
    sam.offer("bath")
    for _ in range(5):
        sam.jump(10 * MINUTE)
        sam.do(m.Pat())
    sam.say("bedtime", "Night. [sleep]", "I ate an apple.")
    sam.away(21 * HOUR)
    sam.set(energy=50, asleep=False)
    sam.offer("carrot")
    sam.say("bedtime", "Night. [sleep]", "I ate a carrot.")
    assert [(page.date[-2:], page.text) for page in sam.home.diary] == [
        ("05", "I ate an apple."),
        ("06", "I ate a carrot."),
    ]


def test_hatching_never_drops_out_of_the_first_day():
    sam = Owner()
    sam.open()
    sam.hatch()
    for number in range(150):
        sam.do(m.SwitchLights(), f"Oh. [diary:{number}]")
    assert (sam.log[0], len(sam.log)) == ("hatched", 14)


def test_missed_days_wait_for_a_visible_tab_and_a_brain(sam):
    sam.offer("apple")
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


def test_the_debug_control_writes_and_rewrites_todays_page(sam):
    sam.offer("apple")
    sam.do(m.WriteDiary(), "One.")
    sam.do(m.WriteDiary(), "Two.")
    assert [page.text for page in sam.home.diary] == ["Two."]


def page_after(*drafts):
    sam = Owner.with_pet(now="2027-03-05 21:00")
    sam.home.today.weather = "foggy"
    sam.offer("dumpling")
    sam.offer("cookie", "[no] No.")
    sam.say("my dog is Rex", "[remember:dog's name] Rex!")
    sam.say("i passed my exam today")
    sam.say("bedtime", "Night. [sleep]", *drafts)
    (page,) = sam.home.diary
    return page


@pytest.mark.parametrize(
    "untrue",
    [
        "I had a bath.",
        "I ate a cookie.",
        "Said no to the dumpling.",
        "Rain all day, luckily on the outside.",
        "Sunshine on the rug today.",
        "I learned about {you}'s dumpling.",
        "Today's lesson was {you}'s cat's name.",
        '{you} said "i failed my exam today".',
    ],
)
def test_a_page_that_claims_what_the_day_lacks_is_drafted_again(untrue):
    true = "A foggy day. I ate a dumpling. I learned about {you}'s dog's name."
    true += ' {you} said "I passed my exam today".'
    assert page_after(f"{{you}} passed their exam. {untrue}", true).text == true.replace(
        "{you}", "Sam"
    )


def test_a_day_with_no_true_page_shows_its_plain_log():
    page = page_after("{you} passed an exam. I had a bath.", "I saw an owl.", "[]")
    assert page.plain
    assert page.text.splitlines() == [
        "Sam said: my dog is Rex",
        "Sam said: i passed my exam today",
        "ate a dumpling",
        "said no to a cookie",
        "learned about dog's name",
        "napped",
    ]


def test_the_brain_reads_its_note_back_with_the_name_slots_that_it_wrote(sam):
    sam.say("new shoes today", "Ooh! [diary:{you} showed {me} new shoes]")
    sam.reload()
    sam.do(m.WriteDiary())
    assert "note: {you} showed {me} new shoes" in sam.brain.prompt
    assert sam.log == ["note: Sam showed Mochi new shoes"]
