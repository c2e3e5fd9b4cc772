"""The app keeps the calendar: luck before, a question after, and parties. It is Friday 5 March."""

import pytest

from pypet.app import messages as m
from pypet.art.display import room_of
from pypet.brain.grammar import accepts
from pypet.sim.memory.filing import standing
from tests.app.test_meanings import later, tell
from tests.app.test_memories import recalled
from tests.support.scripted import DAY, HOUR, MINUTE, SECOND, YEAR, Owner


def raised(sam, *labels):
    """The app's lines that the brain has been asked to voice, in order."""
    last_lines = (request["prompt"].splitlines()[-2] for request in sam.brain.requests)
    return [line for line in last_lines if line.partition(":")[0] in labels]


def days(sam):
    return [memory.days for memory in standing(sam.home)]


@pytest.mark.parametrize("tag", ["plan:audition", "remember:audition", ""])
def test_it_wishes_luck_before_and_asks_after_once_each(sam, tag):
    tell(sam, f"{tag}|i have an audition on tues")
    for _ in range(7):
        later(sam, DAY)
        sam.wait(MINUTE, tick_ms=5 * SECOND)
    assert raised(sam, "luck", "after") == [
        "luck: audition = i have an audition (tomorrow)",
        "after: audition = i had an audition (yesterday)",
    ]


@pytest.mark.parametrize(
    ("tag", "text"),
    [
        ("remember:dog", "i got a dog today"),
        ("remember:job", "i swim every Monday"),
        ("remember:job", "i started at the mill on Monday"),
        ("remember:night", "see you tomorrow"),
        ("remember:day", "friday at last!"),
        ("wish:snow", "i wish it would snow tomorrow"),
        ("", "i have a question, is it Friday tomorrow?"),
    ],
)
def test_not_every_day_that_is_named_is_a_plan(sam, tag, text):
    tell(sam, f"{tag}|{text}")
    assert not any(days(sam))


def test_the_question_follows_the_welcome_in_the_same_breath(sam):
    tell(sam, "plan:quiz|pub quiz tomorrow night")
    sam.brain.will_say("Welcome back!", "[chat] How was the quiz?")
    sam.away(2 * DAY - 5 * HOUR)
    assert sam.cues("speak")[-2:] == ["Welcome back!", "How was the quiz?"]


def test_it_waits_for_a_sleeping_pet_to_wake_and_a_reload_does_not_repeat_it(sam):
    tell(sam, "plan:quiz|pub quiz tomorrow")
    sam.away(DAY + 12 * HOUR)
    assert (sam.pet.asleep, raised(sam, "after")) == (True, [])
    sam.watch(6 * HOUR)
    sam.reload()
    assert raised(sam, "after") == ["after: quiz = pub quiz (yesterday)"]


def test_an_owner_who_speaks_first_is_answered_and_then_asked(sam):
    tell(sam, "plan:hike|hike tomorrow")
    sam.brain.silent = True
    later(sam, 2 * DAY)
    sam.answer(sam.brain.requests[-1], "Welcome back!")
    assert len(raised(sam, "after")) == 1
    sam.brain.silent = False
    sam.say("morning!", "[chat] Morning!", "[chat] How was the hike?")
    assert sam.chat[-2:] == ["Morning!", "How was the hike?"]


@pytest.mark.parametrize("tag", ["remember:result", ""])
def test_the_answer_is_kept_under_the_plan(sam, tag):
    tell(sam, "plan:audition|my audition is tomorrow")
    later(sam, 2 * DAY)
    tell(sam, f"{tag}|it went well")
    assert recalled(sam, "how was my audition?", "audition") == (
        "memory: audition = it went well | audition = my audition (plan, yesterday)"
    )


def test_an_owner_who_has_told_how_it_went_is_not_asked(sam):
    tell(sam, "plan:audition|my audition is tomorrow")
    later(sam, DAY)
    tell(sam, "|the audition went really well")
    later(sam, DAY)
    assert raised(sam, "after") == []


def test_a_plan_with_a_time_is_asked_about_that_same_day(sam):
    tell(sam, "plan:dentist|dentist tomorrow at 10am")
    later(sam, 19 * HOUR)
    assert raised(sam, "after") == []
    later(sam, 8 * HOUR)
    assert raised(sam, "after") == ["after: dentist = dentist at 10am (today)"]


@pytest.mark.parametrize(
    ("answer", "day"),
    [("the 12th", "12"), ("5", "05"), ("the later one", "12"), ("not the 5th, the 12th", "12")],
)
def test_an_ambiguous_day_is_asked_about_and_the_answer_settles_it(sam, answer, day):
    tell(sam, "plan:gig|the gig is on friday")
    assert sam.brain.prompt.endswith(
        "owner: the gig is on friday\ndate: Friday the 5th or Friday the 12th\nkid:"
    )
    tell(sam, f"plan:concert|{answer}")
    assert days(sam) == [[f"2027-03-{day}"]]


def test_another_plan_on_one_of_those_days_is_no_answer(sam):
    tell(sam, "plan:gig|the gig is on friday", "plan:dentist|dentist on the 12th")
    assert days(sam) == [["2027-03-12", "2027-03-05"], ["2027-03-12"]]


@pytest.mark.parametrize("tag", ["plan", "change", "correct"])
def test_a_plan_that_moves_is_asked_about_only_after_its_new_day(sam, tag):
    tell(sam, "plan:gig|the gig is tomorrow", f"{tag}:gig|it has been moved to wednesday")
    later(sam, 3 * DAY)
    assert raised(sam, "after") == []
    later(sam, 3 * DAY)
    assert raised(sam, "after") == ["after: gig = gig (yesterday)"]


def test_a_plan_that_is_called_off_is_not_asked_about(sam):
    tell(sam, "plan:gig|the gig is tomorrow", "change:gig|the gig is cancelled")
    later(sam, 3 * DAY)
    assert raised(sam, "luck", "after") == []


def test_a_grave_plan_can_only_be_spoken_of_gently(sam):
    tell(sam, "plan:uncle|my uncle has surgery on monday")
    later(sam, 2 * DAY)
    (request,) = [it for it in sam.brain.requests if "\nluck:" in it["prompt"]]
    allowed = [
        tone
        for tone in ("glad", "chat", "oops", "soft", "grave")
        if accepts(request["grammar"], f" [{tone}] Tomorrow.\n")
    ]
    assert allowed == ["soft", "grave"]


def test_nothing_is_brought_up_just_after_a_worrying_message(sam):
    tell(sam, "plan:quiz|pub quiz tomorrow")
    sam.brain.silent = True
    later(sam, 2 * DAY)
    sam.brain.silent = False
    sam.brain.requests.clear()
    sam.say("i want to kill myself", "[worried] Please tell someone you trust.")
    sam.wait(5 * MINUTE, tick_ms=5 * SECOND)
    assert raised(sam, "after") == []
    later(sam)
    assert len(raised(sam, "after")) == 1


def test_what_is_coming_up_is_soonest_first_and_a_far_day_keeps_its_date(sam):
    tell(sam, "plan:wedding|wedding in 8 weeks", "plan:gig|gig on thursday", "plan:swim|swim tmrw")
    assert recalled(sam, "what's coming up?", "plans") == (
        "memory: swim = swim (plan, tomorrow) | gig = gig (plan, this Thursday)"
        " | wedding = wedding on 30 April (plan, next month)"
    )


@pytest.mark.parametrize(
    ("line", "occasion"),
    [
        ("remember:birthday|my birthday is 7 march", "the owner's birthday"),
        ("plan:birthday|its my bday on sunday", "the owner's birthday"),
        ("remember:age|i turn 9 on sunday", "the owner's birthday"),
        ("plan:mum's birthday|mums birthday is the 7th", "Mum's birthday"),
        ("remember:niece|my niece Ida's birthday is March 7th", "Ida's birthday"),
    ],
)
def test_a_birthday_has_a_party_each_year_and_the_room_shows_it(sam, line, occasion):
    tell(sam, line)
    shown = []
    for gap in (DAY, DAY, HOUR, DAY, YEAR):
        later(sam, gap)
        shown.append(room_of(sam.home, sam.session.moment, reduced_motion=False).holiday)
    assert raised(sam, "party", "after", "luck") == [f"party: {occasion}"] * 2
    assert shown == ["", "party", "party", "", "party"]


def test_a_birthday_outing_is_a_plan_and_a_mended_month_moves_the_day(sam):
    tell(sam, "plan:birthday lunch|birthday lunch on sunday")
    tell(sam, "remember:birthday|my birthday is 9 june", "correct:birthday|i mean july")
    assert [(it.days[0][5:], it.birthday) for it in standing(sam.home)] == [
        ("03-07", ""),
        ("07-09", "the owner's birthday"),
    ]


def test_hatch_day_comes_a_year_after_hatching():
    sam = Owner()
    sam.open()
    sam.hatch()
    for gap in (DAY, 364 * DAY):
        later(sam, gap)
    assert raised(sam, "party") == []
    later(sam, DAY)
    assert raised(sam, "party") == ["party: hatch day"]


def test_the_owner_can_move_a_plan_in_the_book(sam):
    tell(sam, "plan:gig|the gig is tomorrow")
    sam.do(m.EditMemory(0, "the gig is on monday", day="2027-03-06"))
    assert days(sam) == [["2027-03-08"]]
    sam.do(m.EditMemory(0, "the gig is on monday", day="2027-04-01"))
    assert days(sam) == [["2027-04-01"]]
    assert "must be a date" in sam.refused(m.EditMemory(0, "a gig", day="soon"))


def test_a_clock_that_ran_fast_uses_up_no_question(sam):
    tell(sam, "plan:gig|the gig is on monday")
    later(sam, YEAR // 2)
    later(sam, -(YEAR // 2) + MINUTE)
    sam.brain.requests.clear()
    later(sam, 4 * DAY)
    assert raised(sam, "after") == ["after: gig = the gig (yesterday)"]


@pytest.mark.parametrize("line", ["today it is my audition", "i lost my audition notes"])
def test_talk_of_a_plan_on_its_day_does_not_stop_the_question_after(sam, line):
    tell(sam, "plan:audition|i have an audition tomorrow")
    later(sam, DAY)
    tell(sam, f"|{line}")
    later(sam, DAY)
    assert len(raised(sam, "after")) == 1


def test_a_short_visit_has_both_the_luck_and_the_question_that_are_due(sam):
    tell(sam, "plan:audition|my audition is tomorrow", "plan:match|my match is on monday")
    later(sam, 2 * DAY)
    assert raised(sam, "luck", "after") == [
        "luck: match = my match (tomorrow)",
        "after: audition = my audition (yesterday)",
    ]


@pytest.mark.parametrize(("text", "asked"), [("i adore figs", ""), ("i passed", "How did it go?")])
def test_a_short_fact_is_not_taken_for_the_answer(sam, text, asked):
    tell(sam, "plan:audition|my audition is tomorrow")
    later(sam, 2 * DAY)
    tell(sam, f"remember:news|{text}")
    assert sam.home.memories[-1].asked == asked


def test_a_second_day_in_a_plans_words_does_not_stay_tomorrow(sam):
    tell(sam, "plan:audition|my audition is tomorrow and Ida comes tomorrow too")
    later(sam, 4 * DAY)
    assert raised(sam, "after") == [
        "after: audition = my audition and Ida comes last Saturday too (3 days ago)"
    ]


@pytest.mark.parametrize(
    ("text", "whose"),
    [
        ("Otto turns 5 tomorrow", "Otto's birthday"),
        ("Silas turns 5 tomorrow", "Silas's birthday"),
        ("its his birthday tomorrow", "Nephew's birthday"),
        ("i must buy a birthday cake tomorrow", ""),
        ("i turn 12 tomorrow", "the owner's birthday"),
    ],
)
def test_a_party_is_for_the_one_whose_birthday_it_is(sam, text, whose):
    tell(sam, "remember:nephew|i have a nephew", f"plan:birthday|{text}")
    assert sam.home.memories[-1].birthday == whose


@pytest.mark.parametrize(("typed", "whose"), [("james", "James's"), ("toms", "Tom's")])
def test_a_known_name_keeps_its_s(sam, typed, whose):
    tell(
        sam,
        "remember:brother|my brother is called James",
        f"plan:birthday|{typed} birthday is tomorrow",
    )
    assert sam.home.memories[-1].birthday == f"{whose} birthday"


def test_a_draft_that_asks_nothing_is_written_again(sam):
    tell(sam, "plan:audition|my audition is tomorrow")
    sam.brain.will_say("You're back!", "[chat] I like auditions.", "[chat] How did it go?")
    sam.away(2 * DAY)
    assert "How did it go?" in sam.chat
    assert "I like auditions." not in sam.chat


def test_asking_how_it_went_leaves_no_room_for_another_move(sam):
    tell(sam, "plan:quiz|pub quiz tomorrow night")
    sam.away(2 * DAY - 5 * HOUR)
    (grammar,) = (it["grammar"] for it in sam.brain.requests[-1:] if "after: quiz" in it["prompt"])
    assert accepts(grammar, " [chat] Your quiz was yesterday. | ask How did it go?\n")
    assert not accepts(grammar, " [chat] Your quiz was yesterday. | luck Good luck!\n")


@pytest.mark.parametrize(
    ("said", "read"),
    [
        ("I'm doing a swim tomorrow", "i was doing a swim"),
        ("mum's having her scan tomorrow", "mum was having her scan"),
        ("i have to see mum's vet tomorrow", "i had to see mum's vet"),
    ],
)
def test_a_plan_that_is_over_is_asked_about_in_the_past_tense(sam, said, read):
    tell(sam, f"plan:it|{said}")
    later(sam, 2 * DAY)
    (request,) = (
        it for it in sam.brain.requests if "\nafter: " in it["prompt"] and it["max_tokens"]
    )
    assert f"after: it = {read} (" in request["prompt"]
    assert accepts(request["grammar"], " [chat] So. | ask How did it go?\n")
    assert not accepts(request["grammar"], " [chat] So. | ask How is it going?\n")
