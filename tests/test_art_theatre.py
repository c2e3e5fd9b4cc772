"""The pet on the LCD answers cues and touches, in any order and on any clock."""

from dataclasses import replace
from random import Random

import pytest

from pypet.art.frame import HEIGHT, WIDTH
from pypet.art.scene import Scene
from pypet.art.theatre import CUES, Theatre
from pypet.content.tags import EMOTES, WALKS

PET = Scene("pet", stage="kid", poop=1)
ASLEEP = replace(PET, asleep=True)
ARGS = {
    "emote": "dance", "walk": "left", "come": "100", "want": "food", "dream": "fish",
    "gift": "acorn", "find": "key", "eat": "apple",
}  # fmt: skip


def film(scene, *cues, ms=1000):
    theatre = Theatre()
    theatre.draw(scene, 0)
    for name, arg in cues:
        theatre.cue(name, arg, 0)
    return theatre, [bytes(theatre.draw(scene, now).pixels) for now in range(0, ms, 100)]


def middle(theatre):
    left, _, right, _ = theatre.pet_box()
    return (left + right) // 2


@pytest.mark.parametrize("name", CUES)
def test_every_cue_shows_and_ends(name):
    theatre, frames = film(PET, (name, ARGS.get(name, "")), ms=7000)
    assert frames[:10] != film(PET)[1]
    assert not theatre.busy(7000)


def test_no_two_emotes_share_their_frames():
    assert len({tuple(film(PET, ("emote", emote))[1]) for emote in EMOTES}) == len(EMOTES)


def test_each_walk_ends_somewhere_else():
    assert len({film(PET, ("walk", walk), ms=4000)[0].pet_box() for walk in WALKS}) == len(WALKS)


def test_it_comes_when_called():
    assert middle(film(PET, ("come", "30"), ms=3000)[0]) == 30


def test_left_alone_it_breathes_and_stays_put():
    theatre, boxes = Theatre(), set()
    for now in range(0, 20_000, 100):
        theatre.draw(PET, now)
        boxes.add(theatre.pet_box())
        assert (middle(theatre), theatre.busy(now)) == (64, False)
    assert len(boxes) > 1


def test_it_looks_toward_the_pointer_and_then_loses_interest():
    theatre = Theatre()
    theatre.look_at(0, 70, 0)
    assert theatre.draw(PET, 100) != Theatre().draw(PET, 100)
    assert theatre.draw(PET, 9000) == Theatre().draw(PET, 9000)


def test_a_pat_plays_at_once_and_the_walk_goes_on_after_it():
    theatre, frames = film(PET, ("come", "30"), ("pat", ""), ms=500)
    assert frames == film(PET, ("pat", ""), ms=500)[1]
    theatre.draw(PET, 5000)
    assert middle(theatre) == 30


def test_sleep_drops_what_was_queued_and_goes_to_bed():
    interrupted, frames = film(ASLEEP, ("walk", "left"), ("bath", ""), ("sleep", ""), ms=4000)
    assert frames == film(ASLEEP, ("sleep", ""), ms=4000)[1]
    assert middle(interrupted) > 100
    interrupted.cue("wake", "", 4000)
    interrupted.draw(PET, 9000)
    assert middle(interrupted) == 64


def test_a_sleeper_ignores_an_emote_but_stirs_at_a_pat():
    assert film(ASLEEP, ("emote", "bounce"))[1] == film(ASLEEP)[1] != film(ASLEEP, ("pat", ""))[1]


def test_a_dream_lasts_25_seconds():
    theatre, _ = film(ASLEEP, ("dream", "fish"))
    assert theatre.draw(ASLEEP, 24_900) != Theatre().draw(ASLEEP, 24_900)
    assert theatre.draw(ASLEEP, 25_000) == Theatre().draw(ASLEEP, 25_000)


def test_a_flood_of_emotes_is_short_and_does_not_push_out_growing_up():
    flood = [("emote", "nod")] * 50
    theatre, frames = film(PET, ("emote", "nod"), ("grow", ""), *flood, ms=12_000)
    assert frames[:40] == film(PET, ("emote", "nod"), ("grow", ""), ms=4000)[1]
    assert not theatre.busy(12_000)


def test_dropped_it_falls_squashes_bounces_and_settles():
    theatre, _ = film(PET, ms=100)
    _, top, _, floor = theatre.pet_box()
    theatre.grab(64, 70)
    theatre.drag(40, 25)
    theatre.draw(PET, 2000)
    assert theatre.pet_box()[3] < floor - 40
    theatre.release(2000)
    boxes = []
    for now in range(2000, 4000, 20):
        theatre.draw(PET, now)
        boxes.append(theatre.pet_box())
    landing = next(i for i, box in enumerate(boxes) if box[1] > top + 3)
    assert min(box[3] for box in boxes[landing:]) < floor - 3
    assert (middle(theatre), boxes[-1][3], theatre.busy(4000)) == (40, floor, False)


def test_tilt_slides_it_a_little_and_back():
    theatre, _ = film(PET, ms=100)
    theatre.tilt(-1)
    theatre.draw(PET, 2000)
    assert 44 < middle(theatre) < 54
    theatre.tilt(float("nan"))
    theatre.draw(PET, 4000)
    assert middle(theatre) == 64


def test_the_egg_cracks_wiggles_warms_and_rocks():
    egg = Scene("egg")
    eggs = [egg, *(replace(egg, crack=c) for c in (0.5, 1)), replace(egg, ready=True)]
    films = [film(scene)[1] for scene in (*eggs, replace(egg, warmth=1))]
    films.append(film(egg, ("warm", ""))[1])
    assert len({tuple(frames) for frames in films}) == len(films)


def test_a_leaving_pet_is_seen_off_before_the_note():
    note = Scene("note")
    theatre, _ = film(PET, ms=100)
    theatre.cue("leave", "", 100)
    theatre.draw(note, 2800)
    assert middle(theatre) > 80
    assert theatre.draw(note, 9000) == Theatre().draw(note, 9000)


def test_with_reduced_motion_a_sleeper_and_its_room_keep_still():
    scene = replace(ASLEEP, reduced_motion=True, weather="stormy", holiday="christmas")
    assert len(set(film(scene, ms=6000)[1])) == 1


def test_with_reduced_motion_a_bounce_stays_on_the_floor():
    theatre, scene = Theatre(), replace(PET, reduced_motion=True)
    theatre.cue("emote", "bounce", 0)
    for now in range(0, 1500, 50):
        theatre.draw(scene, now)
        assert theatre.pet_box()[3] == 87


def test_an_unknown_cue_is_an_error():
    with pytest.raises(ValueError, match="juggle"):
        Theatre().cue("juggle", "", 0)


@pytest.mark.parametrize("seed", range(12))
def test_after_any_muddle_of_cues_and_clock_jumps_it_settles_in_the_room(seed):
    dice, theatre, now = Random(seed), Theatre(seed), 1_800_000_000_000
    scenes = [PET, PET, ASLEEP, Scene("egg"), Scene("note"), Scene("pet", stage="elder", plump=1)]
    for _ in range(300):
        now += dice.choice((0, 16, 80, 400, 1500, -5000, -(10**9), 10**9))
        name, x, y = dice.choice(list(CUES)), dice.uniform(-99, 300), dice.uniform(-99, 300)
        theatre.cue(name, dice.choice((ARGS.get(name, ""),) * 4 + ("", "nan", "🐟")), now)
        touch, args = dice.choice(
            (("grab", (x, y)), ("drag", (x, y)), ("release", (now,)), ("release", (now,)))
        )
        getattr(theatre, touch)(*args)
        theatre.tilt(dice.uniform(-2, 2))
        assert len(theatre.draw(dice.choice(scenes), now).pixels) == WIDTH * HEIGHT
    theatre.release(now)
    theatre.draw(PET, now + 60_000)
    left, top, right, bottom = theatre.pet_box()
    assert not theatre.busy(now + 60_000)
    assert min(left, top, WIDTH - right, HEIGHT - bottom) >= 0
