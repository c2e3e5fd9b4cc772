"""The right brain for a device, stepping down from one, and the update from the released site."""

import json
from dataclasses import replace

import pytest

from pypet.app import effects as e
from pypet.app import messages as m
from pypet.saves.envelope import seal
from tests.app.test_brains import device, ids, opened, stall
from tests.saves.test_format import FIXTURES
from tests.support.browsing import FULL, LIGHT, POCKET
from tests.support.scripted import SECOND

THREE = (POCKET, LIGHT, FULL)
RELEASED = (m.BrainInfo("pocket", "p0", 4_000_000, 1), m.BrainInfo("full", "f0", 69_960_000, 1))
LAPTOP = m.Hardware(memory_gb=8, cores=4, screen_px=900)
IPHONE = m.Hardware(cores=4, ios=True, handheld=True, screen_px=390)
FLAGSHIP = m.Hardware(memory_gb=8, cores=8, handheld=True, screen_px=412, tells_network=True)


def with_three(*cached, **page):
    return opened(*cached, offered=THREE, **page)


def released(brain="ask", cached=RELEASED, **page):
    """A device as the released site left it, about to open this one."""
    home = json.loads((FIXTURES / "save-v1.json").read_text("utf-8"))["home"]
    home["settings"]["brain"] = brain
    sam = device(*cached, offered=THREE, pet=False)
    sam.disk = {"save": seal("pypet", 1, "home", home)}
    sam.now, sam.opening = home["clock"]["seen_at"], m.Open(dict(sam.disk), **page)
    return sam


def updated(*args, **options):
    sam = released(*args, **options)
    sam.send(sam.opening)
    return sam


def running(sam):
    return sam.session.brains.active


def reply_after(sam, *seconds):
    sam.home.settings.lively = False
    for each in seconds:
        sam.brain.silent = True
        sam.say("hi")
        sam.wait(each * SECOND)
        sam.brain.silent = False
        sam.answer(sam.brain.requests[-1], "Hello!")


@pytest.mark.parametrize(
    ("hardware", "brain"),
    [
        (LAPTOP, FULL),
        (replace(LAPTOP, memory_gb=None), FULL),
        (replace(LAPTOP, memory_gb=4), LIGHT),
        (replace(LAPTOP, cores=1), LIGHT),
        (IPHONE, LIGHT),
        (replace(IPHONE, cores=8, screen_px=1024, handheld=False), LIGHT),
        (FLAGSHIP, FULL),
        (replace(FLAGSHIP, memory_gb=4), LIGHT),
        (replace(FLAGSHIP, memory_gb=None), LIGHT),
        (replace(FLAGSHIP, cores=4), LIGHT),
        (replace(FLAGSHIP, screen_px=360), LIGHT),
        (replace(FLAGSHIP, memory_gb=1), POCKET),
    ],
)
def test_a_device_fetches_the_pocket_brain_and_the_one_that_suits_it(hardware, brain):
    sam = with_three(hardware=hardware)
    assert (running(sam), set(sam.cached)) == (brain, {POCKET, brain})


@pytest.mark.parametrize(
    ("quota_mb", "cached", "brain"),
    [(1000, (), FULL), (300, (), LIGHT), (100, (), POCKET), (300, (FULL,), FULL)],
)
def test_no_brain_is_fetched_that_the_browser_would_have_no_room_for(quota_mb, cached, brain):
    sam = device(*cached, offered=THREE)
    sam.intercept[e.SurveyBrains] = lambda _: [m.BrainsSurveyed(THREE, cached, quota_mb * 10**6)]
    sam.send(sam.opening)
    assert running(sam) == brain


@pytest.mark.parametrize(
    ("offered", "hardware", "brain"),
    [((POCKET, LIGHT), LAPTOP, LIGHT), ((POCKET, FULL), IPHONE, POCKET), ((FULL,), IPHONE, FULL)],
)
def test_a_site_that_ships_fewer_brains_gives_the_nearest(offered, hardware, brain):
    assert running(opened(offered=offered, hardware=hardware)) == brain


def test_a_site_that_adds_a_larger_brain_does_not_fetch_it_unasked():
    sam = with_three(POCKET, LIGHT)
    assert (running(sam), ids(sam, e.DownloadBrain)) == (LIGHT, [])


def test_a_choice_made_earlier_is_no_yes_to_mobile_data_later():
    sam = device(POCKET, offered=THREE)
    sam.intercept[e.DownloadBrain] = stall(FULL)
    sam.send(sam.opening)
    sam.do(m.GetBrain("full"))
    sam.reload()
    sam.send(m.Connection(metered=True))
    assert sam.session.brains.downloading is None


def test_choosing_another_large_brain_stops_the_download_of_the_first():
    sam = device(POCKET, offered=THREE)
    sam.intercept[e.DownloadBrain] = stall(FULL)
    sam.send(sam.opening)
    sam.do(m.GetBrain("light"))
    assert (ids(sam, e.PauseDownload), running(sam)) == ([FULL.id], LIGHT)


def test_each_death_of_the_page_is_one_step_down_and_is_remembered():
    sam = with_three(POCKET, FULL, crashed=FULL.id)
    sam.reload()
    assert (FULL.id in ids(sam, e.LoadBrain), running(sam)) == (False, LIGHT)
    for crashed in (LIGHT, POCKET):
        sam.send(m.Visibility(visible=False))
        sam.app = type(sam.app)(sam.zone, sam.seed)
        sam.send(m.Open(dict(sam.disk), crashed=crashed.id))
        assert running(sam) == POCKET
    sam.do(m.GetBrain("full"))
    sam.reload()
    assert running(sam) == FULL


def test_a_step_down_stays_with_the_device_when_another_pet_moves_in():
    sam = with_three(*THREE, crashed=FULL.id)
    sam.do(m.StartOver())
    sam.hatch("Nori")
    assert (running(sam), sam.home.settings.brain_cause) == (LIGHT, "crash")


@pytest.mark.parametrize(
    "details", [["RangeError: Out of memory"], ["std::bad_alloc"], ["unreachable"] * 3]
)
def test_a_worker_that_runs_out_of_memory_or_keeps_failing_is_a_step_down(details):
    sam = with_three(POCKET, FULL)
    for detail in details:
        assert running(sam) == FULL
        sam.send(m.BrainFailed(detail))
    sam.say("hi")
    sam.reload()
    assert running(sam) == LIGHT


def test_a_fault_that_stops_every_brain_is_not_held_against_the_largest():
    sam = with_three(*THREE)
    sam.intercept[e.Think] = lambda _: [m.BrainFailed("broken")]
    sam.say("hi")
    assert running(sam) is None
    sam.intercept.clear()
    sam.reload()
    assert running(sam) == FULL


def test_three_slow_replies_in_five_are_a_step_down_and_the_next_brain_starts_afresh():
    sam = with_three(*THREE)
    reply_after(sam, 25, 25, 2, 2, 2, 25, 25)
    assert running(sam) == FULL
    reply_after(sam, 11)
    reply_after(sam, 25, 15, 15, 25)
    assert running(sam) == LIGHT
    sam.reload()
    assert (running(sam), sam.home.settings.brain_cause) == (LIGHT, "slow")
    reply_after(sam, 25, 25, 25)
    assert running(sam) == POCKET


def test_slow_replies_count_neither_in_a_hidden_tab_nor_against_a_brain_that_was_chosen():
    sam = with_three(*THREE)
    sam.send(m.Visibility(visible=False))
    reply_after(sam, 25, 25, 25)
    assert running(sam) == FULL
    sam.send(m.Visibility(visible=True))
    sam.do(m.GetBrain("full"))
    reply_after(sam, 25, 25, 25)
    assert running(sam) == FULL


@pytest.mark.parametrize("setting", ["ask", "full"])
@pytest.mark.parametrize("cached", [RELEASED, RELEASED[:1], ()])
def test_an_owner_of_the_released_site_gets_the_light_brain_and_no_more(setting, cached):
    sam = updated(setting, cached)
    sam.reload()
    assert set(ids(sam, e.LoadBrain)) == set(ids(sam, e.DownloadBrain)) == {POCKET.id, LIGHT.id}
    assert (running(sam), sam.cached) == (LIGHT, (POCKET, LIGHT))


def test_the_old_brains_size_sets_the_limit_whatever_the_save_says():
    sam = with_three(*RELEASED)
    sam.reload()
    assert sam.cached == (POCKET, LIGHT)


@pytest.mark.parametrize(
    ("setting", "page", "left"),
    [("pocket", {}, (POCKET,)), ("none", {}, ()), ("full", {"metered": True}, (POCKET,))],
)
def test_the_update_fetches_no_large_brain_against_a_choice_or_on_mobile_data(setting, page, left):
    assert updated(setting, **page).cached == left


def test_offline_after_the_update_the_pet_talks_on_the_pocket_brain():
    sam = released()
    sam.intercept[e.DownloadBrain] = lambda it: (
        None if it.id == POCKET.id else [m.DownloadFailed(it.id, "offline")]
    )
    sam.send(sam.opening)
    assert (running(sam), sam.cached) == (POCKET, (POCKET,))


def test_a_full_brain_taken_on_the_apps_offer_resumes_and_may_still_step_down():
    sam = updated()
    sam.intercept[e.DownloadBrain] = stall(FULL)
    sam.do(m.AllowDownload("full"))
    sam.intercept.clear()
    sam.reload()
    assert running(sam) == FULL
    sam.set(asleep=False, energy=90)
    reply_after(sam, 25, 25, 25)
    assert running(sam) == LIGHT
