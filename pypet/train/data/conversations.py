"""Reading whole conversations. `corpus/conversations/README.md` describes their format."""

import re
from dataclasses import dataclass

from pypet.content.creature import STAGE_HOURS, TRAITS
from pypet.content.moves import MOVES
from pypet.content.tags import CONCERNS, EMOTES, FILINGS, TONES
from pypet.content.world import DAY_PARTS, WEATHER_WEIGHTS
from pypet.train.data.corpus_files import CORPUS, Block, CorpusError

FOLDER = CORPUS / "conversations"

FEELINGS = ("starving", "hungry", "full", "bored", "sleepy", "dirty", "sick", "happy", "ecstatic")

_TOPIC = r"[^ \[\]]+( [^ \[\]]+){0,2}"
_MEANING = re.compile(
    rf"({'|'.join(FILINGS)}):{_TOPIC}|owner: .+|teach:(word|catchphrase|nickname|trick) .+"
    r"|game:stop|yes|no"
)
# A tag that stands alone, by the key of the line with which the app answers it.
_LOOKUPS = {
    "memory": re.compile(rf"\[recall:{_TOPIC}\]"),
    "sees": re.compile(r"\[look(:(today|yesterday|outing|visitors|shelf))?\]"),
    "game": re.compile(r"\[game:(spy|riddle|rather|quiz)\]"),
}
_ENTRY = rf"{_TOPIC} = [^|]+ \([^()]+\)"
_APP_LINES = {
    "memory": rf"nothing|{_ENTRY}( \| {_ENTRY}){{0,2}}",
    "luck": _ENTRY,
    "after": _ENTRY,
    "muse": _ENTRY,
    "ask": rf"{_TOPIC} = .+\?",
    "taught": r"(word|catchphrase|nickname|trick) = .+",
    "date": r".+ or .+",
    "party": ".+",
    "sees": ".+",
    "game": ".+",
    "event": ".+",
}
_REPLY = re.compile(
    rf"(\[(?P<meaning>[^\[\]]+)\] )?\[(?P<tone>{'|'.join(TONES | CONCERNS)})\] "
    rf"(?P<words>[^\[\]|]+?)( \| (?P<move>{'|'.join(MOVES)})(: (?P<rest>[^\[\]|]+?))?)?"
    rf"( \[(?P<emote>{'|'.join(EMOTES)})\])?"
)
_CONDITIONS = {*STAGE_HOURS, *TRAITS, *FEELINGS, *WEATHER_WEIGHTS, *DAY_PARTS}


@dataclass(frozen=True)
class Turn:
    """One spoken reply, and what led to it."""

    cues: tuple[tuple[str, str], ...]
    """The key and text of each line since the last reply: the owner's, the app's and lookups."""
    meaning: str
    tone: str
    words: str
    emote: str = ""
    closing: str = ""
    """Any further closing tags, as written."""
    unfinished: bool = False
    """Whether the words are only the start of a reply."""
    move: str = ""
    rest: str = ""
    """The move's sentence, or the subject for one from the stock."""
    other_wordings: tuple[str, ...] = ()
    """Of the move. They are taught too, and the conversation goes on without them."""

    @property
    def line(self) -> str:
        """As the brain writes it."""
        meaning, emote = (f"[{it}]" if it else "" for it in (self.meaning, self.emote))
        words = f"{self.words} | {self.move} {self.rest}" if self.move else self.words
        return f"{meaning} [{self.tone}] {words} {emote}".strip() + self.closing

    @property
    def message(self) -> str:
        """What the owner said, or nothing where the app began the turn."""
        return dict(self.cues).get(">", "")


@dataclass(frozen=True)
class Conversation:
    place: str
    stage: str
    conditions: frozenset[str]
    turns: tuple[Turn, ...]


def app_line(key: str, text: str) -> str:
    """As it stands in the prompt."""
    return f"* {text}" if key == "event" else f"{key}: {text}"


def read_conversation(block: Block) -> Conversation:
    try:
        return Conversation(block.place, _stage(block), block.conditions, _turns(block))
    except ValueError as fault:
        raise CorpusError(f"{block.place}: {fault}") from None


def _stage(block: Block) -> str:
    if unknown := block.conditions - _CONDITIONS:
        raise ValueError(f"unknown condition: {', '.join(sorted(unknown))}")
    stages = block.conditions & STAGE_HOURS.keys()
    if len(stages) != 1:
        raise ValueError("the title needs exactly one stage")
    return min(stages)


def _turns(block: Block) -> tuple[Turn, ...]:
    turns = []
    cues: list[tuple[str, str]] = []
    awaited = ""
    for key, text in block.entries:
        if awaited and key != awaited:
            raise ValueError(f"{cues[-1][1]} needs a {awaited}: line after it")
        if key in ("memory", "sees") and not awaited:
            raise ValueError(f"a {key}: line needs its lookup before it")
        if key == "<" and not cues:
            raise ValueError(f"nothing leads to this reply: {text}")
        if key == ">" and (cues or not text):
            raise ValueError(f"an owner's line has words, and opens its turn: {text}")
        if key not in "<>" and not (key in _APP_LINES and re.fullmatch(_APP_LINES[key], text)):
            raise ValueError(f"not a line that the app supplies: {key}: {text}")
        answers = (answer for answer, lookup in _LOOKUPS.items() if lookup.fullmatch(text))
        awaited = next(answers, "") if key == "<" else ""
        if key == "<" and not awaited:
            turns.append(_turn(cues, text))
            cues = []
        else:
            cues.append((key, text))
    if cues:
        raise ValueError("the pet must have the last word")
    return tuple(turns)


def _turn(cues: list[tuple[str, str]], text: str) -> Turn:
    reply = _REPLY.fullmatch(text)
    if not reply:
        raise ValueError(f"a reply is [meaning] [tone] words | move: rest [emote]: {text}")
    if reply["meaning"] and not _MEANING.fullmatch(reply["meaning"]):
        raise ValueError(f"unknown tag, or a topic of over three words: [{reply['meaning']}]")
    meaning, tone, words, emote, move, rest = (
        reply[part] or "" for part in ("meaning", "tone", "words", "emote", "move", "rest")
    )
    if move and bool(rest) == (MOVES[move].wording == "bare"):
        raise ValueError(f"{move} takes {'nothing' if rest else 'a colon and words'}: {text}")
    return Turn(tuple(cues), meaning, tone, words, emote, move=move, rest=rest)
