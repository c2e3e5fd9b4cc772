"""Keys, pads, fingers and tilt in a game, from the page's events."""

import re

import pytest

from pypet.app.messages import Offer
from pypet.content import games
from pypet.content.items import GAMES
from pypet.games import RULES
from pypet.ui.input.controls import HINTS, KEYS, PADS, keys_for
from tests.support.playroom import Playroom

STRIDE = pytest.approx(70 * 4 / 3 * 0.2)


@pytest.fixture
def room():
    room = Playroom()
    room.start("catch")
    return room


def moved(room):
    """How far right the pet goes in the next fifth of a second."""
    before = room.session.game.x
    room.wait(200)
    return room.session.game.x - before


@pytest.mark.parametrize("name", GAMES)
def test_every_pad_is_a_button_of_its_game_and_has_a_key(name):
    pads = {pad.name for pad in PADS[name]}
    assert pads == set(KEYS[name].values()) == set(RULES[name].buttons) - {"follow"}
    assert "key" in HINTS[name].by_keys
    assert not {"key", "keys", "Space", "mouse"} & set(re.findall(r"\w+", HINTS[name].by_touch))


@pytest.mark.parametrize(
    ("key", "way"), [("ArrowLeft", -1), ("a", -1), ("ArrowRight", 1), ("d", 1)]
)
def test_a_held_key_moves_the_pet_and_release_stops_it_at_once(room, key, way):
    room.key(key)
    assert moved(room) * way == STRIDE
    room.key(key, down=False)
    assert moved(room) == 0


def test_the_newest_direction_wins_and_its_release_resumes_the_other(room):
    room.key("ArrowLeft")
    room.event("hold", name="right", source="pointer:2", down=True)
    assert moved(room) == STRIDE
    room.event("hold", name="right", source="pointer:2", down=False)
    assert -moved(room) == STRIDE


def test_two_keys_for_one_direction_are_held_apart(room):
    room.key("d")
    room.key("ArrowRight")
    room.key("ArrowRight", down=False)
    assert moved(room) == STRIDE


def test_losing_focus_lets_go_of_everything(room):
    room.key("d")
    room.pointer("down", 120, 50)
    room.event("blur")
    room.event("focus", on="lcd")
    room.wait(games.READY_MS)
    assert (moved(room), room.session.game.phase) == (0, "play")


@pytest.mark.parametrize("leaving", [{"kind": "blur"}, {"kind": "focus", "on": "field"}])
def test_a_game_waits_while_its_keys_go_elsewhere(room, leaving):
    game = room.session.game
    room.event(**leaving)
    played_ms = game.played_ms
    room.wait(5000)
    room.tap(64, 50)
    room.wait(games.READY_MS - 200)
    assert game.played_ms == played_ms
    room.wait(400)
    assert game.played_ms > played_ms


def test_the_pet_follows_the_newest_finger_and_then_the_one_that_is_left(room):
    room.pointer("down", 120, 50)
    room.pointer("down", 5, 50, finger=2)
    room.pointer("move", 121, 50)
    assert -moved(room) == STRIDE
    room.pointer("up", 5, 50, finger=2)
    room.pointer("move", 120, 50)
    assert moved(room) == STRIDE


def test_echo_hears_a_thumb_that_lands_before_the_other_has_lifted():
    room = Playroom()
    game = room.start("echo")
    for length in (1, 2, 3):
        room.wait(1000 + 560 * length)
        for finger, pad in enumerate(game.song[:length]):
            room.pointer("down", 16 + 32 * pad, 80, finger=finger)
        for finger in range(length):
            room.pointer("up", 0, 0, finger=finger)
    assert (game.score, game.hearts) == (3, games.ECHO_HEARTS)


def test_in_hop_a_jumping_thumb_does_not_release_the_ducking_one():
    room = Playroom()
    game = room.start("hop")
    room.pointer("down", 20, 50)
    room.pointer("down", 100, 50, finger=2)
    room.wait(40)
    assert game.lift > 0
    room.pointer("up", 100, 50, finger=2)
    assert list(game.held.values()) == ["duck"]


def test_the_pet_runs_to_a_dragging_finger_no_faster_than_by_key(room):
    room.pointer("down", 100, 50)
    assert moved(room) == STRIDE
    room.pointer("move", 70, 50)
    room.wait(400)
    assert room.session.game.x == pytest.approx(70)
    room.pointer("move", 500, 50)
    room.wait(800)
    assert room.session.game.x == games.CATCH_WALLS[1]
    room.pointer("cancel", 0, 0)
    room.pointer("move", 10, 50, pressed=False)
    assert moved(room) == 0


def test_tilt_steers_from_however_the_phone_was_held_at_the_start():
    room = Playroom()
    room.send(Offer("catch"))
    room.event("tilt", x=30, y=0)
    room.wait(games.READY_MS + 100)
    room.event("tilt", x=33, y=0)
    assert moved(room) == 0
    room.event("tilt", x=55, y=0)
    assert moved(room) == STRIDE
    room.key("a")
    assert -moved(room) == STRIDE
    room.key("a", down=False)
    assert moved(room) == 0


def test_echo_is_played_by_tapping_its_pads_on_the_lcd():
    room = Playroom()
    game = room.start("echo")
    for length in (1, 2, 3):
        room.wait(1000 + 560 * length)
        for pad in game.song[:length]:
            room.tap(16 + 32 * pad, 80)
    assert (game.score, game.hearts) == (3, games.ECHO_HEARTS)


def test_in_hop_the_left_of_the_lcd_ducks_and_the_right_jumps():
    room = Playroom()
    game = room.start("hop")
    room.pointer("down", 20, 50)
    assert game.ducking
    room.pointer("up", 20, 50)
    room.tap(100, 50)
    assert game.lift > 0


def test_keys_are_kept_from_the_page_only_during_a_game(room):
    assert {"ArrowLeft", "a", "Space", "Escape"} <= set(keys_for(room.session))
    assert not room.key("Tab")
    assert room.key("Escape")
    assert keys_for(room.session) == ()
