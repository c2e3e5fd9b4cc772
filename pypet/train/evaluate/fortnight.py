"""A new pet's first fortnight of visits, care and talk, and how often it repeats itself."""

import re
from collections.abc import Iterable
from itertools import cycle
from typing import Any

from pypet.content.items import FOODS, GAMES
from pypet.sim.words import bare_words
from pypet.train.evaluate.player import Play, State, Step, take

_HATCH = {"name": "Zuzu", "owner": "Mirela", "age_days": 0, "now": "2027-03-01T08:00:00+00:00"}
_GAPS_MINUTES = (5 * 60 - 1, 6 * 60 - 1, 13 * 60 - 1)
"""With the minute that each lasts, these put the visits at 08:00, 13:00 and 19:00."""
_GRUBBY = 50


def live_fortnight(play: Play, visits: list[list[str]]) -> list[dict[str, Any]]:
    """Every step with what the pet said, and last of all the memories that it ends with."""
    record: list[dict[str, Any]] = []

    def do(step: Step) -> State:
        state = take(play, step)
        record.append({**step, "said": state["said"]})
        return take(play, {"set": {"asleep": False}}) if state["asleep"] else state

    foods, games = cycle(FOODS), cycle(GAMES)
    state = do({"new": _HATCH})
    for number, says in enumerate(visits):
        if number:
            state = do({"away_minutes": _GAPS_MINUTES[(number - 1) % len(_GAPS_MINUTES)]})
        swept = play({"do": "clean"})  # refused when the floor is clean
        record.append({"do": "clean", "said": swept.get("said", "")})
        care = ["medicine"] * state["sick"] + [next(foods)]
        care += ["bath"] * (state["needs"]["clean"] < _GRUBBY)
        care += [next(games)] * (number % len(_GAPS_MINUTES) == 2)
        for item in care:
            do({"offer": item})
        do({"do": "pat"})
        for text in says:
            do({"say": text})
        state = do({"wait_seconds": 60})
    return [*record, {"said": "", "memories": state["memories"]}]


def first_sayings(lines: Iterable[str]) -> list[bool]:
    """For each sentence, whether it is new, case and punctuation aside. Silence is one miss."""
    heard: set[tuple[str, ...]] = set()
    marks = []
    for line in lines:
        for sentence in re.split(r"(?<=[.!?…])\s+", line):
            if words := tuple(bare_words(sentence)):
                marks.append(words not in heard)
                heard.add(words)
    return marks or [False]
