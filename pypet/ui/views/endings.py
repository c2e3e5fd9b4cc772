"""When a pet has gone: the note from its journey, or its gravestone."""

from pypet.sim.growth import care_grade
from pypet.sim.lineage import epitaph
from pypet.sim.state import Pet
from pypet.sim.words import counted
from pypet.ui.widgets.parts import button, note
from pypet.ui.widgets.pictures import portrait
from pypet.ui.widgets.tree import Node, el

FATES = {"journey": "went travelling", "old age": "died of old age", "neglect": "faded away"}


def farewell(pet: Pet, download: str) -> Node:
    """`download` says what the next egg will fetch, if anything."""
    return el(
        "div.farewell",
        portrait(pet.look, pet.form, pet.colour, pet.wearing),
        el("h2", el("bdi", pet.name), f" {FATES[pet.fate]}", id="heading", tabindex="-1"),
        el("p.epitaph", epitaph(pet)),
        el("p", f"{counted(pet.age_days, 'day')} together · care grade {care_grade(pet)}"),
        button("get an egg", "get_egg", look="main.big", picture="egg"),
        note("The diary, the memories and your things all stay."),
        note(download) if download else None,
        data_fate=pet.fate,
    )
