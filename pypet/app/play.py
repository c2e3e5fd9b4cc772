"""Running a minigame, from the pet's yes to its reward."""

from typing import TYPE_CHECKING

from pypet.app import messages as m
from pypet.app.session import Session
from pypet.content import games
from pypet.sim import care
from pypet.sim.state import Pet

if TYPE_CHECKING:
    from pypet.games import Game


def begin(session: Session, pet: Pet, name: str) -> None:
    from pypet.games import RULES, Player  # Not needed to boot.

    player = Player(pet.seed, pet.grams, pet.upbringing.bests.get(name, 0))
    session.game = RULES[name](player, session.draw())


def finish(session: Session, name: str, score: int) -> None:
    """End a game that has no result to show."""
    session.game = None
    if _reward(session, name, score):
        session.cue("coin")


def _reward(session: Session, name: str, score: int) -> int:
    """The pet remarks on it once the game has closed. Returns the coins."""
    session.attention.touched_at_ms = session.uptime_ms
    coins = session.home.coins
    session.announce(care.finish_game(session.home, session.pet(), name, score))
    return session.home.coins - coins


def take_input(session: Session, message: m.GameInput) -> None:
    """Input may outlive its game by a frame, so with no game it is let pass."""
    game = session.game
    if game is None or not session.visible:
        return
    from pypet.games.catch import Catch  # Not needed to boot.

    match message:
        case m.GameFrame(elapsed_ms):
            game.advance(min(max(0, elapsed_ms), games.LONGEST_FRAME_MS))
        case m.GamePress(button, source):
            game.press(button, source)
        case m.GameRelease(""):
            game.held.clear()
        case m.GameRelease(source):
            game.release(source)
        case m.GamePause():
            game.pause()
        case m.GameAim(x) if isinstance(game, Catch):
            game.aim = x
        case m.GameTilt(amount) if isinstance(game, Catch):
            game.tilt(amount)


def leave(session: Session, _message: m.LeaveGame) -> None:
    if session.game:
        _stop(session, session.game)


def _stop(session: Session, game: "Game") -> None:
    """A game cut short counts only if it was really played."""
    session.game = None
    if game.coins:
        session.cue("coin")
    elif game.coins is None:
        if game.score > 0 and game.played_ms >= games.COUNTS_AFTER_MS and session.home.living:
            finish(session, game.name, game.score)
        else:
            session.cue("quit")


def supervise(session: Session) -> None:
    """Sound what happens in the game, pay it as it ends, and close it when done or cut short."""
    game, pet = session.game, session.home.living
    if game is None:
        return
    for moment in game.take_news():
        session.cue(moment.name, str(moment.number))
    if pet and game.ended and game.coins is None:
        game.coins = _reward(session, game.name, game.score)
    if game.phase == "done" or pet is None or pet.asleep:
        _stop(session, game)
    elif not session.visible:
        game.pause()
