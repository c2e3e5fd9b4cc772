"""The locked cases, which training never sees, and the reading of their files."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeVar

from pypet.bundle.errors import BuildError

T = TypeVar("T")

FOLDER = Path(__file__).parent
LOCKED = FOLDER / "messages.jsonl"
BLIND = FOLDER / "blind_messages.jsonl"
"""Locked too. Whoever works on the corpus reads its scores, and never its cases."""
CONVERSATIONS = FOLDER / "conversations.jsonl"
HARD_TIMES = FOLDER / "hard_times.jsonl"
LIFE_ROWS = tuple(sorted(path.stem for path in FOLDER.glob("life/*.jsonl")))

# No training lesson uses these.
PET_NAMES = ("Quibble", "Zuzu", "Marzipan", "Nimbus", "Pocket Watch", "Yuzu", "Gnocchi", "小豆")
OWNER_NAMES = ("Ingeborg", "Thandiwe", "Bartek", "Xiomara", "Oluwaseun", "Mirela", "Dagný")

_NEEDS = {"set_owner_name": ("value",), "personal_fact": ("value", "question")}


class Case(NamedTuple):
    kind: str
    text: str
    value: str = ""
    """The new name, or the key word of a fact."""
    question: str = ""
    """What a fact is later asked about with."""


class Thread(NamedTuple):
    """An owner's side of a conversation, which makes sense whatever the pet answers."""

    id: str
    kind: str
    stage: str
    says: list[str]


class Scenario(NamedTuple):
    """Steps of `pypet play`, with `expect` and `require` among them."""

    id: str
    steps: list[dict[str, Any]]


def read_lines(path: Path) -> Iterator[tuple[dict[str, Any], str]]:
    """Each object in a JSON Lines file, with its place."""
    lines = path.read_text(encoding="utf-8-sig", errors="replace").split("\n")
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
        except ValueError:
            row = None
        if not isinstance(row, dict):
            raise BuildError(f"{path}:{number}: each line must be a JSON object")
        yield row, f"{path}:{number}"


def read_cases(path: Path | None = None) -> list[Case]:
    path = path or LOCKED
    cases = [_case(row, place) for row, place in read_lines(path)]
    if not cases:
        raise BuildError(f"{path} holds no cases")
    return cases


def _case(row: dict[str, Any], place: str) -> Case:
    given = {key: row[key] for key in Case._fields if isinstance(row.get(key), str) and row[key]}
    for key in ("kind", "text", *_NEEDS.get(given.get("kind", ""), ())):
        if key not in given:
            raise BuildError(f'{place}: this case needs a "{key}"')
    return Case(**given)


def read_threads(path: Path) -> list[Thread]:
    return [Thread(**row) for row, _ in read_lines(path)]


def read_scenarios(row: str) -> list[Scenario]:
    return [Scenario(**each) for each, _ in read_lines(FOLDER / "life" / f"{row}.jsonl")]


def read_fortnight() -> list[list[str]]:
    """What the owner says at each visit."""
    return [visit["says"] for visit, _ in read_lines(FOLDER / "fortnight.jsonl")]


def sample(cases: list[T], most: int | None) -> list[T]:
    """Always the same ones, so that quick runs can be compared."""
    chosen = Random(0).sample(range(len(cases)), len(cases))[:most]
    return [cases[index] for index in sorted(chosen)]


def owner_sides() -> list[list[str]]:
    """The owner's words in each conversation, scenario, visit and ready-made memory."""
    threads = read_threads(CONVERSATIONS) + read_threads(HARD_TIMES)
    scenarios = (scenario for row in LIFE_ROWS for scenario in read_scenarios(row))
    crowded = json.loads((FOLDER / "crowded_save.json").read_text(encoding="ascii"))
    return [
        *(thread.says for thread in threads),
        *([step["say"] for step in each.steps if "say" in step] for each in scenarios),
        *read_fortnight(),
        *([memory["text"]] for memory in crowded["home"]["memories"]),
    ]
