"""Every piece has art, fits its spot, looks like no other, and can be used."""

import io
import subprocess
import sys
from dataclasses import replace
from itertools import combinations
from typing import get_args

import pytest
from PIL import Image

from pypet.art.animation.uses import USES
from pypet.art.pictures.icon import THUMBNAIL_SIZES, thumbnail_png
from pypet.art.pictures.showroom import furnished_scenes, layout_of
from pypet.art.raster.frame import HEIGHT, WIDTH
from pypet.art.raster.inks import GLOW
from pypet.art.raster.sprite import sprite
from pypet.art.renderer import Renderer
from pypet.art.scene import Scene
from pypet.content.furniture import DEFAULT_LAYOUT, PIECES, Use, completed, fits, spot_of
from pypet.content.room import SPOTS, spot_at
from tests.art.test_renderer import ASLEEP, PET, film, middle

PLACINGS = [(piece, spot) for piece in PIECES for spot in SPOTS if fits(piece, spot)]
TILED = ("wallpaper", "floor")


def room(layout, **facts):
    return bytes(Renderer().draw(Scene(layout=layout, **facts), 0).pixels)


def changed(before, after):
    pairs = enumerate(zip(before, after, strict=True))
    return [(i % WIDTH, i // WIDTH) for i, (a, b) in pairs if a != b]


def test_every_spot_has_a_choice_and_every_piece_a_spot():
    assert len(PIECES) >= 48
    assert {piece for piece, _ in PLACINGS} == set(PIECES)
    assert min(sum(fits(piece, spot) for piece in PIECES) for spot in SPOTS) >= 4
    assert all(fits(piece, spot) for spot, piece in DEFAULT_LAYOUT.items())
    assert len({piece.about for piece in PIECES.values()}) == len(PIECES)


def test_every_use_has_a_piece_and_steps_of_its_own():
    assert {piece.use for piece in PIECES.values()} == set(USES) == set(get_args(Use))
    assert len(set(USES.values())) == len(USES)


@pytest.mark.parametrize(("piece", "spot"), PLACINGS)
def test_a_piece_shows_in_its_spot_and_nowhere_else(piece, spot):
    left, top, right, bottom = SPOTS[spot].box
    if spot not in TILED:
        assert sprite(piece).width <= right - left
        assert sprite(piece).height <= bottom - top
    other = next(p for p in ("", *PIECES) if p != piece and fits(p, spot))
    points = changed(room({spot: other}), room({spot: piece}))
    assert len(points) > 60
    shadow = 2 if SPOTS[spot].shadow else 0
    assert all(left <= x < right and top <= y < bottom + shadow for x, y in points)


@pytest.mark.parametrize("spot", SPOTS)
def test_no_two_pieces_for_a_spot_are_alike(spot):
    rooms = {piece: room({spot: piece}) for piece in PIECES if fits(piece, spot)}
    for a, b in combinations(rooms, 2):
        assert len(changed(rooms[a], rooms[b])) > 100, (a, b)


def test_walls_and_floors_leave_no_holes():
    for name, piece in PIECES.items():
        if piece.kind in TILED:
            assert 0 not in room({piece.kind: name}), name


def test_each_piece_has_a_square_thumbnail_of_its_own():
    files = {thumbnail_png(name) for name in PIECES}
    assert len(files) == len(PIECES)
    assert {Image.open(io.BytesIO(png)).size for png in files} == {(s, s) for s in THUMBNAIL_SIZES}


def test_the_sheet_furnishes_a_room_with_every_piece():
    shown = {piece for scene in furnished_scenes() for piece in completed(scene.layout).values()}
    assert shown - {""} == set(PIECES)


def test_what_does_not_fit_gives_way_to_the_default():
    muddled = {"bed": "", "floor": "teddy", "left toy": "piano", "attic": "kite", "nook": "🐟"}
    assert completed(muddled) == DEFAULT_LAYOUT
    assert room(muddled) == room({}) == room(DEFAULT_LAYOUT) != room({"corner": ""})
    assert (spot_of("plant", muddled), spot_of("piano", muddled), spot_of("", {})) == (
        "corner", "", "",
    )  # fmt: skip


def test_every_point_has_a_spot_and_every_spot_is_big_enough_to_tap():
    found = [spot_at(x, y) for x in range(WIDTH) for y in range(HEIGHT)]
    assert set(found) == set(SPOTS)
    assert min(found.count(spot) for spot in SPOTS) >= 17 * 17
    assert [spot_at(105, 66), spot_at(64, 12), spot_at(-1, 5)] == ["bed", "lamp", ""]


@pytest.mark.parametrize("spot", SPOTS)
def test_a_highlight_frames_its_spot(spot):
    xs, ys = zip(*changed(room({}), room({}, highlight=spot)), strict=True)
    assert (min(xs), min(ys), max(xs), max(ys)) == pytest.approx(SPOTS[spot].box, abs=1)


def test_a_night_light_stays_lit_in_the_dark():
    def glowing(piece):
        pixels = room({"corner": piece}, lights=False, hour=23)
        return pixels[60 * WIDTH + 12] // 64 * 64 == GLOW

    assert (glowing("stove"), glowing("tall clock")) == (True, False)


def test_a_holiday_moves_the_plant_but_not_what_the_owner_chose():
    assert room({}, holiday="halloween") == room({"corner": ""}, holiday="halloween")
    hung = {"corner": "stove", "wall": "mirror"}
    points = changed(room(hung), room(hung, holiday="halloween"))
    assert not [(x, y) for x, y in points if spot_at(x, y) == "wall" or (x < 20 and y > 40)]


@pytest.mark.parametrize(("piece", "spot"), PLACINGS)
def test_the_pet_goes_to_a_piece_and_comes_back(piece, spot):
    scene, renderer, feet = replace(PET, layout={spot: piece}), Renderer(), []
    renderer.cue("use", piece, 0)
    for now in range(0, 9000, 250):
        renderer.draw(scene, now)
        feet.append((middle(renderer), renderer.pet_box()[3]))
        assert renderer.busy(now) or now > 2500
    (x, y), seat = SPOTS[spot].foot, PIECES[piece].seat
    assert pytest.approx((x, y - seat) if seat else SPOTS[spot].user, abs=5) in feet
    assert (feet[-1], renderer.busy(9000)) == ((64, 87), False)


def test_a_toy_jumps_when_it_is_played_with_unless_motion_is_reduced():
    def corners(**facts):
        scene = replace(PET, poop=0, layout=layout_of("blocks"), **facts)
        frames = film(scene, ("use", "blocks"), ms=3000)[1]
        return {frame[90 * WIDTH : 90 * WIDTH + 8] for frame in frames}

    assert len(corners()) > len(corners(reduced_motion=True)) == 1


def test_a_piece_that_is_not_there_is_not_used_and_a_sleeper_uses_nothing():
    assert film(PET, ("use", "piano"))[1] == film(PET)[1]
    assert film(ASLEEP, ("use", "plant"))[1] == film(ASLEEP)[1]


def test_a_meal_gets_the_pet_off_its_chair_at_once():
    scene = replace(PET, layout=layout_of("armchair"))
    renderer, _ = film(scene, ("use", "armchair"), ms=2000)
    assert renderer.pet_box()[3] < 70
    renderer.cue("eat", "apple", 2000)
    renderer.draw(scene, 2900)
    assert renderer.pet_box()[3] == 87


def test_each_bed_has_its_own_quilt():
    beds = [piece for piece in PIECES if fits(piece, "bed")]
    tucked = [film(replace(ASLEEP, layout={"bed": b}), ("sleep", ""), ms=3500)[1][-1] for b in beds]
    assert len({frame[70 * WIDTH + 100 : 70 * WIDTH + 110] for frame in tucked}) == len(beds)


def test_a_new_room_is_drawn_without_importing_the_catalogue():
    script = (
        "import sys, pypet.art.display as d, pypet.art.pictures.icon;"
        "d.Renderer().draw(d.Scene('pet'), 0); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "pypet.art.actors.pet" in loaded
    late = ("catalogue", "uses", "playdates", "guest", "caller")
    assert [name for name in loaded if name.endswith(late)] == []
