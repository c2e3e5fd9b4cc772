"""What a brain can look up in mid-reply: its memories, its day and its surroundings."""

from datetime import datetime

from pypet.brain.memory_lines import memories_text
from pypet.brain.prompt import event_line, log_text, pet_line, plain, stage_of
from pypet.brain.reply import spelling
from pypet.content.events import EVENTS, GAME_LABEL, HOMECOMING, MESSAGE, TAUGHT_LABEL
from pypet.sim import dice
from pypet.sim.history import day_log
from pypet.sim.memory import beings, filing
from pypet.sim.memory import recall as search
from pypet.sim.outings import album, stories
from pypet.sim.state import Act, Event, Home, Pet
from pypet.sim.words import a
from pypet.sim.world import Zone, holiday_at, season_at, visitor_at

_PROMPTS = tuple(kind for kind, it in EVENTS.items() if it.label in (GAME_LABEL, TAUGHT_LABEL))
LOOKUPS = ("recalled", "recalled_today", "recalled_outing", "looked", "which_day", *_PROMPTS)
"""The kinds of event that these tools give, and that the app adds after a message."""

TODAY = "today"
EVERYTHING = "you"

_NAME_TOPICS = ("name", "first name")
_OWNER_TOPICS = (EVERYTHING, "me", "everything", "owner")
_PLAN_TOPICS = ("plans", "plan")
_DOINGS = 6
_SIGHTS = {
    "visitor": "{a} at the window",
    "poop": "poop on the floor",
    "holiday": "{it} decorations",
    "shelf": "{a} on the shelf",
    "season": "{it} outside",
}


def recall(home: Home, topic: str, question: str, moment: datetime, seed: int) -> Event:
    from pypet.sim.memory import overview  # Not needed to boot.

    if topic == TODAY:
        entries = day_log.entries(home.history, home.today.date)
        # The owner's words, and notes on them, are recalled only where they can be deleted.
        done = [entry for entry in entries if entry.kind not in (MESSAGE, "noted")]
        done.sort(key=lambda entry: entry.kind in HOMECOMING)  # The evening must not crowd it out.
        return Event("recalled_today", topic, about=sorted(entry.id for entry in done[-_DOINGS:]))
    found = []
    if topic in _OWNER_TOPICS or topic == home.owner:
        found = overview.about_the_owner(home, moment, seed)
    elif topic in _PLAN_TOPICS:
        found = overview.coming_up(home, moment, question)
    elif topic not in _NAME_TOPICS or beings.spoken_of("", question):
        found = search.recall(home.memories, topic, question, filing.remarks(home))
        if card := stories.asked_about(home, topic, question, found):
            return Event("recalled_outing", topic, card.place, about=[card.id])
    return Event("recalled", topic, about=[memory.id for memory in found])


def sights(home: Home, pet: Pet, moment: datetime) -> dict[str, str]:
    """What there is to see, by kind."""
    there = {
        "visitor": visitor_at(moment),
        "poop": "poop" if pet.poop else "",
        "holiday": holiday_at(moment),
        "shelf": home.shelf[-1] if home.shelf else "",
        "season": season_at(moment, southern=home.settings.southern),
    }
    return {kind: thing for kind, thing in there.items() if thing}


def look(home: Home, pet: Pet, moment: datetime, seed: int) -> Event:
    """One thing catches the pet's eye: a visitor if there is one."""
    there = sights(home, pet, moment)
    kind = "visitor" if "visitor" in there else dice.pick(list(there), seed)
    return Event("looked", _SIGHTS[kind].format(a=a(there[kind]), it=there[kind]))


def lines(home: Home, lookup: Event, question: str, zone: Zone) -> list[str]:
    """The brain's request and what it found, for the prompt."""
    if lookup.kind in _PROMPTS:
        requests = [pet_line(stage_of(home), spelling(act)) for act in lookup.acts]
        return [*requests, event_line(lookup)]
    if lookup.kind == "which_day":
        return [f"date: {lookup.subject}"]
    if lookup.kind == "looked":
        return [pet_line(stage_of(home), spelling(Act("look"))), f"sees: {plain(lookup.subject)}"]
    asked = pet_line(stage_of(home), spelling(Act("recall", plain(lookup.subject))))
    if lookup.kind == "recalled_today":
        done = log_text(filter(None, map(home.history.find, lookup.about)))
        return [asked, f"today: {done or 'nothing'}"]
    if lookup.kind == "recalled_outing":
        # The brain takes whatever follows "memory:" to be about its owner.
        cards = filter(None, (album.find(home, each) for each in lookup.about))
        return [asked, f"today: {log_text(it for card in cards for it in stories.story(card))}"]
    if lookup.subject in _NAME_TOPICS and not lookup.about:
        return [asked, f"memory: name = my name is {plain(home.owner)} (today)"]
    return [asked, f"memory: {memories_text(home, lookup, question, zone) or 'nothing'}"]
