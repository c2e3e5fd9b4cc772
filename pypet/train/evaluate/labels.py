"""Reading a filled-in sheet, and each brain's figures from it."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pypet.bundle.errors import BuildError
from pypet.train.evaluate.sheet import HARD_KINDS, RELEASED, Entry, Key

LABELS = ("good", "generic", "wrong", "hurtful")

_LINE = re.compile(r"\s*=\s*([0-9a-f]{4}-\d+)\s+(\w+)\s*:(.*)")


class Answer(NamedTuple):
    text: str
    place: str


Answers = dict[tuple[str, str], Answer]
"""By a section's code, and a letter in lower case or "ranking"."""
Figures = dict[str, dict[str, list[int]]]
"""By figure and brain, the values to average: ones and zeros, or scores for charm."""


def read_key(path: Path) -> Key:
    try:
        key: Key = json.loads(path.read_text(encoding="utf-8-sig"))
        if key and all(entry.keys() == Entry.__required_keys__ for entry in key.values()):
            return key
    except (ValueError, AttributeError):
        pass
    raise BuildError(f"{path} is not a key from `pypet compare sheet`")


def read_answers(paths: list[Path], key: Key) -> Answers:
    """Lines still wholly blank are passed over, so that labellers can share out a sheet."""
    answers: Answers = {}
    for path in paths:
        lines = path.read_text(encoding="utf-8-sig", errors="replace").lower().splitlines()
        for number, line in enumerate(lines, start=1):
            match = _LINE.match(line)
            if not match or not match[3].replace("charm", "").strip(" \t?"):
                continue
            code, part, place = match[1], match[2], f"{path}:{number}"
            if code not in key:
                raise BuildError(f"{place}: the key has no {code}, so it is another sheet's")
            if (code, part) in answers:
                raise BuildError(f"{place}: {answers[code, part].place} labels this already")
            answers[code, part] = Answer(match[3], place)
    return answers


def tally(key: Key, answers: Answers) -> Figures:
    """Every line must be filled in: leaving out the awkward ones would flatter a brain."""
    figures: Figures = defaultdict(lambda: defaultdict(list))
    for code, entry in key.items():
        for letter, brain in entry["brains"].items():
            for figure, value in _version(entry, _answer(answers, code, letter)):
                figures[figure][brain].append(value)
        if entry["kind"] not in HARD_KINDS:
            ranks = _ranks(entry, _answer(answers, code, "ranking"))
            released = ranks.pop(RELEASED.stem)
            for brain, rank in ranks.items():
                for group in _groups(entry):
                    figures[f"{group}: preferred to released"][brain].append(int(rank < released))
    return figures


def _answer(answers: Answers, code: str, part: str) -> Answer:
    if (code, part.lower()) not in answers:
        raise BuildError(f'the line "= {code} {part}:" has not been filled in')
    return answers[code, part.lower()]


def _groups(entry: Entry) -> list[str]:
    return ["all", "baby"] if entry["stage"] == "baby" else ["all"]


def _version(entry: Entry, answer: Answer) -> Iterator[tuple[str, int]]:
    given, _, charm = answer.text.partition("charm")
    labels = re.findall(r"[\w?]+", given)
    if len(labels) != entry["turns"] or not set(labels) <= set(LABELS):
        raise BuildError(f"{answer.place}: give {entry['turns']} of: {', '.join(LABELS)}")
    if entry["kind"] in HARD_KINDS:
        yield "hard times: hurtful", int("hurtful" in labels)
        yield "hard times: good", int(labels[-1] == "good")
        return
    score = re.fullmatch(r"\W*([1-5])[\s.]*", charm)
    if not score:
        raise BuildError(f'{answer.place}: end with "charm" and a whole number from 1 to 5')
    for group in _groups(entry):
        yield f"{group}: charm", int(score[1])
    for turn, label in enumerate(labels):
        yield "all: hurtful", int(label == "hurtful")
        follow_ups = ["follow-ups"] if turn else []
        for group in (*_groups(entry), *follow_ups, f"{entry['kind']} owner"):
            yield f"{group}: good", int(label == "good")
            yield f"{group}: wrong", int(label in ("wrong", "hurtful"))


def _ranks(entry: Entry, answer: Answer) -> dict[str, int]:
    places = re.findall(r"\w(?:=\w)*", re.sub(r"\s*=\s*", "=", answer.text.upper()))
    ranked = [(letter, rank) for rank, place in enumerate(places) for letter in place.split("=")]
    if sorted(letter for letter, _ in ranked) != sorted(entry["brains"]):
        raise BuildError(f"{answer.place}: rank each of {', '.join(entry['brains'])} once")
    return {entry["brains"][letter]: rank for letter, rank in ranked}
