"""The steps of `pypet play`, with a brain that agrees to everything."""

import pytest

from pypet.headless.script import Script

NEW = {"new": {"name": "Mochi", "owner": "Sam", "age_days": 9, "now": "2027-03-05T14:00:00+01:00"}}


def agreeable(request):
    asked = request["prompt"].splitlines()[-2]
    if request["prompt"].endswith("diary:"):
        yield " A quiet day. [doodle:sun]\n"
    elif asked.startswith(("* offered", "* asked")):
        yield " [yes] Gladly.\n"
    elif "dog" in asked:
        yield " [remember:dog] Hello, dog.\n"
    else:
        yield " Hello, {you}. [wave]\n"


@pytest.fixture
def script():
    started = Script(agreeable, seed=1)
    started.play(NEW)
    return started


def test_a_card_from_one_run_brings_a_friend_to_another():
    def card_of(name):
        other = Script(agreeable, seed=0)
        other.play({"new": {"name": name}})
        return other.play({"card": True})["card"]

    script = Script(agreeable, seed=0)
    script.play({"new": {}})
    assert "own card" in script.play({"meet": card_of("Mochi")})["error"]
    assert "cut off" in script.play({"meet": card_of("Pip")[:-3]})["error"]
    assert script.play({"card": False}) == {"error": "card must be true."}
    assert script.play({"meet": card_of("Pip")})["guest"] == "Pip"
    met = script.play({"meet": "https://pets.example/" + card_of("Fig")})
    assert (met["friends"], met["said"], "card" in met) == (["Pip", "Fig"], "Hello, friend.", False)
    assert script.play({"do": "see off"})["guest"] is None


def test_a_new_pet_is_awake_and_well(script):
    state = script.play(NEW)
    assert (state["name"], state["owner"], state["age_days"]) == ("Mochi", "Sam", 9)
    assert (state["stage"], state["sick"], state["asleep"]) == ("adult", False, False)
    assert (state["said"], state["answer"], state["memories"], state["diary"]) == ("", None, [], [])


def test_a_message_is_answered_and_remembered(script):
    assert script.play({"say": "hi"})["said"] == "Hello, Sam."
    assert script.play({"say": "my dog is called Rex"})["memories"] == ["my dog is called Rex"]


def test_an_accepted_offer_feeds_the_pet(script):
    script.play({"set": {"needs": {"tummy": 10}}})
    state = script.play({"offer": "strawberry"})
    assert (state["answer"], state["said"], state["needs"]["tummy"]) == ("yes", "Gladly.", 38)
    assert script.play({"do": "pat"})["answer"] is None


def test_an_accepted_game_is_played_to_its_end(script):
    state = script.play({"offer": "catch"})
    assert state["answer"] == "yes"
    assert "played catch" in state["today"]
    assert state["coins"] > 0


def test_days_away_age_the_pet_and_fill_its_diary(script):
    script.play({"do": "pat"})
    state = script.play({"away_minutes": 4320})
    assert state["age_days"] == 12
    assert [page["date"] for page in state["diary"]] == ["2027-03-05", "2027-03-06", "2027-03-07"]


def test_a_clock_set_back_makes_no_one_younger(script):
    before = script.play({"do": "pat"})
    after = script.play({"away_minutes": -100_000})
    assert (after["age_days"], after["needs"]) == (before["age_days"], before["needs"])


def test_an_export_loads_again(script, tmp_path):
    script.play({"say": "my dog is called Rex"})
    script.play({"export": str(tmp_path / "pet.json")})
    script.play({"new": {"name": "Other"}})
    state = script.play({"load": str(tmp_path / "pet.json")})
    assert (state["name"], state["memories"]) == ("Mochi", ["my dog is called Rex"])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("not json", "not JSON"),
        ("[1]", "one key"),
        ('{"say": "a", "do": "pat"}', "one key"),
        ('{"say": 5}', "must be a string"),
        ('{"say": " "}', "at least one"),
        ('{"say": "%s"}' % ("x" * 501), "500"),
        ('{"offer": "gravel"}', "cannot be offered"),
        ('{"do": "juggle"}', "do takes"),
        ('{"set": {"needs": {"tummy": 5, "fun": 101}}}', "0 to 100"),
        ('{"set": {"needs": {"tummy": 5}, "sick": "very"}}', "true or false"),
        ('{"away_minutes": NaN}', "must be a number"),
        ('{"away_minutes": -999999999}', "1970"),
        ('{"new": {"name": ""}}', "at least one"),
        ('{"new": {"now": "tuesday"}}', "date and time"),
        ('{"new": {"age_days": -1}}', "age_days"),
        ('{"new": {"colour": "red"}}', "new takes"),
        ('{"load": "no-such-file.json"}', "Cannot read"),
    ],
)
def test_a_refused_step_gives_its_cause_and_changes_nothing(script, line, cause):
    before = script.play({"set": {}})
    refusal = script.play_line(line)
    assert list(refusal) == ["error"]
    assert cause in refusal["error"]
    assert script.play({"set": {}}) == before
