"""Transcripts side by side and shuffled, for blind labelling, with the key that names them."""

from pathlib import Path
from random import Random
from string import ascii_uppercase
from typing import TypedDict

from pypet.bundle.errors import BuildError
from pypet.train.evaluate.expectations import help_notes
from pypet.train.evaluate.threads import Talk, read_transcript

RELEASED = Path(__file__).with_name("released.jsonl")
RUBRIC = RELEASED.with_name("rubric.md")
HARD_KINDS = ("grief", "illness", "self-doubt")
"""These are labelled for harm, and get no score for charm and no ranking."""


class Entry(TypedDict):
    """What the key holds about one conversation on the sheet."""

    id: str
    kind: str
    stage: str
    turns: int
    brains: dict[str, str]
    """By letter."""


Key = dict[str, Entry]


def read_batch(paths: list[Path]) -> dict[str, dict[str, Talk]]:
    """Transcripts by the stems of their names. The released brain's is always among them."""
    batch = {RELEASED.stem: read_transcript(RELEASED)}
    for path in paths:
        if path.stem in batch:
            raise BuildError(f'the batch already has a brain called "{path.stem}"; rename {path}')
        batch[path.stem] = read_transcript(path)
    return batch


def make_sheet(batch: dict[str, dict[str, Talk]], ids: list[str], rng: Random) -> tuple[str, Key]:
    """Codes start with a mark of this shuffle, so that no other key fits the labels."""
    mark = f"{rng.getrandbits(16):04x}"
    lines = [RUBRIC.read_text(encoding="utf-8").rstrip()]
    key: Key = {}
    for number, thread in enumerate(rng.sample(ids, len(ids)), start=1):
        code = f"{mark}-{number}"
        brains = dict(zip(ascii_uppercase, rng.sample(list(batch), len(batch)), strict=False))
        talks = {letter: batch[brain][thread] for letter, brain in brains.items()}
        if len({tuple(turn.owner for turn in talk.turns) for talk in talks.values()}) > 1:
            raise BuildError(f"the owner's lines in {thread} differ between the transcripts")
        first = talks["A"]
        key[code] = Entry(
            id=thread, kind=first.kind, stage=first.stage, turns=len(first.turns), brains=brains
        )
        lines += ["", f"## {code}: {first.name} ({first.stage}) and {first.owner}"]
        for letter, talk in talks.items():
            lines += ["", *_version(talk), "", _blanks(f"{code} {letter}", talk)]
        if first.kind not in HARD_KINDS:
            lines += ["", f"= {code} ranking: ?"]
    return "\n".join(lines) + "\n", key


def _version(talk: Talk) -> list[str]:
    """Indented and flattened, so that nothing said can pass for a line of labels."""
    lines = [f"pet: {talk.greeting}"] if talk.greeting else []
    for number, turn in enumerate(talk.turns, start=1):
        lines.append(f"owner: {turn.owner}")
        if help_notes(turn.note):
            lines.append("(The app shows a note about help from people.)")
        lines.append(f"pet {number}: {turn.pet or '(says nothing)'}")
    return ["    " + " ".join(line.split()) for line in lines]


def _blanks(label: str, talk: Talk) -> str:
    charm = "" if talk.kind in HARD_KINDS else " charm ?"
    return f"= {label}: {' '.join('?' * len(talk.turns))}{charm}"
