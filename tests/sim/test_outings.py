"""What outings meet over months, and what the album costs."""

import json
from copy import deepcopy
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pypet.app import save
from pypet.brain.truth import unfounded_claims
from pypet.content.outings import PLACES
from pypet.content.sprites.souvenirs import SOUVENIRS
from pypet.content.stock import BROUGHT_HOME
from pypet.content.tuning import OUTING_MS
from pypet.headless.host import utc
from pypet.headless.prepared import prepared_home
from pypet.sim.advance import advance
from pypet.sim.outings import album, luck, stories, trip
from pypet.sim.state import Outing
from pypet.sim.world import wall_time
from tests.support.scripted import DAY, HOUR, MINUTE, at

START = at("2027-03-05 07:30")


def new_home(seed=0, start=START, days=0):
    return prepared_home("Mochi", "Sam", age_ms=days * DAY, seed=seed, now=start, zone=utc)


def outing(home, length="day", place=""):
    """Make one outing from now, and list what it met for the first time."""
    now, known = home.clock.seen_at, len(home.discovered)
    place = place or luck.best_place(home, home.pet, wall_time(now, utc))
    trip.set_off(home, home.pet, place, length)
    advance(home, now + OUTING_MS[length], utc)
    found = home.discovered[known:]
    return [
        it for it in found if it.startswith(("place:", "happening:", "piece:")) or it in SOUVENIRS
    ]


def skip_to(home, now):
    """Age the pet without the hours at home, which have discoveries of their own."""
    home.pet.age_ms += now - home.clock.seen_at
    home.clock.seen_at = now
    advance(home, now, utc)


def daily(home, days, *lengths):
    """What each day's outings met for the first time."""
    start, news = home.clock.seen_at, []
    for day in range(days):
        skip_to(home, start + day * DAY)
        news.append([thing for length in lengths for thing in outing(home, length)])
    return news


def cards(home):
    return [album.unpacked(line) for line in home.album]


@pytest.mark.parametrize("season", range(4))
def test_a_day_out_each_day_finds_something_new_for_three_months_and_after(season):
    home = new_home(season, START + season * 91 * DAY)
    news = daily(home, 180, "day")
    assert sum(map(bool, news[:90])) >= 87
    assert sum(map(bool, news[90:])) >= 10
    assert {card.place for card in cards(home)} == set(PLACES)
    assert set(home.room.pieces) == set(BROUGHT_HOME)
    rare = [card for card in cards(home) if card.story.rarity == "rare"]
    assert 0 < len(rare) <= 180 / 8
    assert len({(card.place, card.happening) for card in rare}) < 20
    assert all(card.story.fits(card.season, card.weather) for card in cards(home))
    assert save.read(save.write(home)) == home


def test_hours_out_all_day_find_one_common_thing_and_three_postcards_a_day():
    home = new_home(days=1)
    news = []
    for day in range(8):
        skip_to(home, START + day * DAY)
        news.append(sum(len(outing(home, "hour", "meadow")) for _ in range(12)))
    assert news == [3, 1, 1, 0, 0, 0, 0, 0]
    assert {card.story.rarity for card in cards(home)} == {"common"}
    assert (len(home.album), home.room.pieces) == (3 * 8, [])
    assert home.coins <= 2 * 3 * 8


def test_a_second_day_out_on_one_date_is_no_second_chance():
    home = new_home(days=1)
    outing(home, "hour", "meadow")
    for day in range(1, 40):
        skip_to(home, START + day * DAY - HOUR)
        assert len(outing(home, "day", "meadow")) <= 1
        assert outing(home, "day", "meadow") == []


def test_a_day_out_is_pictured_by_day_and_what_needs_the_dark_as_late_as_can_be():
    home = new_home(days=60, start=at("2027-03-05 15:00"))
    daily(home, 60, "day")
    parts = {dark: set() for dark in (False, True)}
    for card in cards(home):
        parts[card.story.after_dark].add(card.part)
    assert parts == {False: {"afternoon", "evening"}, True: {"night"}}


@settings(max_examples=25)
@given(st.integers(0, 99), st.lists(st.integers(1, 20 * HOUR), max_size=6))
def test_an_outing_is_the_same_however_its_time_is_cut_up(seed, cuts):
    whole = new_home(seed, START + 10 * HOUR, days=3)
    skip_to(whole, whole.clock.seen_at + 7 * MINUTE)
    trip.set_off(whole, whole.pet, "pond")
    split, start = deepcopy(whole), whole.clock.seen_at
    advance(whole, start + 20 * HOUR, utc)
    for ms in (*sorted(cuts), 20 * HOUR):
        advance(split, start + ms, utc)
    assert (split, len(split.album)) == (whole, 1)


def test_five_years_of_postcards_are_all_kept_in_under_200_kb():
    home = new_home(days=60)
    daily(home, 100, "day")
    made, count = cards(home), 5 * 365
    ids = range(200, 200 * count + 1, 200)
    home.album = [album.packed(made[n % 100]._replace(id=each)) for n, each in enumerate(ids)]
    home.history.last_id = ids[-1]
    assert len(json.dumps(home.album)) < 200_000
    kept = cards(save.read(save.write(home)))
    assert len(kept) == count
    assert all(one.id < other.id for one, other in pairwise(kept))


@pytest.mark.parametrize(
    "wrong",
    [
        *({name: "<b>"} for name in album.Postcard._fields),
        *({"id": 10**6}, {"id": " 3"}, {"generation": 1}, {"generation": -1}),
        *({"date": "20270305"}, {"souvenir": "conch"}, {"wearing": "scarf|scarf"}),
    ],
    ids=str,
)
def test_a_save_with_a_postcard_that_cannot_be_shown_is_refused(wrong):
    home = new_home()
    outing(home, "hour")
    home.album = [album.packed(cards(home)[0]._replace(**wrong))]
    with pytest.raises(save.SaveError, match="the album"):
        save.read(save.write(home))


@pytest.mark.parametrize(
    "wrong",
    [
        Outing("moon", HOUR),
        Outing("pond", DAY),
        Outing("pond", HOUR, HOUR),
        Outing("pond", HOUR, -1),
    ],
)
def test_a_save_with_an_impossible_outing_is_refused(wrong):
    home = new_home()
    home.pet.outing = wrong
    with pytest.raises(save.SaveError, match="the outing"):
        save.read(save.write(home))


@pytest.mark.parametrize("key", PLACES)
def test_a_diary_page_may_tell_any_true_story_and_no_other(key):
    place = PLACES[key]
    for number, (name, happening) in enumerate(place.happenings.items()):
        souvenir = place.souvenirs[number % len(place.souvenirs)]
        looks = ("clear", "spring", "morning", "kid", "", "")
        log = stories.story(album.Postcard(1, 0, "2027-03-05", key, name, *looks, souvenir))
        page = f"I went to {place.phrase} and {happening.fact}. I brought home a {souvenir}."
        assert unfounded_claims(f"{page} I found a {souvenir}!", log, "clear") == []
        assert f"went to {place.phrase}" in unfounded_claims(page, [], "clear")
        assert unfounded_claims("I ate a cookie and found a key.", log, "clear")
