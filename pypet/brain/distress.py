"""Noticing by its wording that a message may be about self-harm. The brain can also say so."""

import re

from pypet.content.distress import FIGURES, GRAVE, PAIRS, REWORDINGS, SIGNS
from pypet.sim.words import bare_words


def suggests_self_harm(message: str) -> bool:
    bare = reworded = " ".join(bare_words(message))
    for pattern, wording in REWORDINGS.items():
        reworded = re.sub(pattern, wording, reworded)
    if any(re.search(sign, text) for sign in SIGNS for text in {bare, reworded}):
        return True
    if re.search(GRAVE, re.sub(FIGURES, "", reworded)):
        return True
    return any(re.search(one, reworded) and re.search(other, reworded) for one, other in PAIRS)
