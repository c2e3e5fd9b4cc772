"""What the pocket brain says in a conversation's place.

It can learn to take a tone, choose a tag and copy a few words, but not to follow. So it copies what
the app tells it, and otherwise says that it cannot follow.
"""

import re
from dataclasses import replace
from functools import cache
from random import Random

from pypet.train.data.conversations import Turn
from pypet.train.data.corpus_files import PetLine, read_blocks
from pypet.train.data.variety import filled

_ENTRY = r"(?P<topic>[^=]+) = (?P<text>[^|]+?) \([^()]+\)"
# By the title of its block, the app's line that a stock reply answers. The first match counts.
_CUES = {
    "no_memory": "memory: nothing",
    "old_memory": r"memory: [^=]+ = [^|]+ \(old,",
    "memory": f"memory: {_ENTRY}",
    "saw_nothing": "sees: nothing",
    "saw": "sees: (?P<text>[^;]+(; [^;]+)?)",
    "ask": "ask: [^=]+ = (?P<text>.+)",
    "luck": f"luck: {_ENTRY}",
    "after": f"after: {_ENTRY}",
    "muse": f"muse: {_ENTRY}",
    "date": "date: (?P<text>.+)",
    "party": "party: ",
    "taught": r"taught: \w+ = (?P<text>.+)",
    "spy": "game: spy; clue: (?P<text>.+)",
    "riddle": "game: riddle; clue: (?P<text>.+?)[.?!]?$",
    "rather": "game: rather; (?P<text>.+)",
    "quiz": "game: quiz; (?P<topic>[^=]+) = ",
    "right": "game: right",
    "wrong": "game: wrong",
    "gave_up": "game: gave up; (?P<text>[^;]+)",
    "chose": "game: chose [^;]+; you pick (?P<text>[^;]+)",
    "back": "event: back from (?P<text>[^;]+)",
    "setting_off": "event: setting off for (?P<text>[^;]+)",
    "guest_left": r"event: \{guest\} went home",
    "company": r"event: (\{guest\}|a visitor)",
    "event": "event: |game: ",
}
_SOLEMN = ("soft", "grave", "worried", "unsafe")
_PERSONAL = ("luck", "after", "muse")


@cache
def _pools() -> dict[str, list[PetLine]]:
    return {block.title: block.pet_lines() for block in read_blocks("stock")}


def stock_turn(turn: Turn, stage: str, rng: Random) -> Turn:
    title, slots = _situation(turn)
    pool = _pools()[title]
    own = [line.text for line in pool if stage in line.conditions]
    line = rng.choice(own or [line.text for line in pool if not line.conditions])
    tone = turn.tone if title in _SOLEMN else "lost" if title == "lost" else "chat"
    words = filled(line, slots, capitals=stage != "baby")
    return replace(turn, tone=tone, words=words, emote="", closing="", unfinished=False)


def _situation(turn: Turn) -> tuple[str, dict[str, str]]:
    key, text = turn.cues[-1]
    meaning = turn.meaning.partition(":")[0]
    for title, pattern in _CUES.items():
        if found := re.match(pattern, f"{key}: {text}"):
            grave = title in _PERSONAL and turn.tone in _SOLEMN
            return f"gentle_{title}" if grave else title, found.groupdict()
    if turn.tone in _SOLEMN:
        return turn.tone, {}
    return meaning if meaning in _pools() else "noted" if meaning else "lost", {}
