"""Lessons in memory: being told, being corrected, recalling, and not knowing."""

import re
from collections.abc import Iterator
from functools import cache
from random import Random

from pypet.app import messages as m
from pypet.brain import tools
from pypet.content.events import MESSAGE
from pypet.sim.history.recording import record
from pypet.sim.memory.filing import taken_as
from pypet.sim.memory.recall import recall
from pypet.sim.memory.terms import terms, themes
from pypet.sim.state import Memory
from pypet.train.data.audit import teachable
from pypet.train.data.corpus_files import Block, PetLine
from pypet.train.data.endings import ended
from pypet.train.data.recorder import Lesson, Recorder, Slip
from pypet.train.data.variety import another_like, filled, retyped

# How many times each kind of line is taught in an epoch: for a block with values, for one with a
# near miss, and for any other.
_ROUNDS = {
    "noted": (1, 0.3, 0.3),
    "answer": (2, 2, 1),
    "unknown": (1.5, 0.9, 0.5),
    "fixed": (0.6, 0, 0),
    "muse": (0.4, 0.1, 0.2),
}
# In a steady epoch, these lines are the bare fact and an ending of this kind.
_ENDINGS = {"noted": "about", "answer": "recalled", "muse": "mused"}
_STATEMENT = re.compile(r"(You|Your|You're|You've) [^.!?\[]{8,}[.!]")
_NEIGHBOURS = 24
_DRILLS = 3
_BABY_SHARE = 0.16
_MADE_UP_SHARE = 0.3
_NEAR_SHARE = 0.6
_CHATTY_SHARE = 0.4
_MISFILED_SHARE = 0.45
_SLIP_SHARE = 0.2
_PASSING_NEWS = ("oops", "ugh", "tired", "chore")


def fact_lessons(
    blocks: list[Block], ask_memories: list[str], rng: Random, *, steady: bool = False
) -> Iterator[Lesson]:
    blocks = _whole(blocks)
    for block in blocks:
        column = 0 if block.texts("values") else 1 if block.texts("near") else 2
        for key, rounds in _ROUNDS.items():
            plain = _statements(block) if steady and key in _ENDINGS else []
            lines = plain or block.pet_lines(key)
            for line in rng.choices(lines, k=int(rounds[column] + rng.random())) if lines else ():
                fact = _Fact(block, line, blocks, ask_memories, rng)
                fact.ending = _ENDINGS[key] if plain else ""
                conditions = line.conditions or _sometimes_baby(rng)
                yield Lesson(block.place, conditions, getattr(fact, key), fact.key)
        for _ in range(_DRILLS if block.texts("values") else 1):
            fact = _Fact(block, PetLine(frozenset(), "Oh."), blocks, ask_memories, rng)
            for play in (fact.noted, fact.asked):
                yield Lesson(block.place, _sometimes_baby(rng), play, drill=True)


def copying_drills(blocks: list[Block], rng: Random) -> Iterator[Lesson]:
    """Saying a fact back, as far as its value."""
    blocks = _whole(blocks)
    for block in blocks:
        for line in _statements(block) if block.texts("values") else ():
            fact = _Fact(block, line, blocks, [], rng)
            yield Lesson(block.place, _sometimes_baby(rng), fact.read_back, fact.key, drill=True)


def _whole(blocks: list[Block]) -> list[Block]:
    return [block for block in blocks if block.texts("tell") and block.texts("ask")]


@cache
def _remarks() -> list[str]:
    """News of the day, which recall may turn up in the chat and which answers no question."""
    return [b.texts(">")[0] for b in teachable("openings") if b.title in _PASSING_NEWS]


def _statements(block: Block) -> list[PetLine]:
    """The first sentence of each answer that says the fact back and no more."""
    found = (_STATEMENT.match(line.text) for line in block.pet_lines("answer"))
    said = [match[0] for match in found if match]
    whole = [text for text in said if "<v>" in text or not block.texts("values")]
    return [PetLine(frozenset(), text) for text in whole]


def _sometimes_baby(rng: Random) -> frozenset[str]:
    """Few lines are a baby's own, yet a baby must remember as well as any."""
    return frozenset({"baby"} if rng.random() < _BABY_SHARE else ())


def _values(block: Block) -> list[str]:
    return [value.strip() for row in block.texts("values") for value in row.split(",")] or [""]


def _told(block: Block, value: str, rng: Random) -> Memory:
    return Memory(block.title, retyped(filled(rng.choice(block.texts("tell")), {"v": value}), rng))


def _apart(one: Block, other: Block) -> bool:
    """A fact about "dog" may well answer a question about "dog's name"."""
    first, second = terms(one.title), terms(other.title)
    return not (first <= second or second <= first)


@cache
def _themes_of(topic: str) -> frozenset[int]:
    return themes(terms(topic))


class _Fact:
    """One line of one block, with a method for each kind of line that it may be."""

    def __init__(
        self, block: Block, line: PetLine, blocks: list[Block], ask_memories: list[str], rng: Random
    ) -> None:
        self.block, self.rng, self.ask_memories = block, rng, ask_memories
        self.text, self.ending, self.blocks = line.text, "", blocks
        self.value = rng.choice(_values(block))
        if rng.random() < _MADE_UP_SHARE:
            self.value = another_like(self.value, rng)
        self.key = "|".join(filter(None, (re.escape(self.value), r"\b(know|told)\b")))
        self.memory = _told(block, self.value, rng)
        self.question = rng.choice(block.texts("ask"))
        others = [other for other in rng.sample(blocks, _NEIGHBOURS) if _apart(other, block)]
        self.others = [_told(other, rng.choice(_values(other)), rng) for other in others]
        del self.others[rng.randint(0, _NEIGHBOURS) :]
        near = block.texts("near") if rng.random() < _NEAR_SHARE else []
        self.near = [Memory(topic, text) for topic, _, text in (it.partition(" = ") for it in near)]

    def _line(self, room: Recorder) -> str:
        babbles = room.pet.stage == "baby"
        line = room.line(self.text.lower() if babbles else self.text, v=self.value)
        return ended(line, self.ending, room.pet.stage, self.rng) if self.ending else line

    def _earlier(self) -> Memory:
        return _told(self.block, self.rng.choice(_values(self.block)), self.rng)

    def _kindred_topic(self) -> str:
        """A topic that the brain might pick by mistake, such as "instrument" for "music"."""
        own = _themes_of(self.block.title)
        kin = [block.title for block in self.blocks if own & _themes_of(block.title)]
        return self.rng.choice(kin or [self.block.title])

    def _search(self, memories: list[Memory], *, finds: bool) -> str:
        """The recall tag. Sometimes it has the wrong topic, and the question is what counts."""
        if self.rng.random() < _SLIP_SHARE:
            topic = self._kindred_topic()
            found = recall(memories, topic, self.question)
            if topic != self.block.title and (self.memory in found) == finds:
                return Slip(f"[recall:{topic}]")
        return f"[recall:{self.block.title}]"

    def noted(self, room: Recorder) -> None:
        room.say(self.memory.text, f"[remember:{self.block.title}] {self._line(room)}")

    def fixed(self, room: Recorder) -> None:
        correction = filled(self.rng.choice(self.block.texts("fix")), {"v": self.value})
        room.say(correction, f"[correct:{self.block.title}] {self._line(room)}")

    def answer(self, room: Recorder) -> None:
        """Sometimes the memory is misfiled, or has a rival that is older or is no answer."""
        topic, twist = self.block.title, self.rng.random()
        if twist < 0.08:
            room.remember([self.memory])
            question = self.rng.choice(self.ask_memories)
            room.say(question, f"[recall:{tools.EVERYTHING}]", self._line(room))
            return
        memories = [*self.others, *self.near, self.memory]
        if twist < 0.3 and self.near:
            rivals = [self.memory, Memory(topic, self.near[0].text)]
            memories = self.others + self.rng.sample(rivals, len(rivals))
        elif twist < 0.2 and self.block.texts("values"):
            memories.insert(0, self._earlier())
        elif twist < 0.3 and self.block.texts("fix"):
            self.memory.text = filled(self.rng.choice(self.block.texts("fix")), {"v": self.value})
        elif twist < 0.7:
            word = self.rng.choice(self.memory.text.lower().split()).strip(".,!?")
            misfiled = self.rng.random() < _MISFILED_SHARE
            self.memory.topic = self._kindred_topic() if misfiled else word
            if self.memory not in recall(memories, topic, self.question):
                self.memory.topic = topic
        room.remember(memories)
        room.say(self.question, self._search(memories, finds=True), self._line(room))

    def read_back(self, room: Recorder) -> None:
        room.remember([self.memory])
        room.say(self.question, f"[recall:{self.block.title}]", self._line(room))

    def asked(self, room: Recorder) -> None:
        room.say(self.question, f"[recall:{self.block.title}]")

    def unknown(self, room: Recorder) -> None:
        home = room.session.home
        memories = [*self.others, *self.near]
        room.remember(memories)
        for event in home.history.events:
            event.detail = "" if event.kind == MESSAGE else event.detail
        if self.rng.random() < _CHATTY_SHARE:
            for remark in self.rng.sample(_remarks(), _NEIGHBOURS):
                record(home, MESSAGE, remark, taken_as(remark)).told = True
        room.say(self.question, self._search(memories, finds=False), self._line(room))

    def muse(self, room: Recorder) -> None:
        room.remember([self.memory])
        room.session.tell("musing").about = [self.memory.id]
        room.send(m.Tick(), self._line(room))
