"""The world that everyone shares, and what comes of time away."""

from datetime import datetime, timedelta

import pytest

from pypet.content.items import FINDS
from pypet.content.world import VISITORS
from pypet.sim import world
from tests.support.scripted import DAY, HOUR, MINUTE, Owner

NEW_YEAR = datetime.fromisoformat("2027-01-01")
HOURS = [NEW_YEAR + timedelta(hours=hour) for hour in range(365 * 24)]


def test_the_weather_holds_for_half_a_day_and_all_kinds_come():
    halves = [
        {world.weather_at(moment) for moment in HOURS[start : start + 12]}
        for start in range(0, len(HOURS), 12)
    ]
    assert {len(half) for half in halves} == {1}
    assert len(set.union(*halves)) == 6
    assert halves[::2] != halves[1::2]


def test_two_owners_far_apart_get_the_same_weather_and_visitor_at_the_same_local_time():
    visit = next(moment for moment in HOURS if world.visitor_at(moment) and moment.hour > 12)
    told = []
    for seed, offset in enumerate((9 * 60, -8 * 60)):
        start = visit - timedelta(minutes=offset + 10)
        sam = Owner.with_pet(now=str(start), zone=lambda _at, offset=offset: offset, seed=seed)
        sam.watch(HOUR)
        weather = [line for line in sam.brain.prompt.splitlines() if line.startswith("now:")][-1]
        told.append((weather, [line for line in sam.chat if "window" in line], sam.home.discovered))
    assert told[0] == told[1]
    assert told[0][0].startswith(f"now: {world.weather_at(visit)}")
    assert (len(told[0][1]), told[0][2]) == (1, [world.visitor_at(visit)])


def test_every_visitor_comes_within_a_year_and_new_ones_keep_coming():
    first = {}
    for moment in HOURS:
        first.setdefault(world.visitor_at(moment), moment)
    assert set(first) == {"", *VISITORS}
    assert len({moment.month for moment in first.values()}) >= 9


@pytest.mark.parametrize(
    ("months", "north", "south"),
    [
        ((12, 1, 2), "winter", "summer"),
        ((3, 4, 5), "spring", "autumn"),
        ((6, 7, 8), "summer", "winter"),
        ((9, 10, 11), "autumn", "spring"),
    ],
)
def test_the_seasons_are_opposite_in_the_south(months, north, south):
    for moment in (NEW_YEAR.replace(month=month) for month in months):
        assert world.season_at(moment, southern=False) == north
        assert world.season_at(moment, southern=True) == south


def test_christmas_is_the_25th_of_december():
    days = [world.holiday_at(NEW_YEAR.replace(month=12, day=day)) for day in (24, 25, 26)]
    assert days == ["", "christmas", ""]


def test_three_hours_away_bring_one_find_a_day():
    sam = Owner.with_pet(now="2027-03-05 06:00")
    sam.away(2 * HOUR)
    assert sam.home.shelf == []
    sam.away(3 * HOUR)
    (find,) = sam.home.shelf
    assert f"found a {find}" in sam.log
    assert f"* owner came back; found a {find}" in sam.brain.prompt
    sam.away(3 * HOUR)
    assert sam.home.shelf == [find]


def test_there_are_still_new_finds_after_day_30():
    sam = Owner.with_pet(age=0)
    new_on = []
    for day in range(1, 50):
        known = set(sam.home.discovered)
        sam.away(DAY)
        new_on += [day] * len(set(sam.home.discovered) & set(FINDS) - known)
    assert new_on[:10] == list(range(1, 11))
    assert len([day for day in new_on if day > 30]) >= 4


def test_a_visitor_seen_while_away_is_the_news_and_is_in_the_log():
    visit = next(moment for moment in HOURS if world.visitor_at(moment) and moment.hour > 12)
    sam = Owner.with_pet(now=str(visit - timedelta(minutes=10)))
    sam.away(HOUR)
    assert sam.log[0].endswith(world.visitor_at(visit))
    assert f"* owner came back; {sam.log[0]}" in sam.brain.prompt


def test_a_dream_had_while_away_is_the_news():
    sam = Owner.with_pet()
    sam.set(energy=80, asleep=True)
    sam.offer("apple", "[no] mm [dream:boat]")
    sam.away(55 * MINUTE)
    assert "* owner came back; dreamed of boat" in sam.brain.prompt
