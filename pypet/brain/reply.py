"""Reading a brain's line. The parser takes any text and keeps only what it understands."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from pypet.content.items import DOODLES, GIFTS
from pypet.content.tags import EMOTES, WALKS, WANTS
from pypet.sim.words import one_line

_TAG = re.compile(r"\[([^\[\]:]*)(?::([^\[\]]*))?\]")
_UNFINISHED = re.compile(r"\[[^\]]*$|\{[a-z]*$")
_STRAY = re.compile(r"(\{(?:me|you)\})|[\[\]{}<>*|\ufffd]")
_MAX_TOPIC = 40
_MAX_NOTE = 80


@dataclass(frozen=True)
class Reply:
    """`words` and `note` may hold the slots `{me}` and `{you}`."""

    words: str = ""
    answer: str | None = None
    emotes: tuple[str, ...] = ()
    walk: str = ""
    want: str = ""
    gift: str = ""
    sleep: bool = False
    dream: str = ""
    note: str = ""
    doodles: tuple[str, ...] = ()
    remember: str = ""
    correct: str = ""
    owner: str = ""
    recall: str = ""
    look: bool = False
    worried: bool = False


def parse(text: str) -> Reply:
    line = _UNFINISHED.sub("", text.lstrip().partition("\n")[0])
    tags = [(name.strip(), one_line(value)) for name, value in _TAG.findall(line)]
    names = [name for name, _ in tags]

    def first(tag: str, allowed: Collection[str] | None = None) -> str:
        values = (value for name, value in tags if name == tag)
        return next((value for value in values if allowed is None or value in allowed), "")

    doodles = (value for name, value in tags if name == "doodle" and value in DOODLES)
    return Reply(
        words=_words(_TAG.sub(" ", line)),
        answer=next((name for name in names if name in ("yes", "no")), None),
        emotes=tuple(dict.fromkeys(name for name in names if name in EMOTES))[:2],
        walk=first("walk", WALKS),
        want=first("want", WANTS),
        gift=first("gift", GIFTS),
        sleep="sleep" in names,
        dream=first("dream", DOODLES),
        note=_words(first("diary")[:_MAX_NOTE]),
        doodles=tuple(dict.fromkeys(doodles))[:3],
        remember=_words(first("remember")[:_MAX_TOPIC]),
        correct=_words(first("correct")[:_MAX_TOPIC]),
        owner=first("owner"),
        recall=_words(first("recall")[:_MAX_TOPIC]),
        look="look" in names,
        worried="worried" in names,
    )


def words_are_over(text: str) -> bool:
    """Whether an unfinished line has reached its closing tags, which no word follows."""
    return " [" in text.lstrip()


def _words(text: str) -> str:
    return one_line(_STRAY.sub(lambda found: found[1] or " ", text))
