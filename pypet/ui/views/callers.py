"""The record's callers: those met, with their keepsakes, and a hint of what draws the rest."""

from pypet.content import tuning
from pypet.content.callers import CALLERS, drawn_to
from pypet.sim.calls import titled
from pypet.sim.state import Home
from pypet.sim.words import counted
from pypet.ui.widgets.parts import note
from pypet.ui.widgets.pictures import icon, thumbnail
from pypet.ui.widgets.tree import Node, el


def callers(home: Home) -> Node:
    calls, drawn = home.room.calls, drawn_to(home.room.layout)
    heading = el("h2", "Callers", el("span.note", f" {len(calls)} of {len(CALLERS)}"))
    met = (_met(name, count) for name, count in calls.items())
    unmet = [_unmet(name, drawn=name in drawn) for name in CALLERS if name not in calls]
    return el(
        "section.section",
        heading,
        el("ul.callers", *met) if calls else note("Some furniture draws a caller indoors."),
        el("details.more", el("summary", "Who else might call"), el("ul.callers", *unmet))
        if unmet
        else None,
        key="Callers",
    )


def _met(name: str, calls: int) -> Node:
    caller, to_go = CALLERS[name], tuning.CALLS_FOR_KEEPSAKE - calls
    keepsake = (
        note(f"{counted(calls, 'call')}. A keepsake after {to_go} more.")
        if to_go > 0
        else note(f"{counted(calls, 'call')}. Left the {caller.keepsake} ", icon(caller.keepsake))
    )
    likes = note(f"Likes: {', '.join(caller.drawn_by)}.")
    words = el("div", el("b", titled(name)), el("p", caller.about), likes, keepsake)
    return el("li", thumbnail(name), words)


def _unmet(name: str, *, drawn: bool) -> Node:
    soon = note("Your room has just the thing. They may call any day.") if drawn else None
    return el("li.unmet", thumbnail(name), el("div", el("p", CALLERS[name].hint), soon))
