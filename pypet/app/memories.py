"""The owner's power over what the pet remembers: correcting, forgetting, and taking either back."""

from datetime import date

from pypet.app import messages as m
from pypet.app.limits import RefusedError, checked_message, checked_topic
from pypet.app.session import LONG_AGO_MS, Forgotten, Session
from pypet.brain import thread
from pypet.content import tuning
from pypet.content.events import REMARK
from pypet.content.lessons import LESSONS
from pypet.sim.history import recording
from pypet.sim.memory import calendar, filing, forgetting, lessons
from pypet.sim.memory.context import context_of
from pypet.sim.state import Event, Memory

_YEARS = range(1900, 3000)
_FILINGS = ("learned", "corrected", "withdrew")
_GONE = "That memory is no longer there."


def file(session: Session, said: Event, meaning: str, topic: str, *, tone: str, cause: int) -> None:
    """File a message, or with no room ask the owner for some. Until then it is a remark."""
    from pypet.sim.memory.meanings import keep  # Not needed to boot.

    home = session.home
    has_room = filing.has_room(home, said.subject)
    if has_room and meaning in LESSONS:
        lessons.keep(home, context_of(home, said), meaning, topic, cause=cause)
    elif has_room:
        keep(
            home, context_of(home, said), meaning, topic, tone=tone, cause=cause, zone=session.zone
        )
    else:
        said.detail = REMARK
        full = Event("memory_full", topic, meaning, about=[said.id], cause=cause)
        session.announce(recording.add(home, full))


def edit(session: Session, message: m.EditMemory) -> None:
    memory = _at(session.home.memories, message.index)
    text = checked_message(message.text, "A memory")
    topic = memory.topic if message.topic is None else checked_topic(message.topic)
    day = _checked_day(message.day) if message.day else ""
    reworded, memory.topic, memory.text = text != memory.text, topic, text
    if memory.days:
        _move(session, memory, day, reworded=reworded)
    clear_mind(session)


def _checked_day(text: str) -> str:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise RefusedError("The day must be a date such as 2027-03-05.") from None
    if day.year not in _YEARS:
        raise RefusedError(f"The day must fall between {_YEARS.start} and {_YEARS.stop - 1}.")
    return day.isoformat()


def _move(session: Session, memory: Memory, day: str, *, reworded: bool) -> None:
    """A day that the owner picks wins over any that the words name."""
    from pypet.sim.memory.plans import redate  # Not needed to boot.

    if day and day != memory.days[0]:
        memory.days, memory.raised = [day], []
        memory.hours = min(memory.hours, calendar.PERIOD_HOURS["day"])
    elif reworded:
        redate(memory, session.zone)
    elif day:
        memory.days = [day]
    memory.birthday = memory.birthday and calendar.whose_birthday(session.home, memory)


def reinstate(session: Session, message: m.ReinstateMemory) -> None:
    memory = _at(session.home.memories, message.index)
    memory.replaced_by, memory.ended = 0, ""


def forget(session: Session, message: m.ForgetMemory) -> None:
    forget_all(session, [_at(filing.listed(session.home), message.index)])


def forget_all(session: Session, going: list[Memory], *, sparing: int = 0) -> None:
    """Forget these as one, for one undo. Events from the id `sparing` on stay in the chat."""
    home, erased = session.home, []
    for memory in going:
        traces = forgetting.own_traces(home, memory)
        traces.events = [event for event in traces.events if not sparing or event.id < sparing]
        erased.append(forgetting.erase(home, traces))
    related = forgetting.related_traces(home, going[0]).lines()
    session.forgotten.append(Forgotten(going[0], erased, related))
    _file_what_waited(session)
    clear_mind(session)


def forget_name(session: Session, *, sparing: int) -> None:
    """If the book no longer has the name that was just forgotten, no other line keeps it."""
    home, last = session.home, session.forgotten[-1]
    gone = [memory for erased in last.erased for memory in erased.traces.memories]
    for memory in gone:
        traces = forgetting.name_traces(home, memory)
        traces.events = [event for event in traces.events if event.id < sparing]
        last.erased.append(forgetting.erase(home, traces))
    last.related = forgetting.related_traces(home, last.memory).lines()


def forget_related(session: Session, _message: m.ForgetRelated) -> None:
    home, last = session.home, _last_forgotten(session)
    last.erased.append(forgetting.erase(home, forgetting.related_traces(home, last.memory)))
    last.related = []
    clear_mind(session)


def undo_forgetting(session: Session, _message: m.UndoForgetting) -> None:
    _bring_back(session, _last_forgotten(session))


def _bring_back(session: Session, last: Forgotten) -> None:
    home = session.home
    returning = sum(len(erased.traces.memories) for erased in last.erased)
    if len(home.memories) + returning > tuning.MAX_MEMORIES:
        if last.made_room_for is None:
            raise RefusedError("There is no room to bring that back. Let another memory go first.")
        take_back_filing(session, last.made_room_for, REMARK)
    session.forgotten = [other for other in session.forgotten if other is not last]
    recording.remove(home, [last.chip])
    for erased in reversed(last.erased):
        forgetting.restore(home, erased)


def take_back(session: Session, message: m.TakeBack) -> None:
    """Undo what a reply did with the owner's words. The lines stay in the chat."""
    event = session.history.find(message.event_id)
    if event and event.kind == "renamed_owner":
        session.home.owner = event.detail
        recording.remove(session.home, [event.id])
    elif event and (asked := [it for it in session.forgotten if it.chip == event.id]):
        _bring_back(session, asked[0])
    elif event and event.kind in _FILINGS and event.about:
        take_back_filing(session, event.about[0], "")
    else:
        raise RefusedError("That can no longer be undone.")
    clear_mind(session)


def take_back_filing(session: Session, memory_id: int, taken_as: str) -> None:
    history = session.history
    filing.unfile(session.home, memory_id)
    filings = (e for e in history.events if e.kind in (*_FILINGS, "dated"))
    recording.remove(session.home, [event.id for event in filings if memory_id in event.about])
    if said := history.find(memory_id):
        said.detail = taken_as


def _file_what_waited(session: Session) -> None:
    home = session.home
    for full in [event for event in home.history.events if event.kind == "memory_full"][-1:]:
        said = next(filter(None, map(home.history.find, full.about)), None)
        if said and filing.has_room(home, said.subject):
            recording.remove(home, [full.id])
            file(session, said, full.detail, full.subject, tone="", cause=full.cause)
            session.forgotten[-1].made_room_for = said.id


def _at(memories: list[Memory], index: int) -> Memory:
    if not 0 <= index < len(memories):
        raise RefusedError(_GONE)
    return memories[index]


def _last_forgotten(session: Session) -> Forgotten:
    if not session.forgotten:
        raise RefusedError("Nothing has been forgotten during this visit.")
    return session.forgotten[-1]


def clear_mind(session: Session) -> None:
    """The old wording may be in the thread, where the brain would read it, and in the spare."""
    thread.restart(session.home)
    session.turns.running, session.last_exchange = None, ("", "")
    session.storage.saved_at_ms = session.storage.spared_at_ms = LONG_AGO_MS
