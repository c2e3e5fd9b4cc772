"""The record tab: how the pet is doing, what it has done, and who came before."""

from collections.abc import Sequence
from functools import lru_cache

from pypet.app.session import Session
from pypet.content.creature import FORMS
from pypet.content.events import EVENTS
from pypet.content.items import GAMES
from pypet.sim.growth import care_grade, is_grown
from pypet.sim.history import day_log
from pypet.sim.history.wording import worded
from pypet.sim.mood import feelings
from pypet.sim.state import Ancestor, Pet, drawn_stage
from pypet.sim.tastes import tastes_of
from pypet.sim.words import a, counted
from pypet.sim.world import Zone, wall_time
from pypet.ui.state import Ui
from pypet.ui.views.callers import callers
from pypet.ui.views.description import kind_of
from pypet.ui.views.discoveries import discoveries, shelf
from pypet.ui.views.endings import FATES
from pypet.ui.widgets.parts import confirmed, note, section
from pypet.ui.widgets.pictures import icon, portrait
from pypet.ui.widgets.tree import Child, Node, el


def record(ui: Ui, session: Session) -> list[Node | None]:
    from pypet.ui.views.friends import friends_book  # Not needed to boot.

    home, pet = session.home, session.home.pet
    assert pet is not None
    bests = pet.upbringing.bests
    return [
        _profile(session, pet),
        friends_book(ui, session),
        section("Tastes", _tastes(pet)),
        section("Bests", _facts(*((it, (icon(it), str(bests.get(it, "–")))) for it in GAMES))),
        shelf(home),
        callers(home),
        *discoveries(home, pet),
        _lately(session),
        section("Lineage", el("ol.lineage", *map(_ancestor, home.lineage)))
        if home.lineage
        else None,
        _journey(ui, pet) if is_grown(pet) and not pet.fate else None,
    ]


def _facts(*facts: tuple[str, Sequence[Child]]) -> Node:
    return el("dl.facts", *(el("div", el("dt", name), el("dd", *value)) for name, value in facts))


def _profile(session: Session, pet: Pet) -> Node:
    condition = FATES.get(pet.fate) or ", ".join(feelings(session.home, pet, session.moment))
    life = " Living a whole life." if pet.mortal and not pet.fate else ""
    kind = a(f"{', '.join(pet.traits)} {kind_of(pet.stage, pet.form)}").capitalize()
    return el(
        "section.section",
        el(
            "div.profile",
            el("span.picture", portrait(pet.look, pet.form, pet.colour, pet.wearing)),
            el(
                "div",
                el("h2", pet.name, dir="auto"),
                el("p", f"{kind}. {FORMS.get(pet.form, '')}{life}"),
                note(f"Condition: {condition}"),
            ),
        ),
        _facts(
            ("care grade", [icon("star"), care_grade(pet)]),
            ("bond", [icon("heart"), f"{round(pet.bond)}%"]),
            ("weight", [icon("tummy"), f"{round(pet.grams)} g"]),
        ),
    )


def _tastes(pet: Pet) -> Node:
    names = ("loves to eat", "would rather not", "loves to play")
    unknown: list[Child] = [el("span.note", "not known yet")]
    return _facts(
        *(
            (name, [icon(thing), el("small", thing)] if thing in pet.tastes_known else unknown)
            for name, thing in zip(names, tastes_of(pet), strict=True)
        )
    )


def _lately(session: Session) -> Node:
    done = day_log.deeds(session.history)
    if not done:
        return section("Lately", note("Meals, baths, pats and games will be listed here."))
    deeds = el(
        "ol.deeds", *(_deed(it.kind, it.subject, it.at, session.zone) for it in reversed(done))
    )
    summary = el("summary", f"The last {counted(len(done), 'interaction')}")
    return section("Lately", el("details.more", summary, deeds))


@lru_cache(maxsize=256)
def _deed(kind: str, subject: str, at_ms: int, zone: Zone) -> Node:
    picture, wording = (worded(part, subject) for part in EVENTS[kind].deed or ())
    at = wall_time(at_ms, zone)
    return el(
        "li",
        icon(picture),
        wording,
        el("time", f"{at.day} {at:%b, %H:%M}"),
    )


def _ancestor(pet: Ancestor) -> Node:
    story = f"{FATES.get(pet.fate, 'left')} after {counted(pet.days, 'day')}"
    return el(
        "li.profile",
        el("span.picture", portrait(drawn_stage(pet.stage, pet), pet.form, pet.colour)),
        el(
            "div",
            el("h3", pet.name, dir="auto"),
            el("p.epitaph", pet.epitaph),
            note(f"{kind_of(pet.stage, pet.form)} · {story} · grade {pet.grade}"),
        ),
    )


def _journey(ui: Ui, pet: Pet) -> Node:
    question = f"{pet.name} will leave for good. Its diary stays, and a new egg can follow."
    return section(
        "The journey",
        note(f"{pet.name} is old enough to see the world, and just as happy to stay."),
        confirmed(ui, "send_off", "plan the journey", question, "say goodbye"),
    )
