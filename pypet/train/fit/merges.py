"""Learns the pocket brain's byte-pair merges. The tokenizers package has no trainer."""

import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise

from pypet.bundle.brain.tokenizer import BYTE_LETTERS
from pypet.bundle.brain.vocabulary import Merge

# How the tokenizer cuts ASCII text before it merges. Digits and spaces stand alone.
WORD = re.compile(r"'(?:s|t|re|ve|m|ll|d)| ?[^\W\d_]+| ?[^\s\w]+")


def learn_merges(lines: Iterable[str], limit: int) -> list[Merge]:
    """Up to `limit` merges, commonest pair first."""
    counted = Counter(word for line in lines for word in WORD.findall(line))
    pieces = {word: [BYTE_LETTERS[byte] for byte in word.encode()] for word in counted}
    counts: Counter[Merge] = Counter()
    words_with: defaultdict[Merge, set[str]] = defaultdict(set)

    def tally(word: str, sign: int) -> list[Merge]:
        pairs = list(pairwise(pieces[word]))
        for pair in pairs:
            counts[pair] += sign * counted[word]
            words_with[pair].add(word)
        return pairs

    for word in counted:
        tally(word, 1)
    queue = sorted((-count, pair) for pair, count in counts.items())
    merges: list[Merge] = []
    while queue and len(merges) < limit:
        queued_count, best = heapq.heappop(queue)
        if -queued_count != counts[best] or counts[best] < 2:
            continue
        merges.append(best)
        changed: set[Merge] = set()
        for word in list(words_with[best]):
            changed.update(tally(word, -1))
            pieces[word] = _joined(pieces[word], best)
            changed.update(tally(word, 1))
        for pair in changed:
            heapq.heappush(queue, (-counts[pair], pair))
    return merges


def _joined(pieces: list[str], merge: Merge) -> list[str]:
    joined: list[str] = []
    for piece in pieces:
        if joined and (joined[-1], piece) == merge:
            joined[-1] += piece
        else:
            joined.append(piece)
    return joined
