"""Where the brain has got to: why the pet dozes, what is downloading, and what went wrong."""

from pypet.app import brains as rules
from pypet.app.session import Brains, Session
from pypet.content.brains import BEST, SMALLEST
from pypet.ui.widgets.parts import bar, button, megabytes, row
from pypet.ui.widgets.tree import Child, Node, el


def brain_status(session: Session) -> Node | None:
    """None while there is nothing to say."""
    brains, pet = session.brains, session.home.living
    lead = f"{pet.name} is dozing. " if pet and not brains.awake else ""
    if old := rules.outdated(session):
        lead += f"The {old.kind} brain on this device is for another version of PyPet. "
    if problem := brains.download_problem or brains.problem:
        return _status("trouble", lead + problem, button("retry", "retry"))
    if old and not brains.downloading and (new := rules.upgrade(session)):
        return _question(brains, f"{lead}It cannot be used, but there is a new one.", new.kind)
    if brains.awake:
        return _upgrade(session) or _unsaved(brains)
    if session.home.settings.brain == "none":
        kind = SMALLEST if brains.metered else BEST
        get = button(f"download the brain{size_of(brains, kind)}", "get_brain", kind, look="main")
        return _status("waiting", f"{lead}There is no brain on this device.", get)
    if brains.downloading and not brains.loading:
        words = f"{lead}Its brain is on the way." if pet else "The egg cracks as its brain arrives."
        return _status("waiting", words, _progress(brains))
    words = f"{lead}Its brain is waking up." if pet else "Something is stirring in there."
    return _status("waiting", words, dots())


def size_of(brains: Brains, kind: str) -> str:
    """What is still to be downloaded, in brackets, if anything."""
    brain = rules.offered(brains, kind)
    return f" ({megabytes(brain.bytes)})" if brain and brain not in brains.stored else ""


def dots() -> Node:
    return el("span.dots", el("i"), el("i"), el("i"), aria_hidden=True)


def _upgrade(session: Session) -> Node | None:
    brains = session.brains
    if brains.downloading:
        coming, words = brains.downloading.kind, "Fetching a newer brain."
        if brains.active and brains.active.kind != coming:
            words = f"On the {brains.active.kind} brain until the {coming} one arrives."
        return _status("quiet", words, _progress(brains))
    best = rules.wanted(session)
    if best and rules.waits_for_wifi(session) and not rules.stored(brains, best.kind):
        words = f"The {best.kind} brain is the better talker, but you seem to be on mobile data."
        return _question(brains, words, best.kind)
    return None


def _question(brains: Brains, words: str, kind: str) -> Node:
    get = button(f"download it{size_of(brains, kind)}", "get_brain", kind)
    keep = button(f"keep the {SMALLEST} brain", "get_brain", SMALLEST)
    can_keep = rules.stored(brains, SMALLEST) or rules.offered(brains, SMALLEST)
    return _status("question", words, row(get, keep if can_keep else None))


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
