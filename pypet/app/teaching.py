"""Being taught a word, a catchphrase, a nickname or a trick, and using it afterwards."""

import re

from pypet.app.session import Session
from pypet.brain.contract import keeps_contract
from pypet.brain.gentleness import is_gentle
from pypet.brain.reply import Reply
from pypet.brain.turns import Turn
from pypet.content import lessons as rules
from pypet.content import tuning
from pypet.content.events import MESSAGE, PRIVATE
from pypet.sim import dice
from pypet.sim.memory import lessons
from pypet.sim.state import Act, Event, Home, Memory
from pypet.sim.words import bare_words

_GRAVE = Act("tone", "grave")
_SAYINGS = ("catchphrase", "nickname")


def learn(session: Session, said: Event, reply: Reply, event: Event) -> bool:
    """Keep the lesson that the reply's tag points to, if the owner really typed it."""
    home, tag, emote = session.home, reply.act("teach"), reply.act("emote")
    kind, _, copy = tag.value.partition(" ") if tag else ("", "", "")
    words = lessons.as_typed(session.named(copy), said.subject)
    if kind not in rules.LESSONS or not words or not keeps_contract(words):
        return False
    from pypet.app import memories  # Not needed to boot.

    memories.file(session, said, kind, words, tone="", cause=event.id)
    for lesson in home.memories:
        if lesson.id == said.id and kind == "trick" and emote:
            lesson.move = emote.value
    return True


def remind(session: Session, turn: Turn) -> None:
    """Give the brain a lesson that the message calls for, or now and then one to greet with."""
    known = _speakable(session.home)
    if not known or turn.lookups or turn.kind not in ("talk", "react"):
        return
    said = " ".join(bare_words(turn.said))
    if re.search(rules.TEACHING, said):
        return
    fitting = _used(known, turn.said)[-1:]
    if asked := re.fullmatch(rules.ASKING_FOR, said):
        fitting = fitting or [it for it in known if it.kind == asked["kind"]]
    back = any(event.kind == "came_back" for event in turn.events)
    greets = (back or re.fullmatch(rules.GREETING, said)) and not _is_low(session)
    if not fitting and greets and dice.roll(session.draw()) < rules.GREETING_CHANCE:
        fitting = [it for it in known if it.kind in _SAYINGS]
    if fitting:
        turn.lookups.append(_line(dice.pick(fitting, session.draw())))


def practice(session: Session) -> Event | None:
    """A lesson that an idle pet uses by itself, once in a while."""
    known, since = _speakable(session.home), session.now - rules.IDLE_GAP_MS
    if not known or dice.roll(session.draw()) >= rules.IDLE_CHANCE or _is_low(session):
        return None
    if any(event.kind == "taught" and event.at > since for event in session.history.events):
        return None
    return _line(dice.pick(known, session.draw()))


def trick_for(session: Session, turn: Turn) -> str:
    """The move that the turn's message commands, or that the pet was reminded of."""
    tricks = [it for it in lessons.taught(session.home) if it.kind == "trick"]
    if not tricks or turn.kind in ("dream", "comfort"):
        return ""
    lines = (it for it in (*turn.events, *turn.lookups) if it.kind == "taught")
    reminded = [trick for line in lines for trick in tricks if trick.id in line.about]
    return next(map(lessons.move_of, _used(tricks, turn.said)[::-1] + reminded), "")


def with_trick(session: Session, turn: Turn, reply: Reply) -> Reply:
    """The reply with the trick's move as its emote, unless the news is grave or it is retaught."""
    move = trick_for(session, turn)
    if not move or _GRAVE in reply.acts or reply.act("concern", "teach", "forget"):
        return reply
    others = (act for act in reply.acts if act.tag != "emote")
    return Reply(reply.words, (*others, Act("emote", move)))


def hint_is_due(home: Home) -> bool:
    """Whether to tell an owner who has settled into talking that the pet can be taught."""
    if home.settings.teaching_asked or lessons.taught(home):
        return False
    said = [event for event in home.history.events if event.kind == MESSAGE]
    return len(said) >= rules.HINT_AFTER_MESSAGES and all(it.detail != PRIVATE for it in said)


def _speakable(home: Home) -> list[Memory]:
    """An edit may have made a lesson something that no reply would be allowed to say."""
    return [lesson for lesson in lessons.taught(home) if keeps_contract(lesson.topic)]


def _used(known: list[Memory], text: str) -> list[Memory]:
    """The best fit last: a trick before the rest, and longer words before shorter."""
    used = (lesson for lesson in known if lessons.is_used(lesson, text))
    return sorted(used, key=lambda lesson: (lesson.kind == "trick", len(lesson.topic)))


def _line(lesson: Memory) -> Event:
    words = lesson.text if lesson.kind == "word" else lesson.topic
    return Event("taught", f"{lesson.kind} = {words}", about=[lesson.id])


def _is_low(session: Session) -> bool:
    lately = (it for it in session.history.events if it.at > session.now - tuning.AWAY_MS)
    return any(it.detail == PRIVATE or is_gentle(it.acts) for it in lately)
