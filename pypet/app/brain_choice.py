"""Which brain this device should have: what suits it, what the owner chose, and stepping down."""

from pypet.app.messages import BrainInfo, Hardware
from pypet.app.session import Brains, Session
from pypet.brain.prompt import PROMPT_VERSION
from pypet.content import tuning
from pypet.content.brains import BRAINS, SMALLEST, Needs

SETBACKS = ("crash", "fault", "slow")
"""The causes of a step down, as `Settings.brain_cause` keeps them."""


def readable(brain: BrainInfo) -> bool:
    return brain.prompt_version == PROMPT_VERSION


def offered(brains: Brains, kind: str) -> BrainInfo | None:
    return next((brain for brain in brains.offered if brain.kind == kind), None)


def stored(brains: Brains, kind: str) -> BrainInfo | None:
    """The newest stored brain of this kind that can be run."""
    held = [brain for brain in brains.stored if brain.kind == kind and readable(brain)]
    return next((brain for brain in held if brain in brains.offered), held[-1] if held else None)


def down_from(kind: str) -> list[str]:
    """This kind and those smaller, best first."""
    kinds = list(BRAINS)
    return kinds[kinds.index(kind) :]


def suited(brains: Brains) -> str:
    """The best kind to be had that this device can bear, or else the smallest to be had."""
    found = [brain for kind in BRAINS if (brain := stored(brains, kind) or offered(brains, kind))]
    for brain in found:
        if _meets(brains.hardware, BRAINS[brain.kind].needs) and _has_room(brains, brain):
            return brain.kind
    return found[-1].kind if found else SMALLEST


def _meets(device: Hardware, needs: Needs) -> bool:
    """Only Chromium tells its memory. Elsewhere a computer is taken to have enough."""
    if device.memory_gb is not None and device.memory_gb < needs.memory_gb:
        return False
    if device.cores is not None and device.cores < needs.cores:
        return False
    return needs.any_phone or not (device.ios or device.handheld) or _is_large_handheld(device)


def _is_large_handheld(device: Hardware) -> bool:
    """Never an iPhone or iPad, which gives the brain one thread and ends a large tab unwarned."""
    return (
        not device.ios
        and device.memory_gb is not None
        and (device.cores or 0) >= tuning.LARGE_HANDHELD_CORES
        and device.screen_px >= tuning.LARGE_HANDHELD_PX
    )


def _has_room(brains: Brains, brain: BrainInfo) -> bool:
    """By the quota and not by what is free, so that a half-done download changes nothing."""
    needed = tuning.BRAIN_ROOM_SHARE * brain.bytes
    return brain in brains.stored or brains.quota is None or brains.quota >= needed


def allowed(session: Session) -> list[str]:
    """The kinds up to the one in the settings, or else the one that suits. Best first."""
    choice = session.home.settings.brain
    return down_from(choice if choice in BRAINS else suited(session.brains))


def usable(session: Session) -> list[str]:
    return [kind for kind in allowed(session) if kind not in session.brains.unusable]


def wanted(session: Session) -> BrainInfo | None:
    """The best brain on offer for this device and this owner."""
    return next(filter(None, (offered(session.brains, kind) for kind in usable(session))), None)


def upgrade(session: Session) -> BrainInfo | None:
    """A successor to a large brain that works. It is large too, so it waits for a yes."""
    brains, best = session.brains, wanted(session)
    if best is None or best.kind == SMALLEST or best in brains.stored:
        return None
    kinds = [best.kind] if session.home.settings.brain in BRAINS else usable(session)
    return best if any(stored(brains, kind) for kind in kinds if kind != SMALLEST) else None


def held_back(session: Session) -> BrainInfo | None:
    """A larger brain that suits this device, and that an update left for the owner to ask for."""
    settings, kind = session.home.settings, suited(session.brains)
    if settings.brain_cause == "update" and kind not in allowed(session):
        return offered(session.brains, kind)
    return None


def waits_for_wifi(session: Session, brain: BrainInfo) -> bool:
    """A phone that hides its network is asked about any download that it was not told of."""
    brains = session.brains
    if brain.kind in (SMALLEST, brains.agreed):
        return False
    cause = session.home.settings.brain_cause
    unannounced = cause in (*SETBACKS, "update") or bool(brains.unusable)
    unsure = brains.hardware.handheld and not brains.hardware.tells_network
    return brains.metered or (unannounced and unsure)


def limit(session: Session, kind: str, cause: str) -> None:
    """Remember the largest kind to use. The cause is empty if the owner chose it."""
    settings = session.home.settings
    settings.brain, settings.brain_cause = kind, cause
    settings.brain_news = cause in (*SETBACKS, "update")
    session.storage.dirty = True


def step_down(session: Session, kind: str, cause: str) -> None:
    if kind != SMALLEST and kind in allowed(session) and session.home.settings.brain != "none":
        limit(session, down_from(kind)[1], cause)


def given_up(session: Session) -> str:
    """The kind that this device last stepped down from, or "" if it has not."""
    settings, kinds = session.home.settings, list(BRAINS)
    if settings.brain_cause in SETBACKS and settings.brain in kinds[1:]:
        return kinds[kinds.index(settings.brain) - 1]
    return ""


def hold_to_size(session: Session) -> None:
    """An update replaces a large brain unasked only with one of about its size."""
    brains, settings, best = session.brains, session.home.settings, wanted(session)
    old = [it.bytes for it in brains.stored if not readable(it) and it.kind != SMALLEST]
    if not old or best is None or settings.brain == "none":
        return
    most = tuning.SAME_SIZE_SHARE * max(old)
    if best.bytes > most and best not in brains.stored and best.kind != SMALLEST:
        on_offer = filter(None, (offered(brains, kind) for kind in usable(session)))
        limit(session, next((it.kind for it in on_offer if it.bytes <= most), SMALLEST), "update")


def answered(session: Session, took_ms: int | None) -> None:
    """The running brain has replied. `took_ms` is None if nobody was waiting for it."""
    brains, settings = session.brains, session.home.settings
    if brains.active is None:
        return
    kind = brains.active.kind
    brains.faults[kind] = 0
    # Only now is it known that their size was the trouble, and not something that ails them all.
    for broken in [it for it in allowed(session) if it in brains.unusable]:
        if kind in down_from(broken):
            step_down(session, broken, "fault")
            brains.problem = ""
    if took_ms is None or kind == SMALLEST:
        return
    brains.reply_ms.append(took_ms)
    slow = sum(ms > BRAINS[kind].needs.reply_ms for ms in brains.reply_ms)
    insisted = settings.brain == kind and not settings.brain_cause
    has_smaller = any(stored(brains, it) for it in down_from(kind)[1:])
    if slow >= tuning.SLOW_REPLIES and has_smaller and not insisted:
        step_down(session, kind, "slow")
