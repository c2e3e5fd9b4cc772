"""The owner's power over what the pet remembers: correcting, forgetting, and taking either back."""

from pypet.app import messages as m
from pypet.app.limits import RefusedError, checked_message, checked_topic
from pypet.app.session import LONG_AGO_MS, Forgotten, Session
from pypet.brain import thread
from pypet.content import tuning
from pypet.content.events import REMARK
from pypet.sim.history import recording
from pypet.sim.memory import filing, forgetting
from pypet.sim.state import Event, Memory

_GONE = "That memory is no longer there."


def file(session: Session, said: Event, topic: str, *, corrects: bool, reply: Event) -> None:
    """File a message, or with no room ask the owner for some. Until then it is a remark."""
    if filing.has_room(session.home, said.subject):
        filing.file(session.home, said, topic, corrects=corrects, cause=reply.id)
    else:
        said.detail = REMARK
        full = Event(
            "memory_full", topic, "corrects" if corrects else "", about=[said.id], cause=reply.id
        )
        session.announce(recording.add(session.home, full))


def edit(session: Session, message: m.EditMemory) -> None:
    memory = _at(session.home.memories, message.index)
    text = checked_message(message.text, "A memory")
    memory.topic = memory.topic if message.topic is None else checked_topic(message.topic)
    memory.text = text
    _clear_mind(session)


def reinstate(session: Session, message: m.ReinstateMemory) -> None:
    _at(session.home.memories, message.index).replaced_by = 0


def forget(session: Session, message: m.ForgetMemory) -> None:
    home = session.home
    memory = _at(filing.listed(home), message.index)
    erased = forgetting.erase(home, forgetting.own_traces(home, memory))
    related = forgetting.related_traces(home, memory).lines()
    session.forgotten.append(Forgotten(memory, [erased], related))
    _file_what_waited(session)
    _clear_mind(session)


def forget_related(session: Session, _message: m.ForgetRelated) -> None:
    home, last = session.home, _last_forgotten(session)
    last.erased.append(forgetting.erase(home, forgetting.related_traces(home, last.memory)))
    last.related = []
    _clear_mind(session)


def undo_forgetting(session: Session, _message: m.UndoForgetting) -> None:
    home, last = session.home, _last_forgotten(session)
    returning = sum(len(erased.traces.memories) for erased in last.erased)
    if len(home.memories) + returning > tuning.MAX_MEMORIES:
        if last.made_room_for is None:
            raise RefusedError("There is no room to bring that back. Let another memory go first.")
        _take_back_filing(session, last.made_room_for, REMARK)
    for erased in reversed(session.forgotten.pop().erased):
        forgetting.restore(home, erased)


def take_back(session: Session, message: m.TakeBack) -> None:
    """Undo what a reply did with the owner's words. The lines stay in the chat."""
    event = session.history.find(message.event_id)
    if event and event.kind == "renamed_owner":
        session.home.owner = event.detail
        recording.remove(session.home, [event.id])
    elif event and event.kind in ("learned", "corrected") and event.about:
        _take_back_filing(session, event.about[0], "")
    else:
        raise RefusedError("That can no longer be undone.")
    _clear_mind(session)


def _take_back_filing(session: Session, memory_id: int, taken_as: str) -> None:
    history = session.history
    filing.unfile(session.home, memory_id)
    filings = (e for e in history.events if e.kind in ("learned", "corrected"))
    recording.remove(session.home, [event.id for event in filings if memory_id in event.about])
    if said := history.find(memory_id):
        said.detail = taken_as


def _file_what_waited(session: Session) -> None:
    home = session.home
    for full in [event for event in home.history.events if event.kind == "memory_full"][-1:]:
        said = next(filter(None, map(home.history.find, full.about)), None)
        if said and filing.has_room(home, said.subject):
            recording.remove(home, [full.id])
            filing.file(home, said, full.subject, corrects=bool(full.detail), cause=full.cause)
            session.forgotten[-1].made_room_for = said.id


def _at(memories: list[Memory], index: int) -> Memory:
    if not 0 <= index < len(memories):
        raise RefusedError(_GONE)
    return memories[index]


def _last_forgotten(session: Session) -> Forgotten:
    if not session.forgotten:
        raise RefusedError("Nothing has been forgotten during this visit.")
    return session.forgotten[-1]


def _clear_mind(session: Session) -> None:
    """The old wording may be in the thread, where the brain would read it, and in the spare."""
    thread.restart(session.home)
    session.turns.running, session.last_exchange = None, ("", "")
    session.storage.saved_at_ms = session.storage.spared_at_ms = LONG_AGO_MS
