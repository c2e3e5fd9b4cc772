"""Whether a diary page claims something that its day log lacks. It knows words, not meaning."""

import re

from pypet.content.items import EDIBLES, FINDS, GAMES, GIFTS, WEARABLE_PRICES
from pypet.content.world import VISITORS
from pypet.sim.words import bare_words

# A page that says one of these claims an event, so the log must hold the word beside it.
_CLAIMS = {
    **{thing: thing for thing in (*EDIBLES, *GAMES, *GIFTS, *FINDS, *VISITORS, *WEARABLE_PRICES)},
    **{word: word for word in ("bath", "medicine", "sick", "hatched", "grew", "found", "dreamed")},
    "ate": "ate",
    "played": "played",
    "i gave": "gave",
    "learned": "learned",
    "said no": "said no",
    "pat": "pats",
    "nap": "napped",
    "napped": "napped",
    "pooped": "pooped",
    "stinky": "stinky",
}


def mentions(said: str, value: str) -> bool:
    """Whether the words hold the value, in any case, singular or plural."""
    stem = re.escape(" ".join(bare_words(value)).removesuffix("s"))
    return bool(re.search(rf"\b{stem}(e?s)?\b", " ".join(bare_words(said))))


def unfounded_claims(page: str, log: list[str]) -> list[str]:
    logged = " ".join(log)
    return [
        claim
        for claim, evidence in _CLAIMS.items()
        if mentions(page, claim) and not mentions(logged, evidence)
    ]
