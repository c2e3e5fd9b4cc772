"""The corpus as lessons, and an epoch of lessons as episodes rendered by the real app."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from random import Random

from pypet.content.creature import STAGE_HOURS, TRAITS
from pypet.content.tags import WALKS
from pypet.train.data.audit import remembers_a_case, teachable
from pypet.train.data.corpus_files import Block, CorpusError, PetLine
from pypet.train.data.facts import fact_lessons
from pypet.train.data.pages import diary_lessons
from pypet.train.data.recorder import FEELINGS, Lesson, Recorder
from pypet.train.data.repertoire import bundles, repertoire
from pypet.train.data.scripts import held_out_lessons, script_lessons
from pypet.train.data.situations import SITUATIONS, Scene
from pypet.train.fit.packing import Episode
from pypet.train.recipe import Recipe

_OFFER_DRILLS = 1
# Dreams are meant to be a muddle.
_NEVER_RECITED = ("dream",)
_EPISODE_BYTES = 1900
_SPEAKING_STAGES = ("kid", "teen", "adult", "adult", "elder")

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


def _situation_lessons(blocks: list[Block], recipe: Recipe, rng: Random) -> Iterator[Lesson]:
    phrasings: dict[str, list[str]] = defaultdict(list)
    for block in blocks:
        phrasings[block.title] += block.texts(">")
    met: set[str] = set()
    for block in blocks:
        lines = block.pet_lines()
        if not lines:
            continue
        if block.title not in SITUATIONS:
            raise CorpusError(f"{block.place}: there is no situation called {block.title}")
        situation = SITUATIONS[block.title]
        asks = phrasings[situation.asked_by or block.title] or [""]
        size = max(len(lines), len(asks))
        recited = block.title not in _NEVER_RECITED
        if recipe.few_lines and block.title in met:
            continue
        met.add(block.title)
        lines = repertoire(lines, small=recipe.few_lines) if recited else lines
        is_offer = lines[0].text.startswith(("[yes]", "[no]"))
        drills = _OFFER_DRILLS * situation.rounds if is_offer else situation.drills
        direct = [line for line in lines if _gets_to_the_point(line, situation.key)]
        next_ask = cycle(rng.sample(asks, len(asks)))
        recitals = [line for _ in range(recipe.recitals * recited) for line in bundles(lines, rng)]
        whole = recitals or _dealt(lines, size * situation.rounds, rng)
        for dealt, drill in (
            (whole, False),
            (_dealt(direct, size * drills * recipe.drills, rng), True),
        ):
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


def _episodes(lessons: list[Lesson], recipe: Recipe, rng: Random) -> list[Episode]:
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
            room = Recorder(rng, stage, trait, stock_replies=recipe.stock_replies)
            while group and room.taught_bytes < _EPISODE_BYTES:
                room.take(group.pop())
            episodes.append([turn for turn in room.episode if not remembers_a_case(turn[0])])
    return episodes


def training_episodes(recipe: Recipe, epoch: int) -> list[Episode]:
    """The recipe's share of the corpus, with fresh names, states and pairings for each epoch."""
    rng = Random(epoch)
    lessons = [
        *script_lessons(recipe, rng),
        *_situation_lessons(teachable("situations"), recipe, rng),
        *_fidget_lessons(rng),
        *fact_lessons(recipe.facts, rng),
        *diary_lessons(recipe, rng),
    ]
    return _episodes(lessons, recipe, rng)


def held_out_episodes(recipe: Recipe) -> list[Episode]:
    """Conversations that are never trained on, to watch the loss with."""
    return _episodes(held_out_lessons(), recipe, Random(0))
