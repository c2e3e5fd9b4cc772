"""The owner's words: messages, and the draft of the next one."""

from pypet.app import bedtime
from pypet.app.limits import checked_message
from pypet.app.messages import Say, Typing
from pypet.app.session import LONG_AGO_MS, Session
from pypet.content import tuning
from pypet.content.events import MESSAGE, PRIVATE
from pypet.sim.history import recording
from pypet.sim.state import Event

_EARLIER_MESSAGES = 3


def say(session: Session, message: Say) -> None:
    from pypet.brain.distress import concern  # Not needed to boot.

    pet = session.reachable_pet()
    text = checked_message(message.text)
    since = session.now - tuning.AWAY_MS
    earlier = [e.subject for e in session.history.events if e.kind == MESSAGE and e.at > since]
    bedtime.disturb(session, pet, "talk")
    said = session.tell(MESSAGE, text)
    if found := concern(text, earlier[-_EARLIER_MESSAGES:]):
        offer_help(session, said, found)
    session.cue("send")
    session.draft, session.storage.saved_at_ms = "", LONG_AGO_MS


def offer_help(session: Session, said: Event, found: str) -> None:
    """A dark moment is not for the pet to file, to muse on later, or to quote in its diary."""
    said.detail = PRIVATE
    session.announce(recording.add(session.home, Event(found, about=[said.id])))


def typing(session: Session, message: Typing) -> None:
    session.draft = message.text
    bedtime.rest(session)
