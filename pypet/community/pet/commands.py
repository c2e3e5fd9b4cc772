"""Finding the one command among a mention's words."""

import re
from typing import NamedTuple

from pypet.community.content.commands import ALIASES, FEATURE_OF, NEGATIONS, ORDINARY, PETTED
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
    heard = []
    for found in _ANY_ALIAS.finditer(text):
        alias, before = found[0].casefold(), text[: found.start()]
        name = _NAME_OF.get(alias)
        clause = bare_words(_CLAUSE_END.split(before[-40:])[-1])
        if name is None or (clause and clause[-1] in NEGATIONS):
            continue
        rest = _SEPARATOR.sub("", text[found.end() :]).partition("\n")[0]
        command = Command(name, rest if name in FEATURE_OF else "")
        if not (doubt := _doubt(alias, before, text[found.end() :])):
            return command
        heard.append((doubt, found.start(), command))
    return min(heard)[-1] if heard else None


def _doubt(alias: str, before: str, after: str) -> int:
    if alias not in ("pet", "pets"):
        return int(alias in ORDINARY)
    following = bare_words(_CLAUSE_END.split(after[:40])[0])[:1]
    return 0 if PETTED.intersection(following) or not bare_words(before) else 2
