"""Keeping what the owner said, and finding it again."""

import math
import re
from collections import Counter
from collections.abc import Hashable, Sequence

from pypet.content import tuning
from pypet.sim.state import Line, Memory
from pypet.sim.terms import VAGUE, terms, themes
from pypet.sim.words import bare_words

_RECALLED = 3
_SAME_TOPIC_SCORE = 3.0
_THEME_SCORE = 0.6
_VAGUE_SCORE = 0.3
_RUNNER_UP_SHARE = 0.5
_ABOUT_OWNER = re.compile(r"\b(i|im|ive|my|we|our)\b", re.IGNORECASE)
_QUESTION = re.compile(
    r"\W*(what|who|how|where|when|why|which|do|does|did|am|are|is|can|should|have)s?\b|.*\?",
    re.IGNORECASE,
)


def remember(memories: list[Memory], memory: Memory) -> None:
    """Add a memory, newest last. Two on one topic both stay: a cat does not cancel a dog."""
    memories[:] = [old for old in memories if old.text.casefold() != memory.text.casefold()]
    memories.append(memory)
    del memories[: -tuning.MAX_MEMORIES]


def correct(memories: list[Memory], memory: Memory) -> None:
    """Replace the newest memory on the same topic, if there is one."""
    for old in reversed(memories):
        if _same_topic(old.topic, memory.topic):
            memories.remove(old)
            break
    remember(memories, memory)


def recall(
    filed: list[Memory], topic: str, question: str, remarks: Sequence[Memory] = ()
) -> list[Memory]:
    """The few memories that best fit, best first. Of two on one topic, the newer leads.

    A shared topic counts most, then a shared word, then a shared theme. A vague word such as
    "favourite" only breaks ties. `remarks` have no topic, and lose a tie with what was filed.
    """
    memories = [*remarks, *filed]
    wanted = terms(topic) | terms(question)
    telling = wanted - VAGUE or wanted
    held = [terms(memory.topic) | terms(memory.text) for memory in memories]
    by_word = _overlaps(telling, held)
    by_theme = _overlaps(themes(wanted), [themes(each) for each in held])
    scores = []
    for memory, own, words, theme in zip(memories, held, by_word, by_theme, strict=True):
        same_topic = memory in filed and _same_topic(memory.topic, topic)
        score = words + _THEME_SCORE * min(theme, 1) + _SAME_TOPIC_SCORE * same_topic
        scores.append(score and score + _VAGUE_SCORE * len(own & wanted & VAGUE))
    least = max(scores, default=0) * _RUNNER_UP_SHARE
    ranked = sorted(range(len(memories)), key=lambda index: (-scores[index], -index))
    return [memories[index] for index in ranked[:_RECALLED] if scores[index] >= least > 0]


def _overlaps(wanted: frozenset[Hashable], held: Sequence[frozenset[Hashable]]) -> list[float]:
    """How much of `wanted` each set has. What many of them have counts for less."""
    spread = Counter(item for items in held for item in items)
    return [math.fsum(spread[item] ** -0.5 for item in items & wanted) for items in held]


def overheard(chat: list[Line], question: str) -> list[Memory]:
    """The owner's remarks that the pet never filed, each under a word that fits the question.

    One that it did file is left out, since the owner may have corrected or deleted that memory.
    So is one that the app followed with a note, which may be about a dark moment.
    """
    wanted, found = terms(question) - VAGUE or terms(question), []
    related = themes(wanted)
    blank = [Line("event", "")]
    for before, line, reply, after in zip(blank + chat, chat, chat[1:], chat[2:], strict=False):
        answered = line.speaker == "owner" != before.speaker and reply.speaker == "pet"
        unfiled = answered and reply.text and not reply.chips and after.speaker != "app"
        if unfiled and _ABOUT_OWNER.search(line.text) and not _QUESTION.match(line.text):
            words = bare_words(line.text)
            shared = [word for word in words if terms(word) & wanted]
            shared = shared or [word for word in words if themes(terms(word)) & related]
            found += [Memory(word, line.text) for word in shared[-1:]]
    return found


def _same_topic(one: str, other: str) -> bool:
    """Topics made of common words alone have no terms, and that is not a match."""
    if terms(one):
        return terms(one) == terms(other)
    return bool(one) and one.casefold() == other.casefold()
