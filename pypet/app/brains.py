"""Getting a brain, keeping it running, and replacing it when it fails.

One brain runs at a time. The smallest comes first, and a larger one takes over between turns once
it has arrived. One that was trained on another version of the prompt is never loaded.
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
from pypet.brain.prompt import PROMPT_VERSION
from pypet.content import tuning
from pypet.content.brains import BRAINS, SMALLEST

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
    """The newest stored brain of this kind that can be run."""
    held = [brain for brain in brains.stored if brain.kind == kind and _readable(brain)]
    return next((brain for brain in held if brain in brains.offered), held[-1] if held else None)


def works_offline(brains: Brains) -> bool:
    """Whether a brain that can be run will still be here on the next visit."""
    return any(_readable(brain) and brain not in brains.unsaved for brain in brains.stored)


def outdated(session: Session) -> BrainInfo | None:
    """A stored brain of another version of the prompt, while nothing as good has replaced it."""
    for kind in _kinds(session):
        if stored(session.brains, kind):
            return None
        if old := next((brain for brain in session.brains.stored if brain.kind == kind), None):
            return old
    return None


def wanted(session: Session) -> BrainInfo | None:
    """The best brain on offer that the owner is willing to use."""
    return next(filter(None, (offered(session.brains, kind) for kind in _kinds(session))), None)


def upgrade(session: Session) -> BrainInfo | None:
    """A successor to a large stored brain. It is large too, so it waits for the owner's word."""
    best, kinds = wanted(session), _kinds(session)
    held = any(brain.kind in kinds and brain.kind != SMALLEST for brain in session.brains.stored)
    new = best and best.kind != SMALLEST and best not in session.brains.stored
    return best if held and new else None


def waits_for_wifi(session: Session) -> bool:
    """The owner is on mobile data and has not chosen, and there is a small brain to go on with."""
    undecided = session.brains.metered and session.home.settings.brain == "ask"
    return undecided and offered(session.brains, SMALLEST) is not None


def _readable(brain: BrainInfo) -> bool:
    return brain.prompt_version == PROMPT_VERSION


def _chosen(session: Session) -> list[str]:
    """The kind that the owner chose and those smaller, best first."""
    choice, kinds = session.home.settings.brain, list(BRAINS)
    if choice == "none":
        return []
    return kinds[kinds.index(choice) :] if choice in kinds else kinds


def _kinds(session: Session) -> list[str]:
    """The kinds of brain that the owner is willing to use and that work here, best first."""
    if not (session.home.egg or session.home.living):
        return []
    return [kind for kind in _chosen(session) if kind not in session.brains.unusable]


def _to_load(session: Session) -> BrainInfo | None:
    usable = (stored(session.brains, kind) for kind in _kinds(session))
    return next((brain for brain in usable if brain), None)


def _to_download(session: Session) -> BrainInfo | None:
    brains, held, best = session.brains, _to_load(session), wanted(session)
    small = offered(brains, SMALLEST) if SMALLEST in _kinds(session) else None
    if small and small not in brains.stored and (held is None or held.kind == SMALLEST):
        return small
    if best is None or best.kind == SMALLEST or best in brains.stored:
        return None
    if upgrade(session):
        return best if brains.upgrading else None
    return None if _must_wait(session, best) else best


def _must_wait(session: Session, brain: BrainInfo) -> bool:
    """A large download stops for mobile data, or once the owner chooses a smaller brain."""
    unwanted = brain.kind not in _chosen(session)
    return brain.kind != SMALLEST and (unwanted or waits_for_wifi(session))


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
    brains.surveyed, brains.offered = True, tuple(filter(_readable, message.offered))
    brains.stored = tuple(dict.fromkeys((*message.stored, *brains.unsaved)))
    if not (brains.offered or any(map(_readable, brains.stored))):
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
    replaced = [old for old in brains.stored if old.kind == active.kind and old != active]
    if active in brains.offered and active not in brains.unsaved:
        session.effects += [DeleteBrain(old.id) for old in replaced]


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
    """Outdated brains that the owner has now passed over are of no more use, and are deleted."""
    if message.kind not in BRAINS:
        raise RefusedError(f"A brain is one of: {', '.join(BRAINS)}.")
    session.home.settings.brain = message.kind
    session.brains.upgrading = message.kind != SMALLEST
    session.effects += [
        DeleteBrain(old.id)
        for old in session.brains.stored
        if not _readable(old) and old.kind not in _chosen(session)
    ]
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
