"""Checks on the corpus: near-duplicates, overused phrases, and overlap with test cases."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import compress

from pypet.brain.reply import parse
from pypet.sim.words import bare_words
from pypet.train.data.corpus_files import Block, read_blocks
from pypet.train.evaluate.cases import BLIND, LOCKED, Case, owner_sides, read_cases

_NEAR_SHARE = 0.8
_SHORTEST_NEAR_WORDS = 6
_PHRASE_WORDS = 3
_RARE_WORDS = 3
_STOCK_REPLY_WORDS = 2
_OWNER_KEYS = (">", "tell", "ask", "fix")


def spoken_words(line: str) -> list[str]:
    return bare_words(parse(line).words)


def near_duplicates(lines: Iterable[str]) -> list[tuple[str, str]]:
    """Pairs that share four fifths of their words. Such a pair must share one of its rarest."""
    bags = [(line, frozenset(spoken_words(line))) for line in lines]
    spread = Counter(word for _, bag in bags for word in bag)
    holders: dict[str, list[int]] = defaultdict(list)
    pairs = []
    for index, (line, bag) in enumerate(bags):
        if len(bag) < _SHORTEST_NEAR_WORDS:
            continue
        rarest = sorted(bag, key=lambda word: (spread[word], word))[:_RARE_WORDS]
        for other in sorted({other for word in rarest for other in holders[word]}):
            other_line, other_bag = bags[other]
            if len(bag & other_bag) >= _NEAR_SHARE * len(bag | other_bag):
                pairs.append((other_line, line))
        for word in rarest:
            holders[word].append(index)
    return pairs


def phrase_shares(lines: list[str]) -> list[tuple[str, float]]:
    """Three-word phrases by the share of lines that use them, commonest first."""
    counts: Counter[str] = Counter()
    for words in map(spoken_words, lines):
        starts = range(len(words) - _PHRASE_WORDS + 1)
        counts.update({" ".join(words[start : start + _PHRASE_WORDS]) for start in starts})
    return [(phrase, count / len(lines)) for phrase, count in counts.most_common()]


def message_key(message: str) -> str:
    """What two messages share if they differ only in case and punctuation."""
    return " ".join(bare_words(message)) or message


def _message_in(key: str, text: str) -> str:
    """The key of what the owner says in an entry, if anything. A near miss follows its topic."""
    if key == "log":
        said = (message_key(it) for it in re.findall(r"said: ([^;]+)", text))
        return next((each for each in said if each in locked_messages()), "")
    if key == "near":
        return message_key(text.partition(" = ")[2])
    return message_key(text) if key in _OWNER_KEYS else ""


def corpus_messages(blocks: Iterable[Block]) -> set[str]:
    return {_message_in(*entry) for block in blocks for entry in block.entries} - {""}


def telling_messages(says: list[str]) -> list[str]:
    """A case's messages, less follow-ups such as "yes" or "why not", which any talk may hold."""
    return says[:1] + [text for text in says[1:] if len(bare_words(text)) > _STOCK_REPLY_WORDS]


@cache
def locked_messages() -> frozenset[str]:
    singles = read_cases(LOCKED) + read_cases(BLIND)
    texts = [text for case in singles for text in (case.text, case.question) if text]
    for says in owner_sides():
        texts += telling_messages(says)
    return frozenset(map(message_key, texts))


def remembers_a_case(prompt: str) -> bool:
    """Whether a memory in the prompt is a locked case, as a filled-in slot may be by chance."""
    memories = (each for line in prompt.splitlines() if " = " in line for each in line.split(" | "))
    texts = (re.sub(r" \([^()]*\)$", "", each.rpartition(" = ")[2]) for each in memories)
    return any(message_key(text) in locked_messages() for text in texts)


def unseen(cases: list[Case]) -> list[Case]:
    """The cases that training cannot have met. An outside file may share lines with the corpus."""
    folders = ("conversations", "talk", "openings", "situations", "facts")
    taught = corpus_messages(block for folder in folders for block in teachable(folder))
    return [c for c in cases if not {message_key(c.text), message_key(c.question)} & taught]


def teachable(folder: str) -> list[Block]:
    """The folder's blocks, less any message that happens to be a locked case too.

    A pool loses that one phrasing. A conversation ends before it.
    """
    locked = locked_messages()
    blocks = read_blocks(folder)
    for block in blocks:
        clear = [_message_in(key, text) not in locked for key, text in block.entries]
        if folder == "diary" and not all(clear):
            block.entries = []
        elif folder in ("conversations", "talk", "openings", "news") and not all(clear):
            del block.entries[clear.index(False) :]
        else:
            block.entries = list(compress(block.entries, clear))
    return [block for block in blocks if block.entries]
