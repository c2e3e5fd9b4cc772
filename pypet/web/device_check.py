"""Runs "check this device": the browser's measurements, and then one timed reply."""

from dataclasses import asdict
from typing import TYPE_CHECKING

from pypet.brain import prompt
from pypet.brain.turns import cold_request
from pypet.ui.visit import ShellEvent, Visit

if TYPE_CHECKING:
    from pypet.ui.device_report import Timing
    from pypet.web.shell import Shell

GIVE_UP_MS = 45_000
_MESSAGE = "I went for a long walk in the rain today, and then I made some soup. How was your day?"
_MAX_TOKENS = 24


class DeviceCheck:
    """The pet's own turns come first. One that cuts in is waited out, and the timing restarts."""

    def __init__(self, shell: "Shell", visit: Visit) -> None:
        self._shell, self._visit, self._device = shell, visit, visit.ui.device
        self._found: ShellEvent | None = None
        self._request_id = 0
        """Below zero, so that the app takes no reply for its own."""
        self._asked_at: int | None = None
        self._first_word_at: int | None = None
        self._copying = False

    def start(self) -> None:
        self._shell.check_device()

    def copy(self) -> None:
        self._copying = True
        self._shell.copy(self._device.report)

    def hear(self, event: ShellEvent) -> bool:
        """Returns whether the event was the check's own."""
        kind, now = event["type"], event["now"]
        if kind == "copied" and self._copying:
            self._copying = False
            self._visit.toast("Copied." if event["ok"] else "This browser would not copy it.")
            return True
        if kind == "device_checked":
            self._found = {**asdict(self._shell.facts()), **event}
        elif self._found is None:
            return False
        elif kind in ("words", "reply") and event["id"] == self._request_id:
            self._answered(event)
            return True
        elif kind in ("words", "reply", "brain_ready"):
            self._asked_at = None
        if kind in ("device_checked", "tick"):
            self._go_on(now, waited_ms=now - self._found["now"])
        return bool(kind == "device_checked")

    def _go_on(self, now: int, waited_ms: int) -> None:
        session = self._visit.session
        if session.brains.active is None or waited_ms >= GIVE_UP_MS:
            self._finish(None)
        elif self._asked_at is None and not session.turns.running:
            self._ask(now)

    def _ask(self, now: int) -> None:
        self._request_id -= 1
        self._asked_at, self._first_word_at = now, None
        # The number keeps the brain from finding the prompt already read.
        line = prompt.owner_line(f"{-self._request_id}. {_MESSAGE}")
        request = cold_request(self._request_id, prompt.chat_prompt("adult", [line]), _MAX_TOKENS)
        self._shell.brain({"type": "think", "request": request})

    def _answered(self, event: ShellEvent) -> None:
        now, asked_at = event["now"], self._asked_at
        self._first_word_at = first_word_at = self._first_word_at or now
        if event["type"] == "reply" and asked_at is not None:
            from pypet.ui.device_report import Timing  # Not needed to boot.

            self._finish(Timing(first_word_at - asked_at, now - asked_at, len(event["text"])))

    def _finish(self, timing: "Timing | None") -> None:
        from pypet.ui.device_report import report

        assert self._found is not None
        self._device.report = report(self._found, timing, self._device, self._visit.session)
        self._device.checking, self._found, self._asked_at = False, None, None
