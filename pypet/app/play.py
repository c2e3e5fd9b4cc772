"""Running a minigame, from the pet's yes to its reward."""

from pypet.app.session import Session
from pypet.sim import care
from pypet.sim.state import Chip, Pet
from pypet.sim.words import counted


def begin(session: Session, _pet: Pet, name: str) -> None:
    session.game = name


def finish(session: Session, name: str, score: int) -> None:
    session.game = ""
    coins = care.finish_game(session.home, session.pet(), name, score)
    session.tell("played", name, str(score))
    if coins:
        session.home.chat[-1].chips.append(Chip("coin", f"earned {counted(coins, 'coin')}"))
        session.cue("coin")
