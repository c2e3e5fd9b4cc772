"""Everything the app can ask of a host."""

from dataclasses import dataclass
from typing import NamedTuple

from pypet.brain.turns import Request


class Effect:
    """Something for the host to do."""


class SurveyBrains(Effect):
    """Answered by `BrainsSurveyed`."""


@dataclass(frozen=True)
class DownloadBrain(Effect):
    """Answered by `DownloadProgress`, then `Downloaded` or `DownloadFailed`."""

    id: str


@dataclass(frozen=True)
class PauseDownload(Effect):
    """Stop fetching a brain, and keep the parts that have arrived."""

    id: str


@dataclass(frozen=True)
class LoadBrain(Effect):
    """Start a fresh worker in place of any other. Answered by `BrainReady` or `BrainFailed`."""

    id: str


@dataclass(frozen=True)
class DeleteBrain(Effect):
    """Answered by `BrainsSurveyed`."""

    id: str


class StopBrain(Effect):
    """End the worker."""


@dataclass(frozen=True)
class Think(Effect):
    """Cancels any earlier request. Answered by `Words`, then `Replied` or `BrainFailed`."""

    request: Request


@dataclass(frozen=True)
class Store(Effect):
    """Write a key, or with `None` remove it. Answered by `Stored`."""

    key: str
    text: str | None


@dataclass(frozen=True)
class SaveFile(Effect):
    name: str
    text: str


@dataclass(frozen=True)
class Cue(Effect):
    """Something to animate and sound."""

    name: str
    arg: str = ""


@dataclass(frozen=True)
class Toast(Effect):
    text: str


@dataclass(frozen=True)
class Refusal(Effect):
    """The message changed nothing, for this cause."""

    cause: str


class Alert(NamedTuple):
    key: str
    at: int
    title: str


@dataclass(frozen=True)
class PlanAlerts(Effect):
    """Replace the plan, or with `None` delete it."""

    alerts: tuple[Alert, ...] | None
    quiet_hours: tuple[int, ...] = ()
    """The local hours in which none may be shown, however overdue."""
