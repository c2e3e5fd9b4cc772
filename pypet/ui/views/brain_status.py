"""Where the brain has got to: why the pet dozes, what is downloading, and what went wrong."""

from pypet.app import brain_choice as choice
from pypet.app.messages import BrainInfo
from pypet.app.session import Brains, Session
from pypet.content.brains import SMALLEST
from pypet.ui.widgets.parts import bar, button, megabytes, row
from pypet.ui.widgets.tree import Child, Node, el

_SETBACKS = {
    "crash": "The page closed while the {} brain was at work, perhaps out of memory.",
    "fault": "The {} brain failed on this device.",
    "slow": "The {} brain was too slow on this device.",
}


def brain_status(session: Session) -> Node | None:
    """None while there is nothing to say."""
    brains, pet = session.brains, session.home.living
    if not (pet or session.home.egg):
        return None
    lead = f"{pet.name} is dozing. " if pet and not brains.awake else ""
    if session.home.settings.brain == "none":
        return _no_brain(session, lead)
    lead += _news(session)
    if problem := " ".join(filter(None, (brains.problem, brains.download_problem))):
        if not (brains.downloading or _waiting(session)):
            return _status("trouble", lead + problem, button("retry", "retry"))
        lead += f"{problem} "
    if (brain := _waiting(session)) and not brains.downloading:
        return _mobile_data(session, lead, brain)
    if brains.awake:
        return _arriving(brains, lead) or _offer(session, lead) or _unsaved(brains)
    if brains.downloading and not brains.loading:
        words = f"{lead}Its brain is on the way." if pet else "The egg cracks as its brain arrives."
        return _status("waiting", words, _progress(brains))
    if brains.surveyed and not brains.loading:
        return _no_brain(session, lead)
    words = f"{lead}Its brain is waking up." if pet else "Something is stirring in there."
    return _status("waiting", words, dots())


def setback(session: Session) -> str:
    """Why this device has stepped down to a smaller brain, if it has."""
    kind = choice.given_up(session)
    return _SETBACKS[session.home.settings.brain_cause].format(kind) if kind else ""


def _news(session: Session) -> str:
    brains, settings, best = session.brains, session.home.settings, choice.wanted(session)
    if settings.brain_news and (words := setback(session)):
        return f"{words} "
    replacing = settings.brain_cause == "update" and best and best not in brains.stored
    stranded = brains.stored and not any(map(choice.readable, brains.stored))
    if (settings.brain_news and replacing) or stranded:
        return "The old brain was for another version of PyPet. "
    return ""


def _waiting(session: Session) -> BrainInfo | None:
    """The brain that would be on its way, but for the network."""
    brains, best = session.brains, choice.wanted(session)
    if best is None or best in brains.stored or choice.upgrade(session) or brains.download_problem:
        return None
    return best if choice.waits_for_wifi(session, best) else None


def _no_brain(session: Session, lead: str) -> Node:
    brains, kind = session.brains, choice.suited(session.brains)
    if choice.stored(brains, kind) and session.home.settings.brain != "none":
        return _status("waiting", lead, button(f"try the {kind} brain again", "get_brain", kind))
    if brains.metered and choice.offered(brains, SMALLEST):
        kind = SMALLEST
    get = button(f"download the brain{size_of(brains, kind)}", "allow_download", kind, look="main")
    return _status("waiting", f"{lead}There is no brain on this device.", get)


def size_of(brains: Brains, kind: str) -> str:
    """What is still to be downloaded, in brackets, if anything."""
    brain = choice.offered(brains, kind)
    return f" ({megabytes(brain.bytes)})" if brain and brain not in brains.stored else ""


def dots() -> Node:
    return el("span.dots", el("i"), el("i"), el("i"), aria_hidden=True)


def _arriving(brains: Brains, lead: str) -> Node | None:
    if brains.downloading is None:
        return None
    coming, words = brains.downloading.kind, "Fetching a newer brain."
    if (running := brains.active or brains.loading) and running.kind != coming:
        words = f"On the {running.kind} brain until the {coming} one arrives."
    return _status("quiet", lead + words, _progress(brains))


def _mobile_data(session: Session, lead: str, brain: BrainInfo) -> Node:
    brains = session.brains
    network = "you seem to be" if brains.metered else "you may be"
    words = f"{lead}The {brain.kind} brain is the better talker, but {network} on mobile data."
    held = (kind for kind in choice.usable(session) if choice.stored(brains, kind))
    kept = next(held, "")
    keep = button(f"keep the {kept} brain", "get_brain", kept) if kept else None
    return _status("question", words, row(_download(brains, brain), keep))


def _offer(session: Session, lead: str) -> Node | None:
    """What the owner has yet to hear: a step down, or a larger brain that came with an update."""
    brains, running = session.brains, session.brains.active or session.brains.loading
    if not (session.home.settings.brain_news and running):
        return None
    if kind := choice.given_up(session):
        again = button(f"try it again{size_of(brains, kind)}", "get_brain", kind)
        words = f"{lead}PyPet uses the {running.kind} brain here instead."
        return _status("question", words, row(button("OK", "dismiss", "brain"), again))
    if larger := choice.held_back(session):
        words = f"There is now a larger brain, the {larger.kind} one, which follows talk better."
        keep = button(f"keep the {running.kind} brain", "dismiss", "brain")
        return _status("question", words, row(_download(brains, larger), keep))
    return None


def _download(brains: Brains, brain: BrainInfo) -> Node:
    return button(f"download it{size_of(brains, brain.kind)}", "allow_download", brain.kind)


def _unsaved(brains: Brains) -> Node | None:
    if brains.active not in brains.unsaved:
        return None
    words = "This browser has no room to store the brain, so it will download again next visit."
    return _status("quiet", words, None)


def _progress(brains: Brains) -> Node | None:
    if brains.downloading is None:
        return None
    done, total = brains.downloaded_bytes, max(1, brains.downloading.bytes)
    return el(
        "div.progress",
        bar(done / total),
        el("span", f"{megabytes(done)} of {megabytes(total)}"),
        role="progressbar",
        aria_label=f"downloading the {brains.downloading.kind} brain",
        aria_valuenow=round(100 * done / total),
    )


def _status(tone: str, words: str, extra: Child) -> Node:
    return el(f"div.brain-status.{tone}", el("p", words, role="status"), extra, key="brain")
