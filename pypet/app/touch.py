"""Gestures and the battery: the body reacts at once, and the brain now and then has a word."""

from pypet.app import bedtime
from pypet.app.limits import RefusedError
from pypet.app.messages import Battery, Gesture
from pypet.app.session import LONG_AGO_MS, Session
from pypet.content import tuning
from pypet.content.events import GESTURE_CUES
from pypet.sim import care

_LOW_BATTERY = 0.15
_TOO_SOFT_TO_WAKE = ("hovered", "called")


def gesture(session: Session, message: Gesture) -> None:
    pet, name = session.attentive_pet(), message.name
    if name not in GESTURE_CUES:
        raise RefusedError(f"{name!r} is not a gesture. Choose from: {', '.join(GESTURE_CUES)}.")
    if name not in _TOO_SOFT_TO_WAKE:
        bedtime.disturb(session, pet, "touch")
    if name == "stroked":
        care.pat(session.home, pet)
        session.storage.dirty = True
    if GESTURE_CUES[name]:
        session.cue(GESTURE_CUES[name], str(message.x))
    if not pet.asleep:
        _comment(session, name)


def _comment(session: Session, name: str) -> None:
    if _may_comment(session, name):
        session.attention.gestured_at_ms[name] = session.uptime_ms
        session.tell(name)


def _may_comment(session: Session, name: str) -> bool:
    last = session.attention.gestured_at_ms
    return (
        not session.reply_is_due
        and session.uptime_ms - max(last.values(), default=LONG_AGO_MS) >= tuning.GESTURE_GAP_MS
        and session.uptime_ms - last.get(name, LONG_AGO_MS) >= tuning.SAME_GESTURE_GAP_MS
    )


def notice_battery(session: Session, message: Battery) -> None:
    before, session.battery = session.battery, message
    pet = session.home.living
    if before is None or pet is None or pet.asleep or pet.outing or not session.visible:
        return
    if not session.brains.awake:
        return
    if message.charging and not before.charging:
        session.cue("charge")
        _comment(session, "charging")
    elif not message.charging and message.level <= _LOW_BATTERY < before.level:
        _comment(session, "battery_low")
