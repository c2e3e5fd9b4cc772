"""Friends outside their book: at the door, on the first screen, and on the hatch form."""

from pypet.app.friends import awaited
from pypet.app.session import Session
from pypet.sim import friends
from pypet.sim.state import Friend, Home
from pypet.sim.words import a, counted
from pypet.ui.state import Ui
from pypet.ui.views.description import kind_of
from pypet.ui.widgets.parts import button, error, note, row, submit, text_field
from pypet.ui.widgets.pictures import portrait
from pypet.ui.widgets.tree import Node, el


def likeness(friend: Friend) -> Node:
    return el("span.picture", portrait(friend.stage, friend.form, friend.colour, friend.wearing))


def card_form(ui: Ui) -> Node:
    box = text_field("paste a friend’s card", "card", aria_describedby="card-error")
    return el("form.inline", box, submit("open"), error(ui, "card"), data_do="meet")


def link_notice(ui: Ui) -> Node | None:
    if not ui.link_refusal:
        return None
    return el(
        "div.notice",
        el("p", ui.link_refusal, role="alert"),
        button("try again", "retry_link", look="link") if ui.link_to_retry else None,
        button("close", "dismiss_link"),
    )


def door_note(session: Session) -> Node | None:
    home, until = session.home, awaited(session)
    first = friends.find(home, home.friends.at_door[0]) if home.friends.at_door else None
    if first is None or not until:
        return None
    others = len(home.friends.at_door) - 1
    who = f" and {counted(others, 'other friend')}" if others else ""
    return note(el("bdi", first.name), f"{who} will come in {until}.")


def introduction(guest: Friend) -> Node:
    """For someone with no pet, in place of the first screen's parade."""
    kind = a(f"{', '.join(guest.traits)} {kind_of(guest.stage, guest.form)}")
    words = f" is {kind}, and would love someone to play with. Hatch a pet of your own:"
    return el("p.introduction", el("bdi", guest.name), words)


def take_elsewhere(guest: Friend) -> Node:
    """A link opens in the browser, even when the owner's pet lives in the installed app."""
    from pypet.saves.card import Card, write

    looks = guest.stage, guest.form, guest.colour, guest.wearing
    card = write(Card(guest.id, guest.name, *looks, tuple(guest.traits)))
    return el(
        "div.importer",
        note("If it lives in another app or browser, paste this card on its record page."),
        row(button("copy the card", "copy_card", card)),
    )


def takes_after(home: Home) -> Node | None:
    if not home.friends.book:
        return None
    parent = f"{home.lineage[-1].name} and " if home.lineage else ""
    options = (el("option", parent + it.name, value=it.id) for it in reversed(home.friends.book))
    choice = el("select", el("option", "nobody", value=""), *options, name="takes_after")
    return el("label.setting.takes-after", el("span", "takes after"), choice)
