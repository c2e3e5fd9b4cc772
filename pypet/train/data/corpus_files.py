"""Reading the corpus files. `corpus/README.md` describes their format."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pypet.brain.slots import QUOTES
from pypet.bundle.cache import fingerprint
from pypet.bundle.errors import BuildError

CORPUS = Path(__file__).parent.with_name("corpus")

_ENTRY = re.compile(r"(>|<|[a-z]+:) ?(.*)")
_PET_KEYS = ("<", "answer", "unknown")
# Tags, and the slots that a brain may write only if its prompt has them.
_UNSAID = re.compile(r"\[[^\]]*\]|<\w+>|\{(guest|word\d|number\d)\}")
_WORD = re.compile(rb"[a-z_{}\x80-\xff][a-z0-9_{}\x80-\xff]*")


class CorpusError(BuildError):
    """A corpus file breaks its format. The message says where."""


class PetLine(NamedTuple):
    conditions: frozenset[str]
    text: str


@dataclass
class Block:
    place: str
    title: str
    conditions: frozenset[str]
    entries: list[tuple[str, str]] = field(default_factory=list)
    """Each line's key (">", "<", "tell" and so on) and text, in order."""

    def texts(self, key: str) -> list[str]:
        return [text for found, text in self.entries if found == key]

    def pet_lines(self, key: str = "<") -> list[PetLine]:
        split = (text.rpartition(" | ") for text in self.texts(key))
        return [PetLine(_conditions(before), text.strip()) for before, _, text in split]


def _conditions(text: str) -> frozenset[str]:
    words = text.replace(",", " ").replace("top hat", "top_hat").split()
    return frozenset(word.replace("_", " ") for word in words)


def read_file(path: Path) -> list[Block]:
    blocks: list[Block] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), start=1):
        place = f"{path.parent.name}/{path.name}:{number}"
        if line.startswith("== "):
            title, _, conditions = line[3:].partition("|")
            blocks.append(Block(place, title.strip(), _conditions(conditions)))
        elif blocks and (entry := _ENTRY.fullmatch(line.rstrip())):
            blocks[-1].entries.append((entry[1].rstrip(":"), entry[2]))
        elif line.strip() and not line.startswith("#"):
            raise CorpusError(f"{place}: this line fits no part of the format")
    return blocks


def read_blocks(folder: str, root: Path = CORPUS) -> list[Block]:
    return [block for path in sorted((root / folder).glob("*.txt")) for block in read_file(path)]


def corpus_hash() -> str:
    paths = sorted(CORPUS.glob("*/*.txt"), key=Path.as_posix)
    return fingerprint(*(path.read_text(encoding="utf-8") for path in paths))


def pet_words() -> set[bytes]:
    """Every word that the pet says in the corpus, to which site/brain/lexicon.js holds a brain."""
    blocks = (block for path in CORPUS.glob("*/*.txt") for block in read_file(path))
    said = (text for block in blocks for key, text in block.entries if key in _PET_KEYS)
    spoken = (_UNSAID.sub(" ", text).lower().encode() for text in (*said, *QUOTES))
    return {word for text in spoken for word in _WORD.findall(text)}
