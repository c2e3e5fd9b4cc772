"""Removing a memory with every trace of it, finding what else tells of it, and putting it back."""

import re
from dataclasses import dataclass, field

from pypet.content.events import EVENTS, MESSAGE, REPLY
from pypet.sim.history import news, recording
from pypet.sim.history.wording import worded
from pypet.sim.memory import beings
from pypet.sim.memory.filing import is_repeat
from pypet.sim.memory.subject import subject_of
from pypet.sim.memory.terms import terms
from pypet.sim.state import DiaryPage, Event, Home, Memory
from pypet.sim.words import bare_words

_FILINGS = ("learned", "corrected")
_DRAWINGS = ("recalled", "game_question", "taught")
_WORDED = (MESSAGE, REPLY, "noted", "old_line", "old_chip", "old_entry")
# These came of a reply, but hold nothing of what was said.
_DEEDS_OF_A_REPLY = ("accepted", "declined", "gave")
_QUOTE = re.compile(r'"([^"]+)"|said: (.+)')
_QUOTED_WORDS = 5
_SENTENCE = re.compile(r'(?:"[^"\n]*"|[^.!?\n])+[.!?]*\s*|[.!?\s]+')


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
    parties: list[str] = field(default_factory=list)


def own_traces(home: Home, memory: Memory) -> Traces:
    """The memory, each time that it was said or quoted, and the replies that drew on it."""
    words = bare_words(memory.text)
    ids = {memory.id}
    for event in home.history.events:
        repeated = event.kind == MESSAGE and words and bare_words(event.subject) == words
        undated = event.kind in _FILINGS and not event.about and event.subject == memory.topic
        if repeated or undated:
            ids.add(event.id)
    kept = {other.id for other in home.memories if other.id != memory.id}
    events = _with_what_followed(home, ids - kept)
    logged = {worded(EVENTS[it.kind].log, it.subject, it.detail, home.names) for it in events}
    if all(other.topic != memory.topic for other in home.memories if other.id != memory.id):
        logged.add(worded(EVENTS["learned"].log, memory.topic))
    written = [
        (page, it)
        for page, it in _sentences(home)
        if (page.plain and it in logged)
        or _quotes(it, memory.text)
        or (ids.intersection(page.news) and _retells(home, page, it, memory.text))
    ]
    return Traces([each for each in home.memories if each.id == memory.id], events, written)


def _retells(home: Home, page: DiaryPage, sentence: str, said: str) -> bool:
    """Whether a sentence of a page that was written from these words passes them on."""
    if page.plain or _QUOTE.search(sentence):
        return _quotes(sentence, news.undated(said, page.date))
    echoed = news.telling_terms(sentence) & news.telling_terms(said)
    return bool(echoed) or (home.owner in sentence and news.retells(sentence, said))


def _quotes(sentence: str, said: str) -> bool:
    """Whether the sentence gives the owner's words, or a good start of them, however punctuated."""
    words = bare_words(said)
    for quoted in (bare_words("".join(found)) for found in _QUOTE.findall(sentence)):
        if quoted and quoted == words[: max(len(quoted), _QUOTED_WORDS)]:
            return True
    return False


def related_traces(home: Home, memory: Memory) -> Traces:
    """What else tells of the same thing. The more a line is worth, the surer it must be."""
    subject = subject_of(memory, home.names)
    others = [other for other in home.memories if other.id != memory.id]
    memories = [other for other in others if subject.is_told_of(other.text)]
    kept = {other.id for other in home.memories} - {other.id for other in memories}
    ids = {other.id for other in memories} | {
        event.id
        for event in home.history.events
        if event.kind in _WORDED and event.id not in kept and subject.is_touched_on(event.subject)
    }
    sentences = [(page, it) for page, it in _sentences(home) if subject.is_described_in(it)]
    return Traces(memories, _with_what_followed(home, ids), sentences)


def name_traces(home: Home, memory: Memory) -> Traces:
    """The chat and diary lines with the name that it gave, unless another memory has that name."""
    name = beings.name_terms(memory.text) - terms(" ".join(home.names))
    if not name or any(name <= terms(other.text) for other in home.memories):
        return Traces()
    worded_events = (event for event in home.history.events if event.kind in _WORDED)
    kept = {other.id for other in home.memories}
    ids = {event.id for event in worded_events if name <= terms(event.subject)}
    sentences = [(page, it) for page, it in _sentences(home) if name <= terms(it)]
    return Traces([], _with_what_followed(home, ids - kept), sentences)


def _with_what_followed(home: Home, ids: set[int]) -> list[Event]:
    events, ids = home.history.events, set(ids)
    ids |= {event.cause for event in events if event.kind in _DRAWINGS and ids & {*event.about}}
    for event in events:
        came_of_it = event.cause in ids and event.kind not in _DEEDS_OF_A_REPLY
        if (event.cause and came_of_it) or ids.intersection(event.about):
            ids.add(event.id)
    return [event for event in events if event.id in ids]


def _sentences(home: Home) -> list[tuple[DiaryPage, str]]:
    pages = [*home.diary, *(page for earlier in home.lineage for page in earlier.diary)]
    return [(page, part) for page in pages for part in _parts(page)]


def _parts(page: DiaryPage) -> list[str]:
    return page.text.split("\n") if page.plain else _SENTENCE.findall(page.text)


def erase(home: Home, traces: Traces) -> Erased:
    erased = Erased(traces, [(page, page.text) for page, _ in traces.sentences])
    gone = {memory.id for memory in traces.memories}
    home.memories = [memory for memory in home.memories if memory.id not in gone]
    for occasion in {memory.birthday for memory in traces.memories}:
        if occasion in home.agenda.parties and all(it.birthday != occasion for it in home.memories):
            home.agenda.parties.remove(occasion)
            erased.parties.append(occasion)
    recording.remove(home, (event.id for event in traces.events))
    for page, sentence in traces.sentences:
        rest = [part for part in _parts(page) if part.strip() != sentence.strip()]
        page.text = ("\n" if page.plain else "").join(rest).strip()
    return erased


def restore(home: Home, erased: Erased) -> None:
    traces, history = erased.traces, home.history
    returning = [
        it for it in traces.memories if not any(is_repeat(it, new) for new in home.memories)
    ]
    home.memories = sorted(home.memories + returning, key=lambda memory: memory.id)
    history.events = sorted(history.events + traces.events, key=lambda event: event.id)
    home.agenda.parties += erased.parties
    for page, text in erased.pages:
        page.text = text
