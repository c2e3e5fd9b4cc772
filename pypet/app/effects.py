"""Everything the app can ask of a host."""

from typing import NamedTuple

from pypet.app.values import value
from pypet.brain.turns import Request


class Effect:
    """Something for the host to do."""


class SurveyBrains(Effect):
    """Answered by `BrainsSurveyed`."""


@value
class DownloadBrain(Effect):
    """Answered by `DownloadProgress`, then `Downloaded` or `DownloadFailed`."""

    id: str


@value
class PauseDownload(Effect):
    """Stop fetching a brain, and keep the parts that have arrived."""

    id: str


@value
class LoadBrain(Effect):
    """Start a fresh worker in place of any other. Answered by `BrainReady` or `BrainFailed`."""

    id: str


@value
class DeleteBrain(Effect):
    """Answered by `BrainsSurveyed`."""

    id: str


class StopBrain(Effect):
    """End the worker."""


@value
class Think(Effect):
    """Cancels any earlier request. Answered by `Words`, then `Replied` or `BrainFailed`."""

    request: Request


@value
class Store(Effect):
    """Write a key, or with `None` remove it. Answered by `Stored`."""

    key: str
    text: str | None


@value
class SaveFile(Effect):
    name: str
    text: str


@value
class Cue(Effect):
    """Something to animate and sound."""

    name: str
    arg: str = ""


@value
class Toast(Effect):
    text: str


@value
class Refusal(Effect):
    """The message changed nothing, for this cause."""

    cause: str


class Alert(NamedTuple):
    key: str
    at: int
    title: str


@value
class PlanAlerts(Effect):
    """Replace the plan, or with `None` delete it."""

    alerts: tuple[Alert, ...] | None
    quiet_hours: tuple[int, ...] = ()
    """The local hours in which none may be shown, however overdue."""
