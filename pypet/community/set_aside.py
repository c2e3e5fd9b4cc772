"""How a pet that an import or a fresh start has set aside is listed, in either host."""

from typing import NamedTuple

from pypet.community import store
from pypet.community.mastodon.api import host_of
from pypet.saves.errors import SaveError
from pypet.sim.world import Zone, wall_time


class Label(NamedTuple):
    name: str
    about: str


def label_of(save: bytes | str, zone: Zone) -> Label:
    """Enough to tell two copies of one pet apart."""
    try:
        state = store.read(save)
    except SaveError as error:
        return Label("A pet that cannot be opened", str(error))
    kept_until = wall_time(state.home.clock.seen_at, zone).strftime("%Y-%m-%d %H:%M")
    account = f"@{state.handle} on {host_of(state.server)}"
    return Label(state.pet.name, f"{account}, day {state.pet.age_days + 1}, last kept {kept_until}")
