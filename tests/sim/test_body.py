"""The body by itself: stages, needs, poop, sickness and sleep."""

from itertools import pairwise

import pytest

from pypet.app import messages as m
from pypet.sim import sleep
from pypet.sim.advance import advance
from tests.support.scripted import DAY, HOUR, MINUTE, Owner


@pytest.mark.parametrize(
    ("age", "before", "line"),
    [
        (12 * HOUR, "baby", "Mochi grew into a kid!"),
        (2 * DAY, "kid", "Mochi grew into a teen!"),
        (5 * DAY, "teen", "Mochi grew into an adult!"),
        (16 * DAY, "adult", "Mochi grew into an elder!"),
    ],
)
def test_a_pet_grows_on_the_minute_and_has_a_word_about_it(age, before, line):
    sam = Owner.with_pet(age=age - 2 * MINUTE)
    sam.watch(MINUTE)
    assert sam.pet.stage == before
    sam.watch(MINUTE)
    assert line.endswith(f" {sam.pet.stage}!")
    assert sam.chat[-2:] == [line, "Hello!"]
    assert "* grew into" in sam.brain.prompt


def test_growing_up_while_away_is_announced_on_return(sam):
    sam.away(DAY)
    assert sam.chat[:2] == ["Mochi grew into a teen!", "Sam came back after 24 hours"]


@pytest.mark.parametrize(
    ("body", "after"),
    [
        ({}, (42, 44, 45, 47)),
        ({"sick": True}, (42, 38, 45, 47)),
        ({"asleep": True}, (48, 50, 72, 49.5)),
    ],
)
def test_needs_change_by_the_hour(sam, body, after):
    sam.set(50, 50, 50, 50, **body)
    sam.watch(HOUR)
    assert sam.needs == after


def test_needs_stay_between_0_and_100(sam):
    sam.set(tummy=90, fun=1)
    sam.offer("apple")
    assert sam.needs[0] == 100
    sam.away(2 * HOUR)
    assert sam.needs[1] == 0


def test_a_pet_poops_every_two_and_a_half_to_five_awake_hours(sam):
    sam.home.routine = None  # so that it keeps its full pace
    times = [sam.now]
    while len(times) < 40:
        sam.set(100, 100, 100, 100, poop=0)
        sam.now += HOUR
        passage = advance(sam.home, sam.now, sam.zone)
        times += [each.at for each in passage.events if each.kind == "pooped"]
    gaps = [later - earlier for earlier, later in pairwise(times)]
    assert 2.5 * HOUR <= min(gaps) < 3 * HOUR
    assert 4.5 * HOUR < max(gaps) <= 5 * HOUR


def test_a_poop_costs_15_clean_and_gets_a_reaction(sam):
    sam.set(clean=80, poop_in_ms=MINUTE)
    sam.watch(5 * MINUTE)
    assert (sam.pet.poop, sam.needs[3]) == (1, 80 - 15 - 3 / 12)
    assert sam.chat[-2:] == ["Mochi pooped", "Hello!"]


def test_a_sleeping_pet_does_not_poop(sam):
    sam.set(energy=10, asleep=True, poop_in_ms=MINUTE)
    sam.away(3 * HOUR)
    assert sam.pet.poop == 0


def test_the_floor_holds_four_poops_at_most(sam):
    sam.away(5 * DAY)
    assert sam.pet.poop == 4


@pytest.mark.parametrize("grime", [{"poop": 3}, {"tummy": 4.9}, {"clean": 4.9}])
def test_an_hour_of_grime_makes_a_pet_sick(sam, grime):
    sam.set(**grime)
    sam.watch(59 * MINUTE)
    assert not sam.pet.sick
    sam.watch(MINUTE)
    assert sam.pet.sick
    assert "Mochi got sick" in sam.chat


def test_the_hour_of_grime_starts_at_the_third_poop(sam):
    sam.home.routine = None  # so that it keeps its full pace
    sam.set(poop=2, poop_in_ms=MINUTE)
    sam.watch(5 * MINUTE)
    assert sam.pet.poop == 3
    sam.watch(55 * MINUTE)
    assert not sam.pet.sick
    sam.watch(5 * MINUTE)
    assert sam.pet.sick


def test_two_poops_and_low_needs_do_not_sicken(sam):
    sam.home.routine = None  # so that it keeps its full pace
    sam.set(tummy=22, clean=12, poop=2)
    sam.away(2 * HOUR)
    assert not sam.pet.sick


def test_the_grime_timer_pauses_in_sleep_and_resumes_on_waking(sam):
    sam.home.routine = None  # so that it keeps its full pace
    sam.set(poop=3)
    sam.watch(40 * MINUTE)
    sam.set(energy=10, asleep=True)
    sam.away(3 * HOUR)
    sam.set(asleep=False)
    sam.watch(15 * MINUTE)
    assert not sam.pet.sick
    sam.watch(5 * MINUTE)
    assert sam.pet.sick


def test_cleaning_up_clears_the_grime_timer(sam):
    sam.set(poop=3)
    sam.watch(55 * MINUTE)
    sam.do(m.Sweep())
    sam.set(poop=3)
    sam.watch(55 * MINUTE)
    assert not sam.pet.sick


def test_a_pet_never_dies(sam):
    for _ in range(6):
        sam.away(7 * DAY)
    assert sam.home.living
    assert sam.pet.sick


@pytest.mark.parametrize("lights_off", [False, True])
def test_a_pet_chooses_to_nap_with_the_lights_on_or_off(sam, lights_off):
    sam.home.lights_off = lights_off
    sam.say("bedtime", "Night night. [sleep]")
    assert sam.pet.asleep
    assert "napped" in sam.log


def test_a_pet_collapses_below_6_energy(sam):
    sam.set(energy=6.5)
    sam.watch(5 * MINUTE)
    assert not sam.pet.asleep
    sam.watch(5 * MINUTE)
    assert sam.pet.asleep


def test_a_pet_does_not_collapse_within_5_minutes_of_being_woken(sam):
    sam.set(energy=1, asleep=True)
    sam.watch(2 * MINUTE)
    sam.offer("apple", "[yes] Mm.")
    sam.watch(4 * MINUTE)
    assert not sam.pet.asleep
    sam.watch(4 * MINUTE)
    assert sam.pet.asleep


def test_a_pet_wakes_by_itself_at_99_energy_and_says_so(sam):
    sam.set(energy=97, asleep=True)
    sam.watch(5 * MINUTE)
    assert sam.pet.asleep
    sam.watch(5 * MINUTE)
    assert not sam.pet.asleep
    assert sam.chat[-2:] == ["Mochi woke up", "Hello!"]


@pytest.mark.parametrize(
    ("time", "energy", "lights_off", "wakes"),
    [
        ("06:50", 80, False, False),
        ("06:55", 80, False, True),
        ("10:50", 69, False, True),
        ("10:55", 80, False, False),
        ("08:00", 68, False, False),
        ("08:00", 80, True, False),
    ],
)
def test_a_lit_morning_wakes_a_pet_above_70_energy(time, energy, lights_off, wakes):
    sam = Owner.with_pet(now=f"2027-03-05 {time}")
    sam.set(energy=energy, asleep=True)
    sam.home.lights_off = lights_off
    sam.watch(5 * MINUTE)
    assert sam.pet.asleep != wakes


@pytest.mark.parametrize(
    ("disturbance", "energy", "count", "chance"),
    [
        ("talk", 0, 1, 0.03),
        ("touch", 0, 1, 0.10),
        ("light", 0, 1, 0.20),
        ("talk", 50, 1, 0.38),
        ("touch", 10, 3, 0.41),
        ("light", 90, 5, 0.9),
    ],
)
def test_the_chance_of_waking_grows_with_energy_and_repeats(
    sam, disturbance, energy, count, chance
):
    sam.set(energy=energy)
    assert sleep.wake_chance(sam.pet, disturbance, count) == pytest.approx(chance)


def disturbed(message, *, energy, seed):
    sam = Owner.with_pet(seed=seed)
    sam.set(energy=energy, asleep=True)
    sam.home.lights_off = True
    sam.do(message)
    return sam


@pytest.mark.parametrize(
    ("message", "chance"), [(m.Say("psst"), 0.10), (m.Pat(), 0.17), (m.SwitchLights(), 0.27)]
)
def test_messages_pats_and_the_light_each_roll_their_own_chance(message, chance):
    woken = sum(not disturbed(message, energy=10, seed=seed).pet.asleep for seed in range(300))
    assert woken / 300 == pytest.approx(chance, abs=0.045)


@pytest.mark.parametrize(
    ("message", "lines"),
    [
        (m.Say("psst"), ["Mochi woke up", "psst"]),
        (m.Pat(), ["Mochi woke up", "Sam patted Mochi"]),
        (m.SwitchLights(), ["Sam turned on the lights", "Mochi woke up"]),
    ],
)
def test_waking_is_told_before_a_message_or_pat_and_after_the_light(message, lines):
    tries = (disturbed(message, energy=95, seed=seed) for seed in range(20))
    assert next(sam for sam in tries if not sam.pet.asleep).chat[:2] == lines


def hidden_for_five_minutes(sam):
    sam.send(m.Visibility(False))
    sam.watch(5 * MINUTE)
    sam.send(m.Visibility(True))


@pytest.mark.parametrize(
    ("pause", "count"),
    [
        (lambda sam: sam.wait(299_000), 3),
        (lambda sam: sam.wait(5 * MINUTE), 1),
        (hidden_for_five_minutes, 1),
        (Owner.reload, 1),
        (lambda sam: (sam.offer("apple"), sam.say("rest", "Night. [sleep]")), 1),
    ],
)
def test_disturbances_are_forgotten_after_quiet_a_reload_or_a_new_sleep(
    sam, monkeypatch, pause, count
):
    counts = []
    monkeypatch.setattr(sleep, "wake_chance", lambda _pet, _how, n: counts.append(n) or 0)
    sam.set(energy=10, asleep=True)
    sam.do(m.Pat())
    sam.say("psst")
    pause(sam)
    sam.do(m.Pat())
    assert counts == [1, 2, count]


def test_cleaning_lights_off_and_a_declined_offer_never_wake_a_pet(sam):
    for _ in range(10):
        sam.set(energy=95, asleep=True, poop=1)
        sam.home.lights_off = False
        sam.do(m.Sweep())
        sam.do(m.SwitchLights())
        sam.offer("apple", "[no] mmm. [dream:fish]")
        assert sam.pet.asleep


def test_a_yes_in_its_sleep_wakes_the_pet_for_its_meal_and_ends_the_dream(sam):
    sam.set(tummy=10, energy=20, asleep=True)
    sam.offer("apple", "[yes] apple? [dream:apple]")
    assert (sam.pet.asleep, sam.needs[0]) == (False, 38)
    assert sam.cues("dream") == []


def test_a_sleeping_pet_dreams_and_mumbles_and_does_nothing_else(sam):
    sam.set(energy=20, asleep=True)
    sam.do(m.SwitchLights(), "mmm, boats [dream:boat] [gift:leaf] [walk:left] [dance]")
    assert (sam.chat[-1], sam.cues("dream"), sam.log) == (
        "mmm, boats",
        ["boat"],
        ["dreamed of boat"],
    )
    assert sam.home.shelf == sam.cues("walk") == sam.cues("emote") == []


def test_a_pat_on_a_sleeping_pet_still_adds_fun():
    tries = (disturbed(m.Pat(), energy=10, seed=seed) for seed in range(20))
    assert next(sam for sam in tries if sam.pet.asleep).needs[1] == 74


@pytest.mark.parametrize(("lights_off", "asleep"), [(True, True), (False, False)])
def test_a_dark_room_at_night_sends_a_pet_that_is_not_rested_to_sleep(lights_off, asleep):
    sam = Owner.with_pet(now="2027-03-05 23:00")
    sam.set(energy=60)
    sam.home.lights_off = lights_off
    sam.away(10 * MINUTE)
    assert sam.pet.asleep == asleep
