"""Removing a memory with every trace of it, finding what else tells of it, and putting it back."""

import re
from dataclasses import dataclass, field

from pypet.content.events import MESSAGE, REPLY
from pypet.sim.history import recording
from pypet.sim.memory.terms import VAGUE, terms
from pypet.sim.state import DiaryPage, Event, Home, Memory

_FILINGS = ("learned", "corrected")
_WORDED = (MESSAGE, REPLY, "noted", "old_line", "old_chip", "old_entry")
# These came of a reply, but hold nothing of what was said.
_DEEDS_OF_A_REPLY = ("accepted", "declined", "gave")
_NAME = re.compile(r"(?i:\b(?:called|named|name is|name's) )(\w+)|(?<=\w )([A-Z]\w+|\d{3,})")
_SENTENCE = re.compile(r'(?:"[^"\n]*"|[^.!?\n])+[.!?]*\s*')


@dataclass
class Traces:
    """Parts of a home that tell of one thing."""

    memories: list[Memory] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    sentences: list[tuple[DiaryPage, str]] = field(default_factory=list)

    def lines(self) -> list[str]:
        """Each, as the owner would know it."""
        said = [event.subject for event in self.events if event.kind in _WORDED]
        written = [sentence.strip() for _, sentence in self.sentences]
        texts = [*(memory.text for memory in self.memories), *said, *written]
        return [text for text in dict.fromkeys(texts) if text]


@dataclass
class Erased:
    """What it takes to put some traces back."""

    traces: Traces
    pages: list[tuple[DiaryPage, str]]


def own_traces(home: Home, memory: Memory) -> Traces:
    """The memory, each time that it was said or quoted, and the replies that drew on it."""
    words = memory.text.casefold()
    ids = {memory.id}
    for event in home.history.events:
        repeated = event.kind == MESSAGE and event.subject.casefold() == words
        undated = event.kind in _FILINGS and not event.about and event.subject == memory.topic
        if repeated or undated:
            ids.add(event.id)
    quote = words.rstrip(".!")
    quoted = [(page, it) for page, it in _sentences(home) if _quotes(it.casefold(), quote)]
    filed = [each for each in home.memories if each.id == memory.id]
    return Traces(filed, _with_what_followed(home, ids), quoted)


def _quotes(sentence: str, quote: str) -> bool:
    return f'"{quote}' in sentence or f"said: {quote}" in sentence


def related_traces(home: Home, memory: Memory) -> Traces:
    """What else tells of the same thing. A chat line needs one telling word in common.

    Memories and diary pages are worth more, so they need the name, or else every such word.
    """
    names = terms(" ".join(filter(None, sum(_NAME.findall(memory.text), ())))) - VAGUE
    telling = terms(memory.text) - VAGUE
    keys = names or telling - terms(memory.topic) or telling

    def surely(text: str) -> bool:
        return bool(names & terms(text) if names else keys and keys <= terms(text))

    memories = [other for other in home.memories if other.id != memory.id and surely(other.text)]
    kept = {other.id for other in home.memories} - {other.id for other in memories}
    ids = {other.id for other in memories} | {
        event.id
        for event in home.history.events
        if event.kind in _WORDED and event.id not in kept and keys & terms(event.subject)
    }
    sentences = [(page, it) for page, it in _sentences(home) if surely(it)]
    return Traces(memories, _with_what_followed(home, ids), sentences)


def _with_what_followed(home: Home, ids: set[int]) -> list[Event]:
    events, ids = home.history.events, set(ids)
    ids |= {event.cause for event in events if event.kind == "recalled" and ids & {*event.about}}
    for event in events:
        came_of_it = event.cause in ids and event.kind not in _DEEDS_OF_A_REPLY
        if (event.cause and came_of_it) or ids.intersection(event.about):
            ids.add(event.id)
    return [event for event in events if event.id in ids]


def _sentences(home: Home) -> list[tuple[DiaryPage, str]]:
    pages = [*home.diary, *(page for earlier in home.lineage for page in earlier.diary)]
    return [(page, sentence) for page in pages for sentence in _SENTENCE.findall(page.text)]


def erase(home: Home, traces: Traces) -> Erased:
    erased = Erased(traces, [(page, page.text) for page, _ in traces.sentences])
    gone = {memory.id for memory in traces.memories}
    home.memories = [memory for memory in home.memories if memory.id not in gone]
    recording.remove(home, (event.id for event in traces.events))
    for page, sentence in traces.sentences:
        page.text = page.text.replace(sentence.strip(), "", 1)
        page.text = re.sub(r"(\s)\s+", r"\1", page.text).strip()
    return erased


def restore(home: Home, erased: Erased) -> None:
    traces, history = erased.traces, home.history
    home.memories = sorted(home.memories + traces.memories, key=lambda memory: memory.id)
    history.events = sorted(history.events + traces.events, key=lambda event: event.id)
    for page, text in erased.pages:
        page.text = text
