"""Each game's rules, played with no app around them."""

from statistics import mean, median

import pytest

from pypet.content import games
from pypet.content.items import GAMES
from pypet.games import RULES, Player
from pypet.games.catch import Catch, Faller
from pypet.games.echo import Echo, song_of
from pypet.games.hop import Hop
from pypet.headless.players import play


def started(rules, seed=0, **player):
    game = rules(Player(**player), seed)
    game.advance(games.READY_MS)
    return game


def until(game, condition):
    while not condition():
        assert game.phase != "done"
        game.advance(games.STEP_MS)


def scores(name, skill):
    return [play(RULES[name](Player(seed), seed), skill) for seed in range(15)]


def test_every_game_on_offer_has_rules():
    assert tuple(RULES) == GAMES


@pytest.mark.parametrize("name", GAMES)
def test_a_middling_player_scores_five_to_fifteen_and_skill_pays(name):
    assert 5 <= median(scores(name, 0.5)) <= 15
    assert mean(scores(name, 0.1)) < mean(scores(name, 0.5)) < mean(scores(name, 0.9))


@pytest.mark.parametrize("name", GAMES)
def test_a_game_left_alone_ends_and_plays_alike_at_any_frame_rate(name):
    def watched(frame_ms):
        game = RULES[name](Player(), 4)
        for _ in range(round(40_000 / frame_ms)):
            game.advance(frame_ms)
        assert game.phase == "done"
        return game.score, game.take_news()

    assert watched(1000 / 144) == watched(1000 / 60) == watched(100)


def test_catch_lasts_twenty_seconds_and_gets_faster():
    game = started(Catch)
    until(game, lambda: game.fallers)
    first = game.fallers[0].speed
    game.advance(17_000)
    assert game.fallers[-1].speed > 1.8 * first
    until(game, lambda: game.ended)
    assert game.played_ms == 20_000


def test_about_eighteen_in_a_hundred_fallers_are_ghosts():
    kinds = []
    for seed in range(60):
        game, seen = started(Catch, seed), {}
        while not game.ended:
            game.advance(250)
            seen |= {id(faller): faller for faller in game.fallers}
        kinds += [faller.kind for faller in seen.values()]
    assert kinds.count("ghost") / len(kinds) == pytest.approx(0.18, abs=0.025)


def test_a_star_scores_one_and_a_ghost_costs_one_down_to_zero():
    game, tally = started(Catch), []
    for kind in ("star", "star", "ghost", "ghost", "ghost"):
        game.fallers.append(Faller(kind, game.x, games.CATCH_RIM_Y[0], 40))
        game.advance(games.STEP_MS)
        tally.append(game.score)
    assert tally == [1, 2, 1, 0, 0]


def listen(game):
    game.take_news()
    until(game, lambda: not game.singing)
    return tuple(moment.number for moment in game.take_news() if moment.name == "pad")


def test_echo_sings_the_pets_own_song_one_note_longer_each_round():
    for game_seed in (1, 2):
        game = Echo(Player(seed=7), game_seed)
        for length in range(1, 6):
            phrase = listen(game)
            assert phrase == song_of(7)[:length]
            for pad in phrase:
                game.press(games.ECHO_PADS[pad], "finger")
            assert game.score == length


def test_each_pet_has_a_song_of_its_own_on_all_four_pads():
    songs = {song_of(seed) for seed in range(50)}
    assert len(songs) == 50
    assert all(set(song[:9]) == {0, 1, 2, 3} for song in songs)


def test_a_wrong_pad_costs_a_heart_and_the_phrase_is_sung_again():
    game = started(Echo)
    for hearts in (2, 1, 0):
        (pad,) = listen(game)
        game.press(games.ECHO_PADS[pad - 1], "finger")
        assert game.hearts == hearts
    assert (game.ended, game.score) == (True, 0)


def test_pads_pressed_while_the_pet_sings_cost_nothing():
    game = started(Echo)
    for pad in games.ECHO_PADS:
        game.press(pad, "finger")
    assert (game.hearts, game.score) == (games.ECHO_HEARTS, 0)


def test_the_whole_song_wins_echo():
    game = Echo(Player(), 0)
    assert play(game, 1) == games.ECHO_SONG_NOTES
    assert game.won


def highest_jump(grams):
    game = started(Hop, grams=grams)
    game.press("jump", "key")
    game.release("key")
    until(game, lambda: game.rise < 0)
    return game.lift


def test_a_heavy_pet_jumps_lower():
    assert highest_jump(60) < 0.85 * highest_jump(25)


@pytest.mark.parametrize("seed", range(6))
def test_the_heaviest_pet_can_get_home_unhurt_but_misses_the_high_stars(seed):
    light, heavy = Hop(Player(grams=20), seed), Hop(Player(grams=99), seed)
    high = sum(hazard.star_lift == max(games.HOP_STAR_LIFTS) for hazard in heavy.course)
    assert play(light, 1) - play(heavy, 1) == high
    assert (heavy.won, heavy.hearts) == (True, games.HOP_HEARTS)


@pytest.mark.parametrize("button", ["jump", "duck"])
def test_holding_one_button_loses_hop(button):
    for seed in range(20):
        game = started(Hop, seed, grams=10)
        game.press(button, "key")
        until(game, lambda game=game: game.ended)
        assert not game.won
        assert game.passed < 10


def test_a_jump_tapped_just_before_landing_still_happens():
    game = started(Hop)
    game.press("jump", "key")
    game.release("key")
    until(game, lambda: game.rise < 0 and game.lift < 10)
    game.press("jump", "key")
    game.release("key")
    game.advance(250)
    assert game.lift > 15
