"""A second opinion on what a message meant.

A small brain may pick a neighbouring tag, or none. Its choice stands unless the wording is plain.
"""

import re

from pypet.content import book_words
from pypet.content import intent_words as plain
from pypet.sim.memory import beings, filing, plans
from pypet.sim.memory.context import Context
from pypet.sim.memory.targets import targets
from pypet.sim.memory.terms import terms
from pypet.sim.state import Act, Home, Memory
from pypet.sim.world import Zone

_STATEMENTS = ("", "remember", "deny", "correct", "change")
_RULED_OUT_BY = {"forget": plain.NOT_FORGETTING, "joke": plain.NOT_JOKING}
_NO_TOPIC = "that"
_PEOPLE = terms(book_words.PEOPLE)


def meant(home: Home, context: Context, act: Act | None, zone: Zone, *, gentle: bool) -> Act | None:
    """The act to carry out for the brain's, which files or renames. `gentle` is its tone."""
    text = _flat(context.said.subject)
    tag, topic = (act.tag, act.value) if act else ("", "")
    if tag != "forget" and asks_to_forget(text):
        return Act("forget", topic or _NO_TOPIC)
    if (
        tag != "joke"
        and re.match(plain.ONLY_JOKING, text)
        and not re.search(plain.NOT_JOKING, text)
    ):
        return Act("joke", topic or _NO_TOPIC)
    if re.match(plain.ONLY_ASKS, text):
        return None
    if tag == "owner" and re.search(plain.DIED, text):
        act, tag, topic = None, "", ""
    if act and tag == "owner":
        return _naming(home, context, act, text)
    if tag in _RULED_OUT_BY and re.search(_RULED_OUT_BY[tag], text):
        return _untagged(context, text, zone)
    takes_back = tag in ("", "remember") and re.match(plain.OPENS_IN_JEST, text)
    if takes_back or (tag in _STATEMENTS and ends_in_jest(text)):
        return Act("joke", topic or _NO_TOPIC)
    if gentle and (lost := re.search(plain.WE_LOST, text)) and terms(lost[1]) & _PEOPLE:
        return Act("loss", lost[1])
    if tag == "loss":
        return _loss(context, topic, text, zone)
    if tag in _STATEMENTS and (found := _statement(home, context, tag, topic, text, gentle=gentle)):
        return found
    return act or _untagged(context, text, zone)


def asks_to_forget(text: str) -> bool:
    return bool(re.search(plain.ASKS_TO_FORGET, _flat(text)))


def ends_in_jest(text: str) -> bool:
    return bool(re.search(plain.ENDS_IN_JEST, _flat(text)))


def _flat(text: str) -> str:
    return re.sub("['\u2019]", "", text.casefold())


def _last_filed(home: Home, context: Context) -> Memory | None:
    return next((it for it in home.memories if context.last and it.id == context.last.id), None)


def _naming(home: Home, context: Context, act: Act, text: str) -> Act | None:
    """A name may be somebody else's, and "I'm" mostly leads to no name at all."""
    said, name = context.said.subject, act.value.casefold()
    if re.search(plain.SUPPOSES, text):
        return None
    if re.search(plain.NOT_NAMING.format(name=re.escape(name)), text):
        return Act("remember", who) if (who := beings.someone_in(said)) else None
    if re.search(plain.NAMES_SELF, text):
        return act
    if re.search(rf"\b(im|i am) {re.escape(name)}", text):
        typed_as_one = act.value.istitle() and act.value in said
        state = re.fullmatch(plain.STATES, name) and not typed_as_one
        return None if state or re.fullmatch(plain.ORIGINS, name) else act
    introduced = beings.name_in(said).casefold() == name or f"{name}, my " in text
    if introduced and (who := beings.someone_in(said)):
        return Act("remember", who)
    last = _last_filed(home, context)
    if last and beings.name_in(last.text) and re.search(book_words.MENDS, text):
        return Act("correct", last.topic)
    return act


def _loss(context: Context, topic: str, text: str, zone: Zone) -> Act:
    died = re.search(plain.DIED, text)
    if not died and (plan := _occasion(context, text, zone)):
        return plan
    alive = re.search(plain.NOT_DEAD, text) or (not died and re.search(plain.ONLY_TROUBLE, text))
    named = re.search(plain.WHO_DIED, text)
    who = named[1] if named and terms(named[1]) & beings.BEINGS else topic
    return Act("remember" if alive else "loss", who)


def _statement(
    home: Home, context: Context, tag: str, topic: str, text: str, *, gentle: bool
) -> Act | None:
    said = context.said.subject
    if gentle and re.search(plain.DIED, text) and not re.search(plain.NOT_DEAD, text):
        known = targets(home, "loss", topic, said, context)
        if who := (known[0].topic if known else beings.someone_in(said)):
            return Act("loss", topic or who)
    if tag != "correct" and re.match(plain.MEANT, text) and (last := _last_filed(home, context)):
        return Act("correct", topic or last.topic)
    if tag and re.search(plain.NO_LONGER, text):
        return Act("change", topic)
    if tag and re.search(plain.SUPPOSES, text):
        return Act("wish", topic)
    bare = re.fullmatch(plain.BARE_ADDITION, text) and not filing.is_question(text)
    if tag in ("change", "correct") and not re.search(book_words.ONLY_ONE, topic):
        adds = re.search(plain.ON_TOP, text) or (bare and not re.search(book_words.DENIES, text))
        return Act("remember", topic) if adds else None
    last = _last_filed(home, context)
    return Act("remember", last.topic) if bare and not tag and last and not last.kind else None


def _untagged(context: Context, text: str, zone: Zone) -> Act | None:
    """A line that the brain let pass is filed only if the calendar needs it."""
    said, question = context.said, context.question
    answers = question and question.kind == "asked_after" and not filing.is_question(text)
    if question and answers and re.search(book_words.OUTCOME, said.subject.casefold()):
        return Act("remember", question.subject)
    topic = plans.appointment(said.subject, said.at, zone)
    return Act("plan", topic) if topic else _occasion(context, text, zone)


def _occasion(context: Context, text: str, zone: Zone) -> Act | None:
    said, found = context.said, re.search(plain.OCCASIONS, text)
    if not found or filing.is_question(text) or re.search(plain.CALLED_OFF, text):
        return None
    return Act("plan", found[1]) if plans.clearly_ahead(said.subject, said.at, zone) else None
