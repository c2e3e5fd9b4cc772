"""Moving about the page: tabs, trays, questions and screens, and where the focus goes."""

from collections.abc import Callable

from pypet.app.limits import RefusedError
from pypet.app.messages import Choosing, Highlight
from pypet.ui.commands import Ask, Focus, SetField
from pypet.ui.input.room import end_preview
from pypet.ui.input.shared import withdraw_question
from pypet.ui.state import CHAT_LINES, MEMORIES_SHOWN, Screen, screen_of
from pypet.ui.views.suggestions import place_suggestion
from pypet.ui.visit import Action, Visit

_TRAY_OFFERS = {"feed": "offer", "play": "invite"}


def settle(visit: Visit) -> None:
    """After any event: if the screen or the home changed, start it afresh and focus it."""
    ui, session = visit.ui, visit.session
    before, screen = ui.screen, screen_of(session)
    if screen != before or session.home is not visit.home:
        ui.screen, visit.home = screen, session.home
        ui.tab, ui.tray, ui.confirming, ui.editing = "chat", "", "", None
        ui.diary_of, ui.diary_spread, ui.speed, ui.suggest_above = None, 0, 1, None
        ui.diary_part, ui.album_spread = "pages", 0
        ui.errors.clear()
        visit.commands.append(SetField("message", session.draft))
        if before:
            visit.commands.append(Focus(_first_focus(visit, before)))
    if session.preview and ui.tab != "shop":
        visit.send(Highlight())
    if (offer := _TRAY_OFFERS.get(ui.tray, "")) != session.choosing:
        visit.send(Choosing(offer))
    place_suggestion(ui, session)


def _first_focus(visit: Visit, before: Screen) -> str:
    ui = visit.ui
    if ui.screen not in ("pet", "game"):
        return "#heading"
    if before == "game":
        return "#key-play"
    # On a touch screen, the message box would bring up a keyboard over the pet.
    can_type = ui.screen == "pet" and visit.session.brains.awake and not ui.device.touch
    return "#message" if can_type else "#lcd"


def close_tray(visit: Visit) -> None:
    if visit.ui.tray:
        visit.commands.append(Focus(f"#key-{visit.ui.tray}"))
        visit.ui.tray = ""


def cancel(visit: Visit, _action: Action) -> None:
    """Close whatever is open, and go back to the button that opened it."""
    ui = visit.ui
    close_tray(visit)
    withdraw_question(visit)
    end_preview(visit)
    if ui.editing:
        visit.commands.append(Focus(f"#edit-{ui.editing}"))
    ui.editing = None


def _tab(visit: Visit, action: Action) -> None:
    show_tab(visit, action.arg)


def show_tab(visit: Visit, name: str) -> None:
    ui = visit.ui
    ui.tab, ui.confirming, ui.editing, ui.chat_lines = name, "", None, CHAT_LINES
    ui.memory_search, ui.memories_shown = "", MEMORIES_SHOWN
    ui.errors = {form: cause for form, cause in ui.errors.items() if form == "message"}
    if ui.tab == "chat":
        visit.commands.append(SetField("message", visit.session.draft))
    elif ui.tab == "settings":
        visit.commands.append(Ask("estimate"))


def _tray(visit: Visit, action: Action) -> None:
    try:
        visit.session.attentive_pet()
    except RefusedError as refusal:
        visit.toast(str(refusal))
        return
    visit.ui.tray = "" if visit.ui.tray == action.arg else action.arg
    if visit.ui.tray:
        visit.commands.append(Focus(".tray button"))


def _earlier(visit: Visit, _action: Action) -> None:
    visit.ui.chat_lines += CHAT_LINES


def _diary_of(visit: Visit, action: Action) -> None:
    visit.ui.diary_of, visit.ui.diary_spread = int(action.arg) if action.arg else None, 0


def _diary_spread(visit: Visit, action: Action) -> None:
    visit.ui.diary_spread = int(action.arg)
    visit.commands.append(Focus("#pages"))


def _speed(visit: Visit, action: Action) -> None:
    visit.ui.speed = int(action.arg)


HANDLERS: dict[str, Callable[[Visit, Action], None]] = {
    "tab": _tab,
    "tray": _tray,
    "cancel": cancel,
    "earlier": _earlier,
    "diary_of": _diary_of,
    "diary_spread": _diary_spread,
    "speed": _speed,
}
