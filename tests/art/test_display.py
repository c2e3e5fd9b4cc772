"""What the LCD shows for each state of the session, and how often."""

import pytest

from pypet.app import messages as m
from pypet.app.effects import Cue
from pypet.app.save import autosave
from pypet.app.session import Brains
from pypet.art.display import Display, scene_of
from pypet.headless.host import Host
from tests.support.playroom import NOON, Playroom, agreeable, host_with_pet


def test_the_egg_cracks_with_the_download_and_wiggles_once_the_brain_is_ready():
    host = Host(agreeable, NOON)
    host.open()
    assert scene_of(host.session).subject == "nothing"
    host.send(m.GetEgg())
    brain = m.BrainInfo("full", "full", 1000)
    for brains, expected in (
        (Brains(), (0, False)),
        (Brains(downloading=brain, downloaded_bytes=400), (0.4, False)),
        (Brains(loading=brain), (1, False)),
        (Brains(awake=True, downloading=brain), (1, True)),
    ):
        host.session.brains = brains
        scene = scene_of(host.session)
        assert (scene.subject, scene.crack, scene.ready) == ("egg", *expected)


def test_an_unreadable_save_is_the_bad_egg():
    host = Host(agreeable, NOON)
    host.disk[autosave.SAVE] = "{"
    host.open()
    assert scene_of(host.session).subject == "bad egg"


@pytest.mark.parametrize(("fate", "subject"), [("journey", "note"), ("old age", "grave")])
def test_a_pet_that_has_gone_leaves_a_note_or_a_grave(fate, subject):
    host = host_with_pet()
    host.home.pet.fate = fate
    assert scene_of(host.session).subject == subject


def test_the_pet_dozes_without_a_brain():
    host = host_with_pet()
    assert not scene_of(host.session).asleep
    host.send(m.DeleteBrains())
    assert scene_of(host.session).asleep


def test_the_pet_thinks_over_an_offer_until_its_words_come_but_not_when_idle():
    host = host_with_pet()
    host.brain = lambda request: ()
    host.wait(21_000)
    assert host.session.turns.running
    assert not scene_of(host.session).thinking
    host.send(m.Offer("apple"))
    scene = scene_of(host.session)
    assert (scene.thinking, scene.talking, scene.offered) == (True, False, "apple")
    host.send(m.Words(host.session.turns.running.id, "[yes] Ooh, an apple for me to"))
    scene = scene_of(host.session)
    assert (scene.thinking, scene.talking) == (False, True)


def test_unknown_things_on_an_imported_shelf_are_drawn_wrapped():
    host = host_with_pet()
    bare = Display().draw(host.session, NOON)
    host.home.shelf = ["pebble", "moon rock", "tub", "conker", "conch"]
    assert scene_of(host.session).shelf == ("pebble", "gift", "gift", "conker", "conch")
    assert Display().draw(host.session, NOON) != bare


def test_the_frame_rate_follows_what_is_happening():
    room = Playroom()
    assert room.fps == 12
    room.send(m.Pat())
    assert room.fps == 30
    room.wait(3000)
    assert room.fps == 12
    room.session.uptime_ms += 10_000
    room.wait(100)
    assert room.fps == 6
    room.lcd.cue(Cue("pat"))
    assert room.fps == 12
    room.wait(3000)
    for ms, fps in ((20_000, 2), (90_000, 1)):
        room.session.uptime_ms += ms
        room.wait(400)
        assert room.fps == fps
    room.pointer("move", 5, 5, pressed=False)
    assert room.fps == 12
    room.start("hop")
    assert room.fps == 60


def test_a_pet_left_alone_keeps_the_look_of_its_last_emote_for_a_while():
    session = host_with_pet().session

    def lingers(after_ms):
        plain, pouting = Display(reduced_motion=True), Display(reduced_motion=True)
        pouting.cue(Cue("emote", "pout"), NOON)
        return plain.draw(session, NOON + after_ms) != pouting.draw(session, NOON + after_ms)

    assert not lingers(20_000)
    session.uptime_ms += 30_000
    assert lingers(20_000)
    assert not lingers(40_000)


def test_an_unchanged_picture_is_not_sent_again():
    room = Playroom()
    room.event("reduced_motion", reduced=True)
    room.wait(2000)
    assert 1 <= room.blits < 10
