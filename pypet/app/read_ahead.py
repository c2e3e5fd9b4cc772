"""Having the idle brain read what the next prompt is sure to start with."""

from pypet.app import bedtime
from pypet.app.effects import Think
from pypet.app.messages import Choosing
from pypet.app.session import Session
from pypet.brain import prompt, thread
from pypet.brain.slots import Slots
from pypet.brain.turns import cold_request
from pypet.content import tuning
from pypet.sim.state import Pet

_NO_TURN = 0


def choosing(session: Session, message: Choosing) -> None:
    session.choosing = message.offer
    if message.offer:
        bedtime.rest(session)


def keep_up(session: Session, pet: Pet) -> None:
    """Any turn takes the worker's cache elsewhere, so this also follows each one."""
    home, attention = session.home, session.attention
    if not session.visible:
        return
    state = prompt.state_lines(home, pet, session.moment)
    so_far = thread.lines_so_far(home, attention.thread, state, session.zone)
    text = Slots().hide("\n".join(so_far + _next_line(session)))
    if text != attention.read_ahead:
        attention.read_ahead = text
        session.effects.append(Think(cold_request(_NO_TURN, text, max_tokens=0)))


def _next_line(session: Session) -> list[str]:
    """As much of it as is known."""
    if session.choosing:
        return [prompt.event_opening(session.choosing)]
    whole_words = session.draft[: tuning.MAX_MESSAGE].rpartition(" ")[0]
    return [prompt.owner_line(whole_words)] if whole_words else []
