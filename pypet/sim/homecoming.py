"""What the pet has to show or tell when its owner comes back."""

from pypet.content import tuning
from pypet.content.items import FINDS
from pypet.sim import care, dice, journal
from pypet.sim.advance import Passage
from pypet.sim.state import Home, Pet
from pypet.sim.words import a


def homecoming(home: Home, pet: Pet, passage: Passage) -> tuple[str, str]:
    """The event to greet the owner with, and its subject. A find is put on the shelf."""
    journal.log(home, "{you} was away for a while")
    if passage.elapsed_ms >= tuning.FIND_AFTER_MS and not home.today.rewards.get("find"):
        within_reach = [find for find, days in FINDS.items() if pet.age_days >= days]
        fresh = [find for find in within_reach if find not in home.discovered]
        find = dice.pick(fresh or within_reach, pet.seed, "find", pet.age_ms)
        home.today.rewards["find"] = 1
        care.shelve(home, find)
        journal.log(home, f"found {a(find)}")
        return "came_back_find", find
    visitors = [seen.subject for seen in passage.happenings if seen.kind == "visitor"]
    if visitors:
        return "came_back_visitor", visitors[-1]
    dreams = [entry for entry in home.today.log if entry.startswith(journal.DREAM)]
    if dreams and any(seen.kind == "woke" for seen in passage.happenings):
        return "came_back_dream", dreams[-1].removeprefix(journal.DREAM)
    return "came_back", ""
