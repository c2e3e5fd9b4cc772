"""What upbringing leads to: bond, care, forms, tastes, the shop and the next generation."""

import pytest

from pypet.app import messages as m
from pypet.app import play
from pypet.sim import growth, lineage
from pypet.sim.history.day_log import deeds
from pypet.sim.mood import mood_of
from pypet.sim.state import Upbringing
from pypet.sim.tastes import tastes_of
from tests.support.scripted import DAY, HOUR, MINUTE, SECOND, Owner


def play_a_game(sam, score=5):
    sam.offer("hop")
    play.finish(sam.session, "hop", score)
    sam.send(m.Tick())


def mood(sam):
    return mood_of(sam.home, sam.pet, sam.session.moment)


@pytest.mark.parametrize(
    ("care", "grams", "bond", "games_a_day", "form"),
    [
        (44.9, 60, 90, 9, "thistle"),
        (45, 30, 0, 0, "bun"),
        (90, 38.1, 90, 9, "bun"),
        (86.01, 38, 45, 0, "glimmer"),
        (86.01, 25, 45, 9, "glimmer"),
        (85.9, 30, 45, 0, "bun"),
        (90, 30, 44, 0, "bun"),
        (60, 29.9, 0, 3, "dart"),
        (60, 30, 0, 3, "bun"),
        (60, 25, 0, 2.8, "bun"),
    ],
)
def test_the_first_rule_that_fits_chooses_the_adult(care, grams, bond, games_a_day, form):
    pet = growth.newborn("Mochi", seed=0)
    pet.age_ms, pet.grams, pet.bond = 5 * DAY, grams, bond
    pet.upbringing = Upbringing(hours=120, counts={"game": round(games_a_day * 5)})
    pet.upbringing.needs_total = 120 * (care - growth.care_score(pet))
    growth.grow(pet)
    assert (pet.stage, pet.form) == ("adult", form)


def test_an_elder_keeps_its_form_whatever_came_after():
    sam = Owner.with_pet(age=5 * DAY)
    sam.set(form="glimmer")
    sam.away(6 * DAY)
    sam.away(6 * DAY)
    assert (sam.pet.stage, sam.pet.form) == ("elder", "glimmer")


def test_the_care_score_is_the_hourly_average_of_the_needs(sam):
    sam.set(100, 100, 100, 100)
    sam.away(HOUR)
    sam.do(m.Switch("sound", True))
    sam.away(HOUR)
    assert growth.care_score(sam.pet) == pytest.approx((94.5 + 89) / 2)


def test_lapses_and_illness_lower_the_care_score_and_bond_raises_it(sam):
    def score(bond=0, **record):
        sam.set(bond=bond, upbringing=Upbringing(needs_total=60 * 48, hours=48, **record))
        return growth.care_score(sam.pet)

    assert max(score(lapses=2), score(sick_hours=5)) < score() == 60 < score(bond=40)


def test_a_need_that_sits_at_zero_is_one_lapse(sam):
    sam.set(fun=1)
    sam.away(2 * HOUR)
    assert sam.pet.upbringing.lapses == 1


def test_care_cannot_be_crammed_at_the_end():
    sam = Owner.with_pet(age=0)
    sam.away(5 * DAY - HOUR)
    sam.set(100, 100, 100, 100, sick=False, poop=0)
    sam.away(HOUR)
    assert sam.pet.form == "thistle"


@pytest.mark.parametrize(
    "care", [lambda sam: sam.offer("carrot"), lambda sam: sam.do(m.Pat()), play_a_game]
)
def test_the_first_three_a_day_build_the_bond_and_the_rest_still_work(sam, care):
    bonds = []
    for _ in range(5):
        sam.set(tummy=10, fun=10)
        care(sam)
        sam.reload()
        assert sum(sam.needs[:2]) > 20
        bonds.append(sam.pet.bond)
    assert 0 < bonds[0] < bonds[1] < bonds[2] == bonds[3] == bonds[4]
    sam.away(10 * HOUR)
    care(sam)
    assert sam.pet.bond > bonds[4]


def test_only_the_first_three_games_of_a_day_earn_coins(sam):
    purses = []
    for score in (5, 0, 99, 7):
        play_a_game(sam, score)
        purses.append(sam.home.coins)
    assert 0 < purses[0] < purses[1] < purses[2] == purses[3]
    assert sam.pet.upbringing.bests == {"hop": 99}


def test_food_adds_weight_and_games_take_it_off(sam):
    start = sam.pet.grams
    sam.offer("pudding")
    fed = sam.pet.grams
    play_a_game(sam)
    assert start < sam.pet.grams < fed


def test_the_last_100_interactions_are_kept(sam):
    sam.offer("bath")
    for _ in range(99):
        sam.do(m.Pat())
    assert deeds(sam.home.history)[0].kind == "bathed"
    sam.do(m.Pat())
    assert [each.kind for each in deeds(sam.home.history)] == ["patted"] * 100


def test_pets_have_tastes_of_their_own():
    tastes = [tastes_of(growth.newborn("Mochi", seed)) for seed in range(60)]
    assert all(each.favourite_food != each.disliked_food for each in tastes)
    assert [len(set(column)) for column in zip(*tastes, strict=True)] == [6, 6, 3]


def test_tastes_reach_the_brain_and_are_discovered_by_offering(sam):
    favourite, disliked, _ = tastes_of(sam.pet)
    sam.offer(disliked, "[no] Ugh.")
    assert f"{disliked}; disliked, peckish" in sam.brain.prompt
    sam.offer(favourite, "[yes] Yes!")
    assert f"{favourite}; favourite, peckish" in sam.brain.prompt
    assert sam.pet.tastes_known == [disliked, favourite]
    assert sam.needs[1] in (70 + 5, 70 + 6 + 5)


@pytest.mark.parametrize(
    ("time", "body", "expected"),
    [
        ("14:00", {"asleep": True, "sick": True}, "asleep"),
        ("23:00", {"sick": True, "tummy": 0, "energy": 50}, "sick"),
        ("22:00", {"tummy": 0, "energy": 50}, "sleepy"),
        ("06:59", {"energy": 50}, "sleepy"),
        ("07:00", {"tummy": 29, "energy": 10, "fun": 100}, "hungry"),
        ("21:59", {"tummy": 30, "energy": 19, "fun": 100}, "tired"),
        ("14:00", {"energy": 20, "fun": 71}, "happy"),
        ("14:00", {"fun": 70}, "calm"),
        ("14:00", {"fun": 30}, "calm"),
        ("14:00", {"fun": 29}, "glum"),
    ],
)
def test_mood_is_the_first_rule_that_fits(time, body, expected):
    sam = Owner.with_pet(now=f"2027-03-05 {time}")
    sam.set(**body)
    assert mood(sam) == expected


def test_darkness_makes_a_pet_sleepy(sam):
    sam.set(energy=50)
    sam.do(m.SwitchLights())
    assert "feel: sleepy" in sam.brain.prompt


def test_more_than_five_pats_and_games_in_a_day_make_a_happy_pet_ecstatic(sam):
    for _ in range(9):
        sam.do(m.Pat())
    for expected in ("happy", "happy", "ecstatic"):
        play_a_game(sam)
        assert mood(sam) == expected
    sam.away(DAY)
    sam.set(100, 100, 100, 100, sick=False, asleep=False)
    assert mood(sam) == "happy"


def test_a_treat_is_bought_and_used_up_only_by_a_yes(sam):
    assert "short" in sam.refused(m.Buy("tonic"))
    sam.home.coins = 100
    sam.do(m.Buy("tonic"))
    assert sam.home.coins < 100
    sam.set(energy=10)
    sam.offer("tonic", "[no] Later.")
    assert sam.home.pantry == {"tonic": 1}
    sam.offer("tonic", "[yes] Zing!")
    assert sam.needs[2] > 40
    assert "no tonic" in sam.refused(m.Offer("tonic"))


def test_something_to_wear_is_bought_once_and_kept(sam):
    assert "wardrobe" in sam.refused(m.Wear("scarf"))
    sam.home.coins = 500
    sam.do(m.Buy("scarf"))
    assert "already have" in sam.refused(m.Buy("scarf"))
    assert "has no 'pony'" in sam.refused(m.Buy("pony"))
    sam.do(m.Wear("scarf"))
    sam.reload()
    assert sam.pet.wearing == "scarf"
    sam.do(m.Wear(""))
    assert (sam.chat[-2], sam.home.wardrobe) == ("Mochi took off the scarf", ["scarf"])


def test_only_a_grown_pet_can_go_travelling(sam):
    assert "too young" in sam.refused(m.SendOff())


def test_a_traveller_says_goodbye_and_leaves_its_diary_to_the_next_generation():
    sam = Owner.with_pet(age=6 * DAY)
    sam.say("my dog is called Rex", "[remember:dog] Rex!")
    sam.do(m.WriteDiary(), "{you} has a dog, Rex.")
    sam.home.coins = 9
    sam.do(m.SendOff(), "Goodbye!")
    sam.away(DAY)
    assert (sam.pet.fate, sam.chat[-1]) == ("journey", "Goodbye!")
    sam.hatch("Nori", "")
    (mochi,) = sam.home.lineage
    assert (mochi.name, mochi.days, mochi.diary[0].text) == ("Mochi", 6, "Sam has a dog, Rex.")
    assert (sam.pet.age_ms, sam.home.diary, sam.home.today.number) == (0, [], 1)
    assert (sam.home.owner, sam.home.coins, len(sam.home.memories)) == ("Sam", 9, 1)


def test_a_pet_that_is_packing_starts_no_game_and_a_reload_keeps_it_home():
    sam = Owner.with_pet(age=6 * DAY)
    sam.brain.silent = True
    sam.do(m.SendOff())
    assert "packing" in sam.refused(m.Offer("catch"))
    sam.reload()
    assert sam.home.living


def test_a_whole_life_ends_after_three_days_sick_and_starving():
    sam = Owner()
    sam.open()
    sam.hatch(whole_life=True)
    sam.away(3 * DAY)
    assert sam.home.living
    sam.away(DAY)
    assert (sam.pet.fate, sam.cues("died")) == ("neglect", [""])
    assert "no pet" in sam.refused(m.Pat())
    epitaph = lineage.epitaph(sam.pet)
    sam.hatch("Nori")
    (mochi,) = sam.home.lineage
    assert (mochi.fate, mochi.epitaph, mochi.grade, mochi.days) == ("neglect", epitaph, "E", 3)
    assert not sam.pet.mortal


def test_a_whole_life_that_is_cared_for_ends_in_old_age():
    sam = Owner.with_pet(age=20 * DAY, mortal=True)
    for _ in range(60):
        sam.set(100, 100, poop=0, clean=100)
        sam.away(6 * HOUR)
    assert (sam.pet.fate, sam.pet.stage) == ("old age", "elder")
    assert 28 <= sam.pet.age_days <= 32


def test_a_gesture_always_gets_its_reflex_and_seldom_a_comment(sam):
    comments = []
    for second in range(0, 120, 4):
        name = "poked" if second % 8 else "shaken"
        sam.home.history.openings.clear()  # a worn line would go unsaid
        sam.do(m.Gesture(name))
        comments += [second] * (sam.chat[-1:] == ["Hello!"] and len(sam.chat) > 2 * len(comments))
        sam.now += 4 * SECOND
        sam.session.attention.idle_at_ms += MINUTE
    assert len(sam.cues("poke")) == len(sam.cues("shake")) == 15
    assert comments == [0, 12, 64, 76]


def test_stroking_is_a_pat_and_hovering_never_wakes(sam):
    sam.do(m.Gesture("stroked"))
    assert sam.needs[1] == 74
    sam.set(asleep=True)
    for _ in range(20):
        sam.do(m.Gesture("hovered"))
    assert sam.pet.asleep
    assert "not a gesture" in sam.refused(m.Gesture("juggled"))


def test_a_long_silence_is_noticed_once(sam):
    sam.wait(10 * MINUTE)
    assert sum(each["prompt"].endswith("* long silence\nkid:") for each in sam.brain.requests) == 1


def test_the_pet_notices_a_flat_battery_and_the_charger_but_not_a_loose_cable(sam):
    for level in (0.5, 0.15, 0.14):
        sam.send(m.Battery(charging=False, level=level))
    sam.wait(15 * SECOND)
    for charging in (True, False) * 4:
        sam.send(m.Battery(charging, 0.14))
    events = [line.text for line in sam.lines if line.speaker == "event"]
    assert events == ["the battery is running low", "the charger is plugged in"]
