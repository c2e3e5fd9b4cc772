"""Sliding windows: every cooldown and cap is a count of uses that have not yet lapsed."""

from pypet.community.content import tuning
from pypet.community.content.tuning import Limit
from pypet.community.state import State


def has_room(state: State, key: str, limit: Limit) -> bool:
    age_ms = state.pet.age_ms
    return sum(lapses > age_ms for lapses in state.spent.get(key, ())) < limit.most


def wait_ms(state: State, key: str) -> int:
    """How long until a limit that is used up has room again."""
    age_ms = state.pet.age_ms
    return min(lapses for lapses in state.spent[key] if lapses > age_ms) - age_ms


def spend(state: State, key: str, limit: Limit) -> None:
    state.spent.setdefault(key, []).append(state.pet.age_ms + limit.window_ms)


def claim(state: State, limits: dict[str, Limit]) -> bool:
    """Spend from all of these, or from none if any is used up."""
    if not all(has_room(state, key, limit) for key, limit in limits.items()):
        return False
    for key, limit in limits.items():
        spend(state, key, limit)
    return True


def claim_command(state: State, name: str, person_id: str) -> str:
    """Start a command's cooldowns, or return the group of replies that puts the person off."""
    own, shared = tuning.PER_PERSON.get(name), tuning.FOR_EVERYONE.get(name)
    if own and not has_room(state, f"{name} {person_id}", own):
        return "cooldown"
    if shared and not claim(state, {name: shared}):
        return "crowded"
    if own:
        spend(state, f"{name} {person_id}", own)
    return ""


def forget_lapsed(state: State) -> None:
    age_ms = state.pet.age_ms
    state.spent = {
        key: live
        for key, uses in state.spent.items()
        if (live := [lapses for lapses in uses if lapses > age_ms])
    }
