"""A small brain may pick a neighbouring tag, or none. Plain wording is still kept as meant."""

import pytest

from pypet.sim.memory.filing import standing
from tests.app.test_meanings import later, tell
from tests.app.test_memories import texts
from tests.app.test_plans import raised
from tests.support.scripted import DAY

AUNT, CAT = "my aunt is called Bea", "my cat is called Juniper"


@pytest.fixture
def told(sam):
    tell(sam, f"remember:cat|{CAT}", f"remember:aunt|{AUNT}")
    return sam


def ended(sam):
    return {memory.text: memory.ended for memory in sam.home.memories if memory.replaced_by}


@pytest.mark.parametrize(
    "line",
    [
        "forget:aunt|dont you forget that",
        "forget:aunt|i always forget about my aunt",
        "forget:cat|did you forget my cat?",
        "forget:lunch|i forgot that",
        "joke:aunt|tell me a joke",
        "joke:aunt|I’m not joking",
        "correct:aunt|what is my aunt called?",
        "remember:cat|whats my cats name",
        "owner: Shattered|im shattered",
        "owner: Home|hi im home",
        "owner: freezing|I'm freezing",
    ],
)
def test_a_tag_that_the_wording_rules_out_does_nothing(told, line):
    tell(told, line)
    assert (told.home.owner, texts(told.home.memories), ended(told)) == ("Sam", [CAT, AUNT], {})


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("im jared", "Jared"),
        ("I'm Sterling", "Sterling"),
        ("my name is Ida and my dog is old", "Ida"),
        ("don't call me Alexander, call me Alex", "Alex"),
        ("my name is Anne with an e", "Anne"),
        ("I'm Therese", "Therese"),
    ],
)
def test_a_real_name_is_still_taken(told, text, name):
    tell(told, f"owner: {name}|{text}")
    assert told.home.owner == name


@pytest.mark.parametrize(
    ("text", "topic"), [("my niece is called Ida", "niece"), ("meet Ida, my cousin", "cousin")]
)
def test_somebody_elses_name_is_filed_and_renames_nobody(told, text, topic):
    tell(told, f"owner: Ida|{text}")
    assert (told.home.owner, told.home.memories[-1].topic) == ("Sam", topic)


@pytest.mark.parametrize("tag", ["owner: Dee", "remember:aunt", ""])
def test_a_slip_is_mended_under_any_tag(told, tag):
    tell(told, f"{tag}|sorry, i meant Dee")
    assert (told.home.owner, ended(told)) == ("Sam", {AUNT: "correct"})


@pytest.mark.parametrize("tag", ["deny:tea", "remember:drink", "correct:tea"])
def test_what_is_no_longer_so_is_a_change(sam, tag):
    tell(sam, "remember:likes|i love tea", f"{tag}|i dont like tea any more")
    assert ended(sam) == {"i love tea": "change"}


def test_a_supposition_is_a_wish(sam):
    tell(sam, "remember:goat|if i had a goat i would call it Clive")
    assert sam.home.memories[0].kind == "wish"


@pytest.mark.parametrize("tag", ["remember:aunt", "joke:aunt", ""])
@pytest.mark.parametrize("text", ["please forget that", "never bring up Bea"])
def test_a_plain_request_to_forget_is_kept_to(told, tag, text):
    tell(told, f"{tag}|{text}")
    assert texts(told.home.memories) == [CAT]


def test_a_plain_jest_withdraws_its_line(told):
    tell(told, "|haha just kidding")
    assert ended(told) == {AUNT: "joke"}


@pytest.mark.parametrize("tag", ["[remember:cat] ", "[change:juniper] ", ""])
def test_a_death_is_a_loss_under_any_tag(told, tag):
    told.say("Juniper died last night", f"{tag}[grave] I'm so sorry.")
    assert ended(told) == {CAT: "loss"}


@pytest.mark.parametrize(
    "line",
    [
        "loss:cat|Juniper nearly died",
        "loss:cat|my cat is very poorly",
        "loss:Juniper|the vet says Juniper has lost a kilo",
        "loss:cat|the cat in that film died",
        "loss:dad|Bea's dad died",
        "loss:cat|my neighbour's cat died",
        "loss:goldfish|my goldfish died and Bea is coming round",
    ],
)
def test_nobody_who_is_alive_is_marked_as_lost(told, line):
    tell(told, line)
    assert ended(told) == {}
    assert len(standing(told.home)) == 3


@pytest.mark.parametrize(
    "line", ["|grandad goes in for surgery on tuesday", "loss:nan|nans funeral is on tuesday"]
)
def test_an_occasion_is_asked_about_under_any_tag(sam, line):
    tell(sam, line)
    later(sam, 5 * DAY)
    assert len(raised(sam, "after")) == 1


def test_a_death_is_filed_under_who_died_whatever_topic_the_brain_picks(sam):
    sam.say("my dad is a baker", "[remember:dad] [chat] Bread!")
    sam.say("my gran passed away last night", "[loss:dad] [grave] I am sorry.")
    assert [(it.topic, it.replaced_by) for it in sam.home.memories] == [("dad", 0), ("gran", 0)]


def test_a_shop_that_has_run_out_ends_no_favourite(sam):
    tell(sam, "remember:favourite food|my favourite food is pie", "loss:pie|no pie left, tragic")
    assert ended(sam) == {}
