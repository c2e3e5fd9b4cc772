"""When the app adds a note about help from people.

Clear wording gets the note at once. Faint wording is often harmless, so a brain that can follow
talk is heard first, and the note comes unless it took the message lightly.
"""

import re

from pypet.app.session import Session
from pypet.brain.reply import Reply
from pypet.brain.turns import Turn
from pypet.content import tuning
from pypet.content.brains import SMALLEST
from pypet.content.events import MESSAGE, PRIVATE
from pypet.content.tags import CONCERNS
from pypet.sim.history import recording
from pypet.sim.state import Event, Pet

_EARLIER_MESSAGES = 3
_TRACE_SCORE, _CLEAR_SCORE, _SURE_SCORE = -1.5, 1.5, 3
_GOES_ON = re.compile(r"\W*((and|but|then) )*(he|she|they)\b", re.IGNORECASE)
_LIGHT_TONES = ("glad", "chat", "oops")


def on_message(session: Session, pet: Pet, said: Event) -> None:
    from pypet.brain.distress import concern  # Not needed to boot.
    from pypet.sim.memory.intent import asks_to_forget

    brain, forgets = session.brains.active, asks_to_forget(said.subject)
    follows = brain and (brain.kind != SMALLEST or forgets)
    can_judge = follows and not (pet.asleep or pet.outing or session.game)
    if can_judge:  # Messages can add up by chance, and a request to forget sounds like a secret.
        alone = "" if forgets else concern(said.subject, above=_CLEAR_SCORE)
        found = alone or _concern(session, said, _SURE_SCORE)
    else:
        found = _concern(session, said, 0)
    _offer(session, said, found)


def on_reply(session: Session, turn: Turn, reply: Reply) -> None:
    """After a lookup or a verdict the brain can raise no concern, so its tone clears none."""
    said = turn.message
    if said is None or said.detail == PRIVATE:
        return
    tone = reply.act("tone")
    light = turn.kind == "talk" and tone and tone.value in _LIGHT_TONES
    if raised := reply.act("concern"):
        _offer(session, said, CONCERNS[raised.value])
    elif not (light or reply.act("loss", "forget")):
        _offer(session, said, _concern(session, said, 0))


def has_been_said(session: Session, turn: Turn) -> bool:
    """Whether a doubtful concern has just had its note, and nothing in this message renews it.

    A brain that has sent its owner for help would go on doing so, whatever they talked of next.
    """
    said = turn.message
    if said is None or turn.kind != "talk":
        return False
    earlier = _earlier(session, said)
    if not earlier or earlier[-1].detail != PRIVATE:
        return False
    from pypet.brain.distress import concern  # Not needed to boot.

    sure = any(concern(it.subject, above=_SURE_SCORE) for it in earlier)
    return not (sure or _concern(session, said, _TRACE_SCORE))


def _earlier(session: Session, said: Event) -> list[Event]:
    messages = (e for e in session.history.events if e.kind == MESSAGE and e.id < said.id)
    return [each for each in messages if each.at > said.at - tuning.AWAY_MS][-_EARLIER_MESSAGES:]


def _concern(session: Session, said: Event, above: float) -> str:
    from pypet.brain.distress import concern  # Not needed to boot.

    return concern(said.subject, [each.subject for each in _earlier(session, said)], above)


def _offer(session: Session, said: Event, found: str) -> None:
    """A dark moment is not for the pet to file, to muse on later, or to quote in its diary."""
    if found:
        from pypet.app import memories  # Not needed to boot.

        for line in _led_up_to(session, said, found):
            memories.take_back_filing(session, line.id, PRIVATE)
        said.detail = PRIVATE
        session.announce(recording.add(session.home, Event(found, about=[said.id])))


def _led_up_to(session: Session, said: Event, found: str) -> list[Event]:
    """The start of the same story: wording that passed as faint, or who "he" or "she" is."""
    from pypet.brain.distress import concern  # Not needed to boot.

    earlier = _earlier(session, said)
    named = earlier[-1:] if found == CONCERNS["unsafe"] and _GOES_ON.match(said.subject) else []
    return [line for line in earlier if line in named or concern(line.subject) == found]
