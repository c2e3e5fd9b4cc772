"""Before there is a pet: the first screen, and the egg with its hatch form."""

from pypet.app import brain_choice as choice
from pypet.app.session import Session
from pypet.content import tuning
from pypet.content.brains import SMALLEST
from pypet.content.creature import COLOURS
from pypet.content.palette import COATS
from pypet.sim import friends
from pypet.sim.state import Home
from pypet.ui.state import Ui
from pypet.ui.views.backups import importer, pets_set_aside
from pypet.ui.views.brain_status import brain_status
from pypet.ui.views.guests import card_form, introduction, take_elsewhere, takes_after
from pypet.ui.views.suggestions import IOS_INSTALL
from pypet.ui.widgets.parts import button, error, megabytes, note, submit, text_field
from pypet.ui.widgets.pictures import icon, portrait
from pypet.ui.widgets.tree import Node, el

RUNTIME_BYTES = 15_000_000
"""The inference runtime that comes with the first brain. A test holds it to the files shipped."""

_PROMISES = (
    ("chat", "It talks", "with its own language model."),
    ("memory", "It remembers you,", "and keeps a diary."),
    ("house", "It’s all yours:", "offline, with no account."),
)
_PARADE = (("baby", "butter"), ("kid", "mint"), ("teen", "lilac"))


def welcome(ui: Ui, session: Session) -> Node:
    promises = (
        el("li", icon(picture), el("span", el("b", lead), f" {rest}"))
        for picture, lead, rest in _PROMISES
    )
    parade = el("div.parade", *(portrait(stage, "", colour) for stage, colour in _PARADE))
    install_first = ui.device.ios and not ui.device.standalone
    guest = friends.guest(session.home)
    return card(
        "welcome",
        "A friend has come to visit" if guest else "A tiny friend with a mind of its own",
        None if guest or install_first or session.brains.metered else parade,
        introduction(guest) if guest else None,
        el("ul.promises", *promises),
        _callout(f"Install it first: {IOS_INSTALL}. A pet hatched in Safari stays in Safari.")
        if install_first
        else None,
        _callout("You seem to be on mobile data. Wait for Wi-Fi if your plan is small.")
        if session.brains.metered
        else None,
        button("get an egg", "get_egg", look="main.big", picture="egg"),
        note(download_note(session)),
        pets_set_aside(session),
        _returning(ui, session),
        None
        if guest
        else el("details.more", el("summary", "I have a friend’s card"), card_form(ui)),
    )


def download_note(session: Session) -> str:
    brains, best = session.brains, choice.wanted(session)
    if any(choice.stored(brains, kind) for kind in choice.usable(session)[:1]):
        return "The brain is already on this device, so there is nothing to download."
    if best is None:
        return brains.download_problem or "Checking the size of the download…"
    first = choice.offered(brains, SMALLEST) or best
    words = (
        f"The {first.kind} brain is already on this device."
        if first in brains.stored
        else f"The egg downloads {megabytes(first.bytes + RUNTIME_BYTES)}: "
        f"a {first.kind} brain ({megabytes(first.bytes)}) and the runtime for it."
    )
    if best != first:
        waits = choice.waits_for_wifi(session, best) or choice.upgrade(session)
        when = "waits until you say so" if waits else "follows while you play"
        words += f" The {best.kind} brain ({megabytes(best.bytes)}) {when}."
    return words + " Wi-Fi is best."


def egg(ui: Ui, session: Session) -> Node:
    ready, owner = session.brains.awake, session.home.owner
    form = el(
        "form.hatch",
        el(
            "div.pair",
            text_field("pet's name", "pet_name", ui.suggested_name, id="pet-name"),
            text_field(
                "your name",
                "owner_name",
                "" if owner == Home.owner else owner,
                placeholder=Home.owner,
            ),
        ),
        _colours(),
        takes_after(session.home),
        error(ui, "hatch"),
        submit("hatch", "main.big", off=not ready),
        el("details.more", el("summary", "How long it lives"), *_whole_life()),
        data_do="hatch",
        key="hatch",
    )
    title = "It’s wiggling! Who’s in there?" if ready else "Your egg is on its way"
    return card(
        "egg", title, brain_status(session), form, pets_set_aside(session), _returning(ui, session)
    )


def _colours() -> Node:
    """The first swatch leaves it to the egg."""
    swatches = (
        el(
            "input.swatch",
            type="radio",
            name="colour",
            value=colour,
            defaultChecked=not colour,
            aria_label=colour or "a surprise",
            title=colour or "a surprise",
            style=f"--swatch:#{COATS[colour][2]:06x}" if colour else None,
        )
        for colour in ("", *COLOURS)
    )
    label = el("span", "its colour", id="colour-label")
    return el("div.swatches", label, *swatches, role="radiogroup", aria_labelledby="colour-label")


def _whole_life() -> tuple[Node, Node]:
    days = tuning.FADES_AFTER_MS // tuning.DAY_MS
    box = el("input", type="checkbox", name="whole_life", aria_describedby="mortal")
    warning = (
        "Pets never die, unless you tick this. Then yours will die: of old age after three to "
        f"five weeks, or sooner if it is left sick and starving for {days} days. "
        "You cannot change this later."
    )
    return el("label.tick", box, "a whole life"), el("p.note", warning, id="mortal")


def _returning(ui: Ui, session: Session) -> Node:
    summary, guest = el("summary", "I already have a pet"), friends.guest(session.home)
    elsewhere = take_elsewhere(guest) if guest else None
    return el("details.more", summary, elsewhere, importer(ui), key="returning")


def _callout(words: str) -> Node:
    return el("p.callout", words)


def card(key: str, title: str, *children: Node | None) -> Node:
    """The panel, when it holds one thing instead of tabs."""
    heading = el("h2", title, id="heading", tabindex="-1")
    return el(
        "section.panel.card", heading, *children, aria_labelledby="heading", tabindex="-1", key=key
    )
