"""The chat tab: the log, the line being thought of, and the message box."""

from functools import lru_cache

from pypet.app.session import Session
from pypet.content import tuning
from pypet.sim.history.chat import Chip, Line, chat_lines
from pypet.sim.state import Home, Pet
from pypet.ui.state import Ui
from pypet.ui.views.brain_status import brain_status, dots
from pypet.ui.views.guests import door_note
from pypet.ui.views.suggestions import suggestion
from pypet.ui.widgets.parts import button, empty, error, note
from pypet.ui.widgets.pictures import icon
from pypet.ui.widgets.tree import Node, el

_UNDOABLE = ("learned", "corrected", "withdrew", "forgot", "renamed_owner")
# A picture takes as long to draw as a whole page, so only a fresh postcard shows one.
_PICTURED_LINES = 12


def chat(ui: Ui, session: Session) -> list[Node | None]:
    home, pet = session.home, session.home.pet
    assert pet is not None
    lines: list[Node | None] = []
    answers = "on its return" if pet.outing else "on waking" if pet.asleep else ""
    latest = chat_lines(home, min(ui.chat_lines + 1, tuning.MAX_CHAT))
    turn, begun = session.turns.running, None
    for line in latest[-ui.chat_lines :]:
        if line.id == ui.suggest_above:
            lines.append(suggestion(ui, session))
        if turn and turn.reply and line.id == turn.reply.id:
            begun = line
        elif line.speaker == "postcard":
            lines.append(_postcard(home, line, pictured=line in latest[-_PICTURED_LINES:]))
        else:
            lines.append(_line(line, pet.name, answers if line.waiting else ""))
    more = len(latest) > ui.chat_lines
    scroller = el(
        "div.scroller",
        button("earlier", "earlier", look="link") if more else None,
        el("div.log", *lines, role="log", aria_live="polite", aria_label="chat"),
        None if latest or pet.fate else empty("chat", f"Say hello. {pet.name} is all ears."),
        _thinking(session, begun),
        _farewell(session, pet) if pet.fate else None,
        id="scroller",
        role="group",
        aria_label="conversation",
        tabindex="0",
        data_stick="",
    )
    if pet.fate:
        return [scroller]
    sitter = note(f"The sitter is with {pet.name}, so time stands still.") if home.sitter else None
    return [
        scroller,
        sitter or (_out_note(session) if pet.outing else None),
        door_note(session),
        brain_status(session),
        _composer(ui, session, pet.name),
    ]


def _chip(chip: Chip) -> Node:
    undo = None
    if chip.kind in _UNDOABLE:
        name = f"undo: {chip.text}"
        undo = button("undo", "take_back", str(chip.id), look="link", aria_label=name)
    return el("span.chip", icon(chip.icon), chip.text, undo)


def _postcard(home: Home, line: Line, *, pictured: bool) -> Node:
    from pypet.ui.views.album import in_chat  # Not needed to boot.

    card = in_chat(home, line.id, pictured=pictured) or el("p", line.text)
    return el("div.line.event", card, el("div.chips", *map(_chip, line.chips)), key=line.id)


@lru_cache(maxsize=512)
def _line(line: Line, name: str, answers: str) -> Node:
    """The key keeps each line's element, so that only a new one is announced."""
    speaker, text, chips, key = line.speaker, line.text, line.chips, line.id
    below = el("div.chips", *map(_chip, chips)) if chips else None
    doing = ", ".join(line.doing)
    if speaker == "owner":
        said = el("p.bubble", text, data_speaker="owner", dir="auto")
        later = note(f"{name} will answer {answers}.") if answers else None
        return el("div.line.owner", el("span.unseen", "You: "), said, later, key=key)
    if speaker == "app":
        return el("div.line.app", el("b", "PyPet"), el("p", text), key=key)
    if speaker != "pet":
        return el("div.line.event", el("p", text), below, key=key)
    if not text:
        # A fidget comes every few seconds, which is too often to read aloud.
        act = el("p", el("bdi", name), f" {doing}" if doing else None)
        return el("div.line.act", act, below, key=key, aria_live=None if chips else "off")
    bubble = el(
        "div.bubble",
        el("span.unseen", f"{name}: "),
        el("p", text, data_speaker="pet", dir="auto"),
        el("i.doing", doing) if doing else None,
    )
    return el("div.line.pet", bubble, below, key=key)


def _out_note(session: Session) -> Node | None:
    from pypet.ui.views.outings import out_note

    return out_note(session)


def _farewell(session: Session, pet: Pet) -> Node:
    from pypet.ui.views.endings import farewell
    from pypet.ui.views.welcome import download_note

    return farewell(pet, download_note(session) if session.home.settings.brain == "none" else "")


def _thinking(session: Session, begun: Line | None) -> Node | None:
    """Outside the log: a screen reader hears the line once, when it is whole."""
    turn = session.turns.running
    so_far = turn.words if turn and not turn.day else ""
    due = session.reply_is_due and session.brains.awake and not session.game
    if not (so_far or begun or due):
        return None
    words = el("p", so_far, dir="auto") if so_far else dots()
    chips = el("div.chips", *map(_chip, begun.chips)) if begun else None
    return el("div.line.pet.live", el("div.bubble", words), chips, aria_hidden=True)


def _composer(ui: Ui, session: Session, name: str) -> Node:
    off = not session.brains.awake
    return el(
        "form.composer",
        error(ui, "message"),
        el(
            "input",
            id="message",
            type="text",
            name="message",
            data_input="",
            aria_label="message",
            aria_describedby="message-error",
            aria_invalid="message" in ui.errors,
            placeholder="zzz…" if off else f"Talk to {name}…",
            autocomplete="off",
            enterkeyhint="send",
            dir="auto",
            disabled=off,
        ),
        el("button.send", icon("send"), type="submit", aria_label="send", disabled=off),
        data_do="say",
        key="composer",
    )
