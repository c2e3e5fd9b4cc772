"""The toy's buttons: care, the food and game trays, and the pads during a game."""

from pypet.app.session import Session
from pypet.content.items import FOODS, GAMES, TREATS
from pypet.content.talk_games import TALK_GAMES
from pypet.sim.state import Pet
from pypet.sim.tastes import tastes_of
from pypet.ui.input.controls import HINTS, PADS
from pypet.ui.state import Device, Ui
from pypet.ui.widgets.parts import button
from pypet.ui.widgets.pictures import icon
from pypet.ui.widgets.tree import Node, el


def deck(ui: Ui, session: Session) -> Node | None:
    home, pet = session.home, session.home.living
    if session.game:
        return _pads(session.game.name, ui.device)
    if home.egg:
        return el("div.deck", el("div.keys", _key("warm the egg", "pat", "warm")), key="egg")
    if pet is None:
        return None
    off = not session.brains.awake or pet.outing is not None
    keys = el(
        "div.keys",
        _key("feed", "food", "tray", "feed", off=off, aria_expanded=ui.tray == "feed"),
        _key("play", "play", "tray", "play", off=off, aria_expanded=ui.tray == "play"),
        _key("pat", "pat", "pat", off=off),
        _key("bath", "bath", "offer", "bath", off=off),
        _key("clean", "clean", "sweep", off=off, data_wanted=pet.poop > 0),
        _key("medicine", "medicine", "offer", "medicine", off=off, data_wanted=pet.sick),
        _key(
            "lights",
            "dark" if home.lights_off else "light",
            "lights",
            off=off,
            aria_pressed=not home.lights_off,
        ),
        role="group",
        aria_label="care",
    )
    return el(
        "div.deck", keys, _tray(ui, session, pet) if ui.tray and not off else None, key="care"
    )


def _key(label: str, picture: str, action: str, arg: str | None = None, **attrs: object) -> Node:
    off = attrs.pop("off", False)
    return el(
        "button.key",
        el("span.cap", icon(picture)),
        el("span.label", label),
        type="button",
        id=f"key-{arg or action}",
        data_do=action,
        data_arg=arg,
        aria_disabled=off or None,
        **attrs,
    )


def _tray(ui: Ui, session: Session, pet: Pet) -> Node:
    pantry = session.home.pantry
    items = GAMES if ui.tray == "play" else (*FOODS, *filter(pantry.get, TREATS))
    tastes = tastes_of(pet)
    loved = {tastes.favourite_food, tastes.favourite_game}.intersection(pet.tastes_known)
    choices = (
        el(
            "button.choice",
            icon(item),
            el("span", item),
            el("span.count", f" ×{pantry[item]}") if item in TREATS else None,
            el("span.loved", icon("heart", "a favourite")) if item in loved else None,
            type="button",
            data_do="offer",
            data_arg=item,
        )
        for item in items
    )
    outing = el(
        "button.choice", icon("satchel"), el("span", "outing"), type="button", data_do="pick_place"
    )
    talk_games = (
        el(
            "button.choice",
            icon(game.icon),
            el("span", game.label),
            type="button",
            data_do="talk_game",
            data_arg=name,
        )
        for name, game in TALK_GAMES.items()
    )
    label = "games" if ui.tray == "play" else "foods"
    return el(
        "div.tray",
        *choices,
        *((outing, *talk_games) if ui.tray == "play" else ()),
        role="group",
        aria_label=label,
        key=ui.tray,
    )


def _pads(game: str, device: Device) -> Node:
    hint = HINTS[game].by_touch if device.touch else HINTS[game].by_keys
    if game == "catch" and device.motion_on:
        hint += " Tilting steers too."
    pads = (
        el("button.pad", pad.glyph, type="button", aria_label=pad.label, data_hold=pad.name)
        for pad in PADS[game]
    )
    return el(
        "div.deck.playing",
        el("div.pads", *pads, role="group", aria_label=f"{game} controls", data_game=game),
        el("div.hint", el("p", hint, role="status"), button("stop playing", "leave_game")),
        key="game",
    )
