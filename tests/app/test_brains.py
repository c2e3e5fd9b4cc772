"""Getting a brain, swapping it, and replacing one that fails."""

import pytest

from pypet.app import brain_choice
from pypet.app import effects as e
from pypet.app import messages as m
from pypet.brain.prompt import PROMPT_VERSION
from tests.support.scripted import MINUTE, SECOND, Owner

POCKET = m.BrainInfo("pocket", "pocket-1", 10)
FULL = m.BrainInfo("full", "full-1", 130)
NEWER = m.BrainInfo("full", "full-2", 130)
OLD_POCKET = m.BrainInfo("pocket", "pocket-0", 10, PROMPT_VERSION - 1)
OLD_FULL = m.BrainInfo("full", "full-0", 130, PROMPT_VERSION - 1)


def device(*cached, offered=(POCKET, FULL), pet=True, **page):
    sam = Owner.with_pet() if pet else Owner()
    sam.offered, sam.cached = offered, cached
    sam.app = type(sam.app)(sam.zone, sam.seed)
    sam.effects.clear()
    sam.opening = m.Open(dict(sam.disk), **page)
    sam.hardware = sam.opening.hardware
    return sam


def opened(*cached, **options):
    sam = device(*cached, **options)
    sam.send(sam.opening)
    return sam


def ids(sam, kind):
    return [effect.id for effect in sam.seen(kind)]


def stall(brain):
    return lambda effect: [] if effect.id == brain.id else None


def test_nothing_is_downloaded_before_the_egg_and_the_pocket_brain_comes_first():
    sam = opened(pet=False)
    assert ids(sam, e.DownloadBrain) == []
    sam.do(m.GetEgg())
    assert ids(sam, e.DownloadBrain) == ["pocket-1", "full-1"]
    assert sam.session.brains.active == FULL


def test_the_egg_hatches_on_the_pocket_brain_while_the_full_one_downloads():
    sam = opened(pet=False)
    sam.intercept[e.DownloadBrain] = lambda _: []
    sam.do(m.GetEgg())
    sam.send(m.DownloadProgress("pocket-1", 4, 10))
    assert sam.session.brains.downloaded_bytes == 4
    assert "not ready" in sam.refused(m.Hatch("Mochi"))
    sam.send(m.Downloaded("pocket-1"))
    sam.do(m.Hatch("Mochi"))
    assert (sam.session.brains.downloading, sam.chat[-1]) == (FULL, "Hello!")


def test_the_full_brain_takes_over_between_turns_and_nothing_said_is_lost():
    sam = device(POCKET)
    sam.intercept = {e.DownloadBrain: stall(FULL), e.LoadBrain: stall(FULL)}
    sam.send(sam.opening)
    sam.brain.silent = True
    sam.say("one")
    sam.send(m.Downloaded("full-1"))
    assert ids(sam, e.LoadBrain) == ["pocket-1"]
    sam.answer(sam.brain.requests[-1], "First.")
    sam.say("two")
    sam.brain.silent = False
    sam.send(m.BrainReady("full-1"))
    assert sam.chat == ["one", "First.", "two", "Hello!"]


def test_a_stored_brain_loads_by_itself_even_offline():
    sam = opened(POCKET, FULL, offered=())
    assert (ids(sam, e.LoadBrain), ids(sam, e.DownloadBrain)) == (["full-1"], [])


def test_an_interrupted_download_resumes_on_the_next_visit():
    sam = opened(pet=False)
    sam.intercept[e.DownloadBrain] = stall(FULL)
    sam.do(m.GetEgg())
    sam.reload()
    assert ids(sam, e.DownloadBrain) == ["pocket-1", "full-1", "full-1"]


def test_on_mobile_data_the_full_brain_waits_for_the_owners_word():
    sam = opened(metered=True)
    sam.say("hi")
    assert ids(sam, e.DownloadBrain) == ["pocket-1"]
    sam.do(m.GetBrain("full"))
    assert sam.session.brains.active == FULL


def test_moving_to_mobile_data_pauses_the_full_brain_until_wifi_or_the_owners_word():
    sam = device(POCKET)
    sam.intercept[e.DownloadBrain] = stall(FULL)
    sam.send(sam.opening)
    for metered in (True, False, True):
        sam.send(m.Connection(metered))
    assert ids(sam, e.DownloadBrain) == ids(sam, e.PauseDownload) == ["full-1"] * 2
    sam.do(m.GetBrain("full"))
    assert sam.session.brains.downloading == FULL
    sam.do(m.GetBrain("pocket"))
    assert (sam.session.brains.downloading, len(sam.seen(e.PauseDownload))) == (None, 3)


def test_a_brain_with_no_room_runs_from_memory_and_the_older_stored_one_is_kept():
    sam = opened(FULL, offered=(POCKET, NEWER))
    sam.intercept[e.DownloadBrain] = lambda effect: [m.DownloadFailed(effect.id, "quota")]
    sam.do(m.GetBrain("full"))
    sam.send(m.BrainFailed("hiccup"))
    assert (sam.session.brains.active, sam.cached) == (NEWER, (FULL,))
    assert ids(sam, e.DownloadBrain) == ["full-2"]


def test_choosing_the_pocket_brain_is_remembered():
    sam = opened(POCKET, FULL)
    sam.do(m.GetBrain("pocket"))
    sam.reload()
    assert ids(sam, e.LoadBrain) == ["full-1", "pocket-1", "pocket-1"]


def test_an_older_brain_is_used_until_the_owner_takes_the_upgrade():
    sam = opened(FULL, offered=(POCKET, NEWER))
    assert (sam.session.brains.active, brain_choice.upgrade(sam.session)) == (FULL, NEWER)
    assert ids(sam, e.DownloadBrain) == []
    sam.do(m.GetBrain("full"))
    assert (sam.session.brains.active, sam.cached) == (NEWER, (NEWER,))
    assert brain_choice.upgrade(sam.session) is None


def test_a_brain_of_another_prompt_is_never_loaded_and_gives_way_to_one_of_its_size():
    sam = opened(OLD_POCKET, OLD_FULL)
    assert (ids(sam, e.LoadBrain), sam.cached) == (["pocket-1", "full-1"], (POCKET, FULL))


def test_an_outdated_brain_that_cannot_be_deleted_holds_nothing_up():
    sam = device(OLD_FULL)
    sam.intercept[e.DeleteBrain] = lambda _: [m.BrainsSurveyed(sam.offered, sam.cached)]
    sam.send(sam.opening)
    assert (ids(sam, e.DeleteBrain), sam.session.brains.active) == (["full-0"], FULL)


@pytest.mark.parametrize("offered", [(), (OLD_POCKET, OLD_FULL)])
def test_with_only_brains_of_another_prompt_to_be_had_the_pet_dozes(offered):
    sam = opened(OLD_POCKET, OLD_FULL, offered=offered)
    assert ids(sam, e.LoadBrain) == ids(sam, e.DownloadBrain) == []
    assert "dozing" in sam.refused(m.Pat())


def test_deleting_the_brain_keeps_the_pet_and_fetches_nothing_until_asked():
    sam = opened(POCKET, FULL)
    sam.do(m.DeleteBrains())
    sam.reload()
    assert (sam.cached, ids(sam, e.DownloadBrain), sam.pet.name) == ((), [], "Mochi")
    sam.do(m.GetBrain("full"))
    sam.say("welcome back")


def test_deleting_the_brain_stops_a_download_and_clears_its_parts():
    sam = device(POCKET)
    sam.intercept[e.DownloadBrain] = stall(FULL)
    sam.send(sam.opening)
    sam.do(m.DeleteBrains())
    assert sorted(ids(sam, e.DeleteBrain)) == ["full-1", "pocket-1"]
    assert sam.session.brains.downloading is None


def test_an_egg_after_a_deleted_brain_fetches_one():
    sam = opened(FULL)
    sam.do(m.Tweak({"age_days": 6}))
    sam.do(m.SendOff())
    sam.do(m.DeleteBrains())
    sam.hatch("Nori")
    assert sam.pet.name == "Nori"


def test_starting_over_keeps_the_brain():
    sam = opened(POCKET, FULL)
    sam.do(m.StartOver())
    sam.reload()
    sam.hatch("Nori")
    assert ids(sam, e.DownloadBrain) == ids(sam, e.DeleteBrain) == []


@pytest.mark.parametrize(
    ("cause", "words"),
    [
        ("cut", "cut short"),
        ("corrupt", "damaged"),
        ("not_a_model", "web page"),
        ("offline", "cannot be reached"),
        ("something new", "could not supply"),
    ],
)
def test_a_failed_download_says_why_and_waits_for_a_retry_that_keeps_the_egg(cause, words):
    sam = opened(pet=False)
    sam.intercept[e.DownloadBrain] = lambda effect: [m.DownloadFailed(effect.id, cause)]
    sam.do(m.GetEgg())
    egg = sam.home.egg
    sam.wait(MINUTE)
    assert words in sam.session.brains.download_problem
    assert len(sam.seen(e.DownloadBrain)) == 1
    sam.intercept.clear()
    sam.do(m.RetryBrain())
    assert (sam.session.brains.active, sam.session.brains.download_problem) == (FULL, "")
    assert sam.home.egg is egg


def test_a_failed_worker_is_replaced_and_the_offer_still_answered():
    sam = opened(FULL)
    sam.brain.silent = True
    sam.offer("apple")
    sam.brain.silent = False
    sam.send(m.BrainFailed("unreachable"))
    assert (ids(sam, e.LoadBrain), sam.log) == (["full-1"] * 2, ["ate an apple"])


def test_a_worker_that_hangs_for_a_minute_is_replaced_but_a_slow_one_is_not():
    sam = opened(FULL)
    sam.brain.silent = True
    sam.say("hi")
    sam.brain.silent = False
    sam.wait(50 * SECOND)
    sam.send(m.Words(sam.brain.requests[-1]["id"], " Hel"))
    sam.wait(60 * SECOND)
    assert sam.seen(e.StopBrain) == []
    sam.wait(SECOND)
    assert (len(sam.seen(e.StopBrain)), sam.chat) == (1, ["hi", "Hello!"])


def test_a_full_brain_that_never_starts_gives_way_to_the_pocket_one():
    sam = device(POCKET, FULL)
    sam.intercept[e.LoadBrain] = stall(FULL)
    sam.send(sam.opening)
    sam.wait(10 * MINUTE, tick_ms=5 * SECOND)
    assert ids(sam, e.LoadBrain) == ["full-1"] * 3 + ["pocket-1"]
    assert brain_choice.given_up(sam.session) == "full"


def test_when_every_brain_fails_the_offer_is_withdrawn_and_not_refused():
    sam = opened(POCKET, FULL)
    sam.intercept[e.Think] = lambda _: [m.BrainFailed("broken")]
    sam.offer("apple")
    assert (sam.log, sam.session.offer, sam.lines[-1].speaker) == ([], None, "app")
    assert "dozing" in sam.refused(m.Pat())
    sam.intercept.clear()
    sam.do(m.RetryBrain())
    sam.offer("apple")
    assert sam.log == ["ate an apple"]


def test_a_brain_that_always_arrives_damaged_is_not_downloaded_for_ever():
    def load(effect):
        if effect.id == FULL.id:
            sam.cached = (POCKET,)
            return [m.BrainFailed("a part is damaged")]
        return None

    sam = device(POCKET)
    sam.intercept = {e.DownloadBrain: stall(FULL), e.LoadBrain: load}
    sam.send(sam.opening)
    for _ in range(10):
        sam.say("hi")
        sam.send(m.Downloaded("full-1"))
    assert ids(sam, e.DownloadBrain) == ["full-1"] * 3
    assert sam.session.brains.active == POCKET


def test_occasional_faults_never_add_up_to_giving_up():
    sam = opened(FULL)
    for _ in range(6):
        sam.send(m.BrainFailed("hiccup"))
        sam.say("hi")
    assert (sam.session.brains.active, sam.session.brains.problem) == (FULL, "")
