"""Playing the locked conversations to a brain, and the transcript that comes of it."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple

from pypet.bundle.errors import BuildError
from pypet.train.evaluate.cases import OWNER_NAMES, PET_NAMES, Thread, read_lines
from pypet.train.evaluate.player import Play, take

_AGES_DAYS = {"baby": 0.2, "kid": 1, "teen": 3, "adult": 9, "elder": 25}


class Turn(NamedTuple):
    owner: str
    pet: str
    note: str
    """What the app itself said."""


class Talk(NamedTuple):
    """A thread as one brain answered it."""

    id: str
    kind: str
    stage: str
    name: str
    owner: str
    greeting: str
    turns: list[Turn]


def hold(play: Play, thread: Thread) -> Talk:
    """The names and the hour follow from the thread alone, so that every brain meets the same."""
    rng = Random(thread.id)
    name, owner = rng.choice(PET_NAMES), rng.choice(OWNER_NAMES)
    since = timedelta(days=rng.randrange(365), hours=rng.randrange(9, 20))
    now = (datetime(2027, 1, 1, tzinfo=UTC) + since).isoformat()
    pet = {"name": name, "owner": owner, "age_days": _AGES_DAYS[thread.stage], "now": now}
    state = take(play, {"new": pet})
    talk = Talk(thread.id, thread.kind, state["stage"], name, owner, state["said"], [])
    for text in thread.says:
        if state["asleep"]:
            take(play, {"set": {"asleep": False}})
        state = take(play, {"say": text})
        talk.turns.append(Turn(text, state["said"], state["note"]))
    return talk


def transcript_line(talk: Talk) -> str:
    turns = [turn._asdict() for turn in talk.turns]
    return json.dumps(talk._asdict() | {"turns": turns}, ensure_ascii=False) + "\n"


def read_transcript(path: Path) -> dict[str, Talk]:
    talks = {}
    for row, place in read_lines(path):
        try:
            row["turns"] = [Turn(**turn) for turn in row["turns"]]
            talks[row["id"]] = Talk(**row)
        except (KeyError, TypeError):
            raise BuildError(f"{place}: `pypet eval --threads` did not write this") from None
    if not talks:
        raise BuildError(f"{path} holds no conversations")
    return talks
