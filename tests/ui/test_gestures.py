"""Touching the pet by pointer, key and shake, from the page's events."""

from math import sin

import pytest

from pypet.app import messages as m
from pypet.app.effects import Refusal
from pypet.content.events import GESTURE_CUES
from pypet.headless.host import Host
from pypet.ui.input.gestures import GESTURE_KEYS
from tests.support.playroom import NOON, Playroom, agreeable

X, Y = 64, 72


@pytest.fixture
def room():
    return Playroom()


@pytest.fixture
def focused(room):
    room.event("focus", on="lcd")


def felt(room):
    return [getattr(message, "name", type(message).__name__) for message in room.sent]


def box(room):
    return room.lcd._display.renderer.pet_box()


def drag(room, points):
    for point in points:
        room.pointer("move", *point)
        room.wait(20)


def lift(room):
    room.pointer("down", X, Y)
    drag(room, [(X, Y - up) for up in range(0, 31, 3)])


def shake_device(room, swings):
    for swing in range(swings):
        room.event("motion", x=15 * (-1) ** swing, y=0, z=9.8)
        room.wait(100)


def test_taps_at_a_brisk_pace_are_all_pats(room):
    for _ in range(8):
        room.tap(X, Y)
        room.wait(180)
    assert felt(room) == ["Pat"] * 8


def test_a_flurry_of_jabs_turns_to_pokes_and_a_pause_turns_it_back(room):
    for _ in range(5):
        room.tap(X, Y)
        room.wait(80)
    room.wait(300)
    room.tap(X, Y)
    assert felt(room) == ["Pat", "Pat", "Pat", "poked", "poked", "Pat"]


def test_a_tap_elsewhere_calls_the_pet_there(room):
    room.tap(22, 80)
    room.wait(3000)
    assert room.sent == [m.Gesture("called", 22)]
    assert box(room)[0] < 22 < box(room)[2]


@pytest.mark.parametrize("reach", [6, 12, 18])
def test_rubbing_to_and_fro_strokes_the_pet_and_does_not_lift_it(room, reach):
    floor = box(room)[3]
    room.pointer("down", X, Y)
    drag(room, [(X + reach * sin(i / 5), Y + sin(i)) for i in range(100)])
    assert box(room)[3] == floor
    room.pointer("up", X, Y)
    assert felt(room) in (["stroked"] * 2, ["stroked"] * 3)


def test_a_lifted_pet_is_carried_and_falls_when_dropped(room):
    floor = box(room)[3]
    lift(room)
    room.wait(1500)
    assert box(room)[3] < floor - 20
    room.pointer("up", X, Y - 30)
    room.wait(2000)
    assert felt(room) == ["carried", "dropped"]
    assert box(room)[3] == floor


def test_setting_the_pet_down_gently_is_no_drop(room):
    lift(room)
    drag(room, [(X + i / 2, Y - 30 + i / 2) for i in range(61)])
    room.pointer("up", X + 30, Y)
    assert felt(room) == ["carried"]


@pytest.mark.parametrize(("frames_a_radian", "expected"), [(2, {"shaken"}), (12, set())])
def test_only_fast_swinging_is_a_shake(room, frames_a_radian, expected):
    lift(room)
    drag(room, [(X + 15 * sin(i / frames_a_radian), Y - 30) for i in range(100)])
    assert set(felt(room)) - {"carried"} == expected


def test_losing_focus_puts_the_pet_down_without_a_word(room):
    floor = box(room)[3]
    lift(room)
    room.event("blur")
    room.wait(2000)
    assert (felt(room), box(room)[3]) == ([], floor)


@pytest.mark.parametrize("elsewhere", ["page", "field"])
def test_a_pet_lifted_by_key_comes_down_when_the_focus_leaves_the_lcd(room, focused, elsewhere):
    floor = box(room)[3]
    room.key("ArrowUp")
    room.wait(1000)
    assert box(room)[3] < floor - 10
    room.event("focus", on=elsewhere)
    room.wait(2000)
    assert box(room)[3] == floor


def test_a_second_finger_leaves_the_first_one_carrying(room):
    floor = box(room)[3]
    lift(room)
    for phase in ("down", "move", "up"):
        room.pointer(phase, 5, 90, finger=2)
    room.wait(400)
    assert box(room)[3] < floor - 10
    room.pointer("up", X, Y - 30)
    assert felt(room) == ["dropped"]


def test_resting_near_the_head_is_noticed_once_and_passing_by_is_not(room):
    head = box(room)[1]
    for x, ms in ((X, 200), (5, 1000)):
        room.pointer("move", x, head, pressed=False)
        room.wait(ms)
    assert felt(room) == []
    for x in (X, X + 2, X - 2):
        room.pointer("move", x, head, pressed=False)
        room.wait(1000)
    assert felt(room) == ["hovered"]


def test_shaking_the_device_shakes_the_pet_but_one_bump_does_not(room):
    shake_device(room, 2)
    room.wait(1000)
    assert felt(room) == []
    shake_device(room, 8)
    assert felt(room) == ["shaken"]


def test_tilting_slides_the_pet_but_a_slight_lean_does_not(room):
    left = box(room)[0]
    room.event("tilt", x=8, y=40)
    room.wait(600)
    assert abs(box(room)[0] - left) <= 1
    room.event("tilt", x=35, y=40)
    room.wait(600)
    assert box(room)[0] > left + 10


def test_every_gesture_has_a_key(room, focused):
    for key in GESTURE_KEYS:
        assert room.key(key)
        room.wait(100)
    assert set(felt(room)) == {"Pat", "UsePiece", *GESTURE_CUES}


def test_gesture_keys_need_the_lcd_to_have_focus(room, focused):
    room.event("focus", on="page")
    assert not room.key("s")
    assert felt(room) == []


def test_an_egg_is_warmed_by_tap_key_and_shake():
    host = Host(agreeable, NOON)
    host.open()
    host.send(m.GetEgg())
    room = Playroom(host)
    room.tap(X, Y)
    room.tap(5, 5)
    room.event("focus", on="lcd")
    room.key("Enter")
    shake_device(room, 4)
    assert host.home.egg.warmth == 3


def test_a_dozing_pet_is_handled_without_refusals_or_noise(room, focused):
    room.host.send(m.DeleteBrains())
    room.wait(100)
    room.tap(X, Y)
    room.tap(5, 80)
    lift(room)
    room.pointer("up", X, Y - 30)
    for key in GESTURE_KEYS:
        room.key(key)
    shake_device(room, 6)
    assert not any(isinstance(effect, Refusal) for effect in room.effects)
    assert (room.sent, room.sounds) == ([], [])
