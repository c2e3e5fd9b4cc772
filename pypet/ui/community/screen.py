"""The whole community page: notices, the toy, and beside it the tabs or the sign-in card."""

from collections.abc import Callable

from pypet.community.state import State
from pypet.ui.community.activity import activity, queue
from pypet.ui.community.keeper import keeper, undo_line
from pypet.ui.community.toy import toy
from pypet.ui.community.visit import CommunityVisit
from pypet.ui.community.welcome import welcome
from pypet.ui.views.toy import coat_style
from pypet.ui.widgets.parts import button, tab, update_notice
from pypet.ui.widgets.tree import Node, el

TABS: dict[str, tuple[str, Callable[[CommunityVisit, State], list[Node | None]]]] = {
    "activity": ("chat", activity),
    "queue": ("diary", queue),
    "keeper": ("settings", keeper),
}


def view(visit: CommunityVisit) -> Node:
    ui, state = visit.ui, visit.session.state
    showing = ui.toast and visit.now < ui.toast_until_ms
    running = state if visit.session.access else None
    return el(
        "main.app.community",
        el("div.notices", *_notices(visit), update_notice(ui)),
        toy(visit),
        _tabs(visit, running) if running else welcome(visit),
        el("div.toasts", el("p.toast", ui.toast) if showing else None, role="status"),
        style=coat_style(state.pet if state else None),
        data_paused="" if running and running.rules.paused else None,
        data_tab="chat" if running and ui.tab == "activity" else ui.tab if running else "card",
    )


def _notices(visit: CommunityVisit) -> list[Node]:
    session, notices = visit.session, []
    if session.save_fault:
        notices.append(_warning(session.save_fault, button("export", "export")))
    if session.trouble and session.access:
        notices.append(_warning(f"{session.trouble} It will try again.", button("try now", "look")))
    return notices


def _warning(text: str, action: Node) -> Node:
    return el("div.notice.warning", el("p", text, role="alert"), action)


def _tabs(visit: CommunityVisit, state: State) -> Node:
    ui, change = visit.ui, visit.offered_undo
    tabs = {name: tab(ui, name, picture) for name, (picture, _) in TABS.items()}
    if state.waiting:
        tabs["queue"][2].append(el("span.waiting", str(len(state.waiting))))
    return el(
        "div.panel.tabbed",
        el("div.tabs", *tabs.values(), role="tablist", aria_label="pages"),
        el(
            "div.sheet.chat-sheet" if ui.tab == "activity" else "div.sheet",
            *TABS[ui.tab][1](visit, state),
            el("div.undo", undo_line(change)) if change and ui.tab != "activity" else None,
            id="sheet",
            role="tabpanel",
            aria_labelledby=f"tab-{ui.tab}",
            tabindex="-1" if ui.tab == "activity" else "0",
            key=ui.tab,
        ),
        key="tabs",
    )
