"""Events from a past that was kept as English: in version 1, by tokenling, and in the corpus."""

from pypet.content.events import MESSAGE, NEWS
from pypet.content.tags import TAGS
from pypet.sim.state import Act, Event

# How a log entry starts, and its kind. What follows is its subject.
_ENTRIES = {
    "{you} said: ": MESSAGE,
    "{you} was away for a while": "came_back",
    "note: ": "noted",
    "learned about ": "learned",
    "dreamed of ": "dreamed",
    "played ": "played",
    "had a bath": "bathed",
    "took medicine": "took_medicine",
    "got pats": "patted",
    "got sick": "got_sick",
    "was very hungry": "starving",
    "was stinky": "stinky",
    "napped": "napped",
    "pooped": "pooped",
    "hatched": "hatched",
}
# The same, where the subject comes with its article.
_ENTRIES_OF_THINGS = {
    "ate ": "ate",
    "said no to ": "declined",
    "gave {you} ": "gave",
    "found ": "found",
    "wore ": "dressed",
    "saw ": "visitor",
    "grew into ": "grew",
}


def logged_event(entry: str) -> Event:
    for start, kind in _ENTRIES_OF_THINGS.items():
        if entry.startswith(start):
            return Event(kind, entry.removeprefix(start).removeprefix("a ").removeprefix("an "))
    for start, kind in _ENTRIES.items():
        if entry == start or (start.endswith(" ") and entry.startswith(start)):
            return Event(kind, entry.removeprefix(start), NEWS if kind == MESSAGE else "")
    return Event("old_entry", entry)


def acts_told_as(doings: list[str]) -> list[Act]:
    known = {words: Act(name, it) for name, tag in TAGS.items() for it, words in tag.doing.items()}
    return [known[words] for words in doings if words in known]
