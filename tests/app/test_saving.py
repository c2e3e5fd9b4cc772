"""A pet is never lost: saving, the bad egg, the spare copy, starting over and undo."""

import json

import pytest

from pypet.app import effects as e
from pypet.app import messages as m
from pypet.app import save
from pypet.app.door import App
from pypet.app.save.autosave import BAD, SAVE, SPARE, UNDO
from pypet.app.save.replacing import set_aside
from pypet.sim.history.day_log import log_of
from pypet.sim.history.recording import record
from tests.support.scripted import DAY, MINUTE, SECOND, Owner


def export_of(name):
    return Owner.with_pet(name).export()


def writes(sam, key=SAVE):
    return [effect for effect in sam.seen(e.Store) if effect.key == key]


def stored_names(sam):
    saves = [sam.disk[SAVE], *sam.disk.get(UNDO, "").splitlines()]
    return {home.pet.name for home in map(save.read, saves) if home.pet}


def with_bad_egg(sam, text=None):
    sam.send(m.Visibility(False))
    sam.disk[SAVE] = text or sam.disk[SAVE][:-9]
    sam.open()
    return sam.disk[SAVE]


def test_saves_are_200_ms_apart_and_the_last_change_is_not_left_out(sam):
    sam.wait(SECOND)
    sam.effects.clear()
    for _ in range(4):
        sam.do(m.Pat())
        sam.now += 50
    assert len(writes(sam)) == 1
    sam.send(m.Tick())
    assert save.read(sam.disk[SAVE]).pet.needs.fun == 86


def test_quiet_ticks_write_nothing(sam):
    sam.do(m.Switch("lively", False))
    sam.wait(SECOND)
    sam.effects.clear()
    sam.wait(MINUTE)
    assert writes(sam) == []


def test_a_reply_that_lands_just_after_the_page_is_hidden_is_saved_at_once(sam):
    sam.brain.silent = True
    sam.offer("apple")
    sam.send(m.Visibility(False))
    sam.answer(sam.brain.requests[-1], "[yes] Yum!")
    assert save.read(sam.disk[SAVE]).pet.needs.tummy == 98


def test_nothing_is_written_before_the_save_has_been_read(sam):
    sam.app = App(sam.zone, 1)
    sam.send(m.Visibility(False))
    assert stored_names(sam) == {"Mochi"}


@pytest.mark.parametrize("visible", [True, False])
def test_a_failed_write_is_shown_and_tried_again_until_it_works(sam, visible):
    sam.room = 0
    sam.offer("apple")
    sam.effects.clear()
    sam.send(m.Visibility(visible))
    sam.wait(MINUTE)
    assert sam.session.storage.failure == "full"
    assert 5 <= len(writes(sam)) <= 7
    sam.room = None
    sam.wait(11 * SECOND)
    assert sam.session.storage.failure == ""
    assert log_of(save.read(sam.disk[SAVE]), "2027-03-05") == ["ate an apple"]


def test_long_messages_never_make_a_save_too_large_to_open(sam):
    for _ in range(240):
        record(sam.home, "message", "👨‍👩‍👧‍👦" * 500).told = True
    sam.reload()
    assert sam.pet.name == "Mochi"
    assert len(sam.disk[SAVE]) < 1_000_000


def test_a_bad_save_is_shown_with_its_reason_and_never_written_over(sam):
    with_bad_egg(sam)
    disk = dict(sam.disk)
    assert "cut off" in str(sam.session.storage.bad)
    assert sam.refused(m.GetEgg())
    sam.do(m.Switch("sound", False))
    sam.wait(MINUTE)
    sam.reload()
    assert (sam.disk, sam.home.pet) == (disk, None)


def test_a_bad_save_can_be_downloaded_as_it_is(sam):
    raw = with_bad_egg(sam)
    assert sam.export() == raw


def test_only_a_newer_save_is_worth_trying_again(sam):
    good = sam.disk[SAVE]
    with_bad_egg(sam)
    assert not sam.session.storage.bad.newer
    with_bad_egg(sam, json.dumps(json.loads(good) | {"version": 99}))
    assert sam.session.storage.bad.newer


def test_starting_anew_moves_the_bad_save_aside_and_downloads_an_older_one(sam):
    sam.disk[BAD] = "an older one"
    raw = with_bad_egg(sam)
    sam.do(m.StartOver())
    sam.hatch("Nori")
    sam.reload()
    assert (sam.pet.name, sam.disk[BAD]) == ("Nori", raw)
    assert [file.text for file in sam.seen(e.SaveFile)] == ["an older one"]


@pytest.mark.parametrize("instead", [m.StartOver(), m.Import(export_of("Nori"))])
def test_the_spare_of_a_bad_egg_that_was_passed_over_can_still_be_had(sam, instead):
    with_bad_egg(sam)
    sam.do(instead)
    sam.reload()
    sam.do(m.Undo())
    assert sam.pet.name == "Mochi"


def test_the_spare_copy_brings_back_the_pet_of_a_few_minutes_ago(sam):
    sam.say("my dog is called Rex", "[remember:dog] Rex!")
    sam.wait(11 * MINUTE, tick_ms=5 * SECOND)
    sam.do(m.Pat())
    raw = with_bad_egg(sam)
    sam.do(m.UseSpare())
    sam.reload()
    assert (sam.pet.name, len(sam.home.memories), sam.disk[BAD]) == ("Mochi", 1, raw)


def test_a_save_that_vanished_falls_back_on_the_spare_too(sam):
    del sam.disk[SAVE]
    sam.open()
    sam.do(m.UseSpare())
    assert stored_names(sam) == {"Mochi"}


def test_a_save_that_would_not_open_never_becomes_the_spare(sam):
    sam.wait(11 * MINUTE, tick_ms=5 * SECOND)
    sam.session.storage.spared_at_ms -= 11 * MINUTE
    sam.set(colour="tartan")
    sam.reload()
    sam.do(m.UseSpare())
    assert sam.pet.name == "Mochi"


def test_a_bad_spare_is_not_offered(sam):
    sam.disk[SPARE] = "{"
    with_bad_egg(sam)
    assert "no spare" in sam.refused(m.UseSpare())


def test_starting_over_is_saved_at_once_and_can_be_undone_on_a_later_visit(sam):
    sam.offer("apple")
    sam.do(m.StartOver())
    sam.open()
    assert sam.home.pet is None
    sam.do(m.Undo())
    assert (sam.pet.name, sam.log, UNDO in sam.disk) == ("Mochi", ["ate an apple"], False)
    assert "nothing to undo" in sam.refused(m.Undo())


def test_an_import_cancels_the_turns_of_the_pet_it_replaces(sam):
    sam.brain.silent = True
    sam.offer("apple")
    sam.do(m.Import(export_of("Nori")))
    sam.answer(sam.brain.requests[-1], "[yes] Yum!")
    assert (sam.pet.name, sam.needs[0], sam.chat) == ("Nori", 70, [])


def test_after_several_replacements_undo_reaches_every_pet_in_turn(sam):
    sam.do(m.Import(export_of("Nori")))
    sam.do(m.StartOver())
    sam.do(m.StartOver())
    sam.hatch("Fig")
    names = []
    for _ in range(4):
        sam.reload()
        sam.do(m.Undo())
        names.append(sam.pet.name)
    assert names == ["Nori", "Mochi", "Fig", "Nori"]


def test_a_sixth_pet_set_aside_sends_the_oldest_to_the_owner_as_a_file(sam):
    for name in "ABCDEF":
        sam.do(m.Import(export_of(name)))
    (file,) = sam.seen(e.SaveFile)
    assert (save.read(file.text).pet.name, stored_names(sam)) == ("Mochi", set("ABCDEF"))


def test_undo_passes_over_a_set_aside_save_that_will_not_open(sam):
    sam.do(m.StartOver())
    sam.disk[UNDO] += "\n{"
    sam.open()
    sam.do(m.Undo())
    assert (sam.pet.name, sam.disk[UNDO]) == ("Mochi", "{")


@pytest.mark.parametrize("replacement", [m.StartOver(), m.Import(export_of("Nori"))])
def test_with_full_storage_a_pet_is_replaced_only_once_the_owner_has_a_copy(sam, replacement):
    sam.room = sum(map(len, sam.disk.values())) + 100
    assert "Download it" in sam.refused(replacement)
    sam.reload()
    assert sam.pet.name == "Mochi"
    sam.export()
    sam.do(replacement)
    assert "Mochi" not in stored_names(sam)


def test_with_full_storage_a_bad_save_is_not_dropped_either(sam):
    raw = with_bad_egg(sam)
    sam.room = sum(map(len, sam.disk.values())) + 100
    assert "Download it" in sam.refused(m.UseSpare())
    assert sam.disk[SAVE] == raw
    sam.export()
    sam.do(m.UseSpare())
    assert sam.pet.name == "Mochi"


@pytest.mark.parametrize("working_writes", range(12))
def test_whichever_write_is_the_last_to_work_no_stored_pet_is_lost(sam, working_writes):
    sam.do(m.Import(export_of("Nori")))
    sam.effects.clear()
    sam.intercept[e.Store] = lambda effect: (
        [m.Stored(effect.key, "full")] if len(sam.seen(e.Store)) > working_writes else None
    )
    for message in (m.Undo(), m.StartOver(), m.Undo(), m.Import(export_of("Fig"))):
        sam.send(message)
        assert {"Mochi", "Nori"} <= stored_names(sam)


def test_any_set_aside_pet_can_be_brought_back_by_name(sam):
    for name in ("Nori", "Fig"):
        sam.do(m.Import(export_of(name)))
    sam.reload()
    listed = {entry.home.pet.name: entry.id for entry in set_aside(sam.session)}
    assert list(listed) == ["Nori", "Mochi"]
    sam.do(m.BringBack(listed["Mochi"]))
    assert (sam.pet.name, sam.seen(e.Toast)[-1].text) == ("Mochi", "Mochi is back.")
    assert "no longer" in sam.refused(m.BringBack(listed["Mochi"]))
    assert stored_names(sam) == {"Mochi", "Nori", "Fig"}


def test_a_bad_save_that_was_set_aside_can_be_downloaded_and_tried_again(sam):
    good = sam.disk[SAVE]
    del sam.disk[SPARE]
    sam.disk[SAVE] = raw = good[:-9]
    sam.open()
    sam.do(m.StartOver())
    sam.reload()
    (entry,) = set_aside(sam.session)
    sam.do(m.ExportSetAside(entry.id))
    assert sam.seen(e.SaveFile)[-1].text == raw
    assert "cut off" in sam.refused(m.BringBack(entry.id))
    sam.disk[BAD] = good  # as when an update can read what an older page could not
    sam.reload()
    sam.do(m.BringBack(set_aside(sam.session)[0].id))
    assert (sam.pet.name, BAD in sam.disk) == ("Mochi", False)


@pytest.mark.parametrize("way", ["import", "undo", "spare"])
def test_time_spent_as_a_file_is_not_neglect(way):
    sam = Owner.with_pet(mortal=True)
    before, backup = (sam.pet.age_ms, sam.needs), sam.export()
    with_bad_egg(sam) if way == "spare" else sam.do(m.StartOver())
    sam.away(40 * DAY)
    sam.do({"import": m.Import(backup), "undo": m.Undo(), "spare": m.UseSpare()}[way])
    sam.reload()
    assert (sam.pet.fate, (sam.pet.age_ms, sam.needs)) == ("", before)
    assert (sam.home.today.date, sam.home.today.number) == ("2027-04-14", 3)


@pytest.mark.parametrize("replacement", [m.Undo(), m.Import(export_of("Fig"))])
def test_a_deleted_brain_stays_deleted_whichever_pet_moves_in(sam, replacement):
    sam.do(m.Import(export_of("Nori")))
    sam.do(m.DeleteBrains())
    sam.do(replacement)
    sam.reload()
    assert (sam.seen(e.DownloadBrain), sam.cached) == ([], ())


def test_a_failed_write_of_the_spare_copy_is_shown_until_one_works(sam):
    sam.intercept[e.Store] = lambda it: [m.Stored(SPARE, "full")] if it.key == SPARE else None
    sam.reload()
    assert (sam.session.storage.failure, sam.session.storage.spare_failure) == ("", "full")
    sam.intercept.clear()
    sam.wait(11 * SECOND)
    sam.do(m.Pat())
    assert sam.session.storage.spare_failure == ""
