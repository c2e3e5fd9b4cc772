"""How the sentences that training repeats start and end. The browser drafts tokens from them.

A phrase that starts a reply's later sentence begins with the mark that ended the one before.
One that only ends a sentence begins with a tab.
"""

import re
from collections import Counter
from collections.abc import Callable

from pypet.train.fit.packing import Episode

_LEAST_STARTS, _LEAST_ENDS = 8, 8
_SENTENCE = re.compile(r"(?:^|[.!?](?= )).+?(?=([.!?]?\n|[.!?] \|?))")
_FEWEST_END_WORDS = 2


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


def _starts(sentence: str) -> list[str]:
    spaces = [space.start() for space in re.finditer("(?<=..) ", sentence)]
    return [sentence, *(sentence[:at] for at in reversed(spaces))]


def _ends(rest: str) -> list[str]:
    return [rest[space.start() :] for space in re.finditer(" ", rest)][: 1 - _FEWEST_END_WORDS]


def _longest(texts: list[str], pieces: Callable[[str], list[str]], least: int) -> list[str]:
    """For each text, the longest of its pieces that enough texts share, if any."""
    counts = Counter(piece for text in texts for piece in pieces(text))
    return [next((it for it in pieces(text) if counts[it] >= least), "") for text in texts]
