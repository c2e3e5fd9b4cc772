"""The pet on the LCD answers cues and touches, in any order and on any clock."""

from dataclasses import replace
from random import Random

import pytest

from pypet.art.raster.frame import HEIGHT, WIDTH
from pypet.art.renderer import CUES, Renderer
from pypet.art.scene import Guest, Scene
from pypet.content.tags import EMOTES, WALKS

PET = Scene("pet", stage="kid", poop=1)
ASLEEP = replace(PET, asleep=True)
HOST = replace(PET, guest=Guest("teen", colour="rose"))
ARGS = {
    "emote": "dance", "walk": "left", "come": "100", "want": "food", "dream": "fish",
    "gift": "acorn", "find": "key", "eat": "apple", "use": "plant", "play": "ball",
    "guest": "wave", "chatter": "sun", "come home": "shell",
}  # fmt: skip


def film(scene, *cues, ms=1000):
    renderer = Renderer()
    renderer.draw(scene, 0)
    for name, arg in cues:
        renderer.cue(name, arg, 0)
    return renderer, [bytes(renderer.draw(scene, now).pixels) for now in range(0, ms, 100)]


def middle(renderer):
    left, _, right, _ = renderer.pet_box()
    return (left + right) // 2


@pytest.mark.parametrize("name", CUES)
def test_every_cue_shows_and_ends(name):
    scene = HOST if name in ("play", "guest") else PET
    renderer, frames = film(scene, (name, ARGS.get(name, "")), ms=7000)
    assert frames[:10] != film(scene)[1]
    assert not renderer.busy(7000)


def test_no_two_emotes_share_their_frames():
    assert len({tuple(film(PET, ("emote", emote))[1]) for emote in EMOTES}) == len(EMOTES)


def test_each_walk_ends_somewhere_else():
    assert len({film(PET, ("walk", walk), ms=4000)[0].pet_box() for walk in WALKS}) == len(WALKS)


def test_it_comes_when_called():
    assert middle(film(PET, ("come", "30"), ms=3000)[0]) == 30


def test_left_alone_it_breathes_and_stays_put():
    renderer, boxes = Renderer(), set()
    for now in range(0, 20_000, 100):
        renderer.draw(PET, now)
        boxes.add(renderer.pet_box())
        assert (middle(renderer), renderer.busy(now)) == (64, False)
    assert len(boxes) > 1


def test_it_looks_toward_the_pointer_and_then_loses_interest():
    renderer = Renderer()
    renderer.look_at(0, 70, 0)
    assert renderer.draw(PET, 100) != Renderer().draw(PET, 100)
    assert renderer.draw(PET, 9000) == Renderer().draw(PET, 9000)


def test_a_pat_plays_at_once_and_the_walk_goes_on_after_it():
    renderer, frames = film(PET, ("come", "30"), ("pat", ""), ms=500)
    assert frames == film(PET, ("pat", ""), ms=500)[1]
    renderer.draw(PET, 5000)
    assert middle(renderer) == 30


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
    renderer, _ = film(ASLEEP, ("dream", "fish"))
    assert renderer.draw(ASLEEP, 24_900) != Renderer().draw(ASLEEP, 24_900)
    assert renderer.draw(ASLEEP, 25_000) == Renderer().draw(ASLEEP, 25_000)


def test_a_flood_of_emotes_is_short_and_does_not_push_out_growing_up():
    flood = [("emote", "nod")] * 50
    renderer, frames = film(PET, ("emote", "nod"), ("grow", ""), *flood, ms=12_000)
    assert frames[:40] == film(PET, ("emote", "nod"), ("grow", ""), ms=4000)[1]
    assert not renderer.busy(12_000)


def test_dropped_it_falls_squashes_bounces_and_settles():
    renderer, _ = film(PET, ms=100)
    _, top, _, floor = renderer.pet_box()
    renderer.grab(64, 70)
    renderer.drag(40, 25)
    renderer.draw(PET, 2000)
    assert renderer.pet_box()[3] < floor - 40
    renderer.release(2000)
    boxes = []
    for now in range(2000, 4000, 20):
        renderer.draw(PET, now)
        boxes.append(renderer.pet_box())
    landing = next(i for i, box in enumerate(boxes) if box[1] > top + 3)
    assert min(box[3] for box in boxes[landing:]) < floor - 3
    assert (middle(renderer), boxes[-1][3], renderer.busy(4000)) == (40, floor, False)


def test_tilt_slides_it_a_little_and_back():
    renderer, _ = film(PET, ms=100)
    renderer.tilt(-1)
    renderer.draw(PET, 2000)
    assert 44 < middle(renderer) < 54
    renderer.tilt(float("nan"))
    renderer.draw(PET, 4000)
    assert middle(renderer) == 64


def test_the_egg_cracks_wiggles_warms_and_rocks():
    egg = Scene("egg")
    eggs = [egg, *(replace(egg, crack=c) for c in (0.5, 1)), replace(egg, ready=True)]
    films = [film(scene)[1] for scene in (*eggs, replace(egg, warmth=1))]
    films.append(film(egg, ("warm", ""))[1])
    assert len({tuple(frames) for frames in films}) == len(films)


def test_a_leaving_pet_is_seen_off_before_the_note():
    note = Scene("note")
    renderer, _ = film(PET, ms=100)
    renderer.cue("leave", "", 100)
    renderer.draw(note, 2800)
    assert middle(renderer) > 80
    assert renderer.draw(note, 9000) == Renderer().draw(note, 9000)


def test_with_reduced_motion_a_sleeper_and_its_room_keep_still():
    scene = replace(ASLEEP, reduced_motion=True, weather="stormy", holiday="christmas")
    assert len(set(film(scene, ms=6000)[1])) == 1


def test_with_reduced_motion_a_bounce_stays_on_the_floor():
    renderer, scene = Renderer(), replace(PET, reduced_motion=True)
    renderer.cue("emote", "bounce", 0)
    for now in range(0, 1500, 50):
        renderer.draw(scene, now)
        assert renderer.pet_box()[3] == 87


def test_an_unknown_cue_is_an_error():
    with pytest.raises(ValueError, match="juggle"):
        Renderer().cue("juggle", "", 0)


@pytest.mark.parametrize("seed", range(12))
def test_after_any_muddle_of_cues_and_clock_jumps_it_settles_in_the_room(seed):
    dice, renderer, now = Random(seed), Renderer(seed), 1_800_000_000_000
    scenes = [PET, PET, ASLEEP, Scene("egg"), Scene("note"), Scene("pet", stage="elder", plump=1)]
    scenes += [HOST, replace(HOST, subject="out", caller="Puddle"), replace(PET, caller="Velvet")]
    for _ in range(300):
        now += dice.choice((0, 16, 80, 400, 1500, -5000, -(10**9), 10**9))
        name, x, y = dice.choice(list(CUES)), dice.uniform(-99, 300), dice.uniform(-99, 300)
        renderer.cue(name, dice.choice((ARGS.get(name, ""),) * 4 + ("", "nan", "🐟")), now)
        touch, args = dice.choice(
            (("grab", (x, y)), ("drag", (x, y)), ("release", (now,)), ("release", (now,)))
        )
        getattr(renderer, touch)(*args)
        renderer.tilt(dice.uniform(-2, 2))
        assert len(renderer.draw(dice.choice(scenes), now).pixels) == WIDTH * HEIGHT
    renderer.release(now)
    for later_ms in range(0, 60_001, 10_000):
        renderer.draw(PET, now + later_ms)
    left, top, right, bottom = renderer.pet_box()
    assert not renderer.busy(now + 60_000)
    assert min(left, top, WIDTH - right, HEIGHT - bottom) >= 0
