"""What the pet has to show or tell when its owner comes back."""

from pypet.content import tuning
from pypet.content.items import FINDS
from pypet.sim import dice, furnishing
from pypet.sim.advance import Passage
from pypet.sim.history import day_log
from pypet.sim.history.recording import add, record
from pypet.sim.state import Event, Home, Pet
from pypet.sim.words import duration


def homecoming(home: Home, pet: Pet, passage: Passage) -> Event:
    """Record the event to greet the owner with. A find goes on the shelf, or in the room.

    After an outing, the postcard is the news.
    """
    plain = home.sitter or any(event.kind == "postcard" for event in passage.events)
    kind, subject = ("came_back", "") if plain else _news(home, pet, passage)
    if kind != "came_back_find":
        return record(home, kind, subject, duration(passage.elapsed_ms))
    home.today.rewards["find"] = 1
    if subject in home.discovered and (piece := furnishing.next_find(home)):
        back = record(home, "came_back", "", duration(passage.elapsed_ms))
        furnishing.gain(home, piece)
        add(home, Event("found_piece", piece, cause=back.id))
    else:
        back = record(home, kind, subject, duration(passage.elapsed_ms))
        home.shelve(subject)
        add(home, Event("found", subject, cause=back.id))
    return back


def _news(home: Home, pet: Pet, passage: Passage) -> tuple[str, str]:
    if passage.elapsed_ms >= tuning.FIND_AFTER_MS and not home.today.rewards.get("find"):
        within_reach = [find for find, days in FINDS.items() if home.days_lived >= days]
        fresh = [find for find in within_reach if find not in home.discovered]
        return "came_back_find", dice.pick(fresh or within_reach, pet.seed, "find", pet.age_ms)
    visitors = [event.subject for event in passage.events if event.kind == "visitor"]
    if visitors:
        return "came_back_visitor", visitors[-1]
    today = day_log.entries(home.history, home.today.date)
    dreams = [event.subject for event in today if event.kind == "dreamed"]
    if dreams and any(event.kind == "woke" for event in passage.events):
        return "came_back_dream", dreams[-1]
    return "came_back", ""
