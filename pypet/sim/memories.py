"""Keeping what the owner said, and finding it again."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from pypet.content import tuning
from pypet.content.vocabulary import COMMON_WORDS, SYNONYMS
from pypet.sim.state import Line, Memory
from pypet.sim.words import bare_words

_RECALLED = 3
_SAME_TOPIC_SCORE = 3.0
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

    `remarks` count by their words alone, and lose a tie with what was filed.
    """
    memories = [*remarks, *filed]
    wanted = _terms(topic) | _terms(question)
    held = [_terms(memory.topic) | _terms(memory.text) for memory in memories]
    spread = Counter(term for terms in held for term in terms)
    scores = [
        sum(1 / math.sqrt(spread[term]) for term in sorted(terms & wanted))
        + _SAME_TOPIC_SCORE * (memory in filed and _same_topic(memory.topic, topic))
        for memory, terms in zip(memories, held, strict=True)
    ]
    least = max(scores, default=0) * _RUNNER_UP_SHARE
    ranked = sorted(range(len(memories)), key=lambda index: (-scores[index], -index))
    return [memories[index] for index in ranked[:_RECALLED] if scores[index] >= least > 0]


def overheard(chat: list[Line], question: str) -> list[Memory]:
    """The owner's remarks in the chat that the pet never filed, under a word of the question.

    One that it did file is left out, since the owner may have corrected or deleted that memory.
    So is one that the app followed with a note, which may be about a dark moment.
    """
    wanted, found = _terms(question), []
    blank = [Line("event", "")]
    for before, line, reply, after in zip(blank + chat, chat, chat[1:], chat[2:], strict=False):
        answered = line.speaker == "owner" != before.speaker and reply.speaker == "pet"
        unfiled = answered and reply.text and not reply.chips and after.speaker != "app"
        if unfiled and _ABOUT_OWNER.search(line.text) and not _QUESTION.match(line.text):
            shared = [word for word in bare_words(line.text) if _terms(word) & wanted]
            found += [Memory(word, line.text) for word in shared[-1:]]
    return found


def _same_topic(one: str, other: str) -> bool:
    """Topics made of common words alone have no terms, and that is not a match."""
    if _terms(one):
        return _terms(one) == _terms(other)
    return bool(one) and one.casefold() == other.casefold()


def _stem(word: str) -> str:
    for ending in ("ing", "ed", "es", "s", "e"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            return word[: -len(ending)]
    return word


_STANDS_FOR = {_stem(word): _stem(row[0]) for row in SYNONYMS for word in row}


@lru_cache(maxsize=512)
def _terms(text: str) -> frozenset[str]:
    stems = (_stem(word) for word in bare_words(text) if word not in COMMON_WORDS)
    return frozenset(_STANDS_FOR.get(stem, stem) for stem in stems)
