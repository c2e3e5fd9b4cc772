"""What training repeats. The browser drafts tokens from the phrases, and recites the lines.

A phrase that starts a reply's later sentence begins with the mark that ended the one before.
One that only ends a sentence begins with a tab.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import groupby

from pypet.content.tags import TONES
from pypet.train.fit.packing import Episode

_LEAST_STARTS, _LEAST_ENDS = 8, 8
_SENTENCE = re.compile(r"(?:^|[.!?](?= )).+?(?=([.!?]?\n|[.!?] \|?))")
_FEWEST_END_WORDS = 2
_RUN_WORDS, _LEAST_RUNS = 4, 7
_EVENT = re.compile(r"\* ([a-z]+)")
_CLOSING_TAGS = re.compile(r"( \[[^\]]*\])*\n")
_TONED = re.compile(rf"\[({'|'.join(TONES)})\]")
"""A reply with a tone is worded afresh."""


def whole_replies(episodes: list[Episode]) -> list[str]:
    """With any start that the prompt already had."""
    turns = (turn for episode in episodes for turn in episode if turn[1].endswith("\n"))
    return [prompt.rpartition("\n")[2].partition(":")[2] + reply for prompt, reply in turns]


def common_phrases(replies: list[str]) -> Counter[str]:
    """Counts each sentence under the longest start that enough share, and likewise its rest."""
    found = (each for reply in replies for each in _SENTENCE.finditer(reply))
    sentences = [each[0] + each[1].rstrip(" ") for each in found]
    starts = _longest(sentences, _starts, _LEAST_STARTS)
    rests = [whole.removeprefix(start) for whole, start in zip(sentences, starts, strict=True)]
    ends = (f"\t{end}" for end in _longest(rests, _ends, _LEAST_ENDS) if end)
    return Counter(filter(None, starts)) + Counter(ends)


def learnt_lines(episodes: list[Episode]) -> dict[str, list[str]]:
    """What is learnt by heart of the replies to events, by the event's first word."""
    replies: dict[str, list[str]] = defaultdict(list)
    for turn in (turn for episode in episodes for turn in episode):
        if event := _EVENT.match(turn[0].split("\n")[-2]):
            said = (it for it in whole_replies([[turn]]) if not _TONED.search(it))
            replies[event[1]] += [_CLOSING_TAGS.sub("", it) for it in said]
    return {cue: lines for cue, said in replies.items() if (lines := _stretches(said))}


def _stretches(replies: list[str]) -> list[str]:
    """Each stops short of what varies, such as a food or a score. "^" marks a reply's start."""
    worded = [f"^{reply}".split(" ") for reply in replies if reply]
    counts = Counter(run for words in worded for run in _runs(words))
    found = set()
    for words in worded:
        for common, runs in groupby(_runs(words), lambda run: counts[run] >= _LEAST_RUNS):
            first, *rest = runs
            if common:
                found.add(" ".join([*first, *(run[-1] for run in rest)]))
    lines = {line if line.startswith("^") else f" {line}" for line in found}
    return sorted(it for it in lines if not any(it != other and it in other for other in lines))


def _runs(words: list[str]) -> list[tuple[str, ...]]:
    starts = range(max(1, len(words) - _RUN_WORDS + 1))
    return [tuple(words[at : at + _RUN_WORDS]) for at in starts]


def _starts(sentence: str) -> list[str]:
    spaces = [space.start() for space in re.finditer("(?<=..) ", sentence)]
    return [sentence, *(sentence[:at] for at in reversed(spaces))]


def _ends(rest: str) -> list[str]:
    return [rest[space.start() :] for space in re.finditer(" ", rest)][: 1 - _FEWEST_END_WORDS]


def _longest(texts: list[str], pieces: Callable[[str], list[str]], least: int) -> list[str]:
    """For each text, the longest of its pieces that enough texts share, if any."""
    counts = Counter(piece for text in texts for piece in pieces(text))
    return [next((it for it in pieces(text) if counts[it] >= least), "") for text in texts]
