"""A friend's card as it arrives, by link or by paste, and the buttons of the friends' book."""

from collections.abc import Callable

from pypet.app import messages as m
from pypet.app.friends import PASSING_CAUSES
from pypet.ui.commands import Ask, Copy, Focus, SetField, Share
from pypet.ui.visit import Action, Visit


def holds_card(text: str) -> bool:
    """Whether text that was put in another box was meant for this one."""
    return "#pypet=" in text.lower()


def open_link(visit: Visit, url: str) -> None:
    """The card stays in the page's address until it is safe in the save, or is dismissed."""
    ui, card = visit.ui, url.partition("#")[2]
    if "pypet" not in card.lower():
        return
    taken = visit.send(m.Meet(card), form="link")
    ui.link_refusal = ui.errors.pop("link", "")
    ui.link_to_retry = url if ui.link_refusal in PASSING_CAUSES else ""
    if taken and not visit.session.storage.failure:
        visit.commands.append(Ask("clear link"))


def _retry_link(visit: Visit, _action: Action) -> None:
    open_link(visit, visit.ui.link_to_retry)


def _dismiss_link(visit: Visit, _action: Action) -> None:
    visit.ui.link_refusal = ""
    visit.commands.append(Ask("clear link"))


def _meet(visit: Visit, action: Action) -> None:
    meet_from(visit, action.fields["card"], field="card", form="card")


def meet_from(visit: Visit, text: str, *, field: str, form: str) -> None:
    if visit.send(m.Meet(text), form=form):
        if field == "message":
            visit.send(m.Typing(""))
        visit.commands.append(SetField(field, ""))
        _watch(visit)


def _watch(visit: Visit) -> None:
    """Leaving the field also puts a phone's keyboard away."""
    visit.ui.tab = "chat"
    visit.commands += [SetField("message", visit.session.draft), Focus("#lcd")]


def _invite(visit: Visit, action: Action) -> None:
    if visit.send(m.Invite(action.arg)):
        _watch(visit)


def _pat_guest(visit: Visit, _action: Action) -> None:
    visit.send(m.PatGuest())


def _see_off(visit: Visit, _action: Action) -> None:
    if visit.send(m.SeeOff()):
        _watch(visit)


def _remove(visit: Visit, action: Action) -> None:
    if visit.send(m.RemoveFriend(action.arg)):
        visit.commands.append(Focus("#unfriended"))


def _undo(visit: Visit, _action: Action) -> None:
    if visit.send(m.UndoRemoveFriend()):
        visit.commands.append(Focus("#friends"))


def _show_card(visit: Visit, _action: Action) -> None:
    visit.ui.shows_card = not visit.ui.shows_card
    if visit.ui.shows_card:
        visit.commands.append(Focus("#own-card"))


def _all_friends(visit: Visit, _action: Action) -> None:
    visit.ui.shows_all_friends = True


def _copy_card(visit: Visit, action: Action) -> None:
    visit.ui.copying_card = True
    visit.commands.append(Copy(action.arg))


def copied(visit: Visit, *, ok: bool) -> None:
    visit.ui.copying_card = False
    visit.toast("The card is copied." if ok else "This browser would not copy it.")


def _share_link(visit: Visit, action: Action) -> None:
    visit.commands.append(Share(action.arg))


HANDLERS: dict[str, Callable[[Visit, Action], None]] = {
    "meet": _meet,
    "retry_link": _retry_link,
    "dismiss_link": _dismiss_link,
    "invite": _invite,
    "pat_guest": _pat_guest,
    "see_off": _see_off,
    "remove_friend": _remove,
    "undo_remove_friend": _undo,
    "show_card": _show_card,
    "all_friends": _all_friends,
    "copy_card": _copy_card,
    "share_link": _share_link,
}
