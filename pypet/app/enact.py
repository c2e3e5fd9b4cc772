"""Carrying out a reply. The brain chooses; each choice is checked against the body."""

from pypet.app import bedtime, care, life
from pypet.app.session import Session
from pypet.brain import prompt
from pypet.brain.distress import suggests_self_harm
from pypet.brain.reply import Reply
from pypet.brain.turns import Turn
from pypet.content import tuning
from pypet.content.distress import HELP_NOTE
from pypet.content.tags import EMOTES, WALKS, WANTS
from pypet.sim import journal, memories, sleep
from pypet.sim.care import shelve
from pypet.sim.state import Chip, Line, Memory, Pet
from pypet.sim.words import a, is_blank, length

_QUOTE_BYTES = 80
_QUOTABLE_WORDS = 4


def enact(session: Session, pet: Pet, turn: Turn, text: str, reply: Reply) -> None:
    home = session.home
    line = Line("pet", "", chips=turn.chips)
    if reply.words or not turn.unprompted:
        home.context += [*turn.lines, prompt.pet_line(text)]
    awake = not pet.asleep
    if turn.offer:
        _answer(session, pet, turn.offer.subject, reply, line)
    if awake:
        _listen(session, turn, reply, line)
        _act(session, pet, reply, line)
    elif reply.dream and pet.asleep:
        session.storage.dirty = True
        journal.log(home, journal.DREAM + reply.dream)
        session.cue("dream", reply.dream)
        line.acts.append(f"dreams of {reply.dream}")
    line.text = session.named(reply.words)
    if line.text:
        session.cue("speak", line.text)
    _show(session, line)
    if reply.worried and turn.message and not suggests_self_harm(turn.message):
        session.show(Line("app", HELP_NOTE))  # The patterns missed it, so no note came at once.
    if any(each.name == "leaving" for each in turn.stimuli):
        life.depart(session, pet)


def _show(session: Session, line: Line) -> None:
    """Fidgets replace one another, so that they never push the conversation out of the chat."""
    chat = session.home.chat
    if line.text or line.chips:
        session.show(line)
    elif line.acts and chat and chat[-1].speaker == "pet" and not (chat[-1].text or chat[-1].chips):
        chat[-1] = line
    elif line.acts:
        session.show(line)


def _answer(session: Session, pet: Pet, item: str, reply: Reply, line: Line) -> None:
    accepted = reply.answer == "yes"
    line.chips.append(Chip(item, "said yes" if accepted else "said no"))
    if accepted:
        care.accept(session, pet, item)
    else:
        care.decline(session, pet, item)


def new_owner(turn: Turn, reply: Reply) -> str:
    """The owner's new name, if the reply takes one that the owner really typed."""
    name = reply.owner
    typed = name.casefold() in prompt.plain(turn.message).casefold()
    if not typed or is_blank(name) or length(name) > tuning.MAX_NAME:
        return ""
    return " ".join(word.capitalize() for word in name.split()) if name.islower() else name


def _listen(session: Session, turn: Turn, reply: Reply, line: Line) -> None:
    home, message = session.home, turn.message
    topic = session.named(reply.remember or reply.correct)
    if reply.worried or suggests_self_harm(message):
        return  # A dark moment is not for the pet to muse on later, or to quote in its diary.
    if name := new_owner(turn, reply):
        home.owner = name
        line.chips.append(Chip("memory", f"will call you {name}"))
    elif topic and message:
        keep = memories.correct if reply.correct else memories.remember
        keep(home.memories, Memory(topic, message))
        journal.log(home, f"learned about {topic}")
        verb = "corrected" if reply.correct else "saved"
        line.chips.append(Chip("memory", f"{verb} a memory: {topic}"))
    elif _is_quotable(message):
        journal.log(home, journal.QUOTE + prompt.plain(message))


def _is_quotable(message: str) -> bool:
    """Whether a message is a short piece of the owner's news."""
    words = message.casefold().split()
    about_owner = bool(words) and words[0] in ("i", "im", "i'm", "my", "we")
    short = len(message.encode()) <= _QUOTE_BYTES
    return about_owner and short and len(words) >= _QUOTABLE_WORDS and "?" not in message


def _act(session: Session, pet: Pet, reply: Reply, line: Line) -> None:
    home = session.home
    if reply.walk:
        session.cue("walk", reply.walk)
        line.acts.append(WALKS[reply.walk])
    for emote in reply.emotes:
        session.cue("emote", emote)
        line.acts.append(EMOTES[emote])
    if reply.want:
        session.cue("want", reply.want)
        line.acts.append(f"fancies {WANTS[reply.want]}")
    if reply.gift:
        shelve(home, reply.gift)
        journal.log(home, f"gave {{you}} {a(reply.gift)}")
        session.cue("gift", reply.gift)
        line.chips.append(Chip(reply.gift, f"gave you {a(reply.gift)}"))
    if reply.note:
        journal.log(home, f"note: {reply.note}")
        line.chips.append(Chip("diary", f"made a note: {session.named(reply.note)}"))
    if reply.sleep and not session.game and pet.needs.energy < tuning.WAKE_FROM:
        sleep.fall_asleep(home, pet)
        bedtime.fell_asleep(session)
        session.storage.dirty = True
        line.acts.append("falls asleep")
