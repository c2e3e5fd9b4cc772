"""The games as pictures. Each is a function of the game's state alone."""

from collections.abc import Callable
from typing import Any

from pypet.art.creature.pose import Look
from pypet.art.games import catch, echo, hop, overlay
from pypet.art.raster.frame import Frame, Picture
from pypet.games import Game

PAINTERS: dict[str, Callable[[Any, Look, bool], Frame]] = {
    "catch": catch.draw,
    "echo": echo.draw,
    "hop": hop.draw,
}


def draw_game(game: Game, look: Look, still: bool = False) -> Picture:
    """With `still`, only what the game needs moves."""
    frame = PAINTERS[game.name](game, look, still)
    overlay.draw_score(frame, game, still)
    overlay.draw_banner(frame, game, still)
    return frame.picture()
