"""The buttons and events that mean the same on both pets' pages."""

from collections.abc import Callable

from pypet.ui.commands import Ask, Focus
from pypet.ui.visit import Action, BaseVisit, ShellEvent


def withdraw_question(visit: BaseVisit) -> None:
    """Close an open question, and go back to the button that asked it."""
    if visit.ui.confirming:
        visit.commands.append(Focus(f"#ask-{visit.ui.confirming}"))
        visit.ui.confirming = ""


def _confirm(visit: BaseVisit, action: Action) -> None:
    visit.ui.confirming = action.arg
    visit.commands.append(Focus("#cancel"))


def _update(visit: BaseVisit, _action: Action) -> None:
    visit.commands.append(Ask("update"))


def _later(visit: BaseVisit, _action: Action) -> None:
    visit.ui.device.update_ready = False


HANDLERS: dict[str, Callable[[BaseVisit, Action], None]] = {
    "confirm": _confirm,
    "update": _update,
    "later": _later,
}


def device_changed(visit: BaseVisit, event: ShellEvent) -> bool:
    device = visit.ui.device
    match event["type"]:
        case "installable":
            device.can_install = True
        case "update_ready":
            device.update_ready = True
        case "offline_copy":
            device.offline_ready = event["ready"]
        case "storage":
            device.used_bytes, device.persisted = event["usage"], event["persisted"]
        case "input_method":
            device.touch = event["touch"]
        case _:
            return False
    return True
