"""Planning alerts a day ahead, and the app's occasional suggestions."""

from copy import deepcopy

from pypet.app import effects as e
from pypet.app import messages as m
from pypet.app.preferences import backup_is_due
from tests.support.scripted import DAY, HOUR, MINUTE, Owner


def plan(sam):
    sam.do(m.Switch("alerts", True))
    return {alert.title: alert for alert in sam.seen(e.PlanAlerts)[-1].alerts}


def test_alerts_are_off_until_asked_for(sam):
    sam.away(HOUR)
    assert sam.seen(e.PlanAlerts) == []


def test_the_plan_has_the_first_hunger_poop_sickness_and_new_stage(sam):
    sam.set(tummy=30, poop_in_ms=HOUR)
    before = deepcopy(sam.pet)
    alerts = plan(sam)
    assert len(sam.seen(e.PlanAlerts)[-1].alerts) == 4
    assert alerts["Mochi is getting hungry"].at - sam.now in (90 * MINUTE, 95 * MINUTE)
    assert alerts["Mochi grew into a teen"].at == sam.now + DAY
    assert sam.pet == before


def test_each_alert_comes_true_on_the_minute(sam):
    sam.set(tummy=30, poop_in_ms=HOUR)
    alerts = plan(sam)
    for title, has_happened in (
        ("Mochi made a mess", lambda: sam.pet.poop > 0),
        ("Mochi is getting hungry", lambda: sam.pet.needs.tummy < 20),
        ("Mochi is feeling sick", lambda: sam.pet.sick),
    ):
        sam.away(alerts[title].at - sam.now - MINUTE)
        assert not has_happened()
        sam.away(MINUTE)
        assert has_happened()


def test_what_is_already_so_or_over_a_day_off_is_not_planned():
    sam = Owner.with_pet(age=DAY - 5 * MINUTE)
    sam.set(tummy=19, sick=True)
    assert list(plan(sam)) == ["Mochi made a mess"]


def test_hiding_and_showing_plan_again_under_the_same_keys(sam):
    first = plan(sam)
    for visible in (False, True):
        sam.now += 7 * MINUTE
        (again,) = [each for each in sam.send(m.Visibility(visible)) if type(each) is e.PlanAlerts]
        assert again.alerts == tuple(first.values())


def test_the_sitter_and_a_fresh_start_leave_nothing_to_be_alerted_of(sam):
    plan(sam)
    sam.do(m.Switch("sitter", True))
    assert sam.seen(e.PlanAlerts)[-1].alerts == ()
    sam.do(m.Switch("sitter", False))
    assert sam.seen(e.PlanAlerts)[-1].alerts
    sam.do(m.StartOver())
    assert sam.seen(e.PlanAlerts)[-1].alerts == ()


def test_turning_alerts_off_deletes_the_plan(sam):
    plan(sam)
    sam.do(m.Switch("alerts", False))
    sam.reload()
    assert sam.seen(e.PlanAlerts)[-1].alerts is None


def test_a_suggestion_once_answered_stays_answered(sam):
    sam.do(m.Dismiss("install"))
    sam.reload()
    assert (sam.home.settings.install_asked, sam.home.settings.alerts_asked) == (True, False)


def test_a_backup_is_suggested_on_day_3_and_then_every_two_weeks(sam):
    due_on = []
    for day in range(2, 33):
        sam.away(DAY)
        if backup_is_due(sam.home):
            due_on.append(day)
            sam.do(m.Export() if day % 3 else m.Dismiss("backup"))
    assert due_on == [3, 17, 31]
