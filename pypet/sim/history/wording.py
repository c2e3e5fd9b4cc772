"""An event in words."""

import re
from functools import lru_cache

from pypet.sim.words import a

_SLOT = re.compile(r"<it>|<a>|<detail>|\{me\}|\{you\}")


@lru_cache(maxsize=1024)
def worded(
    template: str, subject: str, detail: str = "", names: tuple[str, str] = ("{me}", "{you}")
) -> str:
    """Fill the slots in one pass, so that nothing an owner typed is read as one."""
    fills = {"<it>": subject, "<a>": a(subject), "<detail>": detail}
    fills["{me}"], fills["{you}"] = names
    return _SLOT.sub(lambda slot: fills[slot[0]], template)
