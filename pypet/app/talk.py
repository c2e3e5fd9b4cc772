"""The owner's words: messages, drafts, and their edits to what the pet remembers."""

from pypet.app import bedtime
from pypet.app.limits import RefusedError, checked_message
from pypet.app.messages import EditMemory, ForgetMemory, Say, Typing
from pypet.app.session import Session
from pypet.brain.distress import suggests_self_harm
from pypet.brain.turns import MESSAGE, Stimulus
from pypet.content import tuning
from pypet.content.distress import HELP_NOTE
from pypet.sim.state import Line, Memory


def say(session: Session, message: Say) -> None:
    pet = session.attentive_pet()
    text = checked_message(message.text)
    bedtime.disturb(session, pet, "talk")
    session.attention.draft = ""
    session.show(Line("owner", text))
    if suggests_self_harm(text):
        session.show(Line("app", HELP_NOTE))
    session.cue("send")
    session.turns.add(Stimulus(MESSAGE, text))


def typing(session: Session, message: Typing) -> None:
    session.attention.draft = message.text[: tuning.MAX_MESSAGE].rpartition(" ")[0]
    bedtime.rest(session)


def edit_memory(session: Session, message: EditMemory) -> None:
    memory = _memory(session, message.index)
    memory.text = checked_message(message.text, "A memory")
    _clear_mind(session)


def forget_memory(session: Session, message: ForgetMemory) -> None:
    session.home.memories.remove(_memory(session, message.index))
    _clear_mind(session)


def _memory(session: Session, index: int) -> Memory:
    if not 0 <= index < len(session.home.memories):
        raise RefusedError("That memory is no longer there.")
    return session.home.memories[index]


def _clear_mind(session: Session) -> None:
    """The old wording may still be in the context, where the brain would read it back."""
    session.home.context.clear()
    session.turns.running = None
