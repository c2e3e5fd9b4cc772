"""The "tilt and shake" switch: asking the browser for its sensors, and remembering the choice."""

from typing import TYPE_CHECKING

from pypet.ui.input import sensors
from pypet.ui.visit import ShellEvent, Visit

if TYPE_CHECKING:
    from pypet.web.shell import Shell

KEY = "motion"
"""The choice belongs to the device, so it is not in the save."""

_REFUSED = "This browser does not let PyPet use motion. Its settings for this site may allow it."


class Motion:
    def __init__(self, shell: "Shell", visit: Visit) -> None:
        self._shell, self._visit = shell, visit
        self._ask_at_next_tap = self._switched = False

    def resume(self) -> None:
        """Android agrees unasked. iOS wants a tap, and shows nothing without one."""
        if self._visit.ui.device.handheld and self._shell.read(KEY) != "off":
            self._shell.watch_motion(sensors.SAMPLES_PER_SECOND)

    def switch(self, *, on: bool) -> None:
        self._switched = on
        self._shell.write(KEY, "on" if on else "off")
        self._shell.watch_motion(sensors.SAMPLES_PER_SECOND if on else 0)

    def hear(self, event: ShellEvent) -> bool:
        """Returns whether the view has changed."""
        if event["type"] == "do" and self._ask_at_next_tap:
            self._ask_at_next_tap = False
            self.resume()
        if event["type"] != "motion_permission":
            return False
        granted = self._visit.ui.device.motion_on = event["answer"] == "granted"
        self._ask_at_next_tap = event["answer"] == "needs_tap" and self._shell.read(KEY) == "on"
        if self._switched and not granted:
            self._visit.toast(_REFUSED)
        self._switched = False
        return True
