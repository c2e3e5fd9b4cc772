"""Reading a message in mid-game: whether it is a move at all, and which."""

import re
from collections.abc import Sequence

from pypet.content import game_words
from pypet.content.game_words import BEFORE_A_CHOICE, BEFORE_A_GUESS, FILLER
from pypet.games.talk.spelling import ARTICLES, names, words_of

TROUBLE = frozenset(game_words.TROUBLE.split())
_NO_MOVE = TROUBLE | frozenset(game_words.LEAVING.split())
_TALK = _NO_MOVE | frozenset(game_words.TALK.split())
_GUESS_WORDS, _FRAMED_GUESS_WORDS, _MOVE_WORDS = 3, 6, 12
_CLAUSE = re.compile(r"[,.;:!?]|\b (?:because|cos|cuz|so that|so i|not|than|over)\b", re.IGNORECASE)
_DOUBTS = frozenset(("but", "not", "no", "dont", "isnt", "was", "used"))


def _flat(text: str) -> str:
    """A drawn-out "yesss" is "yes"."""
    return re.sub(r"([a-z])\1{2,}", r"\1", " ".join(words_of(text)))


def _without(pattern: str, said: str) -> str:
    """What is left once these phrases and any "um" are off its front, and "please" off its end."""
    rest = re.sub(f"^(({pattern}|{FILLER})( |$))*", "", said)
    return re.sub(f"( ({FILLER}|i think|i guess))+$", "", rest)


def says(text: str, pattern: str) -> bool:
    """Whether the message is one of these phrases, give or take some "um" and "please"."""
    said, whole = _flat(text), f"(({FILLER}) )*({pattern})( ({FILLER}|{pattern}))*"
    return len(said.split()) <= _MOVE_WORDS and bool(re.fullmatch(whole, said))


def guess_in(text: str, answers: Sequence[str]) -> list[str]:
    """The words that are put forward as an answer. There are none in ordinary talk."""
    said = " ".join(words_of(text))
    rest = _without(f"{BEFORE_A_GUESS}|no|yes", said)
    words = [word for word in rest.split() if word not in (*ARTICLES, "that", "this")]
    framed = re.search(rf"\b({BEFORE_A_GUESS})\b", said.removesuffix(rest))
    roomy = framed or (rest.startswith(("the ", "a ", "an ")) and names(words, answers))
    if len(words) > (_FRAMED_GUESS_WORDS if roomy else _GUESS_WORDS) or _TALK.intersection(words):
        return []
    # Such as "my bed squeaks", "train delayed" and "its raining".
    owned = rest.startswith("my ") and len(words) > 1
    verbs = [word for word in words if re.fullmatch(".{3,}(ed|ing)", word)]
    parts = words_of(" ".join(answers))
    happened = verbs and rest.split()[0] not in ARTICLES and not names(verbs, parts)
    return [] if owned or happened else words


def choice_in(text: str, sides: tuple[str, str]) -> str:
    """The side that the message opens by choosing, or ""."""
    if _NO_MOVE.intersection(words_of(text)):
        return ""
    clauses = (_without(BEFORE_A_CHOICE, _flat(clause)) for clause in _CLAUSE.split(text))
    first = next(filter(None, clauses), "")
    words = [word for word in first.split() if word not in (*ARTICLES, "one")]
    offered = words_of(" ".join(sides))
    stray = [word for word in words if not names([word], offered)]
    chosen = [
        side
        for side, other, place in zip(sides, sides[::-1], game_words.SIDES, strict=True)
        if re.fullmatch(place, first) or names(words, _own_words(side, other))
    ]
    plain = len(stray) <= 2 and not _TALK.intersection(stray) and not first.startswith("my ")
    return chosen[0] if len(chosen) == 1 and plain else ""


def _own_words(side: str, other: str) -> list[str]:
    own = [word for word in words_of(side) if word not in (*ARTICLES, *words_of(other))]
    return [*own, side]


def marking_in(text: str) -> bool | None:
    """Whether the owner marks the pet's answer right or wrong. None if they do neither."""
    said = _flat(text)
    words = said.split()
    if len(words) > _MOVE_WORDS or _NO_MOVE.intersection(words):
        return None
    if re.match(rf"(({FILLER}) )*({game_words.NO})\b(?! (idea|clue|thanks))", said):
        return False
    affirms = re.match(rf"(({FILLER}) )*({game_words.YES})\b|.* (yes|yep)$", said)
    leads_elsewhere = re.match("(right|sure) (i|im|so|now|time|back)\\b", said)
    agrees = affirms and not leads_elsewhere and not _DOUBTS.intersection(words)
    return True if agrees or says(text, game_words.AGREEING) else None


def correction_in(text: str) -> str:
    """What follows the "no" of a message that marks an answer wrong, as it was typed."""
    lead = rf"^(({game_words.NO}|{FILLER}|no+)\b[\s,.!]*)+"
    return re.sub(lead, "", text, flags=re.IGNORECASE)
