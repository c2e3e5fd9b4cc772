"""Stand-in owners for the games. They press the same buttons, with slips that `skill` sets."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from pypet.app import messages as m
from pypet.app.effects import Effect
from pypet.content import games
from pypet.games import Game
from pypet.games.catch import Catch
from pypet.games.echo import Echo
from pypet.games.hop import Hop
from pypet.headless.host import Host

FRAME_MS = 20

Buttons = Iterator[str]
"""For each frame, the button to hold, or ""."""


def _hold(button: str, ms: float) -> list[str]:
    return [button] * max(1, round(ms / FRAME_MS))


def _catch(game: Catch, clumsiness: float, dice: Random) -> Buttons:
    while True:
        above = [each for each in game.fallers if each.y < games.CATCH_RIM_Y[1]]
        star = next((each for each in above if each.kind == "star"), None)
        if star is None:
            yield ""
            continue
        yield from _hold("", dice.uniform(0, 900) * clumsiness)
        gap = star.x - game.x + dice.gauss(0, 22 * clumsiness)
        yield from _hold("right" if gap > 0 else "left", abs(gap) / games.CATCH_SPEED * 1000)
        while star in game.fallers and star.y < games.CATCH_RIM_Y[1]:
            yield ""


def _echo(game: Echo, clumsiness: float, dice: Random) -> Buttons:
    while True:
        yield from _hold("", 360)
        if not game.singing:
            forgets = dice.random() < clumsiness * (game.length / 12) ** 2
            yield game.buttons[(game.song[game.place] + forgets) % len(game.buttons)]


def _hop(game: Hop, clumsiness: float, dice: Random) -> Buttons:
    for hazard in game.course:
        birds = hazard.kind == "birds"
        lead_s = 0.31 + dice.gauss(0, 0.24 * clumsiness)
        while hazard.x - game.x > game.speed * lead_s:
            yield ""
        if not birds:
            yield "jump"
        while game.x <= hazard.x + games.HOP_STAR_REACH:
            yield "duck" if birds else ""
    while True:
        yield ""


_PLAYERS: dict[str, Callable[[Any, float, Random], Buttons]] = {
    "catch": _catch,
    "echo": _echo,
    "hop": _hop,
}


def buttons_for(game: Game, skill: float) -> Buttons:
    """`skill` runs from 0 to 1, which never slips. It stops when the game is done."""
    buttons = _PLAYERS[game.name](game, 1 - skill, Random(game.seed))
    while game.phase != "done":
        yield next(buttons) if game.phase == "play" else ""


def play(game: Game, skill: float) -> int:
    """Play a game through, with no app around it, and return the score."""
    for button in buttons_for(game, skill):
        if not button:
            game.release("player")
        elif button != game.newest:
            game.press(button, "player")
        game.advance(FRAME_MS)
    return game.score


def play_out(host: Host, skill: float) -> list[Effect]:
    """Play the open game to its end through the app. `skill` runs from 0 to 1."""
    game, effects = host.session.game, []
    if game is None or not host.session.visible:
        raise ValueError("there is no game on the screen")
    for button in buttons_for(game, skill):
        if button != game.newest:
            effects += host.send(m.GamePress(button, "player") if button else m.GameRelease())
        host.now += FRAME_MS
        effects += host.send(m.GameFrame(FRAME_MS))
        if host.session.game is not game:
            break
    return effects
