"""An ordinary day is no neglect: the pet's night, and its pace when left alone."""

import pytest

from pypet.app import effects as e
from pypet.app import messages as m
from pypet.content import tuning
from pypet.sim.world import wall_time
from tests.support.scripted import DAY, HOUR, MINUTE, Owner


def care_for(sam):
    if sam.pet.poop:
        sam.do(m.Sweep())
    while sam.needs[0] < tuning.FULL_FROM:
        sam.offer("carrot")
    if sam.needs[3] < 60:
        sam.offer("bath")
    sam.do(m.Pat())


@pytest.mark.parametrize(("first_visit", "bedtime"), [("07:30", 22), ("17:30", 8)])
@pytest.mark.parametrize("seed", range(3))
def test_a_working_owner_finds_a_pet_that_wants_care_and_is_never_ill(first_visit, bedtime, seed):
    sam = Owner(now=f"2027-03-05 {first_visit}", seed=seed)
    sam.open()
    sam.hatch()
    sam.do(m.SetBedtime(bedtime))
    arrivals = []
    for gap_minutes in (690, 750) * 14:
        care_for(sam)
        sam.away(gap_minutes * MINUTE)
        arrivals.append((sam.pet.sick, sam.pet.asleep, *sam.needs))
    sick, asleep, tummy, _, energy, _ = zip(*arrivals, strict=True)
    assert (any(sick), any(asleep), sam.pet.form) == (False, False, "bun")
    assert tuning.STARVING_BELOW <= min(tummy) <= max(tummy) < tuning.FULL_FROM
    assert min(energy) >= tuning.TIRED_BELOW


@pytest.mark.parametrize("lights_off", [False, True])
def test_a_pet_sleeps_from_bedtime_to_morning_however_rested(lights_off):
    sam = Owner.with_pet(now="2027-03-05 21:00")
    sam.set(energy=100)
    sam.home.lights_off = lights_off
    awake_in = set()
    for _ in range(11 * 12):
        sam.watch(5 * MINUTE)
        awake_in |= set() if sam.pet.asleep else {sam.session.moment.hour}
    assert awake_in == {21, 7, 8}


def test_a_pet_that_is_put_to_bed_early_sleeps_through():
    sam = Owner.with_pet(now="2027-03-05 19:15")
    sam.do(m.SwitchLights(), "Night. [sleep]")
    sam.away(11 * HOUR + 40 * MINUTE)
    assert sam.pet.asleep
    assert not [event for event in sam.home.history.events if event.kind == "woke"]
    sam.away(10 * MINUTE)
    assert not sam.pet.asleep


def test_it_stays_up_with_its_owner_and_goes_back_to_bed_when_they_leave():
    sam = Owner.with_pet(now="2027-03-05 21:50")
    for _ in range(6):
        sam.do(m.Pat())
        sam.watch(10 * MINUTE)
    assert not sam.pet.asleep
    sam.watch(10 * MINUTE)
    assert sam.pet.asleep


def test_while_the_owner_keeps_coming_the_full_rates_hold(sam):
    for _ in range(4):
        sam.do(m.Switch("sound", True))
        sam.away(HOUR)
    assert sam.needs[:3] == (38, 46, 70)


def test_days_alone_still_show(sam):
    care_for(sam)
    sam.away(2 * DAY)
    assert (sam.pet.sick, sam.needs[0]) == (True, 0)


@pytest.mark.parametrize("bedtime", [22, 8, 0])
def test_no_alert_falls_in_the_night(bedtime):
    night = {(bedtime + hour) % 24 for hour in range(tuning.NIGHT_HOURS)}
    for hour in range(24):
        sam = Owner.with_pet(now=f"2027-03-05 {hour:02}:00", age=DAY + hour * HOUR // 2)
        sam.do(m.SetBedtime(bedtime))
        sam.do(m.Switch("alerts", True))
        plan = sam.seen(e.PlanAlerts)[-1]
        assert "Mochi grew into a teen" in [alert.title for alert in plan.alerts]
        assert not {wall_time(alert.at, sam.zone).hour for alert in plan.alerts} & night
        assert set(plan.quiet_hours) == night


@pytest.mark.parametrize("hour", [-1, 24, 22.5, "22", True])
def test_bedtime_must_be_an_hour(sam, hour):
    assert "from 0 to 23" in sam.refused(m.SetBedtime(hour))
