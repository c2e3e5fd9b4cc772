"""Choosing the brain's next turn, asking for it, and judging what comes back."""

import re

from pypet.app import bedtime, care, diary, enact
from pypet.app.effects import Think
from pypet.app.messages import Replied, Words
from pypet.app.session import Session
from pypet.brain import prompt, tools
from pypet.brain.contract import keeps_contract, safe_so_far
from pypet.brain.distress import suggests_self_harm
from pypet.brain.grammar import grammar_for
from pypet.brain.reply import Reply, parse, words_are_over
from pypet.brain.truth import unfounded_claims
from pypet.brain.turns import SAMPLING, Request, Stimulus, Turn
from pypet.content import tuning
from pypet.sim import dice
from pypet.sim.state import Line, Pet
from pypet.sim.words import with_names

_READ_AHEAD_ID = 0


def think(session: Session) -> None:
    """Start a turn if the brain is free and one is due."""
    pet = session.home.living
    if pet is None or session.brains.active is None or session.turns.running or session.game:
        return
    if turn := _due_turn(session, pet):
        start(session, pet, turn)
    else:
        _read_ahead(session, pet)


def start(session: Session, pet: Pet, turn: Turn) -> None:
    if turn.kind != "diary":
        if turn.offer:
            turn.offer.detail = ", ".join(care.inclination(pet, turn.offer.subject))
        turn.lines = [*_refreshed(session, pet), *turn.stimulus_lines()]
    session.turns.running = turn
    _ask(session, turn)


def _refreshed(session: Session, pet: Pet) -> list[str]:
    """Trim the context if it is due, and return the lines that bring it up to date."""
    home = session.home
    state = prompt.state_lines(home, pet, session.moment)
    home.context = prompt.trimmed(home.context, state)
    return prompt.changed(home.context, state)


def _due_turn(session: Session, pet: Pet) -> Turn | None:
    if session.turns.waiting:
        return session.turns.next_turn(asleep=pet.asleep)
    if day := diary.due_day(session):
        return Turn("diary", day=day, unprompted=True)
    if session.visible and session.uptime_ms >= session.attention.idle_at_ms:
        return _idle_turn(session, pet)
    return None


def _idle_turn(session: Session, pet: Pet) -> Turn:
    attention, memories = session.attention, session.home.memories
    quiet_ms = session.uptime_ms - attention.touched_at_ms
    if pet.asleep:
        return Turn("dream", [Stimulus("idle")], unprompted=True)
    if quiet_ms >= tuning.SILENCE_AFTER_MS and not attention.silence_noted:
        attention.silence_noted = True
        return Turn("react", [Stimulus("silence")], unprompted=True)
    if memories and dice.roll(session.draw()) < tuning.MUSE_CHANCE:
        memory = tools.memory_text(dice.pick(memories, session.draw()))
        return Turn("report", [Stimulus("musing", detail=memory)], unprompted=True)
    if dice.roll(session.draw()) < tuning.CHATTY_CHANCE:
        return Turn("idle", [Stimulus("chatty")], unprompted=True)
    event = "alone" if quiet_ms >= tuning.ALONE_AFTER_MS else "idle"
    return Turn("idle", [Stimulus(event)], unprompted=True)


def _ask(session: Session, turn: Turn) -> None:
    if turn.day:
        text = prompt.diary_prompt(session.pet(), turn.day)
    else:
        text = prompt.chat_prompt([*session.home.context, *turn.lines])
    seed = session.draw()
    turn.id = session.draws
    turn.words = ""
    turn.deadline_ms = session.uptime_ms + tuning.TURN_DEADLINE_MS
    sampling = SAMPLING[turn.kind]
    session.last_exchange = (text, "")
    session.attention.read_ahead = ""
    request = Request(
        id=turn.id,
        prompt=text,
        stale="" if turn.day else prompt.spoken(session.home.context),
        seed=seed,
        temperature=sampling.temperature,
        fork_temperature=0 if suggests_self_harm(turn.message) else sampling.fork_temperature,
        min_p=sampling.min_p,
        max_tokens=sampling.max_tokens,
        grammar=grammar_for(turn.kind, prompt.plain(turn.message)),
        known_words=True,
    )
    session.effects.append(Think(request))


def _read_ahead(session: Session, pet: Pet) -> None:
    """Have the idle brain read what the next prompt is sure to start with."""
    attention = session.attention
    if not session.visible:
        return
    fresh = _refreshed(session, pet)
    draft = [prompt.owner_line(attention.draft)] if attention.draft else []
    text = "\n".join([*session.home.context, *fresh, *draft])
    if text != attention.read_ahead:
        attention.read_ahead = text
        request = Request(
            id=_READ_AHEAD_ID,
            prompt=text,
            stale="",
            seed=0,
            temperature=0,
            fork_temperature=0,
            min_p=0,
            max_tokens=0,
            grammar=None,
            known_words=False,
        )
        session.effects.append(Think(request))


def _turn_for(session: Session, request_id: int) -> Turn | None:
    turn = session.turns.running
    return turn if turn and turn.id == request_id else None


def words_arrived(session: Session, message: Words) -> None:
    if turn := _turn_for(session, message.id):
        turn.deadline_ms = session.uptime_ms + tuning.TURN_DEADLINE_MS
        reply = parse(message.text)
        owner = enact.new_owner(turn, reply) or session.home.owner
        whole = words_are_over(message.text) and keeps_contract(reply.words)
        words = reply.words if whole else safe_so_far(reply.words)
        turn.words = with_names(words, session.pet().name, owner)


def replied(session: Session, message: Replied) -> None:
    turn = _turn_for(session, message.id)
    if turn is None:
        return
    if session.brains.active:
        session.brains.faults[session.brains.active.kind] = 0
    session.last_exchange = (session.last_exchange[0], message.text)
    pet, text = session.pet(), _whole_sentences(message.text)
    reply = parse(text)
    if turn.kind in ("talk", "idle") and (reply.recall or reply.look):
        _use_tool(session, pet, turn, text, reply)
    elif _is_usable(turn, reply):
        session.turns.finish(turn)
        bedtime.rest(session)
        if turn.day:
            diary.write(session, pet, turn.day, reply)
        else:
            enact.enact(session, pet, turn, text, reply)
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


def _use_tool(session: Session, pet: Pet, turn: Turn, text: str, reply: Reply) -> None:
    if topic := session.named(reply.recall):
        finding = tools.recall(session.home, topic, turn.message, session.draw())
    else:
        finding = tools.look(session.home, pet, session.moment, session.draw())
    turn.kind = "report"
    turn.lines += [prompt.pet_line(text), finding.line]
    turn.chips.append(finding.chip)
    _ask(session, turn)


def _is_usable(turn: Turn, reply: Reply) -> bool:
    if not (keeps_contract(reply.words) and keeps_contract(reply.note)):
        return False
    if (
        turn.day
        and turn.redrafts < tuning.MAX_REDRAFTS
        and unfounded_claims(reply.words, turn.day.log)
    ):
        return False  # The last draft stands: the check may be wrong, and a day needs its page.
    if reply.words:
        return True
    silent_act = reply.emotes or reply.walk or reply.want or reply.dream or reply.sleep
    return turn.kind != "diary" and bool(silent_act or reply.answer or reply.gift)


def _give_up(session: Session, pet: Pet, turn: Turn) -> None:
    """A fault is the app's to report. It is never logged as the pet's refusal."""
    session.turns.finish(turn)
    bedtime.rest(session)
    if turn.day:
        diary.postpone(session)
    elif not turn.unprompted:
        session.show(Line("app", f"{pet.name}'s brain lost its thread. Please try that again."))
