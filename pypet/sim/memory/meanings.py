"""Keeping a message as what the owner meant by it: a fact, a plan, a change, a loss or a joke."""

import re

from pypet.content import book_words
from pypet.content.events import REMARK
from pypet.content.tags import GENTLE_TONES
from pypet.sim.history.recording import add
from pypet.sim.memory import calendar, filing, plans
from pypet.sim.memory.beings import BEINGS
from pypet.sim.memory.context import Context
from pypet.sim.memory.intent import ends_in_jest
from pypet.sim.memory.targets import read, targets
from pypet.sim.memory.terms import terms
from pypet.sim.state import Event, Home, Memory
from pypet.sim.world import Zone, wall_time

HOW_IT_WENT = "How did it go?"

_KINDS = ("deny", "wish", "change", "loss")
_BARE_WORDS = 4


def keep(
    home: Home, context: Context, meaning: str, topic: str, *, tone: str, cause: int, zone: Zone
) -> None:
    """File the message. `meaning` is one of the tags that file, and `tone` the reply's."""
    said = context.said
    memory = Memory(topic, said.subject, said.id, said.at, kind=meaning * (meaning in _KINDS))
    grave = re.search(book_words.GRAVE, said.subject.casefold()) or meaning == "loss"
    memory.tone = "grave" if grave else tone if tone in GENTLE_TONES else ""
    earlier: list[Memory] = []
    if meaning in ("correct", "change", "loss"):
        earlier = targets(home, meaning, topic, said.subject, context)
    _answer(home, memory, context, meaning)
    if meaning == "correct" and earlier:
        _take_place_of(memory, earlier[0])
    elif meaning == "loss" and not terms(topic) & BEINGS:
        memory.topic = next((it.topic for it in earlier if terms(it.topic) & BEINGS), topic)
    moved = _date(home, memory, context, meaning, earlier, zone)
    if meaning == "plan" and not (memory.days or plans.tells_what(memory, zone)):
        return
    filing.file(home, memory, meaning if earlier else "change", earlier or moved, cause=cause)
    if memory.days:
        add(home, Event("dated", calendar.in_full(memory), cause=cause, about=[memory.id]))


def _answer(home: Home, memory: Memory, context: Context, meaning: str) -> None:
    """An answer is kept with its question, so that it makes sense alone."""
    question = context.question
    if question is None:
        return
    plan = next((it for it in home.memories if it.id in question.about), None)
    topic = plan.topic if plan else question.subject
    new = read(memory.topic, memory.text)
    states = new.has(book_words.STATES_A_FACT) and new.words
    outcome = plan and new.has(book_words.OUTCOME) and not new.beings
    bare = len(memory.text.split()) <= _BARE_WORDS and (outcome or not states)
    if read(topic, "").topic & new.topic or (bare and meaning in ("remember", "deny")):
        memory.asked = HOW_IT_WENT if plan else question.detail
        memory.topic = topic


def _take_place_of(memory: Memory, old: Memory) -> None:
    """A correction mends one word, so the rest of what was known about the line carries over."""
    memory.topic = old.topic or memory.topic
    memory.kind, memory.asked, memory.tone = old.kind, old.asked, memory.tone or old.tone
    memory.days, memory.hours, memory.birthday = list(old.days), old.hours, old.birthday


def _date(
    home: Home, memory: Memory, context: Context, meaning: str, earlier: list[Memory], zone: Zone
) -> list[Memory]:
    """Give the memory its day, if it has one. Returns the plan that it has moved, if any."""
    if memory.kind in ("deny", "wish", "loss"):
        return []
    mention = (plans.ahead if meaning == "plan" else plans.clearly_ahead)(
        memory.text, memory.at, zone
    )
    if meaning == "correct" and memory.birthday:
        plans.mend_birthday(memory)
        return []
    if birthday := plans.birthday_in(memory, zone):
        plans.schedule(memory, birthday)
        memory.birthday = memory.birthday or calendar.whose_birthday(home, memory)
        return []
    last = context.last
    if meaning == "plan" and not mention and last and last.id not in {m.id for m in home.memories}:
        mention = plans.clearly_ahead(last.subject, last.at, zone)
    if mention is None:
        return []
    plans.schedule(memory, mention)
    memory.kind = "plan"
    memory.asked = "" if memory.asked == HOW_IT_WENT else memory.asked
    topic = read(memory.topic, "").topic
    alike = [it for it in filing.standing(home) if it.days and read(it.topic, "").topic == topic]
    coming = [it for it in alike if not calendar.is_over(it, wall_time(memory.at, zone))]
    if any(it.tone == "grave" for it in (*coming, *earlier)):
        memory.tone = "grave"
    only_a_day = not plans.tells_what(memory, zone)
    moves = only_a_day or re.search(book_words.MOVED, memory.text.casefold())
    return coming[-1:] if moves and "another" not in memory.text else []


def settle(home: Home, context: Context, topic: str, *, cause: int, zone: Zone) -> bool:
    """If the message says which of two days a plan is on, note that, and say so."""
    said = context.said
    unsure = [it for it in home.memories if len(it.days) > 1 and it.id in context.in_mind]
    for memory in unsure[-1:]:
        answers = context.last is not None and context.last.id == memory.id
        day = plans.choice(memory.days, said.subject, wall_time(said.at, zone))
        short = len(said.subject.split()) <= 2 * _BARE_WORDS
        another = (terms(topic) - terms(f"{memory.topic} {memory.text}")) & terms(said.subject)
        if day and short and not another and (answers or re.search(r"\d", said.subject)):
            memory.days = [day]
            add(home, Event("dated", calendar.in_full(memory), cause=cause, about=[memory.id]))
            return True
    return False


def withdraw(home: Home, context: Context, topic: str, *, cause: int) -> bool:
    """Take a line as the joke that it was. The book keeps it as one, and it is never recalled."""
    said = context.said
    found = targets(home, "joke", topic, said.subject, context)
    for joke in found:
        if joke in home.memories:
            filing.bring_back(home, joke.id)
            joke.replaced_by, joke.ended = said.id, "joke"
            add(home, Event("withdrew", joke.topic, cause=cause, about=[said.id]))
        if line := home.history.find(joke.id):
            line.detail = ""
    said.detail = REMARK if filing.taken_as(said.subject) and not ends_in_jest(said.subject) else ""
    return bool(found)
