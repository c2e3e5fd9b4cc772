"""Choosing the brain's next turn, asking for it, and judging what comes back."""

import re
from dataclasses import replace

from pypet.app import (
    agenda,
    bedtime,
    brain_choice,
    care,
    diary,
    enact,
    help_notes,
    outings,
    read_ahead,
    talk_games,
    teaching,
)
from pypet.app.effects import Think
from pypet.app.messages import Replied, Words
from pypet.app.session import Session
from pypet.brain import own_life, prompt, repeats, thread, tools
from pypet.brain.absent import absent_things
from pypet.brain.contract import keeps_contract, safe_so_far
from pypet.brain.gentleness import gentle
from pypet.brain.grammar import grammar_for
from pypet.brain.reply import Reply, parse, words_are_over
from pypet.brain.slots import Slots
from pypet.brain.turns import Request, Turn, next_turn
from pypet.content import tuning
from pypet.content.events import EVERYDAY, GESTURE_CUES
from pypet.content.tags import TAGS
from pypet.content.turn_kinds import TURN_KINDS
from pypet.sim import dice, friends
from pypet.sim.history import day_log
from pypet.sim.state import Act, Event, Pet
from pypet.sim.words import with_names


def think(session: Session) -> None:
    """Start a turn if the brain is free and one is due."""
    pet = session.home.living
    if pet is None or session.brains.active is None or session.turns.running or session.game:
        return
    if pet.outing:
        if leaving := outings.parting(session):
            start(session, pet, Turn("react", [leaving]))
    elif turn := _due_turn(session, pet):
        start(session, pet, turn)
    else:
        read_ahead.keep_up(session, pet)


def start(session: Session, pet: Pet, turn: Turn) -> None:
    if turn.offer:
        turn.offer.detail = ", ".join(care.inclination(pet, turn.offer.subject))
    if turn.message:
        from pypet.app.meanings import which_day  # Not needed to boot.

        turn.lookups += which_day(session, turn)
    turn.state = prompt.state_lines(session.home, pet, session.moment)
    talk_games.prepare(session, pet, turn)
    teaching.remind(session, turn)
    session.turns.running = turn
    _ask(session, turn)


def _due_turn(session: Session, pet: Pet) -> Turn | None:
    if turn := next_turn(session.history, asleep=pet.asleep):
        return turn
    if talk_games.is_on(session):
        return None
    if turn := agenda.due(session, pet):
        return turn
    if day := diary.due_day(session):
        return Turn("diary", day=day, unprompted=True)
    attention = session.attention
    if session.visible and session.uptime_ms >= max(attention.idle_at_ms, attention.lull_until_ms):
        kind, event = _whim(session, pet)
        return Turn(kind, [event], unprompted=True)
    return None


def _whim(session: Session, pet: Pet) -> tuple[str, Event]:
    """The kind of turn that a pet takes when it is left to itself, and what sets it off."""
    attention = session.attention
    quiet_ms = session.uptime_ms - attention.touched_at_ms
    if pet.asleep:
        return "dream", Event("idle")
    if quiet_ms >= tuning.SILENCE_AFTER_MS and not attention.silence_noted:
        attention.silence_noted = True
        return "react", Event("silence")
    if dice.roll(session.draw()) < tuning.MUSE_CHANCE and (muse := agenda.musing(session)):
        return "report", muse
    if lesson := teaching.practice(session):
        return "report", lesson
    if dice.roll(session.draw()) < tuning.CHATTY_CHANCE:
        return "idle", Event("chatty")
    return "idle", Event("alone" if quiet_ms >= tuning.ALONE_AFTER_MS else "idle")


def _ask(session: Session, turn: Turn) -> None:
    home, kind = session.home, TURN_KINDS[turn.kind]
    if turn.day:
        entries = day_log.entries(home.history, turn.day.date)
        text = prompt.diary_prompt(session.pet(), turn.day, entries)
    else:
        so_far = thread.lines_so_far(home, session.attention.thread, turn.state, session.zone)
        asked = thread.turn_lines(home, turn.events, turn.lookups, session.zone)
        text = prompt.chat_prompt(session.pet().stage, so_far + asked)
    turn.slots = Slots()
    text = turn.slots.hide_prompt(text)
    seed = session.draw()
    turn.id = session.draws
    turn.words = ""
    turn.asked_at_ms = session.uptime_ms
    turn.deadline_ms = session.uptime_ms + tuning.TURN_DEADLINE_MS
    session.last_exchange = (text, "")
    session.attention.read_ahead = ""
    grammar = grammar_for(turn.kind, turn.slots.hide(prompt.plain(turn.said)))
    last_line, closed = text.split("\n")[-2], turn.day or kind.by_heart
    stale = repeats.recent_sentences(home.history, after_moves=not kind.by_heart)
    request = Request(
        id=turn.id,
        prompt=text,
        stale=stale if kind.fork_temperature else [],
        unsaid=absent_things(last_line, of_every_kind=bool(turn.day)) if closed else [],
        seed=seed,
        temperature=kind.temperature,
        fork_temperature=kind.fork_temperature,
        fork=kind.fork,
        min_p=kind.min_p,
        max_tokens=kind.max_tokens,
        grammar=gentle(grammar) if agenda.is_grave(session, turn) else grammar,
        known_words=True,
    )
    session.effects.append(Think(request))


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
    if tool := next((act for act in reply.acts if TAGS[act.tag].place == "tool"), None):
        _use_tool(session, pet, turn, tool)
    elif talk_games.reconsider(session, turn, reply):
        _ask(session, turn)
    elif _is_usable(session, turn, reply):
        _keep_if_fresh(session, pet, turn, reply)
    elif turn.reply:  # Its answer has been acted on, and another draft might not agree.
        _keep(session, pet, turn, Reply())
    elif turn.redrafts < tuning.MAX_REDRAFTS:
        turn.redrafts += 1
        _ask(session, turn)
    else:
        _give_up(session, pet, turn)


def _whole_sentences(text: str) -> str:
    """The line, or if it ran out of tokens, as much of it as ends a sentence."""
    line, finished, _ = text.partition("\n")
    if finished:
        return line
    sentences = re.match(r".*[.!?](?= |$)", line)
    return sentences[0] if sentences else ""


def _use_tool(session: Session, pet: Pet, turn: Turn, tool: Act) -> None:
    if tool.tag == "recall":
        topic = session.named(tool.value)
        found = tools.recall(session.home, topic, turn.said, session.moment, session.draw())
    elif tool.tag == "game":
        found = talk_games.look_up(session, pet, tool.value)
    elif tool.tag == "look_back":
        found = own_life.look_back(session.home, tool.value, turn.said)
    else:
        found = own_life.look(session.home, pet, session.moment, session.draw(), turn.said)
    turn.kind = "report"
    turn.lookups.append(found)
    _ask(session, turn)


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
        _ask(session, turn)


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


def _give_up(session: Session, pet: Pet, turn: Turn) -> None:
    """A fault is the app's to report. It is never logged as the pet's refusal."""
    if turn.day or turn.kind == "dream":
        _keep(session, pet, turn, Reply())
        return
    session.turns.finish(turn)
    bedtime.rest(session)
    agenda.put_off(session, turn)
    help_notes.on_reply(session, turn, Reply())
    if not turn.unprompted:
        session.tell("lost_thread")
        if move := teaching.trick_for(session, turn):
            session.cue("emote", move)
