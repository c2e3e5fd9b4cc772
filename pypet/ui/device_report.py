"""The report of "check this device". It names no owner, pet, place or address."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pypet.app.brain_choice import given_up
from pypet.app.session import Session
from pypet.ui.state import Device
from pypet.ui.widgets.parts import megabytes


class Timing(NamedTuple):
    """How long the brain took over a fixed message."""

    first_word_ms: int
    reply_ms: int
    characters: int


def report(
    found: Mapping[str, Any], timing: Timing | None, device: Device, session: Session
) -> str:
    """`found` holds the shell's facts and its "device_checked" event."""
    window = f"{found['width']}×{found['height']} at {round(found['pixel_ratio'], 2):g}×"
    cores = found["cores"] or "unknown"
    rows = {
        "release": found["release"],
        "browser": found["browser"],
        "window": f"{window}, text {found['text_px']:g} px",
        "installed": _yes(device.standalone),
        "start": _seconds(found["boot_ms"]),
        "memory": f"about {found['memory_gb']:g} GB" if found["memory_gb"] else "unknown",
        "threads": f"{found['threads']} (cores: {cores}, isolated: {_yes(found['isolated'])})",
        "brain": _brain(timing, session),
        "brain faults": _faults(found, session),
        "storage": _storage(found),
        "saving": f"failed ({session.storage.failure})" if session.storage.failure else "works",
        "offline copy": _yes(device.offline_ready),
        "motion sensor": _sensor(found["motion_hertz"], device),
        "tilt sensor": _sensor(found["tilt_hertz"], device),
        "alerts": device.alerts_permission,
    }
    return "\n".join(["PyPet device check", *(f"{name}: {value}" for name, value in rows.items())])


def _yes(truth: bool) -> str:
    return "yes" if truth else "no"


def _seconds(ms: float) -> str:
    return f"{ms / 1000:.2f} s"


def _brain(timing: Timing | None, session: Session) -> str:
    brain = session.brains.active
    if brain is None:
        return "none is running"
    if timing is None:
        return f"{brain.kind}, too busy or too slow to time"
    reply = f"{timing.characters} characters in {_seconds(timing.reply_ms)}"
    return f"{brain.kind}, first word in {_seconds(timing.first_word_ms)}, {reply}"


def _faults(found: Mapping[str, Any], session: Session) -> str:
    """A fault's own text may hold the site's address, so only its kind is given."""
    faults = [f"the {kind} brain failed here" for kind in sorted(session.brains.unusable)]
    if kind := given_up(session):
        faults.append(f"stepped down from the {kind} brain ({session.home.settings.brain_cause})")
    if found["brain_crashed"]:
        faults.append("the last visit died while one was at work")
    return ", ".join(faults) or "none"


def _storage(found: Mapping[str, Any]) -> str:
    known = found["usage"] is not None and found["quota"] is not None
    room = f"{megabytes(found['usage'])} of {megabytes(found['quota'])}" if known else "unknown"
    return f"{room}, persistent: {_yes(found['persisted'])}"


def _sensor(hertz: int, device: Device) -> str:
    if hertz:
        return f"{hertz} readings a second"
    return "silent, and switched off" if device.handheld and not device.motion_on else "silent"
