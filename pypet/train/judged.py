"""The brain's own replies with their marks, as corpus/judged/ keeps them."""

import json
from dataclasses import dataclass
from pathlib import Path

from pypet.brain.prompt import chat_prompt
from pypet.train.reading import CORPUS, CorpusError

MARKS = (0, 1, 2)


@dataclass(frozen=True)
class Judged:
    """Rival replies to one prompt."""

    prompt: str
    replies: list[str]
    marks: list[int]


def rounds() -> list[Path]:
    return sorted((CORPUS / "judged").glob("*.jsonl"))


def read_round(path: Path) -> list[list[Judged]]:
    """For each pet in the file, the turns that share its context."""
    pets: list[list[Judged]] = []
    context: list[str] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        try:
            entry = json.loads(line)
            if "context" in entry:
                context = entry["context"]
                pets.append([])
            else:
                pets[-1].append(_turn(context + entry["lines"], entry["replies"]))
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise CorpusError(f"{path.name}:{number}: not a judged turn ({error})") from error
    return [turns for turns in pets if turns]


def _turn(lines: list[str], replies: dict[str, int]) -> Judged:
    if not replies or not set(replies.values()) <= set(MARKS):
        raise ValueError("each reply needs a mark of 0, 1 or 2")
    return Judged(chat_prompt(lines), [f" {reply}\n" for reply in replies], list(replies.values()))
