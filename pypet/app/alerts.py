"""Planning alerts. There is no server to push them, so the page looks a day ahead."""

from copy import deepcopy

from pypet.app.effects import Alert, PlanAlerts
from pypet.app.session import Session
from pypet.content import tuning
from pypet.sim.advance import advance
from pypet.sim.routine import is_night
from pypet.sim.state import Home
from pypet.sim.words import a
from pypet.sim.world import Zone, wall_time

_STATUS = {
    "hungry": "is getting hungry",
    "pooped": "made a mess",
    "got_sick": "is feeling sick",
    "came_home": "is home from its outing",
    "grew": "grew into <a>",
}


def forecast(home: Home, now: int, zone: Zone) -> tuple[Alert, ...]:
    """The first time each thing will happen, found by letting a copy of the body live on."""
    if home.living is None:
        return ()
    body = Home(pet=home.pet, clock=home.clock, lights_off=home.lights_off, sitter=home.sitter)
    body.routine = home.routine
    body = deepcopy(body)
    advance(body, now, zone)
    body.clock.rewinds_ms.clear()
    first: dict[str, Alert] = {}
    for event in advance(body, now + tuning.ALERT_HORIZON_MS, zone).events:
        kind, subject, at = event.kind, event.subject, _by_day(home, event.at, zone)
        if kind in _STATUS:
            title = f"{home.living.name} {_STATUS[kind].replace('<a>', a(subject))}"
            first.setdefault(kind, Alert(f"{kind}-{at}", at, title))
    return tuple(first.values())


def _by_day(home: Home, at: int, zone: Zone) -> int:
    """What happens in the pet's night is told in the morning."""
    while is_night(home, wall_time(at, zone)):
        at += tuning.STEP_MS
    return at


def plan(session: Session) -> None:
    if session.home.settings.alerts:
        home, moment = session.home, session.moment
        quiet = tuple(hour for hour in range(24) if is_night(home, moment.replace(hour=hour)))
        session.effects.append(PlanAlerts(forecast(home, session.now, session.zone), quiet))
