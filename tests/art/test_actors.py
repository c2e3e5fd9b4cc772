"""Callers, guests and outings: who is in the room, and how they come and go."""

from dataclasses import replace

import pytest

from pypet.art.animation.playdates import PLAYS
from pypet.art.pictures.showroom import layout_of
from pypet.art.raster.frame import WIDTH
from pypet.art.raster.sprite import has_sprite, sprite
from pypet.art.renderer import Renderer
from pypet.art.scene import Guest, Scene
from pypet.content.callers import CALLERS, KEEPSAKES, drawn_to
from pypet.content.furniture import PIECES
from tests.art.test_furniture import changed
from tests.art.test_renderer import HOST, PET, film, middle

OUT = replace(PET, subject="out")


def run(renderer, scene, start_ms, end_ms):
    """The last frame."""
    return [renderer.draw(scene, now) for now in range(start_ms, end_ms + 1, 100)][-1]


def guest_middle(renderer):
    left, _, right, _ = renderer.guest_box()
    return (left + right) // 2


def test_no_two_callers_share_a_look_a_way_a_piece_or_a_keepsake():
    assert len(CALLERS) >= 8
    pictures = {sprite(name + suffix).pixels for name in CALLERS for suffix in ("", " 2")}
    assert len(pictures) == 2 * len(CALLERS)
    assert len({caller.moves for caller in CALLERS.values()}) == len(CALLERS)
    assert len({sprite(keepsake).pixels for keepsake in KEEPSAKES}) == len(CALLERS)
    lures = [piece for caller in CALLERS.values() for piece in caller.drawn_by]
    assert len(set(lures) & set(PIECES)) == len(lures)
    signs = {move.sign for caller in CALLERS.values() for move in caller.moves}
    assert [sign for sign in signs if not has_sprite(sign)] == [""]


def test_a_new_room_draws_nobody_and_a_piece_draws_its_caller():
    assert drawn_to({}) == []
    assert drawn_to(layout_of("stove", "drum")) == ["Duchess", "Tempo"]


@pytest.mark.parametrize("name", CALLERS)
def test_a_caller_comes_in_does_its_round_and_goes(name):
    empty = replace(PET, poop=0, layout=layout_of(CALLERS[name].drawn_by[0]))
    renderer, scene, alone = Renderer(), replace(empty, caller=name), Renderer()
    renderer.draw(empty, 0)
    assert renderer.draw(scene, 100) == alone.draw(empty, 100)
    run(renderer, scene, 100, 4000)
    seen = {
        tuple(changed(renderer.draw(scene, now).pixels, alone.draw(empty, now).pixels))
        for now in range(4000, 12_000, 370)
    }
    assert len(seen) > 2
    assert min(map(len, seen)) > 80
    assert not renderer.busy(12_000)
    assert renderer.draw(empty, 12_000) != alone.draw(empty, 12_000)
    assert run(renderer, empty, 12_000, 16_000) == alone.draw(empty, 16_000)


def test_with_reduced_motion_a_caller_keeps_still():
    scene = Scene(caller="Humbug", reduced_motion=True)
    assert len(set(film(scene, ms=3000)[1])) == 1


def test_a_guest_walks_in_the_pet_makes_room_and_all_is_as_before_when_it_has_gone():
    renderer, _ = film(PET, ms=100)
    renderer.draw(HOST, 100)
    assert guest_middle(renderer) > WIDTH
    run(renderer, HOST, 100, 4000)
    assert renderer.pet_box()[2] < renderer.guest_box()[0]
    assert run(renderer, PET, 4000, 12_000) == Renderer().draw(PET, 12_000)
    assert renderer.guest_box() is None


def test_a_pet_asleep_on_the_rug_shuffles_aside_for_a_guest():
    renderer, _ = film(replace(PET, asleep=True), ms=100)
    assert middle(renderer) == pytest.approx(64, abs=4)
    run(renderer, replace(HOST, asleep=True), 100, 4000)
    assert middle(renderer) == pytest.approx(43, abs=4)


def test_a_guest_has_its_own_looks_and_none_of_the_hosts_troubles():
    def right_half(scene):
        pixels = Renderer().draw(scene, 0).pixels
        return b"".join(pixels[y * WIDTH + 68 : y * WIDTH + 108] for y in range(50, 88))

    guests = (Guest("kid"), Guest("kid", colour="sky"), Guest("elder", "dart", "sky", "crown"))
    assert len({right_half(replace(PET, guest=guest)) for guest in guests}) == len(guests)
    assert right_half(replace(HOST, sick=True, asleep=True)) == right_half(HOST)


@pytest.mark.parametrize("doing", ["bounce", "talk sun"])
def test_a_guest_acts_while_the_pet_is_doing_something_else(doing):
    walking = film(HOST, ("come", "20"), ms=400)
    both = film(HOST, ("come", "20"), ("guest", doing), ms=400)
    assert both[0].pet_box() == walking[0].pet_box()
    assert both[1] != walking[1]


@pytest.mark.parametrize("name", PLAYS)
def test_both_take_part_in_a_game_and_end_it_together_on_their_own_sides(name):
    host_ms, guest_ms = (sum(s.ms for steps, _ in part for s in steps) for part in PLAYS[name])
    assert host_ms == guest_ms
    renderer, boxes = Renderer(), []
    renderer.cue("play", name, 0)
    for now in range(0, 9000, 100):
        renderer.draw(HOST, now)
        boxes.append((renderer.pet_box(), renderer.guest_box()))
    assert min(len(set(each)) for each in zip(*boxes, strict=True)) > 6
    assert (middle(renderer), guest_middle(renderer)) == pytest.approx((43, 87), abs=4)
    assert not renderer.busy(9000)


def test_a_game_waits_for_the_guest_to_arrive_and_is_let_pass_without_one():
    renderer, _ = film(PET, ms=100)
    renderer.cue("play", "chase", 100)
    run(renderer, HOST, 100, 2000)
    assert middle(renderer) == 43
    run(renderer, HOST, 2000, 4200)
    assert middle(renderer) > 80
    assert film(PET, ("play", "chase"))[1] == film(PET)[1]


def test_picking_the_pet_up_ends_a_chase_for_both():
    renderer, _ = film(HOST, ("play", "chase"), ms=2500)
    assert guest_middle(renderer) < 70
    renderer.grab(64, 70)
    run(renderer, HOST, 2500, 4500)
    assert guest_middle(renderer) == pytest.approx(87, abs=4)


def test_it_sets_off_leaves_a_note_and_walks_back_in():
    renderer, _ = film(PET, ms=100)
    renderer.cue("set off", "", 100)
    run(renderer, OUT, 100, 4000)
    assert middle(renderer) > 90
    assert run(renderer, OUT, 4000, 8000) == Renderer().draw(OUT, 8000)
    renderer.cue("come home", "shell", 8000)
    run(renderer, PET, 8000, 8100)
    assert middle(renderer) > WIDTH
    assert run(renderer, PET, 8100, 16_000) == Renderer().draw(PET, 16_000)


def test_called_home_on_the_doorstep_it_turns_round():
    renderer, _ = film(PET, ms=100)
    renderer.cue("set off", "", 100)
    run(renderer, OUT, 100, 3800)
    turned_at = middle(renderer)
    renderer.cue("come home", "", 3800)
    run(renderer, PET, 3800, 4200)
    assert 64 < middle(renderer) < turned_at
