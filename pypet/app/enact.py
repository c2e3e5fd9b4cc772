"""Carrying out a reply. The brain chooses; each choice is checked against the body."""

from collections.abc import Callable
from typing import NamedTuple

from pypet.app import (
    agenda,
    bedtime,
    care,
    diary,
    help_notes,
    life,
    room,
    talk_games,
    teaching,
)
from pypet.app.session import Session
from pypet.brain import prompt
from pypet.brain.reply import Reply
from pypet.brain.turns import Turn
from pypet.content import tuning
from pypet.content.events import FILED, PRIVATE, REPLY, USED
from pypet.content.items import GAMES
from pypet.content.moves import MOVES
from pypet.content.tags import FILINGS, TONES
from pypet.sim import dice, friends, routine, sleep
from pypet.sim.history import chat, recording
from pypet.sim.memory import filing
from pypet.sim.state import Act, Event, Pet
from pypet.sim.words import is_blank, length, with_names


class _Reply(NamedTuple):
    """A reply that is being carried out."""

    session: Session
    pet: Pet
    turn: Turn
    event: Event
    reply: Reply

    def record(self, kind: str, subject: str = "", detail: str = "") -> None:
        recording.add(self.session.home, Event(kind, subject, detail, cause=self.event.id))

    @property
    def heard(self) -> Event | None:
        """The owner's message, unless it has been taken as something already."""
        message = self.turn.message
        return message if message and not message.detail else None

    @property
    def late(self) -> bool:
        message = self.turn.message
        return message is not None and self.session.now - message.at >= tuning.AWAY_MS


def answer_at_once(session: Session, pet: Pet, turn: Turn, answer: Act) -> None:
    """Act on a yes or no while the words are still to come.

    It is recorded as a whole reply, so the offer is settled whatever becomes of the turn. A game
    or a waking would cut the words short, so those wait for them.
    """
    offer = turn.offer
    if turn.reply or offer is None or offer.subject in GAMES or pet.asleep:
        return
    turn.reply = _new_reply(session, turn)
    turn.reply.about, turn.reply.acts, offer.waiting = [offer.id], [answer], False
    _answer(_Reply(session, pet, turn, turn.reply, Reply(acts=(answer,))), answer)
    session.storage.dirty = True


def enact(session: Session, pet: Pet, turn: Turn, reply: Reply) -> None:
    if turn.message and turn.kind == "talk":
        from pypet.app import meanings  # Not needed to boot.

        reply = meanings.checked(session, turn.message, reply)
    this = _Reply(session, pet, turn, _recorded(session, turn, reply), reply)
    event, asleep = this.event, pet.asleep
    help_notes.on_reply(session, turn, reply)
    if this.late and not asleep:
        this.record("answered_late")
    unanswered = [Act("answer", "no")] if turn.offer and not reply.act("answer") else []
    piece = room.pastime(session, pet, turn, reply)
    at_a_piece = piece or any(each.kind in (USED, "bought") for each in turn.events)
    diary.note_how_taken(session, turn, reply)
    for act in (*unanswered, *reply.acts):
        done = turn.reply is not None and act.tag == "answer"
        if done or pet.outing or (at_a_piece and act.tag == "walk"):
            continue
        possible = act.tag == "answer" or (pet.asleep if act.tag == "dream" else not asleep)
        if possible and _ACTS.get(act.tag, _animate)(this, act):
            event.acts.append(act)
    if turn.kind == "talk" and this.heard and not reply.act(*FILINGS, "teach", "stop_game"):
        _take_meaning(this)
    if this.heard and turn.kind == "talk" and not reply.act("joke"):
        this.heard.detail = filing.taken_as(turn.said)
    talk_games.settle(session, pet, turn, event)
    guest = friends.guest_name(session.home, turn.events)
    event.subject = with_names(reply.words, *session.home.names, guest)
    event.detail = "" if event.subject == reply.words else reply.words
    if event.subject:
        session.cue("speak", event.subject)
    agenda.spoke(session, turn, event)
    _show(session, event)
    if piece:
        room.use(session, piece)
    if any(each.kind == "leaving" for each in turn.events):
        life.depart(session, pet)


def _recorded(session: Session, turn: Turn, reply: Reply) -> Event:
    """The reply's place in the history. A wordless fidget is no part of the thread."""
    home = session.home
    answered = turn.events if reply.words or not turn.unprompted else []
    for event in answered if turn.unprompted else ():
        recording.add(home, event)
    event = turn.reply or _new_reply(session, turn)
    event.about = [each.id for each in answered]
    for lookup in turn.lookups:
        lookup.cause = event.id
        recording.add(home, lookup)
    return event


def _new_reply(session: Session, turn: Turn) -> Event:
    event = recording.add(session.home, Event(REPLY, told=True))
    session.attention.thread.states[event.id] = turn.state
    return event


def _show(session: Session, reply: Event) -> None:
    """A reply that only fidgets takes the place of the last fidget."""
    (line,) = chat.chat_lines(session.home, 1)
    if reply.about or line.chips or line.id != reply.id:
        reply.told = bool(reply.subject or reply.acts or line.chips)
        session.storage.dirty = True
        return
    del session.attention.thread.states[reply.id]
    if line.doing:
        recording.replace_fidget(session.home, reply)
    else:
        recording.remove(session.home, [reply.id])


def new_owner(turn: Turn, act: Act | None) -> str:
    """The owner's new name, if the act takes one that the owner really typed."""
    name = act.value if act else ""
    typed = name.casefold() in prompt.plain(turn.said).casefold()
    if not typed or is_blank(name) or length(name) > tuning.MAX_NAME:
        return ""
    return " ".join(word.capitalize() for word in name.split()) if name.islower() else name


def _answer(this: _Reply, act: Act) -> bool:
    assert this.turn.offer is not None
    item, accepted = this.turn.offer.subject, act.value == "yes"
    this.record("accepted" if accepted else "declined", item)
    (care.accept if accepted else care.decline)(this.session, this.pet, item)
    return True


def _take_tone(this: _Reply, act: Act) -> bool:
    move = this.reply.act("move")
    emote = (move and MOVES[move.value].emote) or TONES[act.value]
    if emote and not this.reply.act("emote"):
        this.session.cue("emote", emote)
    return True


def _rename_owner(this: _Reply, act: Act) -> bool:
    home, heard, name = this.session.home, this.heard, new_owner(this.turn, act)
    if heard and name:
        this.record("renamed_owner", name, home.owner)
        home.owner, heard.detail = name, FILED
    return bool(heard and name)


def _take_meaning(this: _Reply, _act: Act | None = None) -> bool:
    from pypet.app import meanings  # Not needed to boot.

    heard = this.heard
    return heard is not None and meanings.take(this.session, heard, this.reply, this.event)


def _learn(this: _Reply, _act: Act) -> bool:
    heard = this.heard
    return heard is not None and teaching.learn(this.session, heard, this.reply, this.event)


def _give(this: _Reply, act: Act) -> bool:
    this.session.home.shelve(act.value)
    this.record("gave", act.value)
    agenda.think_fondly(
        this.session, "drew" if act.value == "drawing" else "gave_fondly", this.event
    )
    return _animate(this, act)


def _note(this: _Reply, act: Act) -> bool:
    private = this.turn.message is not None and this.turn.message.detail == PRIVATE
    if not private:
        slotted = with_names(act.value, "{me}", "{you}")
        this.record("noted", this.session.named(slotted), slotted)
    return not private


def _sleep(this: _Reply, _act: Act) -> bool:
    """A "good night" that is answered in the morning sends nobody back to bed."""
    session = this.session
    abed = routine.is_abed(session.home, session.moment)
    if session.game or this.late or (this.pet.needs.energy >= tuning.WAKE_FROM and not abed):
        return False
    sleep.fall_asleep(session.home, this.pet, for_the_night=abed)
    bedtime.fell_asleep(session)
    session.storage.dirty = True
    return True


def _dream(this: _Reply, act: Act) -> bool:
    recording.record(this.session.home, "dreamed", act.value)
    if dice.roll(this.session.seed, this.event.id, "fond") < tuning.FOND_CHANCE:
        agenda.think_fondly(this.session, "dreamed_fondly", this.event)
    this.session.storage.dirty = True
    return _animate(this, act)


def _animate(this: _Reply, act: Act) -> bool:
    this.session.cue(act.tag, act.value)
    return True


_ACTS: dict[str, Callable[[_Reply, Act], bool]] = {
    "answer": _answer,
    "tone": _take_tone,
    **dict.fromkeys(("concern", "move"), lambda _this, _act: True),
    "owner": _rename_owner,
    **dict.fromkeys(FILINGS, _take_meaning),
    "teach": _learn,
    "stop_game": lambda _this, _act: True,  # `talk_games.settle` reads it from the reply
    "gift": _give,
    "note": _note,
    "sleep": _sleep,
    "dream": _dream,
}
"""What each tag does, and whether it could be done. A tag that is not here is only animated."""
