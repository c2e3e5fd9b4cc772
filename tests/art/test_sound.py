"""Jingles, the pet's voice, and that no cue goes unanswered."""

import ast
from pathlib import Path

import pytest

import pypet
from pypet.app import messages as m
from pypet.app import timekeeping
from pypet.art.animation.playdates import PLAYS
from pypet.art.display import CLEARING_CUES
from pypet.art.renderer import CUES
from pypet.art.sound import notes_for, parse, voice
from pypet.content.creature import STAGE_HOURS
from pypet.content.events import GESTURE_CUES
from pypet.content.games import ECHO_PADS
from pypet.content.jingles import JINGLES
from pypet.content.tags import TAGS
from pypet.sim.growth import newborn
from tests.support.playroom import Playroom

DRAWN_BY_ITS_GAME = {"landed"}
ARGS = {"chirp": "kid 1 2"}


def emitted_cues():
    """Every name passed to `cue` in the app or `_mark` in a game, and those in their tables."""
    names = {*timekeeping._BODY_CUES.values(), *GESTURE_CUES.values(), "star", "ghost"}
    names |= set(timekeeping._CALL_CUES)
    root = Path(pypet.__file__).parent
    for path in (*root.glob("app/**/*.py"), *root.glob("games/*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("cue", "_mark"):
                parts = ast.walk(node.args[0])
                names |= {part.value for part in parts if isinstance(part, ast.Constant)}
    return names - {""}


def test_each_cue_has_an_animation_or_a_sound_or_is_listed_as_having_neither():
    pet = newborn("Mochi", 1)
    unanswered = {
        name
        for name in emitted_cues()
        if name not in (*CUES, *CLEARING_CUES) and not notes_for(name, ARGS.get(name, "1"), pet)
    }
    assert unanswered == DRAWN_BY_ITS_GAME


def test_each_jingle_has_a_cue():
    assert set(JINGLES) <= emitted_cues() | set(TAGS) | set(PLAYS)


@pytest.mark.parametrize("name", JINGLES)
def test_a_jingle_is_short_and_within_a_small_speakers_range(name):
    notes = parse(JINGLES[name])
    assert sum(ms for _, ms in notes) <= 2500
    assert all(hertz == 0 or 180 <= hertz <= 1600 for hertz, _ in notes)


def test_notes_are_at_concert_pitch():
    assert parse("A4:2 - C#5") == ((440, 110), (0, 55), (554.4, 55))


def test_each_pad_has_its_own_tone_and_a_run_of_stars_climbs():
    assert len({notes_for("pad", str(pad), None) for pad in range(len(ECHO_PADS))}) == 4
    pitches = [notes_for("star", str(run), None)[0][0] for run in (1, 2, 3, 30)]
    assert pitches == sorted(set(pitches))


def test_the_voice_deepens_with_age_and_differs_between_pets():
    pet, pitches = newborn("Mochi", 1), []
    for pet.stage in STAGE_HOURS:
        pitches.append(voice(pet, "hello")[0][0])
    assert pitches == sorted(set(pitches), reverse=True)
    assert len({voice(newborn("Mochi", seed), "hello") for seed in range(10)}) == 10


def test_the_pet_speaks_after_the_sound_of_eating_and_a_later_sound_replaces_both():
    room = Playroom()
    room.send(m.Offer("apple"))
    eating, speech = parse(JINGLES["eat"]), voice(room.host.home.pet, "Hello there!")
    assert room.sounds[-1][: len(eating)] == eating
    assert room.sounds[-1][-len(speech) :] == speech
    room.wait(100)
    room.sounds.clear()
    room.send(m.Pat())
    assert room.sounds[0] == parse(JINGLES["pat"])


def test_nothing_sounds_when_muted():
    room = Playroom()
    room.send(m.Switch("sound", on=False))
    room.send(m.Pat())
    room.start("echo")
    assert room.sounds == []
