"""What a brain can look up in mid-reply: its memories, its day and its surroundings."""

import re
from datetime import datetime

from pypet.brain.memory_lines import memories_text
from pypet.brain.own_life import LOOKS_BACK
from pypet.brain.prompt import event_line, pet_line, plain, stage_of
from pypet.brain.reply import spelling
from pypet.content import book_words
from pypet.content.events import EVENTS, GAME_LABEL, TAUGHT_LABEL
from pypet.sim.memory import beings, filing
from pypet.sim.memory import recall as search
from pypet.sim.memory.terms import terms
from pypet.sim.state import Act, Event, Home
from pypet.sim.world import Zone

_PROMPTS = tuple(kind for kind, it in EVENTS.items() if it.label in (GAME_LABEL, TAUGHT_LABEL))
_LOOKS = {"looked": Act("look"), **{kind: Act("look_back", it) for it, kind in LOOKS_BACK.items()}}

LOOKUPS = ("recalled", *_LOOKS, "which_day", *_PROMPTS)
"""The kinds of event that these tools give, and that the app adds after a message."""

EVERYTHING = "you"

_NAME_TOPICS = ("name", "first name")
_OWNER_TOPICS = (EVERYTHING, "me", "everything", "owner")
_PLAN_TOPICS = ("plans", "plan")


def recall(home: Home, topic: str, question: str, moment: datetime, seed: int) -> Event:
    from pypet.sim.memory import overview  # Not needed to boot.

    found = []
    if topic.startswith("fav") and not re.search(book_words.ASKS_A_TASTE, question.casefold()):
        topic = search.topic_of(question) or topic  # It is what a brain asks for when stumped.
    if topic in _OWNER_TOPICS or topic == home.owner:
        found = overview.about_the_owner(home, moment, seed)
    elif topic in _PLAN_TOPICS:
        found = overview.coming_up(home, moment, question)
    elif topic not in _NAME_TOPICS or beings.spoken_of("", question):
        found = search.recall(home.memories, topic, question, filing.remarks(home))
        if found and not terms(topic) & terms(f"{question} {found[0].topic} {found[0].text}"):
            topic = found[0].topic or topic  # It would trust its own word over what was found.
    return Event("recalled", topic, about=[memory.id for memory in found])


def asks_of_the_owner(question: str) -> bool:
    """Such as "what did I do today?", which a brain looks up in its own day."""
    return bool(re.fullmatch(book_words.OF_THE_OWNER_ALONE, question.casefold()))


def lines(home: Home, lookup: Event, question: str, zone: Zone) -> list[str]:
    """The brain's request and what it found, for the prompt."""
    if lookup.kind in _PROMPTS:
        requests = [pet_line(stage_of(home), spelling(act)) for act in lookup.acts]
        return [*requests, event_line(lookup)]
    if lookup.kind == "which_day":
        return [f"date: {lookup.subject}"]
    if look := _LOOKS.get(lookup.kind):
        return [pet_line(stage_of(home), spelling(look)), f"sees: {_seen(lookup)}"]
    asked = pet_line(stage_of(home), spelling(Act("recall", plain(lookup.subject))))
    if lookup.subject in _NAME_TOPICS and not lookup.about:
        return [asked, f"memory: name = my name is {plain(home.owner)} (today)"]
    return [asked, f"memory: {memories_text(home, lookup, question, zone) or 'nothing'}"]


def _seen(lookup: Event) -> str:
    """The app wrote it, slots and all, but it may have come through a saved file since."""
    return re.sub(r"\((you|guest)\)", r"{\1}", plain(lookup.subject))
