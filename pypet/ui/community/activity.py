"""The activity tab and the queue tab. A stranger's words are only ever text nodes."""

from pypet.community.content.votes import QUESTIONS
from pypet.community.keeper.blocks import address_of
from pypet.community.pet import voice, votes
from pypet.community.state import Entry, State, Suggestion
from pypet.sim.words import counted
from pypet.sim.world import wall_time
from pypet.ui.community.visit import CommunityVisit
from pypet.ui.widgets.parts import button, empty, note, row, section
from pypet.ui.widgets.pictures import icon
from pypet.ui.widgets.tree import Node, el

_ICONS = {
    "feed": "food",
    "play": "play",
    "pet": "pat",
    "clean": "bath",
    "sleep": "moon",
    "wake": "sun",
    "medicine": "medicine",
    "status": "eye",
    "teach": "book",
    "vote": "star",
    "post": "send",
}


def activity(visit: CommunityVisit, state: State) -> list[Node | None]:
    commands = voice.listed(voice.known_commands(state))
    invitation = f"Mention @{state.handle} from another account, with {commands}."
    lines = (_line(visit, state, entry) for entry in state.activity)
    scroller = el(
        "div.scroller",
        el("div.log", *lines, role="log", aria_label="activity"),
        None if state.people else empty("chat", invitation),
        role="group",
        aria_label="recent activity",
        tabindex="0",
        data_stick="",
    )
    unmarked = "Mark this account as automated in its profile, so that other bots leave it alone."
    return [
        scroller,
        None if visit.session.marked_as_bot else el("p.callout", unmarked),
        el(
            "div.footer",
            note(_summary(state)),
            button("check now", "look", off=state.rules.paused),
        ),
    ]


def _summary(state: State) -> str:
    if state.outbox:
        return f"{counted(len(state.outbox), 'message')} waiting to be sent."
    if ballot := state.ballot:
        subject, cast = QUESTIONS[ballot.question].subject, counted(len(ballot.votes), "vote")
        return f"Voting on {subject} ({votes.options(ballot)}): {cast} so far."
    return f"{counted(state.counts.get('command', 0), 'command')} so far."


def _line(visit: CommunityVisit, state: State, entry: Entry) -> Node:
    """The key keeps each line's element, so that only a new one is announced."""
    if entry.kind == "note":
        return el("div.line.event", el("p", entry.text), key=id(entry))
    moment = wall_time(entry.at, visit.session.zone)
    today = moment.date() == visit.session.moment.date()
    who = el("bdi", f"@{entry.handle}") if entry.handle else "its own"
    about = el(
        "span.chip",
        icon(_ICONS.get(entry.kind, "chat")),
        el("span", who, f" · {entry.kind}" if entry.handle else " post"),
        el("time", moment.strftime("%H:%M" if today else "%d %b")),
    )
    said = el("p", entry.text, data_speaker="pet", dir="auto")
    bubble = el("div.bubble", el("span.unseen", f"{state.pet.name}: "), said)
    return el("div.line.pet", about, bubble, key=id(entry))


def queue(_visit: CommunityVisit, state: State) -> list[Node | None]:
    waiting = [
        _card(
            each,
            button("approve", "approve", str(each.number), look="main"),
            button("reject", "reject", str(each.number)),
            button("block", "block", address_of(state, each.handle), look="link"),
        )
        for each in state.waiting
    ]
    lessons = [_card(each, button("forget", "reject", str(each.number))) for each in state.lessons]
    named = [
        el(
            "li.setting",
            el("div", el("b", person.nickname, dir="auto"), note(f"@{person.handle}")),
            button("clear", "unname", address_of(state, person.handle)),
            key=person_id,
        )
        for person_id, person in state.people.items()
        if person.nickname
    ]
    return [
        section(
            "Waiting for you",
            note(f"{state.pet.name} says none of this until you approve it."),
            el("ul.memories", *waiting) if waiting else empty("book", "Nothing is waiting."),
        ),
        section("Lessons", el("ul.memories", *lessons)) if lessons else None,
        section("Nicknames", el("ul.memories", *named)) if named else None,
    ]


def _card(suggestion: Suggestion, *buttons: Node) -> Node:
    return el(
        "li.suggested",
        note(f"{suggestion.kind} from ", el("bdi", f"@{suggestion.handle}")),
        el("p", suggestion.text, dir="auto"),
        row(*buttons),
        key=suggestion.number,
    )
