"""Teaching the pet a word, a catchphrase, a nickname or a trick, and hearing it afterwards."""

from itertools import pairwise

import pytest

from pypet.app import messages as m
from pypet.content.lessons import IDLE_GAP_MS
from pypet.sim.memory import lessons
from tests.support.scripted import DAY, HOUR, MINUTE


def told(sam):
    return sam.brain.prompt.splitlines()[-2]


def known(sam):
    return [(lesson.kind, lesson.topic) for lesson in lessons.taught(sam.home)]


def teach_noodle(sam):
    sam.say("when i say noodle you spin", "[teach:trick noodle] [glad] I spin! [spin]")
    sam.effects.clear()


@pytest.mark.parametrize(
    ("text", "tag", "line"),
    [
        ("a wug is a kind of hat", "word wug", "word = a wug is a kind of hat"),
        ("say Holy Turnips!", "catchphrase holy turnips", "catchphrase = Holy Turnips"),
        ("ill call you Dumpling", "nickname Dumplin", "nickname = Dumpling"),
        ("when i say 'noodle' you spin", "trick noodle", "trick = noodle"),
        ("spin when i say まわれ", "trick {word1}", "trick = {word1}"),
    ],
)
def test_a_lesson_is_kept_as_typed_and_comes_up_when_the_owner_uses_it(sam, text, tag, line):
    sam.say(text, f"[teach:{tag}] [glad] Got it!")
    ((_, words),) = known(sam)
    assert words in text
    sam.away(3 * DAY)
    sam.set(asleep=False)
    sam.say(f"oh, {words.upper()}!", "[glad] Yes!")
    assert told(sam) == f"taught: {line}"
    sam.say("i had soup for lunch", "[chat] Soup!")
    assert told(sam) == "owner: i had soup for lunch"


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        ("say holy turnips", "catchphrase good gravy"),
        ("say holy turnips", "song holy turnips"),
        ("say dont leave me", "catchphrase dont leave me"),
    ],
)
def test_it_learns_nothing_that_was_not_typed_or_that_it_may_not_say(sam, text, tag):
    sam.say(text, f"[teach:{tag}] [chat] Hm.")
    assert sam.home.memories == []


@pytest.mark.parametrize("reply", ["[chat] What?", "[glad] Ta-da! [wave]"])
def test_a_trick_plays_whatever_the_brain_writes(sam, reply):
    teach_noodle(sam)
    sam.say("Noodle!", reply)
    assert (sam.cues("emote"), sam.lines[-1].doing) == (["spin"], ("spins",))


def test_a_trick_plays_even_when_the_brain_finds_no_words(sam):
    teach_noodle(sam)
    sam.say("noodle", "", "", "")
    assert (sam.cues("emote"), sam.lines[-1].speaker) == (["spin"], "app")


def test_no_trick_for_part_of_a_word_or_for_grave_news(sam):
    teach_noodle(sam)
    sam.say("i love canoodles", "[chat] Do you?")
    sam.say("our cat Noodle died", "[grave] I am so sorry.")
    assert "spin" not in sam.cues("emote")


def test_a_move_that_the_owner_did_not_name_is_the_one_the_pet_made(sam):
    sam.say("do something when i say boo", "[teach:trick boo] [glad] Eek! [gasp]")
    sam.say("boo", "[chat] Hello.")
    assert sam.lines[-1].doing == ("gasps",)


def test_a_trick_can_be_retaught_edited_and_deleted(sam):
    teach_noodle(sam)
    sam.say("now when i say noodle you dance", "[teach:trick noodle] [glad] I dance! [dance]")
    assert told(sam) == "owner: now when i say noodle you dance"
    sam.say("noodle", "[glad] Ta-da!")
    assert (known(sam), sam.lines[-1].doing) == ([("trick", "noodle")], ("dances",))
    sam.do(m.EditMemory(1, "when i say pasta you wave", "pasta"))
    sam.say("pasta", "[glad] Ta-da!")
    assert sam.lines[-1].doing == ("waves",)
    sam.do(m.ForgetMemory(1))
    sam.say("pasta", "[chat] Yum.")
    assert (told(sam), sam.lines[-1].doing) == ("owner: pasta", ())


def test_it_has_one_nickname_and_many_catchphrases_and_a_slip_can_be_mended(sam):
    sam.say("ill call you Bean", "[teach:nickname Bean] [glad] Bean!")
    sam.say("say good gravy", "[teach:catchphrase good gravy] [glad] Gravy!")
    sam.say("say easy peasy", "[teach:catchphrase easy peasy] [glad] Easy!")
    sam.say("no wait, make it easy cheesy", "[teach:catchphrase easy cheesy] [glad] Cheesy!")
    sam.say("you are Spud now", "[teach:nickname Spud] [glad] Spud!")
    assert [words for _, words in known(sam)] == ["good gravy", "easy cheesy", "Spud"]
    sam.do(m.TakeBack(sam.lines[-1].chips[0].id))
    sam.say("whats your nickname?", "[chat] Bean!")
    assert told(sam) == "taught: nickname = Bean"


def test_a_lesson_is_no_fact_about_the_owner(sam):
    sam.say("when i say homework, shrug", "[teach:trick homework] [glad] Fine. [shrug]")
    assert "quiz" in sam.refused(m.StartTalkGame("quiz"))
    sam.say("actually my homework is french", "[correct:homework] [chat] French!")
    assert known(sam) == [("trick", "homework")]


def test_it_greets_with_a_catchphrase_sometimes_but_not_after_sad_news(sam):
    def greetings():
        lines = set()
        for _ in range(15):
            sam.say("hello!", "[glad] Hi!")
            lines.add(told(sam))
        return lines

    sam.say("say holy turnips", "[teach:catchphrase holy turnips] [glad] Turnips!")
    assert greetings() == {"owner: hello!", "taught: catchphrase = holy turnips"}
    sam.say("i had a rotten day", "[soft] Oh, poor you.")
    assert greetings() == {"owner: hello!"}


def test_an_idle_pet_practises_now_and_then(sam):
    teach_noodle(sam)
    sam.wait(HOUR, tick_ms=MINUTE // 12)
    times = [event.at for event in sam.home.history.events if event.kind == "taught"]
    assert len(times) == sam.cues("emote").count("spin") >= 2
    assert min(later - at for at, later in pairwise(times)) >= IDLE_GAP_MS
