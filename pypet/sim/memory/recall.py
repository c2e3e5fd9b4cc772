"""Finding the memories that answer a question."""

import math
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace

from pypet.sim.memory.terms import VAGUE, terms, themes
from pypet.sim.state import Memory
from pypet.sim.words import bare_words

_RECALLED = 3
_SAME_TOPIC_SCORE = 3.0
_THEME_SCORE = 0.6
_VAGUE_SCORE = 0.3
_RUNNER_UP_SHARE = 0.5


def recall(
    filed: list[Memory], topic: str, question: str, remarks: Sequence[Memory] = ()
) -> list[Memory]:
    """The few memories that best fit, best first. Of two on one topic, the newer leads.

    A shared topic counts most, then a shared word, then a shared theme. A vague word such as
    "favourite" only breaks ties. `remarks` have no topic, and lose a tie with what was filed.
    """
    labelled = (under_a_word(remark, f"{topic} {question}") for remark in remarks)
    memories = [*(remark for remark in labelled if remark.topic), *filed]
    first_filed = len(memories) - len(filed)
    wanted = terms(topic) | terms(question)
    telling = wanted - VAGUE or wanted
    held = [terms(memory.topic) | terms(memory.text) for memory in memories]
    by_word = _overlaps(telling, held)
    by_theme = _overlaps(themes(wanted), [themes(each) for each in held])
    scores = []
    for index, (own, words, theme) in enumerate(zip(held, by_word, by_theme, strict=True)):
        on_topic = index >= first_filed and same_topic(topic, memories[index].topic)
        score = words + _THEME_SCORE * min(theme, 1) + _SAME_TOPIC_SCORE * on_topic
        scores.append(score and score + _VAGUE_SCORE * len(own & wanted & VAGUE))
    least = max(scores, default=0) * _RUNNER_UP_SHARE
    ranked = sorted(range(len(memories)), key=lambda index: (-scores[index], -index))
    return [memories[index] for index in ranked[:_RECALLED] if scores[index] >= least > 0]


def _overlaps(wanted: frozenset[Hashable], held: Sequence[frozenset[Hashable]]) -> list[float]:
    """How much of `wanted` each set has. What many of them have counts for less."""
    shared = [items & wanted for items in held]
    spread = Counter(item for items in shared for item in items)
    return [math.fsum(spread[item] ** -0.5 for item in items) for items in shared]


def under_a_word(remark: Memory, question: str) -> Memory:
    """A remark with one of its words as its topic, if any fits the question."""
    wanted, words = terms(question) - VAGUE or terms(question), bare_words(remark.text)
    shared = [word for word in words if terms(word) & wanted]
    shared = shared or [word for word in words if themes(terms(word)) & themes(wanted)]
    return replace(remark, topic=shared[-1] if shared else "")


def same_topic(one: str, other: str) -> bool:
    """Topics made of common words alone have no terms, and that is not a match."""
    if terms(one):
        return terms(one) == terms(other)
    return bool(one) and one.casefold() == other.casefold()
