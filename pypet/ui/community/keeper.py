"""The keeper's tab: switches, the pet's manner, blocks, and moving it."""

from collections.abc import Iterable

from pypet.community.content import tuning
from pypet.community.keeper.blocks import described
from pypet.community.state import Change, State
from pypet.ui.community.visit import CommunityVisit
from pypet.ui.widgets.parts import button, error, note, row, section, submit, switch, text_field
from pypet.ui.widgets.tree import Node, el


def keeper(visit: CommunityVisit, state: State) -> list[Node | None]:
    rules, latest = state.rules, state.changes[-1] if state.changes else None
    switches = (
        switch(name.replace("-", " "), f"{about}.", name, on=rules.allows(name))
        for name, (_, about) in tuning.FEATURES.items()
    )
    blocks = [
        el("li.setting", el("b", described(block)), button("unblock", "unblock", block), key=block)
        for block in rules.blocks
    ]
    return [
        section("Features", *switches),
        section(
            "Manner",
            _form(visit, "name", "pet’s name", "rename", state.pet.name),
            _choice("personality", tuning.PERSONALITIES, rules.personality),
            _choice("visibility", tuning.VISIBILITIES, rules.visibility),
            note("A reply is never more open than its mention."),
        ),
        section(
            "Blocks",
            _form(visit, "block", "@name@server, or a whole server", "block"),
            el("ul.memories", *blocks) if blocks else None,
        ),
        section("Last change", undo_line(latest)) if latest and not visit.offered_undo else None,
        section(
            "Moving",
            note("For a pet that is always on, export it and import it in a terminal."),
            note("Run it in one place at a time. An export never holds the token."),
            row(button("export as a file", "export"), button("disconnect", "disconnect")),
        ),
    ]


def undo_line(change: Change) -> Node:
    undo = button("undo", "undo", str(change.number))
    return el("div.setting", el("p", change.summary, role="status"), undo, key=change.number)


def _form(visit: CommunityVisit, verb: str, label: str, action: str, value: str = "") -> Node:
    field = text_field(label, verb, value, aria_describedby=f"{verb}-error")
    return el("form.inline", field, submit(action), error(visit.ui, verb), data_do=verb)


def _choice(verb: str, options: Iterable[str], chosen: str) -> Node:
    buttons = (button(option, verb, option, aria_pressed=option == chosen) for option in options)
    return el("div.field", el("span", verb), row(*buttons), role="group", aria_label=verb)
