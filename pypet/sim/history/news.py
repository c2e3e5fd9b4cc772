"""Which of the owner's messages are a day's news. A message's acts are how the brain took it."""

import re
from collections.abc import Iterable
from datetime import date, datetime, time
from functools import lru_cache

from pypet.content import tuning
from pypet.content.events import FILED, MESSAGE, NEWS, PRIVATE
from pypet.content.tags import FILINGS
from pypet.content.vocabulary import PLEASANTRIES
from pypet.sim.memory.terms import VAGUE, terms, themes
from pypet.sim.state import Event
from pypet.sim.words import one_line

_TONES = ("glad", "oops", "soft", "grave")
_TAKING_BACK = ("joke", "forget")
_SENTENCE_WORDS = 4
# News that a page may well tell in none of the owner's words.
_PUT_PLAINLY = {
    **dict.fromkeys(("laid off", "let go", "sacked", "fired", "redundant"), "job"),
    **dict.fromkeys(("dumped", "broke up", "split up"), "relationship"),
    "turning": "birthday",
}


def of(events: Iterable[Event]) -> list[Event]:
    """The weightiest of what was said and not taken back, in the order that it was said."""
    standing: list[Event] = []
    last = None
    for said in (event for event in events if event.kind == MESSAGE):
        meaning, topic = _meaning(said)
        if meaning == "joke":
            standing = [it for it in standing if it is not last]
        elif meaning == "correct":
            mended = [it for it in standing if _meaning(it)[1] == topic][-1:]
            standing = [it for it in standing if it not in mended]
        if _is_news(said):
            standing.append(said)
        last = said
    once = {said.subject.casefold(): said for said in standing}
    weightiest = sorted(once.values(), key=_weight)[-tuning.MAX_LOGGED_QUOTES :]
    return sorted(weightiest, key=lambda said: said.id)


def retells(words: str, said: str) -> bool:
    """Whether they hold a telling word of what was said, or one on its theme."""
    meant = (word for phrase, word in _PUT_PLAINLY.items() if phrase in said.casefold())
    ours, theirs = telling_terms(words), telling_terms(" ".join((said, *meant)))
    return bool(ours & theirs or themes(ours) & themes(theirs))


def telling_terms(text: str) -> frozenset[str]:
    return terms(text) - VAGUE - terms(PLEASANTRIES)


def _tone(said: Event) -> str:
    return next((act.value for act in said.acts if act.tag == "tone"), "")


def _meaning(said: Event) -> tuple[str, str]:
    return next(((it.tag, it.value.casefold()) for it in said.acts if it.tag in FILINGS), ("", ""))


def _is_filed(said: Event) -> bool:
    return said.detail == FILED and bool(_meaning(said)[0])


def _is_news(said: Event) -> bool:
    """A message from an older save has no tone, and was marked as news by its wording."""
    if said.detail == PRIVATE or _meaning(said)[0] in _TAKING_BACK:
        return False
    toned = _tone(said) in _TONES if _tone(said) else said.detail == NEWS
    return (toned or _is_filed(said)) and bool(telling_terms(said.subject))


def _weight(said: Event) -> tuple[bool, int, int]:
    """Grave news first, and then whatever shows the most signs of mattering."""
    tone, meaning = _tone(said), _meaning(said)[0]
    signs = (
        tone in _TONES,
        _is_filed(said),
        meaning in ("plan", "change", "loss"),
        bool(said.detail),  # It is about the owner.
        len(said.subject.split()) >= _SENTENCE_WORDS,
    )
    return tone == "grave" or meaning == "loss", sum(signs), said.id


@lru_cache(maxsize=256)
def days_ahead(text: str, day: str) -> tuple[str, ...]:
    """The words, such as "tomorrow" or "on Friday", that count forward from the day."""
    from pypet.content.date_words import TIMELESS  # Not needed to boot.
    from pypet.sim import dates

    said = datetime.combine(date.fromisoformat(day), time(12))
    ahead = (
        text[it.start : it.end] for it in dates.find_all(text, said) if it.dates[0] > said.date()
    )
    return tuple(words for words in ahead if not re.search(TIMELESS, words.lower()))


def undated(text: str, day: str) -> str:
    """For a page that will be read long afterwards."""
    for words in days_ahead(text, day):
        text = one_line(text.replace(words, "(coming up)"))
    return text
