"""Turns the shell's events into messages for the app and changes to the page."""

from collections.abc import Callable

from pypet.app import messages as m
from pypet.app.limits import RefusedError, checked_message
from pypet.content import tuning
from pypet.ui.input import actions, friends, navigation, shared
from pypet.ui.views.suggestions import alerts_reach
from pypet.ui.visit import Action, ShellEvent, Visit


def _surveyed(event: ShellEvent) -> m.Message:
    offered, stored = (
        tuple(m.BrainInfo(**brain) for brain in event[which]) for which in ("offered", "stored")
    )
    return m.BrainsSurveyed(offered, stored, event["quota"])


_MESSAGES: dict[str, Callable[[ShellEvent], m.Message]] = {
    "visibility": lambda event: m.Visibility(not event["hidden"]),
    # The page is about to stop, and hiding is what makes the app save at once.
    "pagehide": lambda _: m.Visibility(visible=False),
    "yield": lambda _: m.Visibility(visible=False),
    "connection": lambda event: m.Connection(event["cellular"] or event["save_data"]),
    "battery": lambda event: m.Battery(event["charging"], event["level"]),
    "brains": _surveyed,
    "brain_progress": lambda event: m.DownloadProgress(event["id"], event["done"], event["total"]),
    "brain_stored": lambda event: m.Downloaded(event["id"]),
    "download_failed": lambda event: m.DownloadFailed(event["id"], event["cause"]),
    "brain_ready": lambda event: m.BrainReady(event["id"]),
    "brain_failed": lambda event: m.BrainFailed(event["detail"]),
    "words": lambda event: m.Words(event["id"], event["text"]),
    "reply": lambda event: m.Replied(event["id"], event["text"]),
}


_SIGNS_OF_THE_OWNER = ("do", "input", "hold", "key", "pointer", "focus")
_PRESENCE_GAP_MS = 5 * tuning.SECOND_MS
_RESTING_VIEW_GAP_MS = 5 * tuning.SECOND_MS


def notice_owner(visit: Visit, event: ShellEvent) -> None:
    """Reading the diary or pointing at the pet keeps it as lively as caring for it does."""
    if event["type"] in _SIGNS_OF_THE_OWNER and visit.session.alone_ms >= _PRESENCE_GAP_MS:
        visit.send(m.Presence())


def hear(visit: Visit, event: ShellEvent) -> bool:
    """Take one event, and say whether the view is to be made again."""
    kind = event["type"]
    if kind == "tick":
        return _tick(visit)
    if kind in _MESSAGES:
        visit.send(_MESSAGES[kind](event))
    elif kind in _HANDLERS:
        _HANDLERS[kind](visit, event)
    elif kind == "key" and event["key"] == "Escape" and event["down"]:
        navigation.cancel(visit, Action())
    else:
        return shared.device_changed(visit, event)
    return True


def _tick(visit: Visit) -> bool:
    """Time alone changes the view slowly, so a resting page does not keep up with each second."""
    ui, session = visit.ui, visit.session
    visit.send(m.Tick())
    if ui.speed > 1 and session.visible:
        visit.send(m.FastForward((ui.speed - 1) * tuning.SECOND_MS))
    recent = session.uptime_ms - ui.ticked_at_ms < _RESTING_VIEW_GAP_MS
    if session.resting and recent and ui.toast_until_ms <= ui.ticked_at_ms:
        return False
    ui.ticked_at_ms = session.uptime_ms
    return True


def _typed(visit: Visit, event: ShellEvent) -> None:
    ui = visit.ui
    if event.get("name") == "memory_search":
        ui.memory_search = event["value"]
        return
    draft, ui.tray = event["value"], ""
    visit.send(m.Typing(draft), form="message")
    if len(draft) > tuning.MAX_MESSAGE:
        try:
            checked_message(draft)
        except RefusedError as refusal:
            ui.errors["message"] = str(refusal)


def _network_changed(visit: Visit, event: ShellEvent) -> None:
    if event["online"] and visit.session.brains.download_problem:
        visit.send(m.RetryBrain())


def _copied(visit: Visit, event: ShellEvent) -> None:
    if visit.ui.copying_card:
        friends.copied(visit, ok=event["ok"])
    elif event["ok"]:
        visit.send(m.Dismiss("backup"))
        visit.toast("Copied. Paste it somewhere safe, or into another PyPet.")
    else:
        visit.toast("This browser would not copy it. Export a file instead.")


def _alerts_answered(visit: Visit, event: ShellEvent) -> None:
    permission = visit.ui.device.alerts_permission = event["permission"]
    visit.send(m.Switch("alerts", on=permission == "granted"))
    if permission == "denied":
        visit.toast(alerts_reach(visit.ui))


def _install_answered(visit: Visit, _event: ShellEvent) -> None:
    visit.ui.device.can_install = False
    visit.send(m.Dismiss("install"))


_HANDLERS: dict[str, Callable[[Visit, ShellEvent], None]] = {
    "do": actions.act,
    "input": _typed,
    "online": _network_changed,
    "copied": _copied,
    "share_failed": lambda visit, _: visit.toast(
        "This browser would not share it. Save or copy it instead."
    ),
    "link": lambda visit, event: friends.open_link(visit, event["url"]),
    "alerts_permission": _alerts_answered,
    "install_answer": _install_answered,
    "installed": _install_answered,
}
