"""Small pieces of English, and text measured as a person would."""

import re
import unicodedata

from pypet.content import tuning
from pypet.content.events import UNCOUNTED

SOME_GUEST = "my friend"
"""What `{guest}` stands for in anything that the brain may read again."""

_NAME_SLOT = re.compile(r"\{(me|you|guest)\}")
_JOINER = "\u200d"
_VIRAMA = 9
_UNSEEN = ("Zs", "Zl", "Zp", "Cc", "Cf", "Cs", "Mn", "Mc", "Me")
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"


def a(noun: str) -> str:
    """The noun with its article, if it takes one."""
    if not noun or noun in UNCOUNTED:
        return noun
    return f"an {noun}" if noun[0] in "aeiou" or noun.startswith("hour") else f"a {noun}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def duration(ms: int) -> str:
    if ms >= 2 * tuning.DAY_MS:
        return counted(ms // tuning.DAY_MS, "day")
    if ms >= tuning.HOUR_MS:
        return counted(ms // tuning.HOUR_MS, "hour")
    return counted(ms // tuning.MINUTE_MS, "minute")


def with_names(text: str, me: str, you: str, guest: str = SOME_GUEST) -> str:
    """Fill the slots in one pass, so a name is never read as one."""
    names = {"me": me, "you": you, "guest": guest}
    return _NAME_SLOT.sub(lambda slot: names[slot[1]], text)


def one_line(text: str) -> str:
    """The text with single spaces, and without control characters or direction overrides."""
    kept = (
        char
        for char in " ".join(text.split())
        if unicodedata.category(char) not in ("Cc", "Cs")
        and not ("\u202a" <= char <= "\u202e" or "\u2066" <= char <= "\u2069")
    )
    return " ".join("".join(kept).split())


def bare_words(text: str) -> list[str]:
    """Lower-case words without apostrophes, for matching."""
    return re.findall(r"\w+", re.sub("['\u2019]", "", text.casefold()))


def edit_distance(one: str, other: str) -> int:
    """How many letters must be added, dropped or changed."""
    row = list(range(len(other) + 1))
    for i, char in enumerate(one, 1):
        above, row = row, [i]
        for j, wanted in enumerate(other):
            row.append(min(above[j] + (char != wanted), above[j + 1] + 1, row[j] + 1))
    return row[-1]


def is_blank(text: str) -> bool:
    """Whether nothing shows. An emoji newer than this Python's tables does show."""
    return all(unicodedata.category(char) in _UNSEEN or char in _FILLERS for char in text)


def length(text: str) -> int:
    """Characters as a person counts them: an emoji family, a flag or an accented letter is one."""
    count = 0
    previous = ""
    flag_open = False
    for char in text:
        flag_half = "\U0001f1e6" <= char <= "\U0001f1ff"
        if not (previous and ((flag_half and flag_open) or _continues(previous, char))):
            count += 1
        flag_open = flag_half and not flag_open
        previous = char
    return count


def _continues(previous: str, char: str) -> bool:
    category = unicodedata.category(char)
    return (
        category[0] == "M"
        or char in "\u200c\u200d\u0e33"
        or (previous == _JOINER and category[0] != "L")
        or (unicodedata.combining(previous) == _VIRAMA and category == "Lo")
        or "\U0001f3fb" <= char <= "\U0001f3ff"  # skin tones
        or "\U000e0020" <= char <= "\U000e007f"  # the tags in regional flags
        or "\u1160" <= char <= "\u11ff"  # Hangul vowels and finals
    )
