"""The page's side of one visit: its state, its line to the app, and what it wants done."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pypet.app.effects import Effect, Refusal, Toast
from pypet.app.messages import Message
from pypet.app.session import Session
from pypet.sim.state import Home
from pypet.ui.commands import Command
from pypet.ui.state import TOAST_MS, Ui


class Action(NamedTuple):
    """What came with a tap: a button's argument, a form's fields, or a file in base 64."""

    arg: str = ""
    fields: Mapping[str, str] = {}
    data: str | None = None
    size: int = 0


@dataclass
class Visit:
    ui: Ui
    session: Session
    deliver: Callable[[Message], list[Effect]]
    """The host's way to the app. It performs the effects, and returns them."""
    commands: list[Command] = field(default_factory=list)
    home: Home | None = None
    """The home last shown, to notice when another takes its place."""

    def send(self, message: Message, form: str = "") -> bool:
        """Whether the app took it. A refusal is shown beside `form`, or else as a toast."""
        self.ui.errors.pop(form, None)
        taken = True
        for effect in self.deliver(message):
            match effect:
                case Toast(text):
                    self.toast(text)
                case Refusal(cause):
                    taken = False
                    if form:
                        self.ui.errors[form] = cause
                    else:
                        self.toast(cause)
        return taken

    def toast(self, text: str) -> None:
        self.ui.toast, self.ui.toast_until_ms = text, self.session.uptime_ms + TOAST_MS
