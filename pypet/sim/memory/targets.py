"""Finding what a correction, a change, a loss, a joke or a wish to forget is about.

The brain's topic is a hint, and may be a little off. When in doubt nothing is found, since two
memories that disagree do less harm than the wrong one set aside.
"""

import re
from typing import NamedTuple

from pypet.content import book_words
from pypet.content.lessons import LESSONS
from pypet.content.vocabulary import CALENDAR_WORDS
from pypet.sim.memory import beings, filing
from pypet.sim.memory.context import Context
from pypet.sim.memory.terms import VAGUE, terms, themes
from pypet.sim.state import Home, Memory

_UNTELLING = VAGUE | terms(f"{book_words.MENDING_WORDS} {CALENDAR_WORDS} hate")
_FIRST_PERSON = re.compile(r"\b(?:i|im|ive|we)\b(?! (?:said|told|meant?)\b)")
_WHOSE = re.compile(r"\b(?=(?!it's|that's)(\w+'?s|her|their) (\w+))")
_ELSEWHERE = re.compile(r"\b(?:the|an?|that) (\w+) (?:in|on|from|next door|down the|across the)\b")
_BROAD = terms(book_words.BROAD_TOPICS)


class Line(NamedTuple):
    """A memory or a message, as the terms that it is matched by."""

    text: str
    topic: frozenset[str]
    words: frozenset[str]
    beings: frozenset[str]
    name: frozenset[str]
    broad: bool

    @property
    def details(self) -> frozenset[str]:
        """What it says besides who it is about."""
        return self.words - self.beings - self.name

    def has(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.text))


def read(topic: str, text: str) -> Line:
    core = terms(topic) - _UNTELLING or terms(topic)
    single = bool(terms(topic) & terms("favourite"))
    lower = text.casefold().replace("\u2019", "'")
    return Line(
        lower,
        core,
        terms(text) - _UNTELLING,
        beings.spoken_of(topic, _FIRST_PERSON.split(lower)[0]),
        beings.name_terms(text),
        core <= _BROAD and not single,
    )


def targets(home: Home, meaning: str, topic: str, text: str, context: Context) -> list[Memory]:
    """The memories that the message is about. To a joke or to forgetting, remarks count too."""
    new, held = read(topic, text), filing.standing(home)
    if meaning in ("joke", "forget"):
        held = (home.memories if meaning == "forget" else held) + filing.remarks(home)
    held = [memory for memory in held if memory.id < context.said.id]
    if meaning not in ("joke", "forget"):
        held = [memory for memory in held if memory.kind not in LESSONS]
    if meaning != "forget":
        held = [memory for memory in held if memory.kind != "loss" or meaning != "loss"]
    lines = {memory.id: read(memory.topic, memory.text) for memory in held}
    last = [memory for memory in held if context.last and memory.id == context.last.id]
    if meaning == "forget":
        return _to_forget(held, lines, new, last)
    if meaning == "loss":
        return _of_the_lost(held, lines, new)
    if meaning != "joke" and new.has(book_words.ADDS) and not new.has(r"\bnow\b"):
        return []
    fits = [(_fit(meaning, lines[it.id], new, it.id in context.in_mind), it.id, it) for it in held]
    if best := [memory for fit, _, memory in sorted(fits, key=lambda it: it[:2])[-1:] if fit]:
        return best
    return [memory for memory in last if _takes_back(meaning, lines[memory.id], new)]


def _is_named(old: Line, new: Line) -> bool:
    return bool(old.name & (new.words | new.topic))


def _akin(one: frozenset[str], other: frozenset[str]) -> bool:
    return bool(one & other or themes(one) & themes(other))


def _shares_its_point(old: Line, new: Line) -> bool:
    """Whether the words in common are what the old line was about, and not a coincidence."""
    shared = old.details & (new.words | new.topic)
    if old.topic == new.topic:
        return bool(shared - old.topic)
    most = 2 * len(shared) > len(old.details)
    tastes = old.has(book_words.TASTE) and (new.broad or bool(shared & new.topic))
    return bool(shared) and (most or tastes or _akin(old.topic, new.topic))


def _fit(meaning: str, old: Line, new: Line, in_mind: bool) -> float:
    """How surely the new line mends the old, or 0."""
    named, on_topic = _is_named(old, new), bool(new.topic) and old.topic == new.topic
    if not (named or beings.may_be_the_same(old.beings, new.beings)):
        return 0
    shared = _shares_its_point(old, new)
    if meaning == "joke":
        fits = shared or (named and not old.details) or (on_topic and in_mind)
    elif shared or not (on_topic or named or (old.beings and in_mind)):
        fits = shared
    elif old.beings:
        fits = _is_the_same_news(meaning, old, new, in_mind)
    else:
        leans = not new.has(book_words.OWN_SUBJECT) or new.has(book_words.MENDS)
        leans = leans if meaning == "correct" else new.has(book_words.POINTS_BACK)
        fits = not old.broad or (in_mind and leans)
    common = len(old.words & new.words) / (1 + len(old.words))
    in_words = shared and bool(old.details & new.words)
    return fits and 1 + 2 * in_words + 2 * named + on_topic + 0.5 * in_mind + 0.4 * common


def _is_the_same_news(meaning: str, old: Line, new: Line, in_mind: bool) -> bool:
    """Of one person much is known, and "my sister has moved" says nothing against her name."""
    if meaning == "correct" and (in_mind or (_is_named(old, new) and not old.details)):
        return True
    if meaning == "change" and new.has(book_words.PARTING) and (old.name or not old.details):
        return not new.details & terms("job home school")
    renamed = bool(old.name and new.name and old.name != new.name)
    both = any(old.has(it) and new.has(it) for it in (r"\d", r"\b(is|s|as|be) an? "))
    moved = old.has(r"\blives?\b") and new.has(r"\bmoved\b")
    return renamed or both or moved or _akin(old.details, new.details)


def _takes_back(meaning: str, old: Line, new: Line) -> bool:
    """Whether a line that names nothing we know is about the line before it."""
    if meaning == "joke":
        before = re.split(book_words.JESTS, new.text)[0]
        return not terms(before) - _UNTELLING
    if meaning != "correct":
        return False
    loose = not themes(new.topic) or _akin(old.topic, new.topic) or old.broad
    return new.has(book_words.MENDS) or (loose and not new.has(book_words.OWN_SUBJECT))


def _is_anothers(lines: dict[int, Line], new: Line) -> bool:
    """Whether it tells of "Ida's mum", or "the dog in that film". Ida and our dog are alive."""
    known = beings.BEINGS.union(*(old.name for old in lines.values()))
    for whose, who in _WHOSE.findall(new.text):
        possessive = "'" in whose or whose in ("his", "her", "their") or terms(whose) & known
        if possessive and terms(who) & beings.BEINGS:
            return True
    return any(terms(who) & new.topic & beings.BEINGS for who in _ELSEWHERE.findall(new.text))


def _is_kin(old: Line, new: Line) -> bool:
    """Whether a name in the new line is that of the one it tells of, and not a bystander's."""
    return beings.may_be_the_same(old.beings, new.beings) or old.name == new.name


def _of_the_lost(held: list[Memory], lines: dict[int, Line], new: Line) -> list[Memory]:
    """All that is known of the one who died. With two it might be, and no name, none."""
    if _is_anothers(lines, new):
        return []
    named = (old for old in lines.values() if _is_named(old, new))
    fitting = (it for it in named if not (it.beings and new.beings) or _is_kin(it, new))
    name = frozenset().union(*(old.name for old in fitting))
    name = name or new.name or (frozenset() if new.beings else new.topic)
    kin = new.beings or frozenset().union(*(it.beings for it in lines.values() if it.name & name))
    alike = {key for key, old in lines.items() if old.beings and old.beings == kin}
    names = {lines[key].name for key in alike} - {frozenset()}
    alone = names <= {name} if name else len(names) <= 1

    def tells_of_them(memory: Memory) -> bool:
        old = lines[memory.id]
        taste = old.has(r"^i (like|love|hate) ") or (old.has(r"\bfav") and not old.beings)
        by_name = bool(name & (old.words | old.topic)) and not taste
        return (
            by_name
            or (memory.id in alike and alone and not old.broad)
            or (
                not (name or alike)
                and bool(kin)
                and kin <= old.words
                and old.broad
                and bool(old.beings)
            )
        )

    return list(filter(tells_of_them, held))


def _to_forget(
    held: list[Memory], lines: dict[int, Line], new: Line, last: list[Memory]
) -> list[Memory]:
    """All that has every word of the request; else the last line; else all under its topic."""
    if not new.words and last:
        return last

    def is_meant(old: Line, words: frozenset[str]) -> bool:
        same = beings.may_be_the_same(old.beings, new.beings) or words <= old.topic
        specific = _is_named(old, new) or not themes(words)
        return bool(words) and words <= old.words | old.topic and (same or specific)

    names = frozenset().union(*(old.name for old in lines.values())) & new.words
    for words in (new.words, new.words & new.topic, names):
        if found := [memory for memory in held if is_meant(lines[memory.id], words)]:
            return found
    for memory in last:
        old = lines[memory.id]
        if new.has(r"\b(that|this|i said|i told)\b") or _akin(old.topic | old.words, new.topic):
            return last
    return [] if new.broad else [it for it in held if is_meant(lines[it.id], new.topic)]
