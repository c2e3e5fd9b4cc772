"""A visit lasts from opening the page to leaving it: what is shown, and what is to be done."""

from abc import ABC, abstractmethod
from base64 import b64decode
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pypet.app.effects import Effect, Refusal, Toast
from pypet.app.messages import Message
from pypet.app.session import Session
from pypet.content.tuning import MAX_SAVE_BYTES
from pypet.saves.text import TOO_LARGE
from pypet.sim.state import Home
from pypet.ui.commands import Command
from pypet.ui.state import TOAST_MS, Ui

ShellEvent = Mapping[str, Any]
"""What the page reports. It has a "type", and "now" in epoch milliseconds."""


class Action(NamedTuple):
    """What came with a tap: a button's argument, a form's fields, or a file in base 64."""

    arg: str = ""
    fields: Mapping[str, str] = {}
    data: str | None = None
    size: int = 0

    @classmethod
    def of(cls, event: ShellEvent) -> "Action":
        """From the shell's "do" event."""
        arg, fields = event.get("arg") or str(event.get("value") or ""), event.get("fields", {})
        return cls(arg, fields, event.get("data"), event.get("size", 0))

    @property
    def file(self) -> bytes:
        return b64decode(self.data or "")

    @property
    def file_fault(self) -> str:
        """Why the chosen file did not arrive, or "" if it did."""
        if self.data is not None:
            return ""
        return TOO_LARGE if self.size > MAX_SAVE_BYTES else "That file could not be read."


class BaseVisit(ABC):
    """What a visit to either pet has."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.commands: list[Command] = []

    @property
    @abstractmethod
    def clock_ms(self) -> int:
        """The clock by which a toast passes."""

    def toast(self, text: str) -> None:
        self.ui.toast, self.ui.toast_until_ms = text, self.clock_ms + TOAST_MS


class Visit(BaseVisit):
    """A visit to the private pet. `deliver` has the host perform the effects, and returns them."""

    def __init__(
        self, ui: Ui, session: Session, deliver: Callable[[Message], list[Effect]]
    ) -> None:
        super().__init__(ui)
        self.session, self.deliver = session, deliver
        self.home: Home | None = None
        """The home last shown, to notice when another takes its place."""

    @property
    def clock_ms(self) -> int:
        return self.session.uptime_ms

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
