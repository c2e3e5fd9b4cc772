"""Finding the memories that answer a question."""

import math
import re
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import pairwise

from pypet.content import book_words
from pypet.sim.memory import beings
from pypet.sim.memory.terms import VAGUE, terms, themes
from pypet.sim.state import Memory
from pypet.sim.words import bare_words

RECALLED = 3

_BROAD = terms(book_words.BROAD_TOPICS)
_SAME_TOPIC_SCORE = 3.0
_BROAD_TOPIC_SCORE = 0.8
_THEME_SCORE = 0.6
_VAGUE_SCORE = 0.3
_SOMEONE_ELSE_SHARE = 0.6
_RUNNER_UP_SHARE = 0.5


def recall(
    filed: list[Memory], topic: str, question: str, remarks: Sequence[Memory] = ()
) -> list[Memory]:
    """The few memories that best fit, best first. Of two on one topic, the newer leads.

    One that was superseded is found by its own words too, but what superseded it comes first.
    It follows only if it was once true, and after a change only if it is asked about.
    `remarks` have no topic, and lose a tie with the filed.
    """
    labelled = (under_a_word(remark, f"{topic} {question}") for remark in remarks)
    memories = [*(it for it in labelled if it.topic), *(it for it in filed if it.ended != "joke")]
    scores = _scores(memories, topic, question, {memory.id for memory in remarks})
    least = max(scores, default=0) * _RUNNER_UP_SHARE
    ranked = sorted(range(len(memories)), key=lambda index: (-scores[index], -index))
    by_id = {memory.id: memory for memory in filed}
    found: list[Memory] = []
    fitting = [memories[index] for index in ranked if scores[index] >= least > 0]
    for memory in (*fitting[:1], *_added_to(fitting[:1], filed), *fitting[1:]):
        lines = _with_its_past(memory, by_id)
        found += [it for it in lines if it not in found and _is_wanted(it, lines[0], question)]
        if len(found) >= RECALLED:
            break
    return found[:RECALLED]


def _added_to(best: list[Memory], filed: list[Memory]) -> list[Memory]:
    """The other half of a fact that was told in two lines, such as "and shellfish"."""
    for memory in best:
        alike = [it for it in filed if not it.ended and same_topic(it.topic, memory.topic)]
        for pair in pairwise(alike):
            if memory in pair and is_an_addition(pair[1].text):
                return [it for it in pair if it is not memory]
    return []


def is_an_addition(text: str) -> bool:
    return bool(re.search(book_words.AS_WELL, text.casefold()))


def topic_of(question: str) -> str:
    """Its last telling word."""
    return next((word for word in reversed(bare_words(question)) if terms(word) - VAGUE), "")


def _is_wanted(memory: Memory, latest: Memory, question: str) -> bool:
    """Shown what has changed beside what is so, a small brain often says the first."""
    if memory.ended != "change" or re.search(book_words.OF_THE_PAST, question.casefold()):
        return True
    if re.fullmatch(book_words.OPEN_QUESTION, question.casefold()):
        return False
    its_own = terms(memory.text) - terms(f"{memory.topic} {latest.text}") - VAGUE
    return bool(its_own & terms(question) - terms("still live work"))


def _with_its_past(memory: Memory, by_id: dict[int, Memory]) -> list[Memory]:
    latest = memory
    while latest.replaced_by > latest.id and latest.replaced_by in by_id:
        latest = by_id[latest.replaced_by]
    past = [memory] if memory is not latest else []
    past = past or [it for it in by_id.values() if it.replaced_by == memory.id != 0][:1]
    return [it for it in (latest, *past) if not it.replaced_by or it.ended in ("change", "loss")]


def _scores(memories: list[Memory], topic: str, question: str, remarks: set[int]) -> list[float]:
    """A shared topic counts most, then a rare word, then a theme. "Favourite" only breaks ties."""
    wanted = terms(topic) | terms(question)
    held = [terms(memory.topic) | terms(memory.text) for memory in memories]
    if foreign := [word for word in wanted if not word.isascii()]:  # Not every script has spaces.
        pairs = zip(held, memories, strict=True)
        held = [own | {word for word in foreign if word in it.text.casefold()} for own, it in pairs]
    by_word = _overlaps(wanted - VAGUE or wanted, held)
    by_theme = _overlaps(themes(wanted), [themes(each) for each in held])
    on_topic = [it.id not in remarks and same_topic(topic, it.topic) for it in memories]
    broad = terms(topic) <= _BROAD | VAGUE and sum(on_topic) > 1
    topic_score = _BROAD_TOPIC_SCORE if broad else _SAME_TOPIC_SCORE
    who = beings.spoken_of(topic, question)
    scores = []
    for memory, own, words, theme, same in zip(
        memories, held, by_word, by_theme, on_topic, strict=True
    ):
        score = words + _THEME_SCORE * min(theme, 1) + topic_score * same
        if words or same:
            theirs = beings.spoken_of(memory.topic, memory.text)
            named = wanted & beings.name_terms(memory.text) if theirs and not who else None
            score *= 1 if named or beings.may_be_the_same(who, theirs) else _SOMEONE_ELSE_SHARE
        scores.append(score and score + _VAGUE_SCORE * len(own & wanted & VAGUE))
    return scores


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
