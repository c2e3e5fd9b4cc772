"""Settings, the sitter, and the app's few suggestions."""

from pypet.app import alerts, bedtime
from pypet.app.effects import PlanAlerts
from pypet.app.limits import RefusedError, checked_name
from pypet.app.messages import Dismiss, RenameOwner, SetBedtime, Switch
from pypet.app.session import Session
from pypet.content import tuning
from pypet.sim.state import Home, Routine

_SETTINGS = ("lively", "sound", "southern", "alerts")


def switch(session: Session, message: Switch) -> None:
    home = session.home
    if message.name == "sitter":
        if message.on and home.outing:
            raise RefusedError(f"{session.whereabouts} Call it home before the sitter comes.")
        left, home.sitter = home.sitter and not message.on, message.on
        if left and home.living:
            session.tell("sitter_left")
    elif message.name == "looks_adult":
        _wear_adult_look(session, on=message.on)
    elif message.name in _SETTINGS:
        setattr(home.settings, message.name, message.on)
    else:
        raise RefusedError(f"There is no setting called {message.name!r}.")
    if message.name == "alerts":
        home.settings.alerts_asked = True
        if not message.on:
            session.effects.append(PlanAlerts(None))
    bedtime.rest(session)
    alerts.plan(session)


def set_bedtime(session: Session, message: SetBedtime) -> None:
    if type(message.hour) is not int or message.hour not in range(24):
        raise RefusedError("Bedtime is a whole hour from 0 to 23.")
    session.home.routine = Routine(message.hour, session.pet().age_ms)
    alerts.plan(session)


def _wear_adult_look(session: Session, *, on: bool) -> None:
    pet = session.pet()
    if pet.stage != "elder":
        raise RefusedError(f"{pet.name} is not an elder yet.")
    pet.looks_adult = on
    session.cue("dress")


def rename_owner(session: Session, message: RenameOwner) -> None:
    session.home.owner = checked_name(message.name, "Your name")


def backup_is_due(home: Home) -> bool:
    asked_ms = home.settings.backup_asked_at_age_ms
    due_ms = asked_ms + tuning.BACKUP_OFFER_GAP_MS if asked_ms else tuning.FIRST_BACKUP_OFFER_MS
    return home.living is not None and home.living.age_ms >= due_ms


def note_backup(home: Home) -> None:
    if home.living and home.living.age_ms >= tuning.FIRST_BACKUP_OFFER_MS:
        home.settings.backup_asked_at_age_ms = home.living.age_ms


def dismiss(session: Session, message: Dismiss) -> None:
    settings = session.home.settings
    if message.suggestion == "backup":
        note_backup(session.home)
    settings.brain_news &= message.suggestion != "brain"
    settings.install_asked |= message.suggestion == "install"
    settings.alerts_asked |= message.suggestion == "alerts"
    settings.teaching_asked |= message.suggestion == "teaching"
