"""Finding the one command among a mention's words."""

import re
from typing import NamedTuple

from pypet.community.content.commands import ALIASES, FEATURE_OF, NEGATIONS, ORDINARY
from pypet.sim.words import bare_words

_NAME_OF = {alias: name for name, aliases in ALIASES.items() for alias in aliases}
_ANY_ALIAS = re.compile(
    r"(?<!\w)(?:{})(?![\w'’])".format("|".join(sorted(_NAME_OF, key=len, reverse=True))),
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r"[.,;:!?\n]")
_SEPARATOR = re.compile(r"^[:,]?\s*(?:[-=:]\s+)?")


class Command(NamedTuple):
    name: str
    rest: str
    """What follows it, up to the end of a line."""


def command_in(text: str) -> Command | None:
    """The first command that is meant as one."""
    fallback = None
    for found in _ANY_ALIAS.finditer(text):
        alias, before = found[0].casefold(), text[: found.start()]
        name = _NAME_OF.get(alias)
        clause = bare_words(_CLAUSE_END.split(before[-40:])[-1])
        if name is None or (clause and clause[-1] in NEGATIONS):
            continue
        rest = _SEPARATOR.sub("", text[found.end() :]).partition("\n")[0]
        command = Command(name, rest if name in FEATURE_OF else "")
        leads = name == "pet" and not bare_words(before)
        if leads or alias not in ORDINARY:
            return command
        fallback = fallback or command
    return fallback
