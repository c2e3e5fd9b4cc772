"""The things in the owner's world that are safe to dream of, to draw, and to send word to."""

import re
from functools import lru_cache

from pypet.sim import dice
from pypet.sim.memory import beings
from pypet.sim.memory.terms import terms
from pypet.sim.state import Home, Memory

_LATEST = 60
_LIKED = re.compile(
    r"(?:i (?:really |just |also )?(?:like|love|adore)|my fav\w+ \w+(?: \w+)? (?:is|are))"
    r" ((?!(?:you|u|it|that|them|him|her|when|how|to|not|the way)\b)[^\W\d][\w' -]*?)[.!]*",
    re.IGNORECASE,
)
_BARE = re.compile(r"(?:probably |definitely |maybe )?([^\W\d][\w -]*?)[.!]*", re.IGNORECASE)
_NO_THING = re.compile(
    r"\b(i|my|me|no|not|none|nothing|dunno|idk|dont|yes|all|both|lol)\b", re.IGNORECASE
)
_UNWELCOME = re.compile(
    r"\b(ex|old|late|first|boss|landlord|hate\w*|mean|annoying|bull\w+)\b", re.IGNORECASE
)
_MOST_WORDS = 3


def is_pleasant(memory: Memory) -> bool:
    """Whether the pet may bring it up out of the blue."""
    plain = memory.kind in ("", "wish", "change") and not (memory.days or memory.replaced_by)
    return plain and not memory.tone and bool(memory.topic)


def thing_of(memory: Memory) -> str:
    """A name or a thing liked, such as "Rex" or "toast", if the memory has just one."""
    fit = is_pleasant(memory) and not memory.kind
    return _thing(memory.topic, memory.text, bool(memory.asked)) if fit else ""


def is_someone(memory: Memory) -> bool:
    return bool(beings.spoken_of(memory.topic, ""))


@lru_cache(maxsize=256)
def _thing(topic: str, text: str, answers: bool) -> str:
    if _UNWELCOME.search(f"{topic} {text}"):
        return ""
    if beings.spoken_of(topic, ""):
        name = beings.name_in(text)
        return name if not name.islower() else name.title() if "called" in text else ""
    found = _LIKED.fullmatch(text)
    if not found and answers and topic.startswith("favourite"):
        found = _BARE.fullmatch(text)
    thing = found[1] if found else ""
    fits = terms(thing) and len(thing.split()) <= _MOST_WORDS and not _NO_THING.search(thing)
    return thing if fits else ""


def pick(home: Home, *keys: int | str) -> Memory | None:
    """One of the newer memories that has such a thing."""
    fond = [memory for memory in home.memories[-_LATEST:] if thing_of(memory)]
    return dice.pick(fond, *keys) if fond else None


def add_postscript(home: Home, card_id: int, *keys: int | str) -> None:
    """The memory holds the card's id, so that forgetting it takes the line off the card."""
    if memory := pick(home, *keys):
        memory.postcards.append(card_id)


def postscript(home: Home, card_id: int) -> str:
    memory = next((it for it in home.memories if card_id in it.postcards), None)
    thing = _thing(memory.topic, memory.text, bool(memory.asked)) if memory else ""
    if not (memory and thing):
        return ""
    if is_someone(memory):
        return dice.pick(_REGARDS, card_id).format(thing)
    return dice.pick(_THOUGHTS, card_id).format(thing)


_REGARDS = ("P.S. Say hello to {}.", "P.S. {} would like it here.", "P.S. Show this to {}.")
_THOUGHTS = ("P.S. I thought of you, and of {}.", "P.S. I told everyone that you like {}.")
