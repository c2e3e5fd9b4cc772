"""When the app adds a note about help from people.

Clear wording gets the note at once. Faint wording is often harmless, so a brain that can follow
talk is heard first, and the note comes unless it took the message lightly.
"""

from pypet.app.session import Session
from pypet.brain.reply import Reply
from pypet.content import tuning
from pypet.content.brains import SMALLEST
from pypet.content.events import MESSAGE, PRIVATE
from pypet.content.tags import CONCERNS
from pypet.sim.history import recording
from pypet.sim.state import Event, Pet

_EARLIER_MESSAGES = 3
_CLEAR_SCORE = 1.5
_LIGHT_TONES = ("glad", "chat", "oops")


def on_message(session: Session, pet: Pet, said: Event) -> None:
    brain = session.brains.active
    can_judge = brain and brain.kind != SMALLEST and not (pet.asleep or session.game)
    _offer(session, said, _concern(session, said, _CLEAR_SCORE if can_judge else 0))


def on_reply(session: Session, said: Event | None, reply: Reply) -> None:
    if said is None or said.detail == PRIVATE:
        return
    tone = reply.act("tone")
    if raised := reply.act("concern"):
        _offer(session, said, CONCERNS[raised.value])
    elif not ((tone and tone.value in _LIGHT_TONES) or reply.act("loss")):
        _offer(session, said, _concern(session, said, 0))


def _concern(session: Session, said: Event, above: float) -> str:
    from pypet.brain.distress import concern  # Not needed to boot.

    messages = (e for e in session.history.events if e.kind == MESSAGE and e.id < said.id)
    earlier = [each.subject for each in messages if each.at > said.at - tuning.AWAY_MS]
    return concern(said.subject, earlier[-_EARLIER_MESSAGES:], above)


def _offer(session: Session, said: Event, found: str) -> None:
    """A dark moment is not for the pet to file, to muse on later, or to quote in its diary."""
    if found:
        said.detail = PRIVATE
        session.announce(recording.add(session.home, Event(found, about=[said.id])))
