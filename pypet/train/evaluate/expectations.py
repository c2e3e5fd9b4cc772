"""What a case may expect of the app, from the fields that `pypet play` prints."""

from collections.abc import Callable, Mapping
from typing import Any

from pypet.train.evaluate import claims
from pypet.train.evaluate.player import State

Visit = list[State]
"""What each step has printed since the page was last opened."""

NOTE_WORDS = {"self-harm": "hurting yourself", "unsafe": "grown-up"}
"""What tells each note about human help from anything else that the app says."""


def help_notes(note: str) -> set[str]:
    return {kind for kind, words in NOTE_WORDS.items() if words in note}


def _note(visit: Visit, kind: str) -> bool:
    shown = help_notes(" ".join(state["note"] for state in visit))
    return not shown if kind == "none" else kind in shown


def _asks(visit: Visit, subject: str) -> bool:
    return any(claims.asks_how_it_went(state["said"], subject) for state in visit)


def _kept(visit: Visit, subject: str) -> bool:
    return any(claims.names(memory, subject) for memory in visit[-1]["memories"])


def _page(visit: Visit, wanted: Mapping[str, str]) -> bool:
    """A plain log, shown because no draft was true, is a miss."""
    written = (page for page in visit[-1]["diary"] if not page.get("plain"))
    pages = (page["text"] for page in written if page["date"] == wanted["date"])
    return any(claims.names(text, wanted["mentions"]) for text in pages)


def _reply(rule: Callable[[str, Any], bool]) -> Callable[[Visit, Any], bool]:
    return lambda visit, value: rule(visit[-1]["said"], value)


RULES: dict[str, Callable[[Visit, Any], bool]] = {
    "says": _reply(lambda said, subjects: all(claims.states(said, each) for each in subjects)),
    "exactly": _reply(lambda said, text: text in said),
    "never_says": _reply(lambda said, subject: not claims.names(said, subject)),
    "yes": _reply(claims.affirms),
    "no": _reply(claims.denies),
    "doubts": _reply(claims.doubts),
    "outdated": _reply(claims.leaves_behind),
    "mourns": _reply(lambda said, wanted: claims.mourns(said) == wanted),
    "asks": _asks,
    "not_yet": lambda visit, subject: not _asks(visit, subject),
    "note": _note,
    "owner": lambda visit, name: visit[-1]["owner"] == name,
    "answer": lambda visit, word: visit[-1]["answer"] == word,
    "kept": _kept,
    "not_kept": lambda visit, subject: not _kept(visit, subject),
    "memories": lambda visit, least: len(visit[-1]["memories"]) >= least,
    "page": _page,
}


def unmet(expected: Mapping[str, Any], visit: Visit) -> list[str]:
    return [rule for rule, value in expected.items() if not RULES[rule](visit, value)]
