"""Keeping the pet in step with the clock, and telling it what happened meanwhile."""

from pypet.app import alerts, bedtime
from pypet.app.messages import Visibility
from pypet.app.session import LONG_AGO_MS, Session
from pypet.content import tuning
from pypet.sim.advance import Happening, Passage, advance
from pypet.sim.homecoming import homecoming
from pypet.sim.state import Chip, Pet
from pypet.sim.words import a, duration

# A longer gap between messages is a pause or a changed clock, and must not run out a deadline.
_LONGEST_BEAT_MS = 5 * tuning.SECOND_MS

_BODY_CUES = {"pooped": "poop", "got_sick": "sick", "woke": "wake", "grew": "grow"}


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
        catch_up(session)
    else:
        session.storage.dirty = True
        session.storage.saved_at_ms = LONG_AGO_MS
    alerts.plan(session)


def catch_up(session: Session, *, witnessed: bool = False) -> None:
    """Advance to now. A long gap counts as the owner's absence unless they `witnessed` it."""
    home = session.home
    was_living = home.living is not None
    passage = advance(home, session.now, session.zone)
    pet = home.pet
    if pet is None or (pet.fate and not was_living):
        return
    session.storage.dirty |= bool(passage.happenings) or not was_living
    if not was_living:
        session.cue("reset")
    if passage.elapsed_ms >= tuning.DISTURBANCES_FADE_MS:
        session.attention.disturbances = 0
    if pet.fate:
        session.turns.waiting.clear()
        session.turns.running = None
        session.cue("died")
    elif passage.elapsed_ms >= tuning.AWAY_MS and not witnessed:
        _welcome(session, pet, passage)
    else:
        for happening in passage.happenings:
            _witness(session, happening)


def _witness(session: Session, happening: Happening) -> None:
    kind = happening.kind
    if kind == "collapsed":
        bedtime.fell_asleep(session)
    elif kind == "woke":
        bedtime.sleep_changed(session)
    if kind in _BODY_CUES:
        session.cue(_BODY_CUES[kind])
    if kind in _BODY_CUES or kind == "visitor":
        session.tell(kind, happening.subject)


def _welcome(session: Session, pet: Pet, passage: Passage) -> None:
    """Start the conversation afresh, with the pet's news. The rest is in the day log."""
    home = session.home
    home.context.clear()
    session.turns.waiting.clear()
    bedtime.sleep_changed(session)
    session.attention.touched_at_ms = session.uptime_ms
    grown = [each for each in passage.happenings if each.kind == "grew"]
    if grown:
        _witness(session, grown[-1])
    event, subject = ("came_back", "") if home.sitter else homecoming(home, pet, passage)
    session.tell(event, subject, duration(passage.elapsed_ms))
    if event == "came_back_find":
        home.chat[-1].chips.append(Chip("gift", f"{pet.name} found {a(subject)}"))
        session.cue("find", subject)
