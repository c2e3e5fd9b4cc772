"""The settings tab."""

from pypet.app import brains as rules
from pypet.app.session import Session
from pypet.content import tuning
from pypet.sim.state import Pet
from pypet.ui.state import Device, Ui
from pypet.ui.views.backups import exporter, importer, pets_set_aside
from pypet.ui.views.brain_settings import brain_settings
from pypet.ui.views.device_check import device_check
from pypet.ui.views.suggestions import IOS_INSTALL, alerts_reach
from pypet.ui.views.toy import gesture_keys
from pypet.ui.widgets.parts import (
    button,
    confirmed,
    error,
    megabytes,
    note,
    row,
    section,
    submit,
    switch,
    text_field,
)
from pypet.ui.widgets.tree import Node, el

LINKS = (
    ("keep a community pet", "?community"),
    ("licences", "licences.txt"),
)
"""The other pages of the site, as label and relative address."""


def settings(ui: Ui, session: Session) -> list[Node | None]:
    links = (el("a.button.link", label, href=href, target="_blank") for label, href in LINKS)
    return [
        _life(ui, session),
        _device(ui, session),
        brain_settings(ui, session),
        _keeping(ui, session),
        _handling(ui, session),
        device_check(ui.device),
        section("More", row(*links)),
    ]


def _handling(ui: Ui, session: Session) -> Node:
    means = "a finger" if ui.device.touch else "the mouse"
    keys = note("With the screen focused, these keys do the same:")
    return section(
        "Touch",
        note(session.named(f"Stroke, poke, carry or call {{me}} with {means}.")),
        *(() if ui.device.touch else (keys, el("p.key-list", *gesture_keys()))),
    )


def _life(ui: Ui, session: Session) -> Node:
    home, chosen = session.home, session.home.settings
    rename = el(
        "form.inline",
        text_field("your name", "owner_name", home.owner),
        submit("rename"),
        error(ui, "rename"),
        data_do="rename",
    )
    pet, adult_look = home.living, "Only the look: it is still an elder."
    return section(
        session.named("You and {me}"),
        rename,
        _pet_name(ui, pet) if pet else None,
        switch("adult look", adult_look, "looks_adult", on=pet.looks_adult)
        if pet and pet.stage == "elder"
        else None,
        _bedtime(session),
        switch("lively", "Potters about more while you are here.", "lively", on=chosen.lively),
        switch("sound", "Jingles and a little voice.", "sound", on=chosen.sound),
        switch("southern hemisphere", "Summer in December.", "southern", on=chosen.southern),
        switch("sitter", "Free. While it stays, nothing decays or ages.", "sitter", on=home.sitter),
    )


def _bedtime(session: Session) -> Node:
    routine = session.home.routine
    chosen = routine.bedtime_hour if routine else tuning.BEDTIME_HOUR
    up = (chosen + tuning.NIGHT_HOURS) % 24
    about = session.named(f"{{me}} sleeps until {up:02}:00, and sends no alerts.")
    hours = (
        el("option", f"{hour:02}:00", value=str(hour), selected=hour == chosen)
        for hour in range(24)
    )
    return el(
        "div.setting",
        el("div", el("b", "bedtime", id="bedtime-label"), note(about)),
        el("select", *hours, data_do="bedtime", aria_labelledby="bedtime-label"),
    )


def _pet_name(ui: Ui, pet: Pet) -> Node:
    return el(
        "form.inline",
        text_field("pet's name", "pet_name", pet.name),
        submit("rename", aria_label="rename the pet"),
        error(ui, "rename_pet"),
        data_do="rename_pet",
    )


def _device(ui: Ui, session: Session) -> Node:
    device = ui.device
    blocked = device.alerts_permission in ("denied", "unsupported")
    alerts_on = session.home.settings.alerts and device.alerts_permission == "granted"
    return section(
        "This device",
        switch("alerts", alerts_reach(ui), "alerts", on=alerts_on, off=blocked),
        switch("tilt and shake", "Uses the motion sensors.", "motion", on=device.motion_on)
        if device.handheld
        else None,
        _install(device),
    )


def _install(device: Device) -> Node:
    if device.standalone:
        return note("PyPet is installed.")
    if device.can_install:
        return row(button("install app", "install", picture="house"))
    if device.ios:
        return note(f"To install, copy your pet as text below, {IOS_INSTALL}, and paste it there.")
    return note("If this browser can install PyPet, its menu has Install or Add to Home Screen.")


def storage_line(device: Device, session: Session) -> str:
    used = "" if device.used_bytes is None else f"PyPet uses {megabytes(device.used_bytes)} here. "
    ready = device.offline_ready and rules.works_offline(session.brains)
    offline = "It is ready to work offline. " if ready else ""
    if device.persisted:
        return f"{used}{offline}Storage is persistent: the browser has agreed to keep it."
    return f"{used}{offline}Storage is not persistent: the browser may clear it, so keep a backup."


def _keeping(ui: Ui, session: Session) -> Node:
    question = session.named("{me} will be set aside for a new egg. You can bring it back.")
    return section(
        "Keeping your pet safe",
        note(storage_line(ui.device, session)),
        None if ui.device.persisted else row(button("ask the browser to keep it", "persist")),
        exporter(),
        el("details.more", el("summary", "Import a pet"), importer(ui)),
        pets_set_aside(session),
        confirmed(ui, "start_over", "start over", question, "yes, start over"),
    )
