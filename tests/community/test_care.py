"""People look after the shared pet: commands, cooldowns, traits and its voice."""

import copy
import re
from itertools import pairwise

import pytest

from pypet.brain.contract import keeps_contract
from pypet.community.content import posts, story, tuning
from pypet.community.content.commands import ALIASES
from pypet.community.content.replies import REPLIES
from pypet.community.mastodon.markup import plain_text
from pypet.community.pet import body
from pypet.community.pet.care import TONES
from pypet.community.pet.commands import command_in
from pypet.content.creature import MOODS
from pypet.content.world import WEATHER_WEIGHTS
from tests.support.mastodon.keeper import DAY, HOUR, MINUTE, Keeper, is_from


@pytest.fixture
def keeper():
    return Keeper()


def test_every_alias_is_heard_in_any_case_among_other_words():
    for name, aliases in ALIASES.items():
        for alias in aliases:
            assert command_in(f"Oh hello there, {alias.upper()}! Thanks").name == name


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("what a lovely pet, may I feed it?", "feed"),
        ("pet it and then feed it", "pet"),
        ("help me wash it", "clean"),
        ("Hi, how are you? Time to feed", "feed"),
        ("it is my lunch break, so let us play", "play"),
        ("may I pet you before dinner?", "pet"),
        ("hello little pet, how are you?", "status"),
        ("sweet pet, it is bed time", "sleep"),
        ("one gentle pet", "pet"),
        ("don't feed it, play instead", "play"),
        ("no, feed it", "feed"),
        ("<p>time to</p><p>Wake<br>up</p>", "wake"),
        ('<a class="mention hashtag">#<span>feed</span></a>', "feed"),
        ("feedback on the carpet display", None),
        ("@pet @feed@far.example hello", None),
        ('<a href="https://far.example">far.example/feed</a> https://far.example/play', None),
        ('<p class="quote-inline">RE: feed</p><blockquote><p>play</p></blockquote>hi', None),
    ],
)
def test_the_command_is_the_one_that_was_meant(content, name):
    command = command_in(plain_text(content))
    assert (command and command.name) == name


@pytest.mark.parametrize(
    ("command", "rise", "fall"),
    [
        ("feed", {"tummy", "fun"}, set()),
        ("play", {"fun", "social", "chaos"}, {"energy"}),
        ("pet", {"fun", "social", "trust"}, {"energy"}),
        ("clean", {"clean", "chaos"}, {"fun"}),
    ],
)
def test_care_moves_real_numbers(keeper, command, rise, fall):
    before = vars(keeper.state.traits) | vars(keeper.state.pet.needs)
    keeper.ask("ada", command)
    after = vars(keeper.state.traits) | vars(keeper.state.pet.needs)
    assert {name for name in before if after[name] > before[name]} >= rise
    assert {name for name in before if after[name] < before[name]} == fall


def test_the_line_comes_from_the_state_before_the_meal(keeper):
    keeper.state.pet.needs.tummy = 29
    assert is_from("feed hungry", keeper.ask("ada", "feed"))
    keeper.state.pet.needs.tummy = 84
    assert is_from("feed", keeper.ask("bo", "feed"))
    chaos = keeper.state.traits.chaos
    assert is_from("feed full", keeper.ask("cy", "feed"))
    assert keeper.state.traits.chaos == chaos + 10


def test_a_sleeping_pet_declines_care_and_grumbles_if_woken_early(keeper):
    keeper.state.pet.needs.energy = 10
    assert is_from("sleep weary", keeper.ask("ada", "bedtime"))
    for command in ("feed", "play", "clean"):
        assert is_from("asleep", keeper.ask("bo", command))
        assert command not in keeper.state.counts
    assert is_from("wake weary", keeper.ask("bo", "wake up"))
    keeper.ask("bo", "feed")
    assert keeper.state.counts["feed"] == 1


@pytest.mark.parametrize(
    ("command", "minutes"), [("feed", 30), ("play", 20), ("pet", 10), ("clean", 60)]
)
def test_each_person_has_a_cooldown(keeper, command, minutes):
    keeper.ask("ada", command)
    keeper.wait((minutes - 1) * MINUTE)
    assert is_from("cooldown", keeper.ask("ada", command))
    keeper.ask("ada", command)
    assert keeper.state.counts[command] == 2


@pytest.mark.parametrize(
    ("command", "most"), [("feed", 10), ("play", 15), ("pet", 30), ("clean", 5)]
)
def test_everyone_shares_a_limit(keeper, command, most):
    for number in range(most):
        keeper.server.mention(f"p{number}", command)
    assert is_from("crowded", keeper.ask("late", command))
    assert keeper.state.counts[command] == most


def test_bedtime_and_waking_are_rationed_for_everyone(keeper):
    keeper.ask("ada", "sleep")
    keeper.ask("bo", "wake")
    assert is_from("crowded", keeper.ask("cy", "sleep"))
    keeper.state.pet.asleep = True
    assert is_from("crowded", keeper.ask("cy", "wake"))


def test_one_person_is_warned_once_and_then_ignored_for_the_hour(keeper):
    replies = [keeper.ask("ada", "status") for _ in range(15)]
    assert all(replies[:12])
    assert is_from("enough", replies[12])
    assert replies[13:] == [None, None]
    keeper.wait(HOUR)
    assert keeper.ask("ada", "status")


def test_chatter_gets_one_hint_and_a_thread_gets_none(keeper):
    assert keeper.ask("bo", "I agree", parent="1") is None
    assert is_from("puzzled", keeper.ask("bo", "lovely weather"))
    assert keeper.ask("bo", "is it not?") is None


def test_help_lists_only_what_is_switched_on(keeper):
    assert "teach" not in keeper.ask("ada", "help")
    keeper.order("on", "teaching")
    assert "medicine, nickname or teach" in keeper.ask("ada", "help")


def test_a_neglected_pet_tells_a_story_and_medicine_mends_it(keeper):
    for _ in range(24):
        assert not re.search(r"\d", keeper.ask("ada", "status"))
        keeper.wait(3 * HOUR)
    keeper.state.pet.asleep = False
    assert {"hungry", "filthy", "lonely", "unwell"} <= body.conditions(keeper.state)
    assert keeper.state.traits.health < 40
    assert keeper.ask("ada", "status").startswith(story.MOODS["sick"])
    assert is_from("medicine", keeper.ask("ada", "medicine"))
    assert not keeper.state.pet.sick


def test_a_week_in_one_step_equals_a_week_in_many(keeper):
    whole, pieces = keeper.state, copy.deepcopy(keeper.state)
    end = keeper.now + 7 * DAY
    body.live(whole, end, lambda at: 0)
    for now in (*range(keeper.now, end, 37 * MINUTE + 1), end):
        body.live(pieces, now, lambda at: 0)
    assert whole == pieces
    assert whole.traits.chaos != 20


def test_a_clock_set_back_and_put_right_passes_no_time(keeper):
    keeper.ask("ada", "feed")
    keeper.now -= DAY
    keeper.wait(1)
    assert is_from("cooldown", keeper.ask("ada", "feed"))
    keeper.now += DAY
    assert is_from("cooldown", keeper.ask("ada", "feed"))


@pytest.mark.parametrize(
    ("personality", "traits", "word", "fits"),
    [
        ("chaotic", {"chaos": 50}, "feral", True),
        ("calm", {"chaos": 80}, "feral", False),
        ("suspicious", {"trust": 50}, "guarded", True),
        ("affectionate", {"trust": 60}, "devoted", True),
    ],
)
def test_personality_moves_the_thresholds(keeper, personality, traits, word, fits):
    vars(keeper.state.traits).update(traits)
    assert (word in body.conditions(keeper.state)) != fits
    keeper.order("personality", personality)
    assert (word in body.conditions(keeper.state)) == fits


def test_a_suspicious_pet_answers_guardedly_and_never_twice_alike(keeper):
    keeper.order("personality", "suspicious")
    replies = [keeper.ask(f"p{number}", "pat") for number in range(12)]
    assert all(is_from("pet guarded", reply) for reply in replies)
    assert all(one != other for one, other in pairwise(replies))


def test_every_group_has_several_lines_that_keep_the_contract():
    toned = {f"{name} {tone}" for name, tones in TONES.items() for tone in tones}
    assert toned | set(TONES) | {f"bond {level}" for level in list(tuning.BONDS)[1:]} <= set(
        REPLIES
    )
    assert set(MOODS) <= set(story.MOODS)
    assert set(WEATHER_WEIGHTS) == set(story.WINDOW)
    groups = [*REPLIES.values(), *posts.POSTS.values(), *story.MOODS.values()]
    groups += story.DETAILS.values()
    assert min(map(len, groups)) >= 3
    lines = [line for group in groups for line in group]
    assert len(set(lines)) == len(lines)
    assert [line for line in lines if re.search(r"[\d@#]", line) or not keeps_contract(line)] == []
