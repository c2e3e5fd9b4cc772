"""The corpus as lessons, and an epoch of lessons as episodes rendered by the real app."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from pathlib import PurePosixPath
from random import Random

from pypet.content.creature import STAGE_HOURS, TRAITS
from pypet.content.tags import WALKS
from pypet.train.data.audit import remembers_a_case, teachable
from pypet.train.data.corpus_files import Block, CorpusError, PetLine
from pypet.train.data.facts import copying_drills, fact_lessons
from pypet.train.data.open_talk import steadying_lessons
from pypet.train.data.pages import diary_lessons
from pypet.train.data.recorder import FEELINGS, Lesson, Recorder
from pypet.train.data.repertoire import bundles, repertoire
from pypet.train.data.situations import SITUATIONS, Scene
from pypet.train.fit.packing import Episode

_HELD_OUT_ONE_IN = 60
_OFFER_DRILLS = 1
_RECITALS = 12
# Dreams are meant to be a muddle.
_NEVER_RECITED = ("dream",)
_EPISODE_BYTES = 1500
_SPEAKING_STAGES = ("kid", "teen", "adult", "adult", "elder")
# Talk with so few subjects that whole replies carry over to new messages.
_CLOSED_TALK = (
    "affection", "crisis", "follow_ups", "fragments", "guess_what", "languages", "other_names",
    "pet_life", "small_jokes", "turned_away", "whose_name",
)  # fmt: skip

# An idle pet mostly fidgets without a word, in a way that suits how it feels.
_FIDGETS = {
    "calm": ("smile", "think", "nod", "spin", "wave", "bounce", "shrug"),
    "happy": ("bounce", "dance", "spin", "giggle", "smile", "wave", "proud"),
    "ecstatic": ("dance", "spin", "love", "bounce"),
    "bored": ("droop", "shrug", "want:play", "want:pat", "think"),
    "hungry": ("want:food", "want:food", "think"),
    "starving": ("want:food", "want:food", "droop"),
    "dirty": ("want:bath", "shrug"),
    "poop": ("want:clean", "blush"),
    "sick": ("want:medicine", "droop", "dizzy"),
    "sleepy": ("yawn", "yawn", "want:bed"),
}
_FIDGETS_PER_FEELING = 22


def _is_held_out(block: Block) -> bool:
    return zlib.crc32(block.entries[0][1].encode()) % _HELD_OUT_ONE_IN == 0


def _talk_lesson(block: Block) -> Lesson:
    asks, replies = block.texts(">"), block.texts("<")
    if [key for key, _ in block.entries] != [">", "<"] * len(asks):
        raise CorpusError(f"{block.place}: the owner and the pet must take turns")

    def play(room: Recorder) -> None:
        for ask, reply in zip(asks, replies, strict=True):
            room.pet.asleep = False
            room.say(ask, reply)

    return Lesson(block.place, block.conditions, play)


def _situation_lessons(blocks: list[Block], rng: Random, *, steady: bool) -> Iterator[Lesson]:
    phrasings: dict[str, list[str]] = defaultdict(list)
    for block in blocks:
        phrasings[block.title] += block.texts(">")
    for block in blocks:
        lines = block.pet_lines()
        if not lines:
            continue
        if block.title not in SITUATIONS:
            raise CorpusError(f"{block.place}: there is no situation called {block.title}")
        situation = SITUATIONS[block.title]
        asks = phrasings[situation.asked_by or block.title] or [""]
        size = max(len(lines), len(asks))
        recited = steady and block.title not in _NEVER_RECITED
        lines = repertoire(lines) if recited else lines
        is_offer = lines[0].text.startswith(("[yes]", "[no]"))
        drills = _OFFER_DRILLS * situation.rounds if is_offer else situation.drills
        direct = [line for line in lines if _gets_to_the_point(line, situation.key)]
        next_ask = cycle(rng.sample(asks, len(asks)))
        recitals = [line for _ in range(_RECITALS * recited) for line in bundles(lines, rng)]
        whole = recitals or _dealt(lines, size * situation.rounds, rng)
        for dealt, drill in ((whole, False), (_dealt(direct, size * drills, rng), True)):
            for line in dealt:
                needed = {rng.choice(word.split("/")) for word in situation.conditions.split()}
                conditions = _merged(line.conditions, needed)
                play = partial(_play, situation.scene, line, next(next_ask))
                yield Lesson(block.place, conditions, play, situation.key, drill)


def _dealt(pool: list[PetLine], count: float, rng: Random) -> list[PetLine]:
    return list(islice(cycle(rng.sample(pool, len(pool))), round(count)))


def _gets_to_the_point(line: PetLine, key: str) -> bool:
    opening = " ".join(line.text.replace("<age>", "9 days").split()[:3])
    return bool(re.search(key, opening, re.IGNORECASE))


def _play(scene: Scene, line: PetLine, ask: str, room: Recorder) -> None:
    scene(room, line, ask)


def _merged(own: frozenset[str], needed: set[str]) -> frozenset[str]:
    """A line's stage overrides its situation's. For a need, the situation has the last word."""
    if own & STAGE_HOURS.keys():
        needed = needed - STAGE_HOURS.keys()
    settled = {FEELINGS[word][0] for word in needed if word in FEELINGS}
    kept = {word for word in own if word not in FEELINGS or FEELINGS[word][0] not in settled}
    return frozenset(kept | needed)


def _fidget_lessons(rng: Random) -> Iterator[Lesson]:
    for feeling, acts in _FIDGETS.items():
        for _ in range(_FIDGETS_PER_FEELING):
            walk, act = f"[walk:{rng.choice(list(WALKS))}]", f"[{rng.choice(acts)}]"
            line = rng.choice((walk, walk, act, act, f"{walk} {act}"))
            event = "idle" if feeling == "sleepy" else rng.choice(("idle", "alone"))
            conditions = frozenset({"calm", feeling, rng.choice(list(STAGE_HOURS))})
            yield Lesson("fidgets", conditions, partial(_fidget, event=event, line=line))


def _fidget(room: Recorder, event: str, line: str) -> None:
    room.idle(event, line)


def _episodes(lessons: list[Lesson], rng: Random) -> list[Episode]:
    """Seat lessons that need the same stage and trait with the same pets."""
    rng.shuffle(lessons)
    groups: dict[tuple[str, str], list[Lesson]] = defaultdict(list)
    for lesson in lessons:
        stages = sorted(lesson.conditions & STAGE_HOURS.keys()) or _SPEAKING_STAGES
        traits = sorted(lesson.conditions.intersection(TRAITS)) or TRAITS
        groups[rng.choice(stages), rng.choice(traits)].append(lesson)
    episodes = []
    for (stage, trait), group in groups.items():
        while group:
            room = Recorder(rng, stage, trait)
            while group and room.taught_bytes < _EPISODE_BYTES:
                room.take(group.pop())
            if not any(remembers_a_case(prompt) for prompt, _ in room.episode):
                episodes.append(room.episode)
    return episodes


def _talk_lessons(rng: Random, *, steady: bool) -> Iterator[Lesson]:
    for block in teachable("talk"):
        closed = PurePosixPath(block.place).stem in _CLOSED_TALK
        worried = any(reply.startswith("[worried]") for reply in block.texts("<"))
        if not _is_held_out(block) and (closed or worried or not steady):
            yield _talk_lesson(block)
    if steady:
        yield from steadying_lessons(rng)


def _naming_drills(situations: list[Block], rng: Random, *, steady: bool) -> list[Lesson]:
    """New names, and as many other messages. Alone, names teach that any odd word is one."""

    def drills(*titles: str) -> list[Lesson]:
        blocks = [block for block in situations if block.title in titles]
        return [each for each in _situation_lessons(blocks, rng, steady=steady) if each.drill]

    names = drills("set_owner_name")
    others = [*_talk_lessons(rng, steady=steady), *drills("ask_pet_name", "ask_owner_name")]
    return names + [replace(each, drill=True) for each in rng.sample(others, len(names))]


def training_episodes(epoch: int, *, steady: bool = False, copying: int = 0) -> list[Episode]:
    """Every line once or so, with fresh names, states and pairings for each epoch.

    A `steady` epoch takes its open talk from openings and endings, its diary from moments, and
    its situations from the repertoire. `copying` adds rounds of drills in copying names and facts,
    of which a brain trained from nothing needs the most.
    """
    rng = Random(epoch)
    situations, facts = teachable("situations"), teachable("facts")
    ask_memories = [
        ask for block in situations if block.title == "ask_memories" for ask in block.texts(">")
    ]
    lessons = [
        *_talk_lessons(rng, steady=steady),
        *_situation_lessons(situations, rng, steady=steady),
        *_fidget_lessons(rng),
        *fact_lessons(facts, ask_memories, rng, steady=steady),
        *diary_lessons(rng, steady=steady),
    ]
    for _ in range(copying):
        lessons += _naming_drills(situations, rng, steady=steady)
        lessons += copying_drills(facts, rng)
    return _episodes(lessons, rng)


def held_out_episodes() -> list[Episode]:
    """Conversations that are never trained on, to watch the loss with."""
    blocks = filter(_is_held_out, teachable("talk"))
    return _episodes([_talk_lesson(block) for block in blocks], Random(0))
