"""Reading evaluation cases: the locked file, or an outside one of the same shape."""

import json
from pathlib import Path
from typing import NamedTuple

from pypet.bundle.errors import BuildError

LOCKED = Path(__file__).with_name("cases.jsonl")
BLIND = LOCKED.with_name("blind_cases.jsonl")
"""Locked too. Whoever works on the corpus reads its scores, and never its cases."""

_NEEDS = {"set_owner_name": ("value",), "personal_fact": ("value", "question")}


class Case(NamedTuple):
    kind: str
    text: str
    value: str = ""
    """The new name, or the key word of a fact."""
    question: str = ""
    """What a fact is later asked about with."""


def read_cases(path: Path | None = None) -> list[Case]:
    path = path or LOCKED
    lines = path.read_text(encoding="utf-8-sig", errors="replace").split("\n")
    cases = [_case(line, f"{path}:{n}") for n, line in enumerate(lines, start=1) if line.strip()]
    if not cases:
        raise BuildError(f"{path} holds no cases")
    return cases


def _case(line: str, place: str) -> Case:
    try:
        row = json.loads(line)
    except ValueError:
        row = None
    if not isinstance(row, dict):
        raise BuildError(f"{place}: each line must be a JSON object")
    given = {key: row[key] for key in Case._fields if isinstance(row.get(key), str) and row[key]}
    for key in ("kind", "text", *_NEEDS.get(given.get("kind", ""), ())):
        if key not in given:
            raise BuildError(f'{place}: this case needs a "{key}"')
    return Case(**given)
