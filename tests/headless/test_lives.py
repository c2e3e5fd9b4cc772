"""Whole lives by owner style."""

import pytest

from pypet.content import tuning
from pypet.content.creature import FORMS
from pypet.headless.lives import STYLES, live

DAYS = 6
EARNS = {
    "devoted": "glimmer",
    "playful": "dart",
    "indulgent": "bun",
    "busy": "bun",
    "working": "bun",
    "exploring": "glimmer",
    "forgetful": "thistle",
}


def test_every_form_has_an_owner_who_earns_it():
    assert set(EARNS) == set(STYLES)
    assert set(EARNS.values()) == set(FORMS)


@pytest.mark.parametrize("style", STYLES)
def test_the_form_follows_from_the_care_and_not_the_seed(style):
    assert {live(style, seed, DAYS).form for seed in range(4)} == {EARNS[style]}


def test_three_brief_visits_a_day_keep_a_pet_well_nearly_every_hour():
    for seed in range(10):
        outcome = live("busy", seed, DAYS)
        assert not outcome.sick
        assert outcome.sick_hours <= 0.05 * DAYS * 24
        assert outcome.grade in "SABC"
        assert outcome.grams < tuning.BUN_GRAMS_ABOVE


def test_two_visits_with_one_pat_and_no_games_still_raise_no_thistle(monkeypatch):
    monkeypatch.setitem(STYLES, "bare", STYLES["working"]._replace(pats=1, games=0, feeds_below=70))
    assert {live("bare", seed, DAYS).form for seed in range(20)} == {"bun"}


def test_sweets_make_a_heavy_pet():
    assert live("indulgent", 0, DAYS).grams > tuning.BUN_GRAMS_ABOVE


def test_a_seed_replays_its_life():
    assert live("busy", 3, 2) == live("busy", 3, 2) != live("busy", 4, 2)


def test_two_visits_a_day_keep_a_pet_well_fed_and_ready_to_play():
    outcome = live("working", 0, 28)
    assert (outcome.visits, outcome.sick_days, outcome.sick_visits) == (56, 0, 0)
    assert outcome.starving_visits <= outcome.visits / 10
    assert outcome.tired_visits == 0


def test_days_alone_are_counted_as_sick_days():
    assert 5 <= live("forgetful", 0, 10).sick_days <= 10


def test_with_outings_the_third_month_still_has_new_things_and_things_to_save_for():
    outcome = live("exploring", 0, 90)
    assert 75 <= outcome.new_days <= 90
    assert outcome.still_to_buy > 0
