"""Keeping the pet in step with the clock, and telling it what happened meanwhile."""

from pypet.app import agenda, alerts, bedtime, outings
from pypet.app.messages import Visibility
from pypet.app.session import LONG_AGO_MS, Session
from pypet.brain import thread
from pypet.content import tuning
from pypet.sim import calls, dice, leaps, routine
from pypet.sim.advance import Passage, advance
from pypet.sim.homecoming import homecoming
from pypet.sim.state import Event, Pet
from pypet.sim.words import duration

# A longer gap between messages is a pause or a changed clock, and must not run out a deadline.
_LONGEST_BEAT_MS = 5 * tuning.SECOND_MS

_BODY_CUES = {"pooped": "poop", "got_sick": "sick", "woke": "wake", "grew": "grow"}
_CALL_CUES = ("caller", "keepsake")


def keep_time(session: Session, now: int) -> None:
    """While the page is hidden the pet is left as it was, and catches up in one go on return."""
    if session.now:
        session.uptime_ms += min(_LONGEST_BEAT_MS, max(0, now - session.now))
    session.now = now
    if session.visible:
        catch_up(session)


def set_visibility(session: Session, message: Visibility) -> None:
    session.visible = message.visible
    if message.visible:
        bedtime.owner_seen(session)
        catch_up(session)
    else:
        session.storage.dirty = True
        session.storage.saved_at_ms = LONG_AGO_MS
    alerts.plan(session)


def catch_up(session: Session, *, hurried: bool = False) -> None:
    """Advance to now. A long gap counts as the owner's absence, unless they `hurried` the pet."""
    home = session.home
    was_living = home.living is not None
    if leaps.undo(home, session.now, session.zone):
        _start_afresh(session)
        session.storage.dirty = True
        session.cue("reset")
    leap = None if hurried else leaps.begun(home, session.now)
    passage = advance(home, session.now, session.zone, dated=not hurried)
    if home.pet and (was_living or home.living):
        if not was_living:
            session.storage.dirty = True
            session.cue("reset")
        _notice(session, home.pet, passage, hurried=hurried)
    if leap and passage.elapsed_ms >= tuning.LEAP_MS:
        leaps.keep(home, leap)


def resume(session: Session) -> None:
    """Take up a pet kept as a file. No time passed for it, but the clock may yet prove fast."""
    clock = session.home.clock
    gap_ms = session.now - clock.seen_at
    leap = leaps.begun(session.home, session.now)
    clock.leaps = [past for past in clock.leaps if past.to_at <= session.now]
    clock.seen_at, clock.rewinds_ms = session.now, []
    routine.attend(session.home)
    catch_up(session)
    if session.home.living and gap_ms >= tuning.AWAY_MS:
        _start_afresh(session)
        session.tell("came_back", detail=duration(gap_ms))
    if leap:
        leaps.keep(session.home, leap)


def _notice(session: Session, pet: Pet, passage: Passage, *, hurried: bool) -> None:
    session.storage.dirty |= bool(passage.events)
    if passage.elapsed_ms >= tuning.DISTURBANCES_FADE_MS:
        session.attention.disturbances = 0
    if pet.fate:
        session.let_pass()
        session.cue("died")
        return
    outings.meet(session, pet, passage.events)
    if passage.elapsed_ms >= tuning.AWAY_MS and not hurried:
        _welcome(session, pet, passage)
    else:
        for event in passage.events:
            _witness(session, event)
        outings.tell_of_it(session, pet, passage.events)


def _witness(session: Session, event: Event) -> None:
    kind = event.kind
    if kind in ("napped", "went_to_bed"):
        bedtime.fell_asleep(session)
    elif kind == "woke":
        bedtime.sleep_changed(session)
    if kind in _BODY_CUES:
        session.cue(_BODY_CUES[kind])
    if kind in _CALL_CUES and not session.pet().asleep:
        session.cue(kind)
    if kind in (*_BODY_CUES, *_CALL_CUES, "visitor"):
        session.announce(event)


def _start_afresh(session: Session) -> None:
    thread.restart(session.home)
    session.let_pass()
    bedtime.sleep_changed(session)
    session.attention.touched_at_ms = session.uptime_ms


def _welcome(session: Session, pet: Pet, passage: Passage) -> None:
    """Start the conversation afresh, with the pet's news. The rest is in the day log."""
    _start_afresh(session)
    for grew in [event for event in passage.events if event.kind == "grew"][-1:]:
        _witness(session, grew)
    if pet.outing:
        for call in passage.events:
            call.told |= call.kind in _CALL_CUES
        return
    back = session.announce(homecoming(session.home, pet, passage))
    if back.kind == "came_back" and outings.tell_of_it(session, pet, passage.events):
        back.waiting = False  # Its story is its greeting.
    if session.history.events[-1].kind == "found_piece":
        session.cue("find", "gift")
    calls.report(session.home, session.moment, passage.events, back)
    slept = any(event.kind == "woke" for event in passage.events) and not pet.asleep
    if slept and dice.roll(pet.seed, "fond", back.id) < tuning.FOND_CHANCE:
        agenda.think_fondly(session, "dreamed_fondly", back)
    if back.kind == "came_back_find":
        session.cue("find", back.subject)
