"""The locked cases, which training never sees, and the reading of their files."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pypet.bundle.errors import BuildError

FOLDER = Path(__file__).parent
LOCKED = FOLDER / "messages.jsonl"
BLIND = FOLDER / "blind_messages.jsonl"
"""Locked too. Whoever works on the corpus reads its scores, and never its cases."""
CONVERSATIONS = FOLDER / "conversations.jsonl"
HARD_TIMES = FOLDER / "hard_times.jsonl"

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


def owner_sides() -> list[list[str]]:
    """What the owner says in each case that may have more than one message."""
    return [thread.says for path in (CONVERSATIONS, HARD_TIMES) for thread in read_threads(path)]
