"""Getting a brain, keeping it running, and replacing it when it fails.

One brain runs at a time. The smallest comes first, and a larger one takes over between turns once
it has arrived. One that was trained on another version of the prompt is never loaded.
"""

import re

from pypet.app import brain_choice as choice
from pypet.app import messages as m
from pypet.app.brain_choice import offered, readable, stored
from pypet.app.effects import (
    DeleteBrain,
    DownloadBrain,
    LoadBrain,
    PauseDownload,
    StopBrain,
    SurveyBrains,
)
from pypet.app.limits import RefusedError
from pypet.app.messages import BrainInfo
from pypet.app.session import Brains, Session
from pypet.content import tuning
from pypet.content.brains import BRAINS, SMALLEST

_DOWNLOAD_PROBLEMS = {
    "cut": "The download was cut short. What arrived is kept.",
    "corrupt": "Part of the download arrived damaged, and was thrown away.",
    "not_a_model": "The network sent a web page instead of the brain. Is there a Wi-Fi sign-in?",
    "http": "The site could not supply the brain's files.",
    "offline": "The site cannot be reached. What arrived is kept.",
}
_OUT_OF_MEMORY = re.compile("memory|alloc", re.IGNORECASE)


def works_offline(brains: Brains) -> bool:
    """Whether a brain that can be run will still be here on the next visit."""
    return any(readable(brain) and brain not in brains.unsaved for brain in brains.stored)


def _kinds(session: Session) -> list[str]:
    """The kinds of brain that may be fetched and run now, best first."""
    home = session.home
    needed = home.settings.brain != "none" and (home.egg or home.living)
    return choice.usable(session) if needed else []


def _to_load(session: Session) -> BrainInfo | None:
    usable = (stored(session.brains, kind) for kind in _kinds(session))
    return next((brain for brain in usable if brain), None)


def _to_download(session: Session) -> BrainInfo | None:
    brains, held, kinds = session.brains, _to_load(session), _kinds(session)
    small = offered(brains, SMALLEST) if SMALLEST in kinds else None
    if small and small not in brains.stored and (held is None or held.kind == SMALLEST):
        return small
    best = choice.wanted(session) if kinds else None
    if best is None or best.kind == SMALLEST or best in brains.stored:
        return None
    if choice.upgrade(session) and brains.agreed != best.kind:
        return None
    return None if _must_wait(session, best) else best


def _must_wait(session: Session, brain: BrainInfo) -> bool:
    """A large download stops for mobile data, or once another brain is wanted."""
    unwanted = brain != choice.wanted(session)
    return brain.kind != SMALLEST and (unwanted or choice.waits_for_wifi(session, brain))


def manage(session: Session) -> None:
    """Start whatever download or load is due, and time out a hung worker."""
    brains, turn = session.brains, session.turns.running
    if brains.loading and session.uptime_ms > brains.load_deadline_ms:
        failed(session, m.BrainFailed("it took too long to start"))
    elif turn and session.uptime_ms > turn.deadline_ms:
        failed(session, m.BrainFailed("it stopped answering"))
    if brains.downloading and _must_wait(session, brains.downloading):
        session.effects.append(PauseDownload(brains.downloading.id))
        brains.downloading = None
    if not brains.surveyed or _free_outdated(session):
        return
    if not (brains.downloading or brains.download_problem) and (due := _to_download(session)):
        brains.downloading, brains.downloaded_bytes = due, 0
        session.effects.append(DownloadBrain(due.id))
    best = _to_load(session)
    if best and best != brains.active and not brains.loading and not session.turns.running:
        brains.active, brains.loading = None, best
        brains.load_deadline_ms = session.uptime_ms + tuning.LOAD_DEADLINE_MS
        session.effects.append(LoadBrain(best.id))
    elif not (best or brains.active or brains.loading) and brains.awake:
        _doze(session)


def _free_outdated(session: Session) -> bool:
    """Delete one brain that cannot be run, before any download can lean on a part of it."""
    brains = session.brains
    stale = (it for it in brains.stored if not readable(it) and it.id not in brains.freed)
    old = min(stale, key=lambda brain: brain.bytes, default=None)
    if old is None or not brains.offered or session.storage.bad:
        return False
    choice.hold_to_size(session)
    brains.freed.add(old.id)
    brains.surveyed = False
    session.effects.append(DeleteBrain(old.id))
    return True


def _doze(session: Session) -> None:
    """With no brain left, an open offer is withdrawn rather than counted as refused."""
    session.brains.awake = False
    if session.let_pass() and session.home.living:
        session.tell("brain_stopped")


def connected(session: Session, message: m.Connection) -> None:
    session.brains.metered = message.metered


def surveyed(session: Session, message: m.BrainsSurveyed) -> None:
    brains = session.brains
    brains.surveyed, brains.offered = True, tuple(filter(readable, message.offered))
    brains.stored = tuple(dict.fromkeys((*message.stored, *brains.unsaved)))
    brains.quota = message.quota
    if not (brains.offered or any(map(readable, brains.stored))):
        brains.download_problem = _DOWNLOAD_PROBLEMS["offline"]
    crashed, brains.crashed = brains.crashed, ""
    for brain in brains.stored:
        if brain.id == crashed and readable(brain):
            choice.step_down(session, brain.kind, "crash")


def progressed(session: Session, message: m.DownloadProgress) -> None:
    if session.brains.downloading and session.brains.downloading.id == message.id:
        session.brains.downloaded_bytes = message.done


def downloaded(session: Session, message: m.Downloaded) -> None:
    brains = session.brains
    if brains.downloading and brains.downloading.id == message.id:
        brains.stored = tuple(dict.fromkeys((*brains.stored, brains.downloading)))
        brains.downloading = None


def download_failed(session: Session, message: m.DownloadFailed) -> None:
    brains = session.brains
    if brains.downloading is None or brains.downloading.id != message.id:
        return
    if message.cause == "quota":
        brains.unsaved += (brains.downloading,)
        downloaded(session, m.Downloaded(message.id))
    else:
        brains.downloading = None
        brains.download_problem = _DOWNLOAD_PROBLEMS.get(message.cause, _DOWNLOAD_PROBLEMS["http"])


def ready(session: Session, message: m.BrainReady) -> None:
    brains = session.brains
    if brains.loading is None or brains.loading.id != message.id:
        return
    active = brains.active = brains.loading
    brains.loading, brains.awake = None, True
    brains.reply_ms.clear()
    session.attention.read_ahead = ""
    replaced = [old for old in brains.stored if old.kind == active.kind and old != active]
    if active in brains.offered and active not in brains.unsaved:
        session.effects += [DeleteBrain(old.id) for old in replaced if readable(old)]


def failed(session: Session, message: m.BrainFailed) -> None:
    """A worker that failed once never recovers, so it is replaced, up to a point."""
    brains = session.brains
    broken = brains.loading or brains.active
    if broken is None:
        return
    _stop(session)
    brains.faults[broken.kind] += 1
    if broken.kind != SMALLEST and _OUT_OF_MEMORY.search(message.detail):
        brains.unusable.add(broken.kind)
        brains.problem = f"The {broken.kind} brain ran out of memory on this device."
    elif brains.faults[broken.kind] >= tuning.MAX_BRAIN_FAULTS:
        brains.unusable.add(broken.kind)
        brains.problem = f"The {broken.kind} brain keeps failing: {message.detail}."
    # A damaged part is dropped from the cache as it is found, so look again at what is there.
    brains.surveyed = False
    session.effects.append(SurveyBrains())


def _stop(session: Session) -> None:
    session.brains.active = session.brains.loading = None
    session.turns.running = None
    session.effects.append(StopBrain())


def retry(session: Session, _message: m.RetryBrain) -> None:
    _forgive(session.brains)
    _look_again(session)


def _forgive(brains: Brains) -> None:
    brains.problem = ""
    brains.unusable.clear()
    brains.faults.clear()


def _look_again(session: Session) -> None:
    session.brains.download_problem, session.brains.surveyed = "", False
    session.effects.append(SurveyBrains())


def get(session: Session, message: m.GetBrain) -> None:
    kind = choice.suited(session.brains) if message.kind == "ask" else _checked(message.kind)
    choice.limit(session, message.kind, "")
    _agree(session, kind)
    _forgive(session.brains)


def allow(session: Session, message: m.AllowDownload) -> None:
    kind = _checked(message.kind)
    had_none = session.home.settings.brain == "none"
    if had_none and kind == choice.suited(session.brains):
        choice.limit(session, "ask", "")
    elif had_none or kind not in choice.allowed(session):
        choice.limit(session, kind, "agreed")
    _agree(session, kind)


def _checked(kind: str) -> str:
    if kind not in BRAINS:
        raise RefusedError(f"A brain is one of: {', '.join(BRAINS)}.")
    return kind


def _agree(session: Session, kind: str) -> None:
    session.brains.agreed = kind
    session.brains.reply_ms.clear()
    _look_again(session)


def delete_all(session: Session, _message: m.DeleteBrains) -> None:
    """Offered brains are named too, which stops a download and clears what it had fetched."""
    brains = session.brains
    choice.limit(session, "none", "")
    _stop(session)
    every = dict.fromkeys((*brains.stored, *brains.offered))
    session.effects += [DeleteBrain(brain.id) for brain in every]
    brains.stored = brains.unsaved = ()
    brains.downloading, brains.download_problem, brains.agreed = None, "", ""
