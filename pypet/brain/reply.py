"""Reading a brain's line, and writing one back. The parser keeps only what it understands."""

import re
from collections import Counter
from dataclasses import dataclass

from pypet.content.moves import MOVES
from pypet.content.tags import PLACES, TAGS
from pypet.sim.state import Act
from pypet.sim.words import one_line

_BRACKETED = re.compile(r"\[([^\[\]]*)\]")
_MOVE = re.compile(r"\| ?([a-z]*)")
_SENTENCE_GAP = re.compile(r"(?<=[.!?])(?<!\b(?:Mr|Ms|Dr|St)\.)(?<!\bMrs\.) ", re.IGNORECASE)
_UNFINISHED = re.compile(r"\[[^\]]*$|\{[a-z0-9]*$")
_OPENING = re.compile(r"^(\s*\[[^\]]*\]?)*")
_STRAY = re.compile(r"(\{(?:me|you|guest)\})|\{\w+\}|[\[\]{}<>*|\ufffd]")


@dataclass(frozen=True)
class Reply:
    """Words, and the values of acts, may hold the slots `{me}`, `{you}` and `{guest}`."""

    words: str = ""
    acts: tuple[Act, ...] = ()

    def act(self, *tags: str) -> Act | None:
        return next((act for act in self.acts if act.tag in tags), None)


def spelling(act: Act) -> str:
    inside = TAGS[act.tag].written.replace("<it>", act.value)
    return f"| {inside}" if act.tag == "move" else f"[{inside}]"


def written(reply: Reply) -> str:
    """The line that a brain would write for it."""
    acts = sorted(reply.acts, key=lambda act: PLACES.index(TAGS[act.tag].place))
    before = [spelling(act) for act in acts if TAGS[act.tag].place not in ("move", "closing")]
    after = [spelling(act) for act in acts if TAGS[act.tag].place == "closing"]
    move = [spelling(act) for act in acts if act.tag == "move"]
    first, *rest = sentences(reply.words)
    return " ".join(filter(None, (*before, first, *move, *rest, *after)))


def sentences(words: str) -> list[str]:
    """The stop in "Dr. Patel" ends none."""
    return _SENTENCE_GAP.split(words)


def parse(text: str, kind: str = "") -> Reply:
    """Takes any text. Given a kind of turn, it keeps only the acts that such a turn may have."""
    line = _UNFINISHED.sub("", text.lstrip().partition("\n")[0])
    words = _BRACKETED.sub(" ", line)
    moves = [Act("move", name) for name in _MOVE.findall(words) if name in MOVES]
    acts, seen = [], Counter[str]()
    for act in dict.fromkeys(filter(None, (*map(_act, _BRACKETED.findall(line)), *moves))):
        tag = TAGS[act.tag]
        seen[act.tag] += 1
        if seen[act.tag] <= tag.most and (not kind or kind in tag.turns):
            acts.append(act)
    return Reply(_words(_MOVE.sub(" ", words)), tuple(acts))


def _act(inside: str) -> Act | None:
    inside = one_line(inside)
    for name, tag in TAGS.items():
        lead = tag.written.removesuffix("<it>").rstrip()
        if inside.startswith(lead) and name != "move":
            value = inside.removeprefix(lead).strip()
            if isinstance(tag.values, str):
                value = _words(value[: tag.longest])
                return Act(name, value) if value else None
            if value in tag.values:
                return Act(name, value)
    return None


def words_are_over(text: str) -> bool:
    """Whether an unfinished line has reached its closing tags, which no word follows."""
    return "[" in _OPENING.sub("", text)


def _words(text: str) -> str:
    return one_line(_STRAY.sub(lambda found: found[1] or " ", text))
