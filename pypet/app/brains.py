"""Getting a brain, keeping it running, and replacing it when it fails.

One brain runs at a time. The pocket brain comes first because it is small, and the full one takes
over between turns once it has arrived.
"""

from pypet.app import messages as m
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

_DOWNLOAD_PROBLEMS = {
    "cut": "The download was cut short. What arrived is kept.",
    "corrupt": "Part of the download arrived damaged, and was thrown away.",
    "not_a_model": "The network sent a web page instead of the brain. Is there a Wi-Fi sign-in?",
    "http": "The site could not supply the brain's files.",
    "offline": "The site cannot be reached. What arrived is kept.",
}


def offered(brains: Brains, kind: str) -> BrainInfo | None:
    return next((brain for brain in brains.offered if brain.kind == kind), None)


def stored(brains: Brains, kind: str) -> BrainInfo | None:
    """The newest stored brain of this kind."""
    held = [brain for brain in brains.stored if brain.kind == kind]
    return next((brain for brain in held if brain in brains.offered), held[-1] if held else None)


def upgrade(brains: Brains) -> BrainInfo | None:
    """A newer full brain than the stored one. It is large, so it waits for the owner's word."""
    newest, held = offered(brains, "full"), stored(brains, "full")
    return newest if held and newest != held else None


def _kinds(session: Session) -> tuple[str, ...]:
    """The kinds of brain that the owner is willing to use and that work here, best first."""
    choice = session.home.settings.brain
    if choice == "none" or not (session.home.egg or session.home.living):
        return ()
    chosen = ("pocket",) if choice == "pocket" else ("full", "pocket")
    return tuple(kind for kind in chosen if kind not in session.brains.unusable)


def _to_load(session: Session) -> BrainInfo | None:
    usable = (stored(session.brains, kind) for kind in _kinds(session))
    return next((brain for brain in usable if brain), None)


def _to_download(session: Session) -> BrainInfo | None:
    brains, kinds = session.brains, _kinds(session)
    pocket, full = offered(brains, "pocket"), offered(brains, "full")
    on_full = "full" in kinds and stored(brains, "full")
    if "pocket" in kinds and pocket and pocket not in brains.stored and not on_full:
        return pocket
    if "full" not in kinds or full is None or full in brains.stored:
        return None
    if stored(brains, "full"):
        return full if brains.upgrading else None
    return None if _full_must_wait(session) else full


def _full_must_wait(session: Session) -> bool:
    """The owner chose the pocket brain, or is on mobile data and has not chosen."""
    brains, choice = session.brains, session.home.settings.brain
    must_ask = brains.metered and choice == "ask" and offered(brains, "pocket") is not None
    return must_ask or choice == "pocket"


def manage(session: Session) -> None:
    """Start whatever download or load is due, and time out a hung worker."""
    brains, turn = session.brains, session.turns.running
    if brains.loading and session.uptime_ms > brains.load_deadline_ms:
        failed(session, m.BrainFailed("it took too long to start"))
    elif turn and session.uptime_ms > turn.deadline_ms:
        failed(session, m.BrainFailed("it stopped answering"))
    if brains.downloading and brains.downloading.kind == "full" and _full_must_wait(session):
        session.effects.append(PauseDownload(brains.downloading.id))
        brains.downloading = None
    if not brains.surveyed:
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


def _doze(session: Session) -> None:
    """With no brain left, an open offer is withdrawn rather than counted as refused."""
    session.brains.awake = False
    if session.let_pass() and session.home.living:
        session.tell("brain_stopped")


def connected(session: Session, message: m.Connection) -> None:
    session.brains.metered = message.metered


def surveyed(session: Session, message: m.BrainsSurveyed) -> None:
    brains = session.brains
    brains.surveyed, brains.offered = True, message.offered
    brains.stored = tuple(dict.fromkeys((*message.stored, *brains.unsaved)))
    if not (brains.offered or brains.stored):
        brains.download_problem = _DOWNLOAD_PROBLEMS["offline"]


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
    session.attention.read_ahead = ""
    outdated = [old for old in brains.stored if old.kind == active.kind and old != active]
    if active in brains.offered and active not in brains.unsaved:
        session.effects += [DeleteBrain(old.id) for old in outdated]


def failed(session: Session, message: m.BrainFailed) -> None:
    """A worker that failed once never recovers, so it is replaced, up to a point."""
    brains = session.brains
    broken = brains.loading or brains.active
    if broken is None:
        return
    _stop(session)
    brains.faults[broken.kind] += 1
    if brains.faults[broken.kind] >= tuning.MAX_BRAIN_FAULTS:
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
    brains = session.brains
    brains.download_problem = brains.problem = ""
    brains.unusable.clear()
    brains.faults.clear()
    brains.surveyed = False
    session.effects.append(SurveyBrains())


def get(session: Session, message: m.GetBrain) -> None:
    if message.kind not in ("full", "pocket"):
        raise RefusedError('A brain is "full" or "pocket".')
    session.home.settings.brain = message.kind
    session.brains.upgrading = message.kind == "full"
    retry(session, m.RetryBrain())


def delete_all(session: Session, _message: m.DeleteBrains) -> None:
    """Offered brains are named too, which stops a download and clears what it had fetched."""
    brains = session.brains
    session.home.settings.brain = "none"
    _stop(session)
    every = dict.fromkeys((*brains.stored, *brains.offered))
    session.effects += [DeleteBrain(brain.id) for brain in every]
    brains.stored = brains.unsaved = ()
    brains.downloading, brains.download_problem = None, ""
