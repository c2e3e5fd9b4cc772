"""The record's collections: the shelf, and silhouettes of all that is still to be discovered."""

from collections.abc import Collection

from pypet.content.creature import FORMS
from pypet.content.items import FINDS
from pypet.content.outings import PLACES
from pypet.content.world import VISITORS
from pypet.sim.state import Home, Pet
from pypet.ui.widgets.parts import note, section
from pypet.ui.widgets.pictures import icon, portrait
from pypet.ui.widgets.tree import Node, el


def shelf(home: Home) -> Node:
    things = (_tile(thing, icon(thing), known=True) for thing in reversed(home.shelf))
    return section(
        "Shelf", el("ul.tiles", *things) if home.shelf else note("Gifts and finds end up here.")
    )


def discoveries(home: Home, pet: Pet) -> list[Node]:
    colours = {each.form: each.colour for each in home.lineage} | {pet.form: pet.colour}
    forms = {form: portrait("adult", form, colours.get(form, pet.colour)) for form in FORMS}
    souvenirs = (name for place in PLACES.values() for name in place.souvenirs)
    return [
        _collection("Forms", forms, colours, "forms"),
        _collection("Finds", {name: icon(name) for name in FINDS}, home.discovered),
        _collection("Souvenirs", {name: icon(name) for name in souvenirs}, home.discovered),
        _collection("Visitors", {name: icon(name) for name in VISITORS}, home.discovered),
    ]


def _collection(
    title: str, pictures: dict[str, Node], known: Collection[str], look: str = "small"
) -> Node:
    found = sum(name in known for name in pictures)
    tiles = (_tile(name, picture, known=name in known) for name, picture in pictures.items())
    heading = el("h2", title, el("span.note", f" {found} of {len(pictures)}"))
    return el("section.section", heading, el(f"ul.tiles.{look}", *tiles), key=title)


def _tile(name: str, picture: Node, *, known: bool) -> Node:
    if known:
        return el("li.tile", picture, el("span", name))
    # The count in the heading says all that a silhouette can.
    return el("li.tile.unknown", picture, el("span", "?"), aria_hidden=True)
