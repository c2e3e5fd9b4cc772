"""The friends' book in the record tab, and the pet's own card."""

from datetime import date
from urllib.parse import urlsplit

from pypet.app.friends import own_card
from pypet.app.session import Session
from pypet.content.friends import MAX_FRIENDS
from pypet.saves.card import MAX_LINK
from pypet.sim.state import Friend, Friends
from pypet.sim.words import counted
from pypet.ui.state import Ui
from pypet.ui.views.description import kind_of
from pypet.ui.views.guests import card_form, likeness
from pypet.ui.widgets.parts import button, note, row
from pypet.ui.widgets.pictures import qr_code
from pypet.ui.widgets.tree import Node, el

_FIRST_SHOWN = 4
_THIS_DEVICE = ("localhost", "127.0.0.1", "::1")


def friends_book(ui: Ui, session: Session) -> Node:
    friends, pet = session.home.friends, session.home.living
    near = (friends.guest, *friends.at_door)
    book = sorted(friends.book, key=lambda friend: friend.id in near)[::-1]
    shown = book if ui.shows_all_friends else book[:_FIRST_SHOWN]
    count = el("span.note", f" {len(book)}, with room for {MAX_FRIENDS}") if book else None
    return el(
        "section.section",
        el("h2", "Friends", count, id="friends", tabindex="-1"),
        el("ul.friends", *(_page(friends, friend) for friend in shown))
        if book
        else note("Swap cards with someone, and their pet comes over to play."),
        _removed(session),
        button("show them all", "all_friends", look="link") if len(shown) < len(book) else None,
        row(button("show my pet’s card", "show_card", picture="heart", aria_expanded=ui.shows_card))
        if pet
        else None,
        _card(ui, own_card(session), pet.name) if pet and ui.shows_card else None,
        card_form(ui),
        key="Friends",
    )


def _page(friends: Friends, friend: Friend) -> Node:
    def action(label: str, name: str) -> Node:
        return button(label, name, friend.id, look="link", aria_label=f"{label} {friend.name}")

    here, met = friend.id == friends.guest, date.fromisoformat(friend.met)
    status = "here now" if here else "at the door" if friend.id in friends.at_door else None
    return el(
        "li.friend",
        likeness(friend),
        el(
            "div",
            el("h3", el("bdi", friend.name), status and el("span.status", f" {status}")),
            note(f"{', '.join(friend.traits)} {kind_of(friend.stage, friend.form)}"),
            note(f"met {met.day} {met:%b %Y} · {counted(friend.visits, 'visit')}"),
            row(
                action("pat", "pat_guest") if here else None,
                action("see off", "see_off") if here else None,
                None if status else action("invite", "invite"),
                action("remove", "remove_friend"),
            ),
        ),
        key=friend.id,
    )


def _removed(session: Session) -> Node | None:
    if not session.unfriended:
        return None
    friend = session.unfriended[-1].friend
    return el(
        "div.forgotten",
        el("p", el("b", "Removed: "), el("bdi", friend.name), role="status"),
        row(button("undo", "undo_remove_friend", look="link")),
        id="unfriended",
        tabindex="-1",
    )


def _card(ui: Ui, card: str, name: str) -> Node:
    """Where the site's address leaves no room for it, the card is offered bare, for pasting."""
    fits = len(ui.site + card) <= MAX_LINK
    text, caveat = ui.site + card if fits else card, None
    if not fits:
        caveat = "This site’s address is too long for a link. Your friend can paste this instead."
    elif urlsplit(ui.site).hostname in _THIS_DEVICE:
        caveat = "This link opens only on this device. A friend can paste it into their own PyPet."
    return el(
        "div.own-card",
        qr_code(text, f"{name}’s card, as a QR code"),
        el("input", type="text", value=text, readonly=True, aria_label="my pet’s card"),
        row(
            button("copy", "copy_card", text, look="main", aria_label="copy the card"),
            button("share", "share_link", text) if fits and ui.device.can_share else None,
        ),
        note(f"It holds {name}’s name, looks and nature, and nothing about you."),
        caveat and note(caveat),
        id="own-card",
        role="group",
        aria_label="card",
        tabindex="-1",
    )
