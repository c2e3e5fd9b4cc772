"""Sending the pet out for the day, and having it back."""

import pytest

from pypet.app import effects as e
from pypet.app import messages as m
from pypet.app.alerts import forecast
from pypet.art.display import scene_of
from pypet.content.outings import PLACES
from pypet.headless.script import Script
from pypet.sim.growth import lifespan_ms
from pypet.sim.outings import album
from pypet.sim.words import a
from tests.support.scripted import DAY, HOUR, MINUTE, YEAR, Owner, ScriptedBrain

MORNING = "2027-03-05 08:00"


@pytest.fixture
def sam():
    return Owner.with_pet(age=10 * DAY, now=MORNING)


def cards(sam):
    return [album.unpacked(line) for line in sam.home.album]


def day_out(sam, place="meadow"):
    sam.do(m.GoOut(place))
    sam.away(8 * HOUR)
    return cards(sam)[-1]


@pytest.mark.parametrize("passing", [Owner.watch, Owner.away])
def test_it_comes_home_with_a_postcard_whether_the_page_is_open_or_closed(sam, passing):
    sam.home.wardrobe, sam.pet.wearing = ["scarf"], "scarf"
    sam.do(m.GoOut("pond"))
    assert sam.chat[-2] == "Mochi set off for the pond with a packed lunch"
    passing(sam, 8 * HOUR - 5 * MINUTE)
    assert (scene_of(sam.session).subject, cards(sam), len(sam.brain.requests)) == ("out", [], 1)
    passing(sam, 5 * MINUTE)
    (card,) = cards(sam)
    assert (card.date, card.place, card.season) == ("2027-03-05", "pond", "spring")
    assert (card.wearing, card.stage) == ("scarf", sam.pet.stage)
    assert scene_of(sam.session).subject == "pet"
    assert (sam.cues("set off"), sam.cues("come home")) == ([""], [card.souvenir])
    assert sam.log[:2] == ["went to the pond", card.story.fact]
    assert "Mochi is back from the pond" in sam.chat
    assert sam.home.shelf == [card.souvenir]
    assert 3 <= sam.home.coins <= 7
    sam.reload()
    assert cards(sam) == [card]


def test_an_owner_who_comes_later_gets_the_postcard_in_place_of_a_find(sam):
    card = day_out(sam, "beach")
    assert sam.brain.prompt.splitlines()[-2].startswith("* back from the beach; ")
    assert sam.home.shelf == [card.souvenir]


@pytest.mark.parametrize(("length", "ms"), [("hour", HOUR), ("day", 8 * HOUR)])
def test_a_pet_in_a_bad_way_comes_home_fed_clean_and_no_worse_off(sam, length, ms):
    sam.set(tummy=0, fun=97, energy=30, clean=0, poop=4, grime_ms=55 * MINUTE)
    sam.do(m.GoOut("meadow", length))
    sam.away(ms)
    tummy, fun, energy, clean = sam.needs
    assert (tummy, fun, clean) == (80, 97, 80)
    assert energy > 30
    assert (sam.pet.sick, sam.pet.grime_ms, sam.pet.upbringing.lapses) == (False, 0, 0)


def test_a_whole_life_does_not_end_away_from_home():
    sam = Owner.with_pet(age=20 * DAY, mortal=True, now=MORNING)
    sam.pet.age_ms = int(lifespan_ms(sam.pet) + 3 * DAY)
    sam.do(m.GoOut("meadow"))
    sam.away(7 * HOUR)
    assert not sam.pet.fate
    sam.away(2 * HOUR)
    assert (sam.pet.fate, len(cards(sam))) == ("old age", 1)
    sam.reload()
    assert sam.session.storage.bad is None


@pytest.mark.parametrize(
    "message",
    [
        *(m.Offer("apple"), m.Offer("catch"), m.Pat(), m.Sweep(), m.SwitchLights()),
        *(
            m.Gesture("poked"),
            m.Wear(""),
            m.SendOff(),
            m.GoOut("pond"),
            m.Switch("sitter", on=True),
        ),
    ],
    ids=lambda message: type(message).__name__,
)
def test_care_says_where_the_pet_is_and_until_when(sam, message):
    sam.do(m.GoOut("woods"))
    assert sam.refused(message).startswith("Mochi is out at the woods until 16:00.")


def test_a_message_waits_through_a_reload_and_is_answered_on_its_return(sam):
    sam.do(m.GoOut("meadow", "hour"))
    sam.brain.requests.clear()
    sam.say("I got the job!")
    sam.away(40 * MINUTE)
    assert (sam.brain.requests, sam.session.reply_is_due) == ([], False)
    assert sam.lines[-1].waiting
    sam.brain.will_say("Well done!")
    sam.watch(20 * MINUTE)
    assert "owner: I got the job!" in sam.brain.requests[0]["prompt"]
    reply = next(line for line in sam.lines if line.text == "Well done!")
    assert [chip.text for chip in reply.chips] == ["answering what you said earlier"]


def test_the_note_about_help_does_not_wait_for_the_pet(sam):
    sam.do(m.GoOut("meadow"))
    sam.say("I want to kill myself")
    assert sam.lines[-1].speaker == "app"


def test_called_home_at_once_it_brings_nothing(sam):
    sam.set(tummy=10)
    before = sam.needs
    for _ in range(5):
        sam.do(m.GoOut("meadow"))
        sam.do(m.CallHome())
    assert sam.chat[-2] == "Mochi came straight home from the meadow"
    assert (sam.needs, sam.home.coins, sam.home.discovered, cards(sam)) == (before, 0, [], [])
    assert sam.refused(m.CallHome()) == "Mochi is at home already."


def test_called_home_after_an_hour_it_brings_what_an_hour_would(sam):
    sam.do(m.GoOut("meadow"))
    sam.away(2 * HOUR)
    sam.do(m.CallHome())
    assert (cards(sam)[0].story.rarity, sam.home.outing) == ("common", None)
    assert sam.home.coins in (1, 2)


def test_it_can_be_called_home_with_no_brain(sam):
    sam.do(m.GoOut("meadow"))
    sam.do(m.DeleteBrains())
    assert not sam.session.brains.awake
    sam.do(m.CallHome())
    assert sam.home.outing is None


def test_what_keeps_a_pet_at_home_is_named(sam):
    assert sam.refused(m.GoOut("castle")).startswith("Ivy Castle opens in 35 days.")
    assert sam.refused(m.GoOut("moon")).endswith("Choose from: meadow, pond, woods, beach.")
    assert "hour, day" in sam.refused(m.GoOut("pond", "week"))
    sam.set(sick=True)
    assert "medicine" in sam.refused(m.GoOut("pond"))
    sam.set(sick=False)
    sam.do(m.Switch("sitter", on=True))
    assert "sitter" in sam.refused(m.GoOut("pond"))


@pytest.mark.parametrize("name", ["pond", " Pond ", "the pond", "WILLOW  POND"])
def test_a_place_is_named_as_people_name_it_and_a_sleeper_gets_up_for_it(sam, name):
    sam.set(asleep=True)
    sam.do(m.GoOut(name))
    assert (sam.home.outing.place, sam.pet.asleep) == ("pond", False)


def test_the_first_alert_is_that_it_is_home(sam):
    sam.set(tummy=21, clean=1, poop=3)
    sam.do(m.Switch("alerts", on=True))
    assert forecast(sam.home, sam.now, sam.zone)[0].at < sam.now + HOUR
    sam.do(m.GoOut("meadow"))
    first = min(sam.seen(e.PlanAlerts)[-1].alerts, key=lambda alert: alert.at)
    assert (first.title, first.at) == ("Mochi is home from its outing", sam.now + 8 * HOUR)
    assert cards(sam) == []


def test_the_story_reaches_the_diary_and_todays_recall_after_a_busy_evening(sam):
    card = day_out(sam)
    for item in ("apple", "carrot", "cookie", "pudding", "dumpling", "strawberry", "bath"):
        sam.offer(item)
    told = f"went to the meadow; {card.story.fact}; brought home"
    sam.say("what did you do today?", "[look:today]", "Lots!")
    assert f"sees: {told}" in sam.brain.prompt
    sam.do(
        m.WriteDiary(), "I went to the beach.", "I brought home a conch.", "I went to the meadow."
    )
    assert told in sam.brain.prompt
    assert sam.home.diary[-1].text == "I went to the meadow."


@pytest.mark.parametrize(
    ("question", "place"),
    [
        ("do you remember the pond?", "pond"),
        ("tell me about Willow Pond", "pond"),
        ("where did you go?", "beach"),
        ("did you like the castle?", "beach"),
    ],
)
def test_an_outing_is_looked_up_days_later_by_its_place_or_as_the_latest(sam, question, place):
    fact = {it: day_out(sam, it).story.fact for it in ("pond", "beach")}[place]
    sam.away(3 * DAY)
    sam.set(asleep=False, energy=90)
    sam.say(question, "[look:outing]", "Well.")
    told = f"sees: went to the {place}; {fact}; brought home "
    assert sam.brain.prompt.splitlines()[-2].startswith(told)


def test_a_recall_is_about_the_owner_and_never_about_an_outing(sam):
    day_out(sam, "pond")
    sam.say("do you remember the pond?", "[recall:pond]", "Hm.")
    assert sam.brain.prompt.splitlines()[-2] == "memory: nothing"


def test_the_latest_outing_is_told_even_if_it_brought_no_postcard(sam):
    for place in ("pond", "woods", "beach", "meadow"):
        sam.do(m.GoOut(place, "hour"))
        sam.away(HOUR)
    assert sam.brain.prompt.splitlines()[-2] == "* back from the meadow"
    sam.say("where did you go?", "[look:outing]", "Out!")
    assert sam.brain.prompt.splitlines()[-2] == "sees: went to the meadow"


@pytest.mark.parametrize("passing", [Owner.watch, Owner.away])
def test_it_has_a_word_as_it_goes_and_tells_its_story_on_its_return(sam, passing):
    sam.do(m.GoOut("pond", "hour"), "[glad] Off I go! [gift:leaf] [sleep]")
    assert sam.brain.prompt.splitlines()[-2] == "* setting off for the pond"
    assert (sam.chat[-1], sam.home.shelf, sam.pet.asleep) == ("Off I go!", [], False)
    sam.brain.will_say("[glad] What a day!")
    passing(sam, HOUR)
    (card,) = cards(sam)
    told = f"* back from the pond; {card.story.fact}; brought home {a(card.souvenir)}"
    assert told in sam.brain.prompt.splitlines()
    assert "What a day!" in sam.chat


def test_a_parting_word_that_comes_after_it_is_home_is_dropped(sam):
    sam.brain.silent = True
    sam.do(m.GoOut("pond"))
    parting = sam.brain.requests[-1]
    sam.do(m.CallHome())
    sam.answer(parting, "[glad] Off I go!")
    assert "Off I go!" not in sam.chat
    assert sam.brain.prompt.splitlines()[-3:-1] == ["feel: fine", "* called home from the pond"]


def test_the_album_and_the_open_places_pass_to_the_next_generation(sam):
    first = day_out(sam, "beach")
    sam.do(m.SendOff())
    sam.hatch("Nori")
    sam.do(m.GoOut("woods", "hour"))
    sam.away(HOUR)
    old, new = cards(sam)
    assert old == first
    assert "Mochi" in album.caption(sam.home, old)
    assert "Nori" in album.caption(sam.home, new)
    sam.say("did you like the beach?", "[look:outing]", "Hm.")
    assert "sees: went to the woods; " in sam.brain.prompt


def test_an_outing_kept_in_a_file_has_as_long_to_go_as_it_had(sam):
    sam.do(m.GoOut("meadow"))
    sam.away(3 * HOUR)
    other = Owner(now="2027-06-01 10:00")
    other.open()
    other.do(m.Import(sam.export()))
    assert other.session.whereabouts == "Mochi is out at the meadow until 15:00."
    assert not other.home.history.waiting


def test_a_postcard_has_the_date_of_its_outing_however_long_the_owner_is_away(sam):
    sam.do(m.GoOut("meadow"))
    sam.away(100 * DAY)
    assert [(card.date, card.season) for card in cards(sam)] == [("2027-03-05", "spring")]
    assert sam.pet.age_days == 110
    sam.wait(MINUTE)
    assert any("log: went to the meadow" in request["prompt"] for request in sam.brain.requests)
    assert sam.home.diary[0].date == "2027-03-05"


def test_postcards_that_came_on_a_fast_clock_are_kept_with_their_true_dates(sam):
    sam.do(m.GoOut("meadow"))
    sam.away(YEAR)
    sam.set(sick=False)
    assert day_out(sam, "pond").date > "2028"
    sam.do(m.GoOut("woods"))
    sam.away(-YEAR)
    kept = cards(sam)
    assert [card.date for card in kept] == ["2027-03-05"] * 2
    assert {card.story.fact for card in kept} <= set(sam.log)
    assert sam.session.whereabouts == "Mochi is out at the woods until 00:00."
    sam.reload()
    assert cards(sam) == kept


def test_setting_the_clock_to_and_fro_brings_no_more_postcards(sam):
    day_out(sam)
    sam.away(-8 * HOUR)
    sam.do(m.GoOut("meadow"))
    sam.away(8 * HOUR)
    assert (len(cards(sam)), sam.home.outing.spent_ms) == (1, 0)


def test_a_script_sends_the_pet_out_and_reads_its_postcards():
    script = Script(ScriptedBrain(), 1)
    assert script.play({"outing": ""})["out"] == "meadow"
    called = script.play({"do": "call home"})
    assert (called["out"], called["postcards"]) == (None, [])
    script.play({"outing": {"place": "meadow", "length": "hour"}})
    (card,) = script.play({"away_minutes": 60})["postcards"]
    caption = PLACES["meadow"].happenings[card["happening"]].caption
    assert (card["date"], card["text"]) == ("2027-03-05", caption.replace("{me}", "Mochi"))
    assert script.play({"do": "diary"})["diary"][-1]["postcards"] == [card["text"]]
    for wrong in (3, None, {"place": 3}, {"hours": "2"}, "islands"):
        assert set(script.play({"outing": wrong})) == {"error"}
