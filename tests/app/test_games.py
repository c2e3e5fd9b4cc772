"""Games through the app's door: rewards, leaving, pausing, and their pictures."""

import pytest

from pypet.app import messages as m
from pypet.app import save
from pypet.app.effects import Store
from pypet.app.save import autosave
from pypet.art.creature.pose import Look
from pypet.art.games import draw_game
from pypet.content import games, tuning
from pypet.content.items import GAMES
from pypet.games import RULES, Player
from pypet.headless.players import FRAME_MS, buttons_for, play_out
from pypet.sim.history.chat import chat_lines
from tests.support.playroom import Playroom, host_with_pet


@pytest.mark.parametrize("name", GAMES)
def test_a_finished_game_brings_fun_coins_a_best_and_a_remark(name):
    host = host_with_pet()
    host.send(m.Offer(name))
    host.home.history.openings.clear()  # This brain has one line, which it would not repeat.
    game, pet = host.session.game, host.home.pet
    play_out(host, 0.6)
    assert host.session.game is None
    assert game.score > 0
    assert (pet.needs.fun, pet.needs.energy) == (10 + 8 + 3 * game.score, 90 - 8)
    assert pet.upbringing.bests == {name: game.score}
    assert host.home.coins > 0
    assert f"played {name} with Mochi (score {game.score})" in chat_lines(host.home)[-2].text
    assert chat_lines(host.home)[-1].speaker == "pet"


def play_until_the_result(room, name):
    game = room.start(name)
    for button in buttons_for(game, 0.6):
        if button != game.newest:
            room.send(m.GamePress(button, "player") if button else m.GameRelease())
        room.host.now += FRAME_MS
        room.send(m.GameFrame(FRAME_MS))
        if game.ended:
            break
    assert (room.session.game.phase, game.phase_ms <= FRAME_MS) == ("result", True)
    return game


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_paid_and_saved_the_moment_it_ends(name):
    room = Playroom()
    game = play_until_the_result(room, name)
    saved = save.read(room.host.disk[autosave.SAVE])
    assert saved.pet.upbringing.bests == {name: game.score}
    assert saved.coins == min(tuning.GAME_COINS + game.score, tuning.GAME_COINS_AT_MOST)


@pytest.mark.parametrize("closing", ["waiting", "a press", "Escape", "falling asleep"])
def test_a_game_is_paid_once_however_its_result_is_closed(closing):
    room = Playroom()
    play_until_the_result(room, "hop")
    home, pet = room.host.home, room.host.home.pet
    paid = home.coins, dict(pet.upbringing.counts)
    room.send(m.Visibility(visible=False))
    room.send(m.Visibility(visible=True))
    room.wait(games.RESULT_MS + 100 if closing == "waiting" else games.RESULT_UNSKIPPABLE_MS + 100)
    if closing == "falling asleep":
        room.send(m.Tweak({"asleep": True}))
    elif closing != "waiting":
        room.key("Space" if closing == "a press" else closing)
    assert room.session.game is None
    assert (home.coins, pet.upbringing.counts) == paid


@pytest.mark.parametrize("name", GAMES)
def test_leaving_at_once_earns_nothing(name):
    room = Playroom()
    room.start(name).score = 2
    room.key("Escape")
    pet = room.host.home.pet
    assert room.session.game is None
    assert (pet.needs.fun, pet.bond, room.host.home.coins, pet.upbringing.counts) == (10, 0, 0, {})


def test_leaving_late_keeps_the_score_so_far():
    room = Playroom()
    game = room.start("catch")
    room.wait(games.COUNTS_AFTER_MS)
    game.score = 4
    room.send(m.LeaveGame())
    assert room.host.home.pet.upbringing.bests == {"catch": 4}


def test_a_hidden_tab_pauses_the_game_and_it_resumes_with_a_countdown():
    room = Playroom()
    game = room.start("catch")
    room.key("ArrowLeft")
    room.wait(200)
    paused = game.played_ms, game.x
    room.send(m.Visibility(visible=False))
    room.wait(3000)
    room.send(m.Visibility(visible=True))
    room.wait(games.READY_MS - 100)
    assert (game.played_ms, game.x) == paused
    room.wait(400)
    assert game.played_ms > paused[0]
    assert game.x == paused[1]


def test_a_stalled_frame_does_not_run_the_game_on_unseen():
    room = Playroom()
    game = room.start("hop")
    before = game.played_ms
    room.send(m.GameFrame(60_000))
    assert game.played_ms - before == games.LONGEST_FRAME_MS


def test_playing_does_not_write_the_save_each_frame():
    room = Playroom()
    room.start("catch")
    room.effects.clear()
    room.key("a")
    room.wait(2000)
    assert not any(isinstance(effect, Store) for effect in room.effects)


def test_a_game_ends_when_the_pet_collapses_or_another_moves_in():
    room = Playroom()
    room.start("echo")
    room.host.home.pet.needs.energy = 1
    room.send(m.FastForward(tuning.STEP_MS))
    assert room.host.home.pet.asleep
    assert room.session.game is None
    room.start("hop")
    room.send(m.StartOver())
    assert room.session.game is None


def test_input_that_outlives_its_game_is_let_pass():
    host = host_with_pet()
    late = (m.GameFrame(16), m.GamePress("left", "a"), m.GameRelease(), m.GameTilt(1))
    assert [effect for message in late for effect in host.send(message)] == []


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_drawn_whole_throughout_and_moves_less_with_reduced_motion(name):
    game, look = RULES[name](Player(), 2), Look("teen", small=True)
    lively, still = set(), set()
    for frame, button in enumerate(buttons_for(game, 0.7)):
        game.held.clear()
        game.press(button, "player")
        game.advance(FRAME_MS)
        if frame % 3 == 0:
            for seen, reduced in ((lively, False), (still, True)):
                pixels = bytes(draw_game(game, look, reduced).pixels)
                assert len(pixels) == 128 * 96
                assert 0 not in pixels
                seen.add(pixels)
    assert 20 < len(still) < len(lively)
