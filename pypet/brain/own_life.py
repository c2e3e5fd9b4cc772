"""What the pet sees when it looks around, or back over its own life.

The brain takes whatever a list leaves out not to have happened. So a list that must be cut keeps
what the question names, and then one of each kind.
"""

import re
from collections.abc import Callable, Sequence
from datetime import datetime

from pypet.brain.prompt import log_text
from pypet.content.events import EVENTS
from pypet.content.items import FOODS
from pypet.sim import calls, dice, furnishing
from pypet.sim.history import day_log
from pypet.sim.memory.terms import terms
from pypet.sim.outings import stories
from pypet.sim.state import Event, Home, Pet
from pypet.sim.words import a, bare_words
from pypet.sim.world import holiday_at, season_at, visitor_at

LOOKS_BACK = {
    "today": "recalled_today",
    "yesterday": "recalled_yesterday",
    "outing": "recalled_outing",
    "visitors": "recalled_visitors",
    "shelf": "looked_at_shelf",
}
"""For each value of `[look:...]`, the kind of event whose subject is what was seen."""

_DEEDS = {
    r"eat\w*|ate|fed|feed": r"ate",
    r"bar?th\w*|baff?|wash\w*": r"bath",
    r"sick|ill|poorly|unwell|medicine": r"sick|medicine|better",
    r"play\w*|games?": r"played|over",
    r"naps?|napped": r"napped",
}
"""How a question asks about one kind of deed, and how the log tells of it."""
_ASKS_OF_CLOTHES = r"^(wh?ats?|which|are|r)\b.*\b(you|u|youre|youve) (wearing|got on$)"
_MOST_LISTED = 8
_MOST_PIECES = 3
_VISITS = ("visitor", "caller", "keepsake", "hosted")
_SIGHTS = {
    "visitor": "{a} at the window",
    "guest": "{it} in the room",
    "caller": "{it} in the room",
    "poop": "poop on the floor",
    "holiday": "{it} decorations",
    "shelf": "{a} on the shelf",
    "season": "{it} outside",
}


def sights(home: Home, pet: Pet, moment: datetime) -> dict[str, str]:
    """What there is to see besides the furniture, by kind."""
    caller = calls.caller_at(home, moment)
    there = {
        "visitor": visitor_at(moment),
        "guest": "{guest}" if home.friends.guest else "",
        "caller": calls.titled(caller) if caller else "",
        "poop": "poop" if pet.poop else "",
        "holiday": holiday_at(moment),
        "shelf": home.shelf[-1] if home.shelf else "",
        "season": season_at(moment, southern=home.settings.southern),
    }
    return {kind: thing for kind, thing in there.items() if thing}


def look(home: Home, pet: Pet, moment: datetime, seed: int, question: str = "") -> Event:
    """Whoever is there, a few pieces of furniture, the newest treasure and the season."""
    there = sights(home, pet, moment)
    seen = {kind: _SIGHTS[kind].format(a=a(it), it=it) for kind, it in there.items()}
    far = [seen.pop(kind) for kind in ("shelf", "season") if kind in seen]
    pieces = sorted(
        furnishing.placed(home),
        key=lambda it: (-_named(it, question), not furnishing.is_tappable(it), dice.draw(seed, it)),
    )
    return Event("looked", "; ".join([*seen.values(), *map(a, pieces[:_MOST_PIECES]), *far]))


def outfit(pet: Pet, question: str) -> Event | None:
    """What it has on, if it is asked. No brain thinks of looking."""
    if not re.search(_ASKS_OF_CLOTHES, " ".join(bare_words(question))):
        return None
    return Event("looked", f"wearing {a(pet.wearing) if pet.wearing else 'nothing'}")


def look_back(home: Home, what: str, question: str) -> Event:
    """`what` is a key of `LOOKS_BACK`."""
    if what == "yesterday" and {"earlier", "today"} & set(bare_words(question)):
        what = "today"
    return Event(LOOKS_BACK[what], _ANSWERS[what](home, question) or "nothing")


def _today(home: Home, question: str) -> str:
    return _listed(day_log.doings(home.history, home.today.date), question)


def _yesterday(home: Home, question: str) -> str:
    return _listed(day_log.doings(home.history, day_log.yesterday(home)), question)


def _outing(home: Home, question: str) -> str:
    return log_text(stories.latest(home, question))


def _visitors(home: Home, question: str) -> str:
    """Those of yesterday and today, or of whichever the question names."""
    days = {"yesterday": day_log.yesterday(home), "today": home.today.date}
    dates = [day for word, day in days.items() if word in bare_words(question)] or days.values()
    done = (event for day in dates for event in day_log.doings(home.history, day))
    visits = {(event.kind, event.subject): event for event in done if event.kind in _VISITS}
    return _listed(list(visits.values()), question)


def _shelf(home: Home, question: str) -> str:
    newest_first = home.shelf[::-1]
    kept = sorted(newest_first, key=lambda thing: -_named(thing, question))[:_MOST_LISTED]
    return "; ".join(a(thing) for thing in newest_first if thing in kept)


def _listed(events: Sequence[Event], question: str) -> str:
    events = _asked_about(events, question)
    last_of_kind = {event.kind: event for event in events}

    def worth(event: Event) -> tuple[int, bool, int, int]:
        named = _named(log_text([event]), question)
        return named, last_of_kind[event.kind] is event, EVENTS[event.kind].weight, event.id

    kept = sorted(events, key=worth)[-_MOST_LISTED:]
    return log_text(sorted(kept, key=lambda event: event.id))


def _asked_about(events: Sequence[Event], question: str) -> Sequence[Event]:
    """Asked whether it was sick, a small brain that is shown a carrot says yes."""
    words = " ".join(bare_words(question))
    foods = [food for food in FOODS if _named(food, words)]
    if foods and not any(food in log_text([it]) for it in events for food in foods):
        return []
    told = "|".join(log for asked, log in _DEEDS.items() if re.search(rf"\b({asked})\b", words))
    lines = ((event, log_text([event])) for event in events if told)
    fitting = [it for it, line in lines if re.search(rf"\b({told})\b", line) or _named(line, words)]
    return fitting if told else events


def _named(thing: str, question: str) -> int:
    return len(terms(thing) & terms(question))


_ANSWERS: dict[str, Callable[[Home, str], str]] = {
    "today": _today,
    "yesterday": _yesterday,
    "outing": _outing,
    "visitors": _visitors,
    "shelf": _shelf,
}
