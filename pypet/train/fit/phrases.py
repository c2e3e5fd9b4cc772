"""The starts and ends of replies that training repeats. The browser drafts tokens from them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

_MOST_START_WORDS = 5
_LEAST_STARTS, _LEAST_ENDS = 12, 4


def common_phrases(replies: list[str]) -> Counter[str]:
    return _longest(replies, _starts, _LEAST_STARTS) + _longest(replies, _ends, _LEAST_ENDS)


def _starts(reply: str) -> list[str]:
    spaces = [space.start() for space in re.finditer(" ", reply)]
    return [reply[:at] for at in reversed(spaces[1 : _MOST_START_WORDS + 1])]


def _ends(reply: str) -> list[str]:
    return [reply[pause.end() :] for pause in re.finditer(r"^|[.!?](?= )", reply)]


def _longest(replies: list[str], pieces: Callable[[str], list[str]], least: int) -> Counter[str]:
    """Counts each reply under the longest of its pieces that enough replies share."""
    counts = Counter(piece for reply in replies for piece in pieces(reply))

    def chosen() -> Iterator[str]:
        for reply in replies:
            yield from [piece for piece in pieces(reply) if counts[piece] >= least][:1]

    return Counter(chosen())
