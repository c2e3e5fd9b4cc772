"""The gentle tones, and the messages that call for them."""

import re
from collections.abc import Iterable

from pypet.content.book_words import RELIEF, SORROW
from pypet.content.tags import GENTLE_TONES
from pypet.sim.state import Act


def is_gentle(acts: Iterable[Act]) -> bool:
    return any(act.tag == "tone" and act.value in GENTLE_TONES for act in acts)


def is_plainly_sad(message: str) -> bool:
    text = message.casefold()
    return bool(re.search(SORROW, text)) and not re.search(RELIEF, text)
