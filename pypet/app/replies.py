"""Judging what the brain writes: showing it, keeping it, or asking again."""

import re
from dataclasses import replace

from pypet.app import (
    agenda,
    bedtime,
    brain_choice,
    diary,
    enact,
    help_notes,
    talk_games,
    teaching,
    thinking,
)
from pypet.app.messages import Replied, Words
from pypet.app.session import Session
from pypet.brain import own_life, repeats, tools
from pypet.brain.contract import keeps_contract, safe_so_far, without_breaches
from pypet.brain.reply import Reply, parse, words_are_over
from pypet.brain.turns import Turn
from pypet.content import tuning
from pypet.content.events import EVERYDAY, GESTURE_CUES
from pypet.content.tags import TAGS
from pypet.content.turn_kinds import TURN_KINDS
from pypet.sim import friends
from pypet.sim.history import day_log
from pypet.sim.state import Act, Event, Pet
from pypet.sim.words import with_names


def _turn_for(session: Session, request_id: int) -> Turn | None:
    turn = session.turns.running
    return turn if turn and turn.id == request_id else None


def words_arrived(session: Session, message: Words) -> None:
    if turn := _turn_for(session, message.id):
        turn.deadline_ms = session.uptime_ms + tuning.TURN_DEADLINE_MS
        # A yes or no is settled before its bracket closes, which is one pass sooner.
        if answer := parse(f"{message.text}]", turn.kind).act("answer"):
            enact.answer_at_once(session, session.pet(), turn, answer)
        reply = parse(turn.slots.restore(message.text), turn.kind)
        if turn.owed and reply.act("tone"):
            _report(session, turn, turn.owed)
            return
        owner = enact.new_owner(turn, reply.act("owner")) or session.home.owner
        whole = words_are_over(message.text) and keeps_contract(reply.words)
        words = reply.words if whole else safe_so_far(reply.words)
        words = talk_games.unspoilt(session, turn, words)
        if TURN_KINDS[turn.kind].by_heart and repeats.may_be_worn(session.history, words):
            words = ""
        guest = friends.guest_name(session.home, turn.events)
        turn.words = with_names(words, session.pet().name, owner, guest)


def replied(session: Session, message: Replied) -> None:
    turn = _turn_for(session, message.id)
    if turn is None:
        return
    awaited = session.visible and not turn.unprompted
    brain_choice.answered(session, session.uptime_ms - turn.asked_at_ms if awaited else None)
    session.last_exchange = (session.last_exchange[0], message.text)
    pet, reply = session.pet(), parse(_whole_sentences(turn.slots.restore(message.text)), turn.kind)
    reply = _salvaged(turn, reply)
    if _is_a_barred_tone(turn, reply):
        turn.retoned = True
        thinking.ask(session, turn)
    elif turn.owed and not reply.act("concern"):
        _report(session, turn, turn.owed)
    elif tool := next((act for act in reply.acts if TAGS[act.tag].place == "tool"), None):
        _report(session, turn, _look_up(session, pet, turn, tool))
    elif talk_games.reconsider(session, turn, reply):
        thinking.ask(session, turn)
    elif _is_usable(session, turn, reply):
        _keep_if_fresh(session, pet, turn, reply)
    elif turn.reply:  # Its answer has been acted on, and another draft might not agree.
        _keep(session, pet, turn, Reply())
    elif turn.redrafts < tuning.MAX_REDRAFTS:
        turn.redrafts += 1
        thinking.ask(session, turn)
    else:
        _give_up(session, pet, turn, reply.act("concern"))


def _whole_sentences(text: str) -> str:
    """The line, or if it ran out of tokens, as much of it as ends a sentence."""
    line, finished, _ = text.partition("\n")
    if finished:
        return line
    sentences = re.match(r".*[.!?](?= |$)", line)
    return sentences[0] if sentences else ""


def _salvaged(turn: Turn, reply: Reply) -> Reply:
    """A second draft, less what breaks the contract. A cold brain would only say it a third time.

    A lookup, a game's move or a lesson is said whole or not at all.
    """
    free_talk = turn.kind in ("talk", "comfort") and not reply.act("teach")
    words = without_breaches(reply.words) if turn.redrafts and free_talk else ""
    return replace(reply, words=words) if words else reply


def _is_a_barred_tone(turn: Turn, reply: Reply) -> bool:
    """The grammar ends a line after its tone in no other case."""
    bare = turn.kind == "talk" and not (turn.retoned or reply.words)
    return bare and [TAGS[act.tag].place for act in reply.acts] == ["tone"]


def _look_up(session: Session, pet: Pet, turn: Turn, tool: Act) -> Event:
    home, said = session.home, turn.said
    if tool.tag == "recall":
        return tools.recall(home, session.named(tool.value), said, session.moment, session.draw())
    if tool.tag == "game":
        return talk_games.look_up(session, pet, tool.value)
    if tool.tag != "look_back":
        return own_life.look(home, pet, session.moment, session.draw(), said)
    if tools.asks_of_the_owner(said):
        return tools.recall(home, tool.value, said, session.moment, session.draw())
    return own_life.look_back(home, tool.value, said)


def _report(session: Session, turn: Turn, found: Event) -> None:
    turn.kind, turn.owed = "report", None
    turn.lookups.append(found)
    thinking.ask(session, turn)


def _is_usable(session: Session, turn: Turn, reply: Reply) -> bool:
    note = reply.act("note")
    if not (keeps_contract(reply.words) and keeps_contract(note.value if note else "")):
        return False
    if talk_games.spoils(session, turn, reply.words) or agenda.fails_to_ask(turn, reply.words):
        return False
    if turn.day:
        from pypet.brain.truth import is_fit_to_keep  # Not needed to boot.

        entries = day_log.entries(session.history, turn.day.date)
        return bool(reply.words) and is_fit_to_keep(reply.words, entries, turn.day)
    return bool(reply.words) or any(act.tag == "answer" or _closes(act) for act in reply.acts)


def _closes(act: Act) -> bool:
    return TAGS[act.tag].place == "closing"


def _keep_if_fresh(session: Session, pet: Pet, turn: Turn, reply: Reply) -> None:
    """Everyday care needs no sentence every time. Anything else gets a second draft."""
    if not TURN_KINDS[turn.kind].by_heart:
        _keep(session, pet, turn, reply)
    elif not repeats.is_worn(session.history, reply.words):
        repeats.wear(session.history, reply.words)
        _keep(session, pet, turn, reply)
    elif _needs_no_words(turn, reply):
        _keep(session, pet, turn, replace(reply, words=""))
    elif turn.redrafts or turn.offer:
        _keep(session, pet, turn, reply)
    else:
        turn.redrafts += 1
        thinking.ask(session, turn)


def _needs_no_words(turn: Turn, reply: Reply) -> bool:
    """A refusal gives its reason, however often it has before."""
    everyday = all(event.kind in (*EVERYDAY, *GESTURE_CUES) for event in turn.events)
    return everyday and Act("answer", "no") not in reply.acts


def _keep(session: Session, pet: Pet, turn: Turn, reply: Reply) -> None:
    session.turns.finish(turn)
    bedtime.rest(session)
    if turn.day:
        diary.write(session, pet, turn.day, reply)
    else:
        enact.enact(session, pet, turn, teaching.with_trick(session, turn, reply))


def _give_up(session: Session, pet: Pet, turn: Turn, concern: Act | None) -> None:
    """A fault is the app's to report. It is never logged as the pet's refusal."""
    if turn.day or turn.kind == "dream":
        _keep(session, pet, turn, Reply())
        return
    session.turns.finish(turn)
    bedtime.rest(session)
    agenda.put_off(session, turn)
    help_notes.on_reply(session, turn, Reply(acts=(concern,) if concern else ()))
    if not turn.unprompted:
        session.tell("lost_thread")
        if move := teaching.trick_for(session, turn):
            session.cue("emote", move)
