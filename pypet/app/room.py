"""Furnishing the room, trying a piece before buying it, and the pet's use of what is there."""

from pypet.app.limits import RefusedError
from pypet.app.messages import Highlight, Place, RestoreLayout, UsePiece
from pypet.app.session import Preview, Session
from pypet.brain.reply import Reply
from pypet.brain.turns import Turn
from pypet.content import tuning
from pypet.content.events import USED
from pypet.content.furniture import fits
from pypet.content.room import SPOTS
from pypet.sim import dice, furnishing
from pypet.sim.history import recording
from pypet.sim.state import Event, Pet

_DOWNCAST = ("droop", "pout", "yawn", "dizzy")


def _check_spot(spot: str) -> None:
    if spot not in SPOTS:
        raise RefusedError(f"The room has no spot {spot!r}. It has: {', '.join(SPOTS)}.")


def _check_fit(piece: str, spot: str) -> None:
    if not piece and SPOTS[spot].required:
        raise RefusedError(f"The room cannot do without its {spot}.")
    if not fits(piece, spot):
        spots = " or ".join(other for other in SPOTS if fits(piece, other))
        raise RefusedError(f"The {piece} cannot go there. Its spot is: {spots}.")


def _check_owned(session: Session, piece: str) -> None:
    owned = furnishing.owned(session.home)
    if piece not in owned:
        raise RefusedError(f"You have no {piece!r}. You have: {', '.join(owned)}.")


def place(session: Session, message: Place) -> None:
    home, piece = session.home, message.piece
    if piece or not message.spot:
        _check_owned(session, piece)
    spot = message.spot or furnishing.spot_for(home, piece)
    _check_spot(spot)
    _check_fit(piece, spot)
    furnishing.place(home, piece, spot)
    session.cue("place")


def restore_layout(session: Session, _message: RestoreLayout) -> None:
    if session.preview and not session.preview.piece:
        owned, before = ("", *furnishing.owned(session.home)), session.preview.layout_before
        session.home.room.layout = {spot: it for spot, it in before.items() if it in owned}
        session.cue("place")


def highlight(session: Session, message: Highlight) -> None:
    before, spot, piece = session.preview, message.spot, message.piece
    if not spot:
        session.preview = None
        return
    _check_spot(spot)
    if piece and not fits(piece, spot):
        raise RefusedError(f"There is no {piece!r} for that spot.")
    furnishing_already = before and not before.piece
    layout = before.layout_before if before and furnishing_already else session.home.room.layout
    session.preview = Preview(spot, piece, dict(layout))
    session.cue("pick")


def use_piece(session: Session, message: UsePiece) -> None:
    pet, in_room = session.attentive_pet(), furnishing.placed(session.home)
    if pet.asleep:
        raise RefusedError(f"{pet.name} is asleep.")
    if message.piece and message.piece not in in_room:
        raise RefusedError(f"There is no {message.piece!r} in the room.")
    tappable = [piece for piece in in_room if furnishing.is_tappable(piece)]
    piece = message.piece or dice.pick(tappable, session.draw())
    new = not _used_today(session, piece)
    used = use(session, piece)
    if new:
        session.announce(used)
    session.cue("pick")


def _used_today(session: Session, piece: str) -> bool:
    """The pet remarks on a piece the first time, so that tapping does not fill the chat."""
    today = (event for event in session.history.events if event.date == session.home.today.date)
    return any(event.kind in (USED, "bought") and event.subject == piece for event in today)


def pastime(session: Session, pet: Pet, turn: Turn, reply: Reply) -> str:
    """The piece, if any, to which the body takes a wordless stroll or fidget of the brain's."""
    pieces = [it for it in furnishing.placed(session.home) if it in session.home.room.pieces]
    if not (pieces and turn.unprompted and reply.acts) or reply.words or pet.asleep or pet.sick:
        return ""
    if session.home.friends.guest:
        return ""
    for act in reply.acts:
        if act.tag not in ("walk", "emote") or act.value in ("window", *_DOWNCAST):
            return ""
    chance = tuning.USE_CHANCE_ON_WALK if reply.act("walk") else tuning.USE_CHANCE_ON_FIDGET
    return dice.pick(pieces, session.draw()) if dice.roll(session.draw()) < chance else ""


def use(session: Session, piece: str) -> Event:
    used = recording.record(session.home, USED, piece)
    used.told = True
    recording.replace_fidget(session.home, used)
    session.cue("use", piece)
    return used
