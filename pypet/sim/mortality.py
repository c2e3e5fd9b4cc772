"""The end of a whole life, for owners who chose one."""

from pypet.content import tuning
from pypet.sim import growth
from pypet.sim.state import Pet

_DEATHS = ("neglect", "old age")


def fade(pet: Pet, at: int) -> None:
    """Take one step towards the end, and set the pet's fate if this step is its last."""
    pet.fading_ms = pet.fading_ms + tuning.STEP_MS if pet.sick and pet.needs.tummy == 0 else 0
    if pet.fading_ms >= tuning.FADES_AFTER_MS:
        pet.fate, pet.died_at = "neglect", at
    elif pet.age_ms - pet.reprieve_ms >= growth.lifespan_ms(pet):
        pet.fate, pet.died_at = "old age", at


def reprieve(pet: Pet, now: int, rewound_ms: int) -> None:
    """A clock that goes back was fast. The time it took is returned, and a death in it undone."""
    if pet.fate in _DEATHS and now < pet.died_at:
        pet.fate, pet.died_at, pet.fading_ms = "", 0, 0
    if not pet.fate:
        pet.reprieve_ms = min(pet.age_ms, pet.reprieve_ms + rewound_ms)
