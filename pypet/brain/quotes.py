"""The part of the app's last line that a reply may quote with `{text}` or `{topic}`.

The pocket brain would miscopy it, and so misquote its owner.
"""

import re

_ENTRY = r"(?P<topic>[^=]+) = (?P<text>[^|]+?) \([^()]+\)( \||$)"
# By the kind of line. The first match counts.
_LINES = {
    "no_memory": "memory: nothing",
    "old_memory": r"memory: [^=]+ = [^|]+ \(old,",
    "memory": f"memory: {_ENTRY}",
    "saw_nothing": "sees: nothing",
    "saw": "sees: (?P<text>.+)",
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
    "back": r"\* back from (?P<text>[^;]+)",
    "setting_off": r"\* setting off for (?P<text>[^;]+)",
    "guest_left": r"\* \{guest\} went home",
    "company": r"\* (\{guest\}|a visitor)",
    "event": r"\* |game: ",
    "news": r"log: \{you\} said: (?P<text>[^;]+)",
}


def quotable(line: str) -> tuple[str, dict[str, str]]:
    """The kind of line, or "" if it is not the app's, and what each slot stands for."""
    for kind, pattern in _LINES.items():
        if found := re.match(pattern, line):
            parts = found.groupdict().items()
            return kind, {f"{{{slot}}}": text.replace(";", ",") for slot, text in parts}
    return "", {}
