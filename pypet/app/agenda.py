"""What the pet brings up by itself: a party, how a plan went, luck, a question or a memory.

Each is noted as done only once the pet has spoken, so sleep, a reload or an owner who speaks
first only puts it off.
"""

from pypet.app.session import Session
from pypet.brain.gentleness import is_gentle
from pypet.brain.turns import Turn
from pypet.content import tuning
from pypet.content.events import MESSAGE, PRIVATE, QUESTIONS, REPLY
from pypet.sim import dice
from pypet.sim.history import recording
from pypet.sim.memory import calendar, fondness
from pypet.sim.state import Event, Memory, Pet

_RAISED = ("party", "asked_after", "wished_luck", "asked", "musing")
_STEPS = {"asked_after": "after", "wished_luck": "luck"}
_LOOKING_BACK = ("How did ", "How was ", "how did ", "how was ")
_NEWER_MEMORIES = 30


def due(session: Session, pet: Pet) -> Turn | None:
    attention, home = session.attention, session.home
    quiet_ms = session.uptime_ms - attention.touched_at_ms
    typing = session.draft and quiet_ms < tuning.ASK_AFTER_QUIET_MS
    if pet.asleep or typing or not session.visible or session.uptime_ms < attention.agenda_at_ms:
        return None
    if party := calendar.party_due(home, pet, session.moment):
        event = Event("party", party[0], about=party[1])
    elif plan := calendar.luck_due(home, session.moment, session.zone):
        event = Event("wished_luck", plan.topic, about=[plan.id])
    elif plan := calendar.after_due(home, session.moment):
        event = Event("asked_after", plan.topic, about=[plan.id])
    elif quiet_ms >= tuning.ASK_AFTER_QUIET_MS and (small_talk := _small_talk(session)):
        event = small_talk
    else:
        return None
    if _is_a_bad_moment(session):
        attention.agenda_at_ms = session.uptime_ms + tuning.ASK_AFTER_QUIET_MS
        return None
    return Turn("report", [event], unprompted=True)


def _small_talk(session: Session) -> Event | None:
    """A newcomer hears a few questions, and one answer again. After that, one of each a day."""
    home, agenda, today = session.home, session.home.agenda, session.home.today.date
    newcomer = len(agenda.asked) < tuning.FIRST_QUESTIONS
    may_ask = newcomer or agenda.asked_on != today
    if agenda.mused_on != today and (len(agenda.asked) > 1 if newcomer else not may_ask):
        event = musing(session)
        if event:
            return event
    if not may_ask or session.uptime_ms < session.attention.ask_at_ms:
        return None
    from pypet.sim.memory.questions import next_question  # Not needed to boot.

    question = next_question(home)
    if question is None:
        agenda.asked_on = today
        return None
    return Event("asked", *question)


def musing(session: Session) -> Event | None:
    """A pleasant memory that has had time to settle: a newer one, and not mused on lately."""
    settled_at = session.now - tuning.MUSE_AFTER_MS
    newer = session.home.memories[-_NEWER_MEMORIES:]
    fit = [it for it in newer if it.at <= settled_at and fondness.is_pleasant(it)]
    fresh = [it for it in fit if "muse" not in it.raised]
    if not fresh:
        lately = {each for it in session.history.events if it.kind == "musing" for each in it.about}
        fresh = [it for it in fit if it.at <= session.now - tuning.DAY_MS and it.id not in lately]
    return Event("musing", about=[dice.pick(fresh, session.draw()).id]) if fresh else None


def _is_a_bad_moment(session: Session) -> bool:
    """The owner has just said something sad, or something that the app answered with help."""
    low: set[int] = set()
    latest = True
    for event in reversed(session.history.events):
        if event.at <= session.now - tuning.AWAY_MS:
            break
        if event.kind == REPLY and is_gentle(event.acts):
            low.update(event.about)
        elif event.kind == MESSAGE:
            fresh = latest and event.at > session.now - tuning.LOW_MOOD_MS
            if event.detail == PRIVATE or (fresh and event.id in low):
                return True
            latest = False
    return False


def _drawn_on(session: Session, event: Event) -> list[Memory]:
    return [memory for memory in session.home.memories if memory.id in event.about]


def is_grave(session: Session, turn: Turn) -> bool:
    plans = (
        it for event in turn.events if event.kind in _STEPS for it in _drawn_on(session, event)
    )
    first = {each for it in turn.lookups if it.kind == "recalled" for each in it.about[:1]}
    mourns = any(it.kind == "loss" and it.id in first for it in session.home.memories)
    return mourns or any(plan.tone == "grave" for plan in plans)


def asks(turn: Turn) -> tuple[str, ...]:
    """The ways in which its question may open, if it has one. A plan is asked about as over."""
    kinds = {event.kind for event in turn.events}
    return _LOOKING_BACK if "asked_after" in kinds else ("",) * bool(kinds & set(QUESTIONS))


def fails_to_ask(turn: Turn, words: str) -> bool:
    """A question is put only once, so a draft that asks nothing is written again."""
    return bool(asks(turn)) and "?" not in words and turn.redrafts < tuning.MAX_REDRAFTS


def put_off(session: Session, turn: Turn) -> None:
    """Leave the owner time to answer, or a brain that found no words time before it tries again."""
    if any(event.kind in _RAISED for event in turn.events):
        attention = session.attention
        attention.agenda_at_ms = session.uptime_ms + tuning.AGENDA_GAP_MS
        attention.idle_at_ms = max(attention.idle_at_ms, attention.agenda_at_ms)


def spoke(session: Session, turn: Turn, reply: Event) -> None:
    """Note what the pet has brought up, so that it does not do so again."""
    agenda, today = session.home.agenda, session.home.today.date
    if turn.message:
        session.attention.ask_at_ms = 0
    if not reply.subject:
        put_off(session, turn)
        return
    for event in turn.events:
        if event.kind == "party":
            _celebrate(session, event, reply)
            return
        if event.kind == "asked":
            agenda.asked.append(event.subject)
            agenda.asked_on = today
            session.attention.ask_at_ms = session.uptime_ms + tuning.IGNORED_QUESTION_MS
        elif event.kind == "musing":
            agenda.mused_on = today
        step = "muse" if event.kind == "musing" else _STEPS.get(event.kind)
        for memory in _drawn_on(session, event) if step else ():
            memory.raised = sorted({*memory.raised, str(step)})
        if step == "luck" and calendar.after_due(session.home, session.moment):
            return  # Luck needs no answer, and the visit may be short.
    put_off(session, turn)


def _celebrate(session: Session, party: Event, reply: Event) -> None:
    """The room is decorated for the rest of the day, and the owner's own birthday has a present."""
    home, agenda = session.home, session.home.agenda
    earlier = agenda.parties if agenda.party_on == home.today.date else []
    agenda.party_on, agenda.parties = home.today.date, [*earlier, party.subject]
    occasion = party.subject.replace("the owner", home.owner)
    recording.add(home, Event("partied", occasion, cause=reply.id, about=party.about))
    if not any(act.tag == "emote" for act in reply.acts):
        session.cue("emote", "dance")
    if party.subject == calendar.OWNERS:
        home.shelve("drawing")
        recording.add(home, Event("gave", "drawing", cause=reply.id))
        think_fondly(session, "drew", reply)
        session.cue("gift", "drawing")


def think_fondly(session: Session, kind: str, cause: Event) -> None:
    """Give a dream or a gift something of the owner's to be about."""
    if memory := fondness.pick(session.home, session.seed, cause.id):
        thought = Event(kind, fondness.thing_of(memory), cause=cause.id, about=[memory.id])
        recording.add(session.home, thought)
