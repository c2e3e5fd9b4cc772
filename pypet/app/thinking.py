"""Choosing the brain's next turn, and asking for it."""

from pypet.app import (
    agenda,
    care,
    diary,
    help_notes,
    outings,
    read_ahead,
    talk_games,
    teaching,
)
from pypet.app.effects import Think
from pypet.app.session import Session
from pypet.brain import prompt, repeats, thread
from pypet.brain.absent import absent_things, out_of_place
from pypet.brain.gentleness import is_plainly_sad
from pypet.brain.grammar import grammar_for
from pypet.brain.slots import Slots
from pypet.brain.turns import Request, Turn, next_turn
from pypet.content import tuning
from pypet.content.turn_kinds import TURN_KINDS
from pypet.sim import dice
from pypet.sim.history import day_log
from pypet.sim.state import Event, Pet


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
        from pypet.app import meanings  # Not needed to boot.

        turn.lookups += meanings.which_day(session, turn)
        turn.owed = None if talk_games.is_on(session) else meanings.owed_lookup(session, turn)
    turn.state = prompt.state_lines(session.home, pet, session.moment)
    talk_games.prepare(session, pet, turn)
    teaching.remind(session, turn)
    session.turns.running = turn
    ask(session, turn)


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


def _is_sad(session: Session, turn: Turn) -> bool:
    if turn.kind != "talk":
        return agenda.is_grave(session, turn)
    from pypet.sim.memory.losses import mourned_in  # Not needed to boot.

    return is_plainly_sad(turn.said) or mourned_in(session.home, turn.said, session.now)


def ask(session: Session, turn: Turn) -> None:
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
    said = turn.slots.hide(prompt.plain(turn.said))
    sad, calm = _is_sad(session, turn), help_notes.has_been_said(session, turn)
    shape = "report" if turn.retoned else turn.kind
    grammar = grammar_for(shape, said, asks=agenda.asks(turn), sad=sad or calm, calm=calm)
    last_line = text.split("\n")[-2]
    if turn.day or kind.by_heart:
        unsaid = absent_things(last_line, of_every_kind=bool(turn.day))
    else:
        unsaid = out_of_place(turn.said, last_line)
    stale = repeats.recent_sentences(home.history, after_moves=not kind.by_heart)
    request = Request(
        id=turn.id,
        prompt=text,
        stale=stale if kind.fork_temperature else [],
        unsaid=unsaid,
        recital_bonus=kind.recital_bonus,
        seed=seed,
        temperature=kind.temperature,
        fork_temperature=kind.fork_temperature,
        fork=kind.fork,
        min_p=kind.min_p,
        max_tokens=kind.max_tokens,
        grammar=grammar,
        known_words=True,
    )
    session.effects.append(Think(request))
