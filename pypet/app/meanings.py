"""Acting on what the brain took a message to mean."""

from pypet.app import memories
from pypet.app.session import Session
from pypet.brain import own_life
from pypet.brain.gentleness import is_gentle
from pypet.brain.reply import Reply
from pypet.brain.turns import Turn
from pypet.content.events import FILED
from pypet.content.tags import FILINGS
from pypet.sim.history import recording
from pypet.sim.memory import calendar, filing, intent, losses, meanings, plans
from pypet.sim.memory.context import Context, context_of
from pypet.sim.memory.targets import targets
from pypet.sim.state import Event


def which_day(session: Session, turn: Turn) -> list[Event]:
    """The line that has the pet ask, if the message's day could be either of two."""
    said = turn.message
    if said is None or turn.kind != "talk" or filing.is_question(said.subject):
        return []
    mention = plans.clearly_ahead(said.subject, said.at, session.zone)
    if mention is None or len(mention.dates) == 1:
        return []
    unsure = (it for it in session.home.memories if len(it.days) > 1)
    if any(it.id in context_of(session.home, said).in_mind for it in unsure):
        return []
    return [Event("which_day", calendar.either(mention.dates))]


def owed_lookup(session: Session, turn: Turn) -> Event | None:
    """A question about somebody who has died, or the pet's clothes, is answered knowing it."""
    said = turn.said
    if turn.kind != "talk" or not filing.is_question(said) or intent.asks_to_forget(said):
        return None
    if found := losses.spoken_of(session.home, said):
        return Event("recalled", found[0].topic, about=[it.id for it in found])
    return own_life.outfit(session.pet(), said)


def checked(session: Session, said: Event, reply: Reply) -> Reply:
    """The reply, with another leading tag or none where the wording rules out the brain's."""
    if reply.act("concern", "teach", "stop_game"):
        return reply
    act, context = reply.act(*FILINGS, "owner"), context_of(session.home, said)
    meant = intent.meant(session.home, context, act, session.zone, gentle=is_gentle(reply.acts))
    rest = tuple(it for it in reply.acts if it != act)
    return Reply(reply.words, (meant, *rest) if meant else rest)


def take(session: Session, said: Event, reply: Reply, event: Event) -> bool:
    """Keep the message as the reply's tag says. Returns whether there was anything to do."""
    home, zone = session.home, session.zone
    act, tone = reply.act(*FILINGS), reply.act("tone")
    context = context_of(home, said)
    calendar.hear_of(home, said.subject, session.moment)
    meaning, topic = (act.tag, session.named(act.value)) if act else ("", "")
    settles = meaning in ("", "plan", "remember", "correct")
    if settles and meanings.settle(home, context, topic, cause=event.id, zone=zone):
        said.detail = FILED
    elif meaning == "forget":
        _forget(session, context, topic, event)
    elif meaning == "joke":
        _take_as_a_joke(session, context, topic, event)
    elif act:
        memories.file(
            session, said, meaning, topic, tone=tone.value if tone else "", cause=event.id
        )
    else:
        return False
    return True


def _forget(session: Session, context: Context, topic: str, reply: Event) -> None:
    said = context.said
    said.detail = FILED
    found = targets(session.home, "forget", topic, said.subject, context)
    if found:
        memories.forget_all(session, found, sparing=said.id)
        memories.forget_name(session, sparing=said.id)
        forgot = recording.add(session.home, Event("forgot", cause=reply.id))
        session.forgotten[-1].chip = forgot.id
    else:
        recording.add(session.home, Event("nothing_to_forget", cause=reply.id))
        memories.clear_mind(session)


def _take_as_a_joke(session: Session, context: Context, topic: str, reply: Event) -> None:
    if meanings.withdraw(session.home, context, topic, cause=reply.id) or context.last is None:
        return
    renamings = (it for it in reversed(session.history.events) if it.kind == "renamed_owner")
    if (renamed := next(renamings, None)) and renamed.id > context.last.id:
        session.home.owner = renamed.detail
        recording.remove(session.home, [renamed.id])
