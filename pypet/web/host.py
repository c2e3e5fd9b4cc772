"""The app's host in the browser: the real clock, localStorage and the brain's worker."""

import os
import time
import traceback
from collections import deque
from collections.abc import Callable

from pypet.app import effects as e
from pypet.app import messages as m
from pypet.app.door import App
from pypet.web.shell import Shell


def local_zone(at: int) -> int:
    return time.localtime(at // 1000).tm_gmtoff // 60


class Host:
    def __init__(self, shell: Shell, on_cue: Callable[[e.Cue], None]) -> None:
        self._shell, self._on_cue = shell, on_cue
        self.app = App(local_zone, int.from_bytes(os.urandom(4)))
        self.now = time.time_ns() // 1_000_000
        """The time of the event being handled."""

    def deliver(self, message: m.Message) -> list[e.Effect]:
        """Hand over a message and whatever answers its effects at once. Returns the effects."""
        inbox, effects = deque([message]), []
        while inbox:
            for effect in self.app.handle(inbox.popleft(), self.now):
                effects.append(effect)
                try:
                    inbox.extend(self._perform(effect))
                except Exception:  # noqa: BLE001 - a failed cue must not cost the save behind it
                    traceback.print_exc()
        return effects

    def _perform(self, effect: e.Effect) -> list[m.Message]:
        shell = self._shell
        match effect:
            case e.Cue():
                self._on_cue(effect)
            case e.Store(key, text):
                fault = shell.remove(key) if text is None else shell.write(key, text)
                return [m.Stored(key, fault or "")]
            case e.SaveFile(name, text):
                shell.download(name, text)
            case e.PlanAlerts(None):
                shell.plan_alerts(None)
            case e.PlanAlerts(tuple(alerts), quiet):
                shell.plan_alerts(
                    [
                        {"key": key, "at": at, "title": title, "body": "", "quiet": quiet}
                        for key, at, title in alerts
                    ]
                )
            case _:
                if command := _brain_command(effect):
                    shell.brain(command)
        return []


def _brain_command(effect: e.Effect) -> dict[str, object] | None:
    match effect:
        case e.Think(request):
            return {"type": "think", "request": request}
        case e.SurveyBrains():
            return {"type": "survey"}
        case e.DownloadBrain(brain_id):
            return {"type": "download", "id": brain_id}
        case e.PauseDownload(brain_id):
            return {"type": "pause", "id": brain_id}
        case e.LoadBrain(brain_id):
            return {"type": "load", "id": brain_id}
        case e.DeleteBrain(brain_id):
            return {"type": "delete", "id": brain_id}
        case e.StopBrain():
            return {"type": "stop"}
    return None
