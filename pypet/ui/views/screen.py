"""The whole page: notices, the toy, and beside it the tabs or a single card."""

from pypet.app.session import Session
from pypet.ui.input.controls import keys_for
from pypet.ui.state import Ui, screen_of
from pypet.ui.views.chat import chat
from pypet.ui.views.guests import link_notice
from pypet.ui.views.toy import coat_style, toy
from pypet.ui.widgets.parts import button, tab, update_notice
from pypet.ui.widgets.tree import Node, el

TABS = {
    "chat": "chat",
    "diary": "diary",
    "memories": "memory",
    "shop": "shop",
    "record": "record",
    "settings": "settings",
    "debug": "ghost",
}
"""Each tab's icon."""

_WRITE_FAULTS = {"full": "this browser’s storage is full", "not_owner": "another tab has it"}


def view(ui: Ui, session: Session) -> Node:
    showing = ui.toast and session.uptime_ms < ui.toast_until_ms
    return el(
        "main.app",
        el("div.notices", _save_warning(session), update_notice(ui), link_notice(ui)),
        toy(ui, session),
        _panel(ui, session),
        el("div.toasts", el("p.toast", ui.toast) if showing else None, role="status"),
        style=coat_style(session.home.pet),
        data_screen=screen_of(session),
        data_tab=ui.tab,
        data_resting=session.resting or None,
        data_do="cancel" if ui.tray else None,  # a tap anywhere else closes the tray
        tabindex="-1",
        data_keys=" ".join(keys_for(session)) if session.game else None,
    )


def _panel(ui: Ui, session: Session) -> Node:
    if session.storage.bad:
        from pypet.ui.views.bad_egg import bad_egg

        return bad_egg(ui, session, session.storage.bad)
    if session.home.pet is None:
        from pypet.ui.views.welcome import egg, welcome

        return egg(ui, session) if session.home.egg else welcome(ui, session)
    tabs = (tab(ui, name, TABS[name]) for name in TABS if name != "debug" or ui.debug)
    return el(
        "div.panel.tabbed",
        el("div.tabs", *tabs, role="tablist", aria_label="pages"),
        el(
            f"div.sheet.{ui.tab}-sheet",
            *_sheet(ui, session),
            id="sheet",
            role="tabpanel",
            aria_labelledby=f"tab-{ui.tab}",
            tabindex="-1" if ui.tab == "chat" else "0",
            key=ui.tab,
        ),
        key="tabs",
    )


def _sheet(ui: Ui, session: Session) -> list[Node | None]:
    """A tab's code is loaded when the tab is first opened."""
    match ui.tab:
        case "diary":
            from pypet.ui.views.diary import diary

            return diary(ui, session)
        case "memories":
            from pypet.ui.views.memories import memories

            return memories(ui, session)
        case "shop":
            from pypet.ui.views.shop import shop

            return shop(ui, session)
        case "record":
            from pypet.ui.views.record import record

            return record(ui, session)
        case "settings":
            from pypet.ui.views.settings import settings

            return settings(ui, session)
        case "debug":
            from pypet.ui.views.debug import debug

            return debug(ui, session)
    return chat(ui, session)


def _save_warning(session: Session) -> Node | None:
    storage = session.storage
    failure = storage.failure or storage.spare_failure
    if not failure:
        return None
    cause = _WRITE_FAULTS.get(failure, "this browser blocks storage")
    what = "Your pet is not being saved" if storage.failure else "Your pet has no fresh spare copy"
    words = el("p", f"{what}: {cause}.", role="alert")
    return el("div.notice.warning", words, button("export", "export"))
