"""Whether a diary page is true to its day. It knows words, not meaning."""

import re
from collections.abc import Iterator, Sequence

from pypet.brain.prompt import log_text
from pypet.content.events import MESSAGE, USED
from pypet.content.items import EDIBLES, FINDS, GAMES, GIFTS, WEARABLE_PRICES
from pypet.content.outings import PLACES
from pypet.content.world import VISITORS
from pypet.sim.history import news
from pypet.sim.memory.terms import terms
from pypet.sim.state import Day, Event
from pypet.sim.words import bare_words

_THINGS = (*EDIBLES, *GAMES, *GIFTS, *FINDS, *VISITORS, *WEARABLE_PRICES)

# A page that says one of these claims an event, so the log must hold the word beside it.
_CLAIMS = {
    **{thing: thing for thing in _THINGS},
    **{word: word for word in ("bath", "medicine", "sick", "hatched", "grew", "found", "dreamed")},
    **{f"went to {place.phrase}": place.phrase for place in PLACES.values()},
    "brought home": "brought home",
    "ate": "ate",
    "played": "played",
    "i gave": "gave",
    "learned": "learned",
    "lesson was": "learned",
    "said no": "said no",
    "pat": "pats",
    "nap": "napped",
    "napped": "napped",
    "pooped": "pooped",
    "stinky": "stinky",
}

# A thing straight after one of these must be the subject of that kind of event.
_VERBS = {
    "ate": "ate",
    "found": "found",
    "gave you": "gave",
    "played": "played",
    "wore": "dressed",
    "dreamed of": "dreamed",
    "said no to": "declined",
    "grew into": "grew",
}
# The owner may have done these too, but after "I" the pet's own entries must hold the word.
_OWN_DEEDS = {
    **{verb: verb for verb in ("ate", "played", "napped", "dreamed")},
    "had a bath": "bath",
    "took medicine": "medicine",
    "got sick": "sick",
    "was sick": "sick",
}
_OBJECTS = "|".join((*_THINGS, "bath", "medicine", "kid", "teen", "adult", "elder"))
_BROUGHT = "|".join((*(it for place in PLACES.values() for it in place.souvenirs), *_THINGS))

# The ways of stating the weather, and the skies under which each is true.
_SKIES = {
    "sunshine|sunny|sun came|clear day|sky had nothing": ("clear",),
    "rain all day|the rain|rainy|rained|raining|rain go|drippy day": ("rainy", "stormy"),
    "clouds all day|cloudy|grey jumper|fluffy sky": ("cloudy", "rainy", "stormy"),
    "the wind|windy|blustery|wind go|outside blew": ("windy", "stormy"),
    "fog|foggy|outside all fuzzy": ("foggy",),
    "storm|stormy|thunder|sky go boom": ("stormy",),
    "snowed|snowy|snowing": (),
}
# Kinds of event, a word that puts their subject elsewhere, and the kind that would bear it out.
_ELSEWHERE = (
    (("caller", "hosted"), "window", "visitor"),
    (("bought", "found_piece", "keepsake", USED), "dream", "dreamed"),
)
_LEARNED = re.compile(r"(?:learn\w* about|lesson was) (?:\{you\}'s )?([^.!?,;]+)", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")
_QUOTED = re.compile(r'\{you\}[^"]{0,12}"([^"]+)"')


def mentions(said: str, value: str) -> bool:
    """Whether the words hold the value, in any case, singular or plural."""
    stem = re.escape(_bare(value).removesuffix("s"))
    return bool(re.search(rf"\b{stem}(e?s)?\b", _bare(said)))


def _bare(text: str) -> str:
    return " ".join(bare_words(text))


def is_fit_to_keep(page: str, entries: Sequence[Event], day: Day) -> bool:
    """Whether a page is true, tells the owner's news if there is any, and will stay true."""
    said = [entry.subject for entry in entries if entry.kind == MESSAGE]
    ahead = (words for text in said for words in news.days_ahead(text, day.date))
    if any(mentions(page, _bare(words).removeprefix("on ")) for words in ahead):
        return False
    of_owner = " ".join(it for it in _SENTENCE_END.split(page) if "{you}" in it)
    told = not said or any(news.retells(of_owner, text) for text in said)
    return told and not unfounded_claims(page, entries, day.weather)


def unfounded_claims(page: str, entries: Sequence[Event], weather: str) -> list[str]:
    logged = log_text(entries)
    absent = [c for c, word in _CLAIMS.items() if mentions(page, c) and not mentions(logged, word)]
    absent = [claim for claim in absent if not mentions(_outings_text(entries), claim)]
    skies = (re.search(rf"\b({said})\b", _bare(page)) for said in _SKIES)
    wrong = [
        sky[0]
        for sky, true_of in zip(skies, _SKIES.values(), strict=True)
        if sky and weather not in true_of and not mentions(logged, sky[0].removeprefix("the "))
    ]
    return [*absent, *wrong, *_mismatches(page, entries)]


def _outings_text(entries: Sequence[Event]) -> str:
    """An outing's story is true in its own words, and its souvenir counts as found."""
    wording = {"postcard": "", "souvenir": "found "}
    return "; ".join(wording[e.kind] + e.subject for e in entries if e.kind in wording)


def _mismatches(page: str, entries: Sequence[Event]) -> Iterator[str]:
    """Claims whose parts are all in the day, but not together."""

    def subjects(*kinds: str) -> list[str]:
        return [entry.subject for entry in entries if entry.kind in kinds]

    own_words, notes = _bare(_QUOTED.sub("", page)), " ".join(subjects("noted"))
    own_log = log_text(entry for entry in entries if entry.kind != MESSAGE)
    for claim in re.finditer(rf"\b(?:i|me) ({'|'.join(_OWN_DEEDS)})\b", own_words):
        if not mentions(f"{own_log}; {_outings_text(entries)}", _OWN_DEEDS[claim[1]]):
            yield claim[0]
    for verb, kind in _VERBS.items():
        for claim in re.finditer(rf"\b{verb} (?:an? |the )?({_OBJECTS})\b", own_words):
            brought = kind == "found" and mentions(" ".join(subjects("souvenir")), claim[1])
            owners = own_words[: claim.start()].endswith(("you ", "they ")) and any(
                mentions(said, claim[1]) for said in subjects(MESSAGE)
            )
            if not (claim[1] in subjects(kind) or brought or owners or mentions(notes, claim[0])):
                yield claim[0]
    yield from _misplaced(page, entries)
    pieces = " ".join(subjects("brought_piece"))
    for claim in re.finditer(rf"\bbrought home (?:an? |the )?({_BROUGHT})\b", own_words):
        if claim[1] not in subjects("souvenir", "found") and claim[1] not in pieces:
            yield claim[0]
    topics = [terms(topic) for topic in subjects("learned", "corrected")]
    for claim in _LEARNED.finditer(page):
        named = terms(re.split(r" and | today", claim[1])[0])
        if not any(named and (named <= topic or (topic and topic <= named)) for topic in topics):
            yield claim[0]
    for quote in _QUOTED.findall(page):
        if not any(_bare(quote) in _bare(said) for said in subjects(MESSAGE)):
            yield quote


def _misplaced(page: str, entries: Sequence[Event]) -> Iterator[str]:
    """A caller or friend came indoors and not to the window, and the furniture was no dream."""
    happened = {(entry.kind, entry.subject) for entry in entries}
    sentences = [_bare(sentence) for sentence in re.split(r"[.!?]", page)]
    for entry in entries:
        thing = entry.subject.rpartition(" ")[2]
        for kinds, word, true_of in _ELSEWHERE:
            if entry.kind in kinds and (true_of, thing) not in happened:
                yield from (it for it in sentences if word in it and mentions(it, thing))
