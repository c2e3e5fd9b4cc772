"""The handheld: its shell, the name plate, the LCD and the four needs."""

from dataclasses import asdict

from pypet.app.session import Session
from pypet.content import tuning
from pypet.content.palette import COATS
from pypet.sim.mood import mood_of
from pypet.sim.state import Pet
from pypet.sim.world import day_part, weather_at
from pypet.ui.input.gestures import GESTURE_KEYS
from pypet.ui.state import Ui
from pypet.ui.views.deck import deck
from pypet.ui.views.description import describe, kind_of
from pypet.ui.widgets.parts import bar
from pypet.ui.widgets.pictures import icon
from pypet.ui.widgets.tree import Node, el

_NEED_ICONS = {"tummy": "tummy", "fun": "fun", "energy": "energy", "clean": "sparkle"}
_LOW_BELOW = {
    "tummy": tuning.HUNGRY_BELOW,
    "fun": tuning.GLUM_BELOW,
    "energy": tuning.TIRED_BELOW,
    "clean": tuning.DIRTY_BELOW,
}
_KEY_CAPS = {"ArrowUp": "↑", "ArrowDown": "↓", "ArrowLeft": "←", "ArrowRight": "→"}
_VERBS = {
    "stroked": "stroke",
    "poked": "poke",
    "hovered": "reach out",
    "shaken": "shake",
    "carried": "pick up",
    "dropped": "drop",
    "called": "call",
    "use": "use a piece",
}
_COAT_PARTS = ("line", "shade", "base", "light")
_UNHATCHED_COAT = "rose"


def coat_style(pet: Pet | None) -> str:
    """The pet's colours, for the style sheet to tint the shell and the bubbles with."""
    coat = COATS[pet.colour if pet else _UNHATCHED_COAT]
    return ";".join(
        f"--coat-{part}:#{rgb:06x}" for part, rgb in zip(_COAT_PARTS, coat, strict=True)
    )


def toy(ui: Ui, session: Session) -> Node:
    pet = session.home.living
    touchable = pet and not (session.game or pet.outing)
    return el(
        "section.toy",
        _plate(session),
        el(
            "div.bezel",
            el(
                "canvas",
                id="lcd",
                width=128,
                height=96,
                role="img",
                tabindex="0",
                aria_label=describe(session),
                aria_describedby="lcd-keys" if touchable else None,
                data_keys=None if session.game else " ".join(GESTURE_KEYS),
            ),
            _key_hints() if touchable else None,
            el("div.brand", el("span.led"), "PyPet", aria_hidden=True),
        ),
        needs(pet) if pet else None,
        deck(ui, session),
        el("div.grille", aria_hidden=True),
        aria_label="the toy",
        data_mood=_mood(session),
    )


def _mood(session: Session) -> str:
    pet = session.home.living
    if pet is None:
        return "calm"
    return mood_of(session.home, pet, session.moment) if session.brains.awake else "asleep"


def _plate(session: Session) -> Node:
    home, pet = session.home, session.home.pet
    weather = weather_at(session.moment)
    starry = weather == "clear" and day_part(session.moment) == "night"
    sound = home.settings.sound
    about = f"{kind_of(pet.stage, pet.form)} · day {home.today.number}" if pet else None
    return el(
        "header.plate",
        el("div.who", el("h1", pet.name if pet else "PyPet", dir="auto"), about and el("p", about)),
        el("span.weather", icon("moon" if starry else weather), el("span", weather)),
        el("span.coins", icon("coin", "coins"), str(home.coins)) if pet else None,
        el(
            "button.mute",
            icon("sound" if sound else "mute"),
            type="button",
            aria_label="mute",
            aria_pressed=not sound,
            data_do="switch",
            data_arg="sound",
        ),
    )


def needs(pet: Pet) -> Node:
    return el("div.needs", *(_need(*need) for need in asdict(pet.needs).items()))


def _need(name: str, level: float) -> Node:
    return el(
        "div.need",
        icon(_NEED_ICONS[name]),
        el("span.label", name),
        bar(level / 100),
        role="meter",
        aria_label=name,
        aria_valuemin=0,
        aria_valuemax=100,
        aria_valuenow=round(level),
        data_low=level < _LOW_BELOW[name],
    )


def gesture_keys() -> list[Node]:
    keys: dict[str, list[Node]] = {}
    for key, gesture in GESTURE_KEYS.items():
        keys.setdefault(gesture, []).append(el("kbd", _KEY_CAPS.get(key, key)))
    return [el("span", *caps, f" {_VERBS.get(it, it)} ") for it, caps in keys.items()]


def _key_hints() -> Node:
    return el("p.key-hints", *gesture_keys(), id="lcd-keys")
