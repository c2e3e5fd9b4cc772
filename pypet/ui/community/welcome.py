"""The card shown while no account is connected."""

from pypet.community.mastodon.api import SCOPES, host_of
from pypet.ui.community.visit import CommunityVisit
from pypet.ui.views.backups import importer
from pypet.ui.widgets.parts import button, confirmed, note, row, section, text_field
from pypet.ui.widgets.pictures import icon
from pypet.ui.widgets.tree import Node, el

_PROMISES = (
    ("chat", "Everyone cares for one pet by mentioning its account."),
    ("egg", "Give it a new account of its own, marked as automated."),
    ("eye", "It answers only while this tab is open."),
)


def welcome(visit: CommunityVisit) -> Node:
    session = visit.session
    if visit.damage:
        cause = el("p.callout", visit.damage, role="alert")
        parts = [el("h2", "This pet cannot be opened"), cause, note("It is kept just as it is.")]
    elif session.access:
        host = host_of(session.access.server)
        parts = [el("h2", "Connecting…"), el("p", f"Asking {host} whose token this is.")]
        return el("section.panel.card", *parts, row(button("cancel", "disconnect")), key="wait")
    elif session.state:
        about = f"Sign in as @{session.state.handle} on {host_of(session.state.server)}."
        about += " It answers only while this tab is open."
        parts = [el("h2", f"Connect {session.state.pet.name}"), el("p", about), _form(visit)]
    else:
        promises = (el("li", icon(picture), el("span", text)) for picture, text in _PROMISES)
        parts = [el("h2", "Raise a pet together"), el("ul.promises", *promises), _form(visit)]
    return el(
        "section.panel.card",
        *parts,
        _moving(visit),
        _set_aside(visit),
        key="card",
        aria_label="connect",
    )


def _form(visit: CommunityVisit) -> Node:
    server = text_field(
        "the account’s server",
        "server",
        visit.credentials.server,
        placeholder="social.example",
        inputmode="url",
        autocapitalize="none",
    )
    label = "signing in…" if visit.signing_in else "sign in"
    pasting = el(
        "details.more",
        el("summary", "Paste a token instead"),
        el(
            "div.inline",
            text_field("access token", "token", type="password"),
            el("button.button.plain", "connect", type="submit", name="by", value="token"),
        ),
        note(f"It needs these scopes: {SCOPES}. It stays in this browser."),
    )
    cause = visit.ui.errors.get("connect") or visit.session.trouble or None
    return el(
        "form.hatch",
        el(
            "div.inline",
            None if visit.session.state else server,
            el("button.button.main", label, type="submit", aria_disabled=visit.signing_in or None),
        ),
        el("p.error", cause, role="alert"),
        pasting,
        data_do="connect",
    )


def _set_aside(visit: CommunityVisit) -> Node | None:
    pets = [
        el(
            "li.suggested",
            el("b", name, dir="auto"),
            note(about),
            row(
                button("bring back", "bring_back", key, aria_label=f"bring back {name}"),
                button("export", "export_set_aside", key, look="link", aria_label=f"export {name}"),
            ),
            key=key,
        )
        for key, (name, about) in visit.set_aside.items()
    ]
    return section("Set aside", el("ul.memories", *pets)) if pets else None


def _moving(visit: CommunityVisit) -> Node:
    ui, present = visit.ui, bool(visit.session.state or visit.damage)
    question = "This pet will be set aside, so that another account can hatch one."
    return el(
        "details.more.moving",
        el("summary", "Import, export or start over" if present else "Import a community pet"),
        importer(ui),
        row(button("export as a file", "export")) if present else None,
        confirmed(ui, "start_over", "start over", question, "yes, start over") if present else None,
        open=bool(visit.damage) or None,
    )
