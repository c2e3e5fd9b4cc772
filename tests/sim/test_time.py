"""Time away, and clocks that cannot be trusted."""

from copy import deepcopy
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pypet.app import messages as m
from pypet.app import save
from pypet.headless.prepared import prepared_home
from pypet.sim.advance import advance
from pypet.sim.state import Needs
from tests.support.scripted import DAY, HOUR, MINUTE, SECOND, YEAR, Owner, at

SUMMER = range(at("2027-03-28 01:00"), at("2027-10-31 01:00"))


def berlin(moment):
    return 120 if moment in SUMMER else 60


def write_missed_pages(sam):
    sam.wait(31 * SECOND)
    return {page.date: page.text for page in sam.home.diary}


@settings(max_examples=40)
@given(
    seed=st.integers(0, 2**32 - 1),
    start=st.sampled_from([SUMMER.start, SUMMER.stop, at("2028-01-01 00:00")]),
    lead_ms=st.integers(0, 7 * DAY),
    age_ms=st.integers(0, 6 * DAY) | st.integers(0, 30 * DAY),
    levels=st.tuples(*[st.floats(0, 100)] * 4),
    flags=st.tuples(*[st.booleans()] * 4),
    cuts=st.lists(st.integers(0, 7 * DAY), max_size=12),
)
def test_a_week_in_one_step_equals_any_split_of_it(
    seed, start, lead_ms, age_ms, levels, flags, cuts
):
    now = start - lead_ms
    whole = prepared_home("Mochi", "Sam", age_ms=age_ms, seed=seed, now=now, zone=berlin)
    whole.pet.needs = Needs(*levels)
    whole.pet.asleep, whole.pet.sick, whole.pet.mortal, whole.lights_off = flags
    split, happenings = deepcopy(whole), []
    expected = advance(whole, now + 7 * DAY, berlin).events
    for cut in [*sorted(cuts), 7 * DAY]:
        happenings += advance(split, now + cut, berlin).events
        split = save.read(save.write(split))
    assert split == whole
    assert happenings == expected


def test_watching_and_being_away_do_the_same_to_the_body():
    watcher, traveller = Owner.with_pet(), Owner.with_pet()
    watcher.watch(6 * HOUR)
    traveller.away(6 * HOUR)
    assert watcher.pet == traveller.pet


def test_time_caught_up_is_not_applied_again_by_the_next_tick(sam):
    sam.away(HOUR)
    sam.wait(5 * SECOND)
    sam.reload()
    assert sam.needs == (62, 64, 85, 77)


def test_a_page_that_is_killed_without_warning_loses_no_time(sam):
    sam.offer("bath")
    sam.wait(SECOND)
    sam.now += HOUR - SECOND
    sam.open()
    assert sam.needs == (62, 62, 85, 97)


@pytest.mark.parametrize("move", [Owner.away, Owner.jump])
@pytest.mark.parametrize("back", [3 * HOUR, 2 * DAY, 10 * YEAR])
def test_a_clock_set_back_changes_nothing_and_life_goes_on(sam, move, back):
    move(sam, -back)
    assert (sam.pet.age_ms, sam.needs) == (DAY, (70, 70, 90, 80))
    sam.watch(30 * MINUTE)
    sam.away(30 * MINUTE)
    assert (sam.pet.age_ms, sam.needs) == (DAY + HOUR, (62, 64, 85, 77))


@pytest.mark.parametrize("move", [Owner.away, Owner.jump])
@pytest.mark.parametrize("back", [3 * HOUR, 10 * YEAR])
@pytest.mark.parametrize("short_by", [0, 2 * MINUTE])
def test_a_clock_set_back_and_put_right_is_not_lived_twice(sam, move, back, short_by):
    move(sam, -back)
    sam.watch(HOUR)
    move(sam, back - short_by)
    assert (sam.pet.age_ms, sam.needs) == (DAY + HOUR, (62, 64, 85, 77))
    sam.away(4 * HOUR)
    assert sam.pet.age_ms == DAY + 5 * HOUR


def test_a_clock_set_back_in_two_steps_can_be_put_right_in_one(sam):
    sam.away(-YEAR)
    sam.away(-60 * DAY)
    sam.away(YEAR + 60 * DAY)
    assert sam.pet.age_ms == DAY


def test_an_old_clock_fault_does_not_hide_a_new_one(sam):
    sam.away(-YEAR)
    sam.away(-3 * HOUR)
    sam.away(3 * HOUR)
    assert sam.pet.age_ms == DAY


@pytest.mark.parametrize("move", [Owner.away, Owner.jump])
@pytest.mark.parametrize("ahead", [3 * DAY, 20 * DAY, 5 * YEAR])
@pytest.mark.parametrize("mortal", [False, True])
def test_correcting_a_fast_clock_undoes_all_that_it_did(move, ahead, mortal):
    sam = Owner.with_pet(mortal=mortal)
    sam.offer("bath")
    before = deepcopy(sam.pet)
    move(sam, ahead)
    write_missed_pages(sam)
    move(sam, -ahead)
    sam.reload()
    before.age_ms += 31 * SECOND
    assert (sam.pet, sam.home.diary, sam.home.unwritten) == (before, [], [])
    assert (sam.home.today.date, sam.home.today.number, sam.log) == (
        "2027-03-05",
        2,
        ["had a bath"],
    )
    assert not {"bun", "thistle"} & set(sam.home.discovered)
    sam.away(DAY)
    assert (sam.pet.age_days, list(write_missed_pages(sam))) == (2, ["2027-03-05"])


def test_a_clock_set_forward_in_steps_is_corrected_in_one(sam):
    for step in (5 * YEAR, 60 * DAY, 3 * DAY):
        sam.jump(step)
    sam.jump(-5 * YEAR - 63 * DAY)
    assert (sam.pet.age_ms, sam.pet.stage, sam.home.diary) == (DAY, "kid", [])


@pytest.mark.parametrize("move", [Owner.away, Owner.jump])
@pytest.mark.parametrize("mortal", [False, True])
@pytest.mark.parametrize(
    "moves",
    [
        (5 * YEAR, -4 * YEAR, -YEAR),
        (5 * YEAR + 63 * DAY, -5 * YEAR, -60 * DAY, -3 * DAY),
        (5 * YEAR - 60 * DAY, -5 * YEAR, 60 * DAY),
        (5 * YEAR, -5 * YEAR, 5 * YEAR, -5 * YEAR),
        (5 * YEAR, DAY, DAY, DAY, -5 * YEAR - 3 * DAY),
        (*[YEAR] * 6, -6 * YEAR),
        (10 * DAY, 10 * DAY, -20 * DAY),
    ],
)
def test_a_fast_clock_is_undone_by_whatever_way_it_comes_right(move, mortal, moves):
    sam = Owner.with_pet(mortal=mortal)
    sam.offer("bath")
    for ms in moves:
        move(sam, ms)
        write_missed_pages(sam)
    sam.reload()
    assert (sam.pet.fate, sam.pet.stage, sam.pet.age_days, sam.pet.sick) == ("", "kid", 1, False)
    assert (sam.home.today.date, sam.home.today.number) == ("2027-03-05", 2)
    assert [page.date for page in sam.home.diary if page.date > "2027-03-05"] == []
    assert "had a bath" in sam.log


def test_a_pet_set_aside_and_brought_back_under_a_fast_clock_is_still_put_right(sam):
    sam.away(5 * YEAR)
    sam.do(m.StartOver())
    sam.do(m.Undo())
    sam.away(-5 * YEAR)
    assert (sam.pet.age_ms, sam.pet.stage) == (DAY, "kid")


def test_a_backup_restored_under_a_fast_clock_gets_its_true_dates(sam):
    backup = sam.export()
    sam.away(5 * YEAR)
    sam.do(m.Import(backup))
    sam.offer("bath")
    sam.do(m.WriteDiary())
    sam.away(-5 * YEAR)
    assert (sam.home.diary, sam.log) == ([], ["had a bath"])


def test_an_absence_after_a_corrected_clock_is_lived(sam):
    for ms in (3 * DAY, -3 * DAY, 4 * DAY):
        sam.away(ms)
    assert sam.pet.age_days == 5


def test_visits_days_apart_are_not_taken_for_a_fast_clock(sam):
    for _ in range(4):
        sam.away(3 * DAY)
        sam.do(m.Pat())
        pages = write_missed_pages(sam)
    sam.away(-9 * DAY)
    sam.away(9 * DAY)
    assert sam.pet.age_days == 13
    assert pages.items() <= write_missed_pages(sam).items()


def test_pages_from_a_clock_that_was_fast_all_along_do_not_stay_on_top():
    sam = Owner.with_pet(now="2032-03-05 14:00")
    sam.offer("bath")
    sam.do(m.WriteDiary(), "First.")
    sam.away(-5 * YEAR)
    sam.offer("apple")
    sam.do(m.WriteDiary(), "Second.")
    assert [page.text for page in sam.home.diary] == ["First.", "Second."]


def test_days_really_lived_under_a_fast_clock_keep_their_pages_and_memories(sam):
    sam.away(DAY + 5 * YEAR)
    sam.set(asleep=False)
    sam.say("my dog is called Rex", "[remember:dog] Rex!")
    sam.do(m.WriteDiary(), "{you} has a dog.")
    sam.away(DAY)
    sam.away(-5 * YEAR)
    assert sam.pet.age_ms == 3 * DAY
    assert [(page.date, page.day, page.text) for page in sam.home.diary] == [
        ("2027-03-06", 3, "Sam has a dog.")
    ]
    assert (sam.home.memories[0].at, sam.home.today.number) == (at("2027-03-06 14:00"), 4)
    assert "my dog is called Rex" in sam.chat


def test_a_real_absence_stands_when_the_clock_is_later_set_back_past_it(sam):
    sam.away(3 * DAY)
    pages = write_missed_pages(sam)
    sam.away(-YEAR)
    assert (sam.pet.age_days, write_missed_pages(sam)) == (4, pages)


def test_days_from_a_fast_clock_get_no_page_until_they_are_really_over(sam):
    sam.offer("apple")
    sam.away(3 * DAY)
    sam.away(-3 * DAY)
    assert write_missed_pages(sam) == {}
    assert "ate an apple" in sam.log
    sam.away(DAY)
    assert list(write_missed_pages(sam)) == ["2027-03-05"]


def test_a_clock_set_back_years_keeps_todays_log_for_when_it_is_put_right(sam):
    sam.offer("apple")
    sam.offer("bath")
    sam.away(-2 * YEAR)
    assert write_missed_pages(sam) == {}
    sam.away(2 * YEAR)
    assert sam.log[:2] == ["ate an apple", "had a bath"]


@pytest.mark.parametrize("move", [Owner.away, Owner.jump])
@pytest.mark.parametrize("ahead", [10 * DAY, YEAR])
def test_a_death_that_a_fast_clock_caused_is_undone_when_it_is_corrected(move, ahead):
    sam = Owner.with_pet(mortal=True)
    move(sam, ahead)
    assert sam.pet.fate
    move(sam, -ahead)
    sam.reload()
    for item in ("medicine", "apple"):
        sam.offer(item)
    sam.away(DAY)
    assert sam.home.living


@pytest.mark.parametrize("back", [HOUR, DAY, 2 * DAY])
def test_a_clock_set_back_a_little_does_not_undo_a_real_death(back):
    sam = Owner.with_pet(mortal=True)
    sam.away(10 * DAY)
    sam.away(-back)
    assert sam.pet.fate == "neglect"


@pytest.mark.parametrize(
    ("midnight", "day", "hours"),
    [("2027-03-27 23:00", "2027-03-28", 23), ("2027-10-30 22:00", "2027-10-31", 25)],
)
def test_a_day_of_23_or_25_hours_is_one_day(midnight, day, hours):
    sam = Owner.with_pet(now=midnight, zone=berlin)
    sam.away(hours * HOUR - MINUTE)
    assert (sam.home.today.date, sam.home.unwritten) == (day, [])
    sam.watch(MINUTE)
    assert sam.home.today.date == str(date.fromisoformat(day) + timedelta(days=1))
    assert sam.pet.age_ms == DAY + hours * HOUR
    assert list(write_missed_pages(sam)) == [day]


def test_travel_that_repeats_a_date_repeats_no_page_no_hour_and_no_reward():
    offset = {"minutes": 13 * 60}
    sam = Owner.with_pet(now="2027-03-05 10:00", zone=lambda _at: offset["minutes"])
    sam.offer("bath")
    sam.say("bedtime", "Night. [sleep]", "The fifth.")
    sam.away(2 * HOUR)
    assert sam.home.today.date == "2027-03-06"
    for _ in range(3):
        sam.offer("carrot")
    before = deepcopy(sam.pet)
    offset["minutes"] = -10 * 60
    sam.reload()
    assert (sam.home.today.date, sam.pet) == ("2027-03-05", before)
    sam.offer("apple")
    assert sam.pet.bond == before.bond
    assert write_missed_pages(sam) == {"2027-03-05": "The fifth."}
    sam.away(23 * HOUR)
    assert sam.home.today.date == "2027-03-06"
    assert "ate a carrot" in sam.log
    sam.away(DAY)
    assert write_missed_pages(sam)["2027-03-05"] == "The fifth."
    assert [(page.date[-2:], page.day) for page in sam.home.diary] == [("05", 2), ("06", 3)]


def test_a_laptop_that_slept_in_mid_reply_is_one_absence_and_no_brain_fault(sam):
    closed = Owner.with_pet()
    closed.away(7 * HOUR)
    sam.brain.silent = True
    sam.offer("apple")
    stale = sam.brain.requests[-1]
    sam.brain.silent = False
    sam.jump(7 * HOUR)
    sam.answer(stale, "[yes] Yum!")
    assert sam.pet == closed.pet
    assert sam.chat[1:] == ["Sam came back after 7 hours", "Hello!"]
    assert not sam.session.brains.problem


def test_a_hidden_tab_with_slow_ticks_is_one_absence(sam):
    closed = Owner.with_pet()
    closed.away(5 * HOUR)
    sam.send(m.Visibility(False))
    sam.watch(5 * HOUR)
    sam.send(m.Visibility(True))
    assert (sam.pet, sam.chat) == (closed.pet, closed.chat)


def test_sixty_days_away_replays_seven_and_a_minute_of_care_mends_them(sam):
    sam.away(60 * DAY)
    assert (sam.pet.age_days, sam.pet.stage, sam.pet.upbringing.hours) == (61, "elder", 7 * 24)
    assert (sam.pet.sick, sam.pet.poop, len(sam.home.unwritten)) == (True, 4, 7)
    meals = [m.Offer("strawberry")] * 3
    for action in (m.Offer("medicine"), m.Sweep(), m.Offer("bath"), *meals, *[m.Pat()] * 12):
        sam.do(action)
        sam.wait(3 * SECOND)
    tummy, fun, _, clean = sam.needs
    assert min(tummy, fun, clean) > 60
    sam.away(4 * HOUR)
    assert not sam.pet.sick


@pytest.mark.parametrize("days", [6, 60])
def test_a_baby_left_alone_grows_into_a_thistle_however_long_it_was(days):
    sam = Owner.with_pet(age=0)
    sam.away(days * DAY)
    assert (sam.pet.form, sam.home.discovered.count("thistle")) == ("thistle", 1)
    assert "bun" not in sam.home.discovered


def test_with_the_sitter_nothing_decays_and_nothing_ages(sam):
    before = deepcopy(sam.pet)
    sam.do(m.Switch("sitter", True))
    sam.away(30 * DAY)
    sam.do(m.Switch("sitter", False))
    assert (sam.pet, sam.home.coins, sam.chat[-2]) == (before, 0, "the sitter went home")
    sam.watch(HOUR)
    assert (sam.pet.age_ms, sam.needs) == (DAY + HOUR, (62, 64, 85, 77))


def test_speeding_time_up_ages_the_pet_and_leaves_the_calendar_alone(sam):
    sam.away(DAY)
    unwritten = deepcopy(sam.home.unwritten)
    sam.do(m.FastForward(3 * DAY))
    assert (sam.pet.age_days, sam.pet.stage) == (5, "adult")
    assert (sam.home.today.date, sam.home.unwritten) == ("2027-03-06", unwritten)
