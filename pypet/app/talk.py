"""The owner's words: messages, and the draft of the next one."""

from pypet.app import bedtime, help_notes
from pypet.app.limits import checked_message
from pypet.app.messages import Say, Typing
from pypet.app.session import LONG_AGO_MS, Session
from pypet.content.events import MESSAGE


def say(session: Session, message: Say) -> None:
    pet = session.reachable_pet()
    text = checked_message(message.text)
    bedtime.disturb(session, pet, "talk")
    help_notes.on_message(session, pet, session.tell(MESSAGE, text))
    session.cue("send")
    session.draft, session.storage.saved_at_ms = "", LONG_AGO_MS


def typing(session: Session, message: Typing) -> None:
    session.draft = message.text
    bedtime.rest(session)
