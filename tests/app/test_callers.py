"""Callers: who comes, when, how the owner hears of it, and what they leave."""

from copy import deepcopy
from random import Random

import pytest

from pypet.app import messages as m
from pypet.art.display import scene_of
from pypet.brain.truth import unfounded_claims
from pypet.content import tuning
from pypet.content.callers import CALLERS
from pypet.headless.host import utc
from pypet.sim import calls
from pypet.sim.advance import advance
from pypet.sim.state import Event
from pypet.sim.world import wall_time
from tests.app.test_furnishing import owner_of
from tests.support.scripted import DAY, HOUR, MINUTE, at


def chips(sam):
    return [chip.text for line in sam.lines for chip in line.chips]


def met_on_visits(*pieces):
    """Who is in the room at 07:30 and 19:00, over 60 days."""
    sam = owner_of(*pieces, now="2027-03-01 00:00")
    met = []
    for now in (sam.now + day * DAY + int(h * HOUR) for day in range(60) for h in (7.5, 19)):
        advance(sam.home, now, utc)
        met.append(calls.caller_at(sam.home, wall_time(now, utc)))
    return met


def test_nobody_calls_for_furniture_that_draws_nobody_or_is_put_away():
    sam = owner_of("teddy", "bookcase")
    sam.do(m.Place("", "nook"))
    sam.away(7 * DAY)
    assert sam.home.room.calls == {}


@pytest.mark.parametrize("name", CALLERS)
def test_a_working_owner_meets_the_caller_that_a_piece_draws(name):
    met = met_on_visits(CALLERS[name].drawn_by[0])
    assert set(met) == {"", name}
    assert 1 / 8 <= met.count(name) / len(met) <= 1 / 3


def test_a_full_room_has_company_on_most_visits_but_not_all():
    met = met_on_visits("bookcase", "stove", "drum", "boat bed", "star lamp")
    assert set(met) == {"", "Truffle", "Duchess", "Tempo", "Admiral", "Velvet"}
    assert 0.15 <= met.count("") / len(met) <= 0.5


def test_a_week_of_calls_is_the_same_however_it_is_cut():
    sam = owner_of("bookcase", "stove")
    whole, cut, end, dice = sam.home, deepcopy(sam.home), sam.now + 7 * DAY, Random(1)
    advance(whole, end, utc)
    for now in (*sorted(dice.randrange(sam.now, end) for _ in range(60)), end):
        advance(cut, now, utc)
    assert whole.room.calls
    assert (cut.room, cut.shelf) == (whole.room, whole.shelf)


def test_a_caller_is_seen_to_come_stays_through_a_reload_and_goes():
    sam = owner_of("bookcase", now="2027-03-05 05:58")
    sam.home.settings.lively = False
    while not scene_of(sam.session).caller:
        sam.set(energy=100, tummy=90, clean=90, poop=0)
        sam.jump(20 * MINUTE)
    assert "Truffle the mole came in" in sam.chat
    assert "Truffle the mole came to call" in sam.log
    assert "caller:Truffle" in sam.home.discovered
    sam.reload()
    assert (scene_of(sam.session).caller, sam.home.room.calls) == ("Truffle", {"Truffle": 1})
    sam.do(m.Switch("sitter", on=True))
    sam.away(tuning.CALL_HOURS * HOUR)
    assert scene_of(sam.session).caller == ""
    sam.away(7 * DAY)
    assert sam.home.room.calls == {"Truffle": 1}


def test_an_owner_who_was_away_hears_who_called_and_gets_one_keepsake():
    sam = owner_of("bookcase", now="2027-03-01 19:00")
    while sam.home.room.calls.get("Truffle", 0) < tuning.CALLS_FOR_KEEPSAKE:
        assert "bookmark" not in sam.home.shelf
        sam.away(DAY)
    assert "bookmark" in sam.home.shelf
    while sam.now < at("2027-03-25 19:00"):
        sam.away(DAY)
    assert {"Truffle the mole called", "Truffle the mole is here"} <= set(chips(sam))
    assert chips(sam).count("Truffle left a keepsake: the bookmark") == 1


def test_several_callers_share_one_chip_under_the_greeting():
    sam = owner_of("bookcase", "stove", "drum", now="2027-03-01 19:00")
    sam.away(7 * DAY - 4 * HOUR)
    assert [text for text in chips(sam) if "called" in text] == [
        "Duchess, Tempo and Truffle called"
    ]


def test_a_diary_page_may_not_move_a_caller_to_the_window():
    came, passed = Event("caller", "Duchess the cat", "Duchess"), Event("visitor", "cat")
    assert (
        unfounded_claims("A cat came to call. I looked out of the window.", [came], "clear") == []
    )
    assert unfounded_claims("A cat was at the window.", [came], "clear")
    assert unfounded_claims("A cat was at the window.", [came, passed], "clear") == []


def test_an_owner_who_looks_in_during_an_outing_hears_of_a_call():
    sam = owner_of("bookcase", "stove", "drum", now="2027-03-01 14:00")
    while not sam.home.outing or not calls.caller_at(sam.home, sam.session.moment):
        if sam.home.outing:
            sam.away(19 * HOUR)
        sam.set(energy=100, tummy=90, clean=90, poop=0, sick=False, asleep=False)
        sam.do(m.GoOut())
        sam.away(5 * HOUR)
    assert sam.chat[-1] == f"{calls.titled(scene_of(sam.session).caller)} came in"
