"""The whole page: notices, the toy, and beside it the tabs or a single card."""

from collections.abc import Callable

from pypet.app.session import Session
from pypet.ui.input.controls import keys_for
from pypet.ui.state import Ui, screen_of
from pypet.ui.views.bad_egg import bad_egg
from pypet.ui.views.chat import chat
from pypet.ui.views.debug import debug
from pypet.ui.views.diary import diary
from pypet.ui.views.guests import link_notice
from pypet.ui.views.memories import memories
from pypet.ui.views.record import record
from pypet.ui.views.settings import settings
from pypet.ui.views.shop import shop
from pypet.ui.views.toy import coat_style, toy
from pypet.ui.views.welcome import egg, welcome
from pypet.ui.widgets.parts import button, tab, update_notice
from pypet.ui.widgets.tree import Node, el

TABS: dict[str, tuple[str, Callable[[Ui, Session], list[Node | None]]]] = {
    "chat": ("chat", chat),
    "diary": ("diary", diary),
    "memories": ("memory", memories),
    "shop": ("shop", shop),
    "record": ("record", record),
    "settings": ("settings", settings),
    "debug": ("ghost", debug),
}
"""Each tab's icon and view."""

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
        return bad_egg(ui, session, session.storage.bad)
    if session.home.pet is None:
        return egg(ui, session) if session.home.egg else welcome(ui, session)
    tabs = (tab(ui, name, TABS[name][0]) for name in TABS if name != "debug" or ui.debug)
    return el(
        "div.panel.tabbed",
        el("div.tabs", *tabs, role="tablist", aria_label="pages"),
        el(
            f"div.sheet.{ui.tab}-sheet",
            *TABS[ui.tab][1](ui, session),
            id="sheet",
            role="tabpanel",
            aria_labelledby=f"tab-{ui.tab}",
            tabindex="-1" if ui.tab == "chat" else "0",
            key=ui.tab,
        ),
        key="tabs",
    )


def _save_warning(session: Session) -> Node | None:
    storage = session.storage
    failure = storage.failure or storage.spare_failure
    if not failure:
        return None
    cause = _WRITE_FAULTS.get(failure, "this browser blocks storage")
    what = "Your pet is not being saved" if storage.failure else "Your pet has no fresh spare copy"
    words = el("p", f"{what}: {cause}.", role="alert")
    return el("div.notice.warning", words, button("export", "export"))
