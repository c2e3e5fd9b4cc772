"""The places to send the pet, and the note that it has gone."""

from functools import lru_cache

from pypet.app.session import Session
from pypet.content import tuning
from pypet.content.outings import PLACES
from pypet.sim.outings import luck, places
from pypet.sim.state import Pet
from pypet.sim.words import counted
from pypet.sim.world import day_part, season_at, weather_at
from pypet.ui.widgets.parts import button, note, row
from pypet.ui.widgets.pictures import icon, photo
from pypet.ui.widgets.tree import Node, el

_PROMISES = {3: "never visited", 2: "something new today", 1: "more to find"}
_LENGTHS = {"hour": "an hour", "day": "the day"}


def out_note(session: Session) -> Node | None:
    if not session.home.outing:
        return None
    words = el("p", session.whereabouts, role="status")
    return el("div.out", icon("satchel"), words, button("call home", "call_home", id="call-home"))


def picker(session: Session, pet: Pet) -> Node:
    home, hours = session.home, tuning.OUTING_MS["day"] // tuning.HOUR_MS
    settings = luck.settings_of(home, session.moment, tuning.OUTING_MS["day"])
    about = (
        f"{pet.name} is fed and looked after while it is out, and can be called home at any time. "
        f"A day out lasts {hours} hours, and finds more than an hour can."
    )
    anywhere = button("anywhere, for the day", "go_out", "day", look="main", picture="satchel")
    return el(
        "section.section",
        el("h2", "Where to?", id="places", tabindex="-1"),
        out_note(session) or row(anywhere),
        note(about),
        el("ul.places", *(_place(session, key, settings) for key in PLACES)),
        key="places",
    )


def _place(session: Session, key: str, settings: list[luck.Setting]) -> Node:
    home, place, moment = session.home, PLACES[key], session.moment
    season = season_at(moment, southern=home.settings.southern)
    view = _view(key, weather_at(moment), season, day_part(moment))
    named = el("h3", place.title), el("p", place.description)
    if days := places.days_until_open(home, key):
        teaser = el("div", *named, note(f"Opens in {counted(days, 'day')}."))
        return el("li.place.locked", el("span.view", view), teaser, key=key)
    met = sum(places.happening_key(key, name) in home.discovered for name in place.happenings)
    found = sum(name in home.discovered for name in place.souvenirs)
    promise = _PROMISES.get(luck.promise(home, key, settings))
    lengths = (
        button(
            words,
            "go_out",
            f"{length} {key}",
            off=bool(home.outing),
            aria_label=f"{place.title} for {words}",
        )
        for length, words in _LENGTHS.items()
    )
    return el(
        "li.place",
        el("span.view", view, el("span.promise", promise) if promise else None),
        el(
            "div",
            *named,
            note(
                f"{met} of {len(place.happenings)} stories",
                el("br"),
                f"{found} of {len(place.souvenirs)} souvenirs",
            ),
        ),
        row(*lengths),
        key=key,
    )


@lru_cache(maxsize=len(PLACES))
def _view(place: str, weather: str, season: str, part: str) -> Node:
    from pypet.art.pictures.outing_cards import place_png  # Not needed to boot.

    return photo(place_png(place, weather, season, part))
