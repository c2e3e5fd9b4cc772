"""The shared pet in its handheld: the scene on the LCD, and a pause button in place of care."""

from dataclasses import replace

from pypet.art.display import room_of, with_body
from pypet.art.scene import Scene
from pypet.community.mastodon.api import host_of
from pypet.community.pet import body
from pypet.community.state import State
from pypet.sim.mood import mood_of
from pypet.sim.state import Home
from pypet.sim.words import a
from pypet.ui.community.visit import CommunityVisit
from pypet.ui.views.description import kind_of
from pypet.ui.views.toy import needs
from pypet.ui.widgets.parts import button
from pypet.ui.widgets.pictures import icon
from pypet.ui.widgets.tree import Node, el


def scene_of(visit: CommunityVisit, *, reduced_motion: bool) -> Scene:
    state, moment = visit.session.state, visit.session.moment
    room = room_of(state.home if state else Home(), moment, reduced_motion=reduced_motion)
    if state:
        return with_body(room, state.pet, mood_of(state.home, state.pet, moment))
    ready = visit.signing_in or visit.session.access is not None
    return replace(room, subject="bad egg" if visit.damage else "egg", ready=ready)


def toy(visit: CommunityVisit) -> Node:
    state, moment = visit.session.state, visit.session.moment
    canvas = el("canvas", id="lcd", width=128, height=96, role="img", aria_label=_describe(visit))
    return el(
        "section.toy",
        _plate(state),
        el("div.bezel", canvas, el("div.brand", el("span.led"), "PyPet", aria_hidden=True)),
        needs(state.pet) if state else None,
        _deck(visit, state) if state and visit.session.access else None,
        el("div.grille", aria_hidden=True),
        aria_label="the toy",
        data_mood=mood_of(state.home, state.pet, moment) if state else "calm",
    )


def _describe(visit: CommunityVisit) -> str:
    state = visit.session.state
    if state is None:
        return "A grey, glitching egg." if visit.damage else "A speckled egg, waiting to hatch."
    pet, mood = state.pet, body.mood(state, visit.session.moment)
    return f"{pet.name}, {a(pet.colour)} {kind_of(pet.stage, pet.form)}, is {mood}."


def _plate(state: State | None) -> Node:
    """The private pet opens in another tab, because this one answers only while it is open."""
    way_back = el("a.button.link", "your private pet", href="./", target="_blank")
    if state is None:
        who = el("div.who", el("h1", "PyPet"), el("p", "community pet"))
        return el("header.plate", who, way_back)
    about = f"@{state.handle} on {host_of(state.server)} · day {state.pet.age_days + 1}"
    return el(
        "header.plate",
        el("div.who", el("h1", state.pet.name, dir="auto"), el("p", about)),
        way_back,
        el("span.coins", icon("heart", "people it has met:"), str(len(state.people))),
    )


def _deck(visit: CommunityVisit, state: State) -> Node:
    paused = state.rules.paused
    words = el(
        "p",
        el("b", _doing(visit, state), role="status"),
        el("span", "It answers only while this tab is open."),
    )
    verb = "resume" if paused else "pause"
    return el("div.deck", el("div.hint", words, button(verb, verb)))


def _doing(visit: CommunityVisit, state: State) -> str:
    session = visit.session
    rules = (
        ("Paused, and not yet connected", state.rules.paused and not session.verified),
        ("Paused", state.rules.paused),
        ("Cannot save", session.save_fault),
        ("Waiting for the server", session.trouble or session.retry_at > session.now),
        ("Connecting…", not session.verified or state.progress.cursor is None),
        ("Resting at this hour’s cap", session.room_at),
    )
    return next((words for words, fits in rules if fits), "Listening for mentions")
