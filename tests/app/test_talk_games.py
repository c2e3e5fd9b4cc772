"""The talk games as an owner plays them: the app keeps the rules, and the brain voices them."""

import pytest

from pypet.app import messages as m
from pypet.brain.grammar import accepts
from pypet.content.dilemmas import DILEMMAS
from pypet.content.events import NO_QUIZ
from pypet.content.riddles import RIDDLES
from pypet.headless.script import Script
from pypet.sim.memory import filing
from tests.support.scripted import DAY, MINUTE, ScriptedBrain


def told(sam, count=1):
    """The last lines that the brain read before it spoke."""
    return sam.brain.prompt.splitlines()[-count - 1 : -1]


def spy(sam, thing="rug"):
    """Start I spy with every other thing in the room used up."""
    others = "wallpaper floor rug bed lamp plant window curtains shelves books cactus ball tree sun"
    sam.home.posed = [f"spy:{other}" for other in others.split() if other != thing]
    sam.do(m.StartTalkGame("spy"), "[glad] I spy!")
    assert sam.home.talk_game.answers[0] == f"the {thing}"


def quiz(sam, **facts):
    for topic, text in facts.items():
        sam.say(text, f"[remember:{topic}] [chat] Noted.")
    sam.do(m.StartTalkGame("quiz"), "[chat] Let me think.")


def test_i_spy_from_the_chat_reads_as_the_brain_was_taught(sam):
    sam.say("lets play i spy", "[game:spy]", "[glad] I spy!")
    answer, clue = sam.home.talk_game.answers[0], sam.home.talk_game.clues[0]
    assert sam.chips == [f"clue: {clue}"]
    sam.say("zebra", "[chat] Not a zebra!")
    sam.say(answer, "[glad] Yes!")
    assert told(sam, 9) == [
        "owner: lets play i spy",
        "kid: [game:spy]",
        f"game: spy; clue: {clue}",
        "kid: [glad] I spy!",
        "owner: zebra",
        "game: wrong guess",
        "kid: [chat] Not a zebra!",
        f"owner: {answer}",
        f"game: right; it was {answer}",
    ]
    assert sam.chips == [f"right: it was {answer}", "earned 2 coins"]
    assert "played I spy" in sam.log


def test_from_the_tray_the_move_stands_alone_and_outlasts_a_reload(sam):
    spy(sam)
    assert told(sam) in (
        ["game: spy; clue: something pink"],
        ["game: spy; clue: something beginning with R"],
    )
    sam.reload()
    sam.say("carpit", "[glad] Yes!")
    assert told(sam) == ["game: right; it was the rug"]


def test_hints_get_warmer_and_giving_up_tells_but_does_not_pay(sam):
    spy(sam)
    clues = told(sam)
    for asking in ("hint please", "can i have another clue?", "what was the clue"):
        sam.say(asking, "[chat] Here.")
        clues += told(sam)
    assert len(set(clues)) == 3
    assert clues[-2:] == ["game: spy; clue: something on the floor"] * 2
    sam.say("i give up", "[chat] It was the rug.")
    assert told(sam) == ["game: gave up; it was the rug"]
    assert (sam.home.coins, sam.chat[-1]) == (0, "It was the rug.")


def test_a_guess_is_never_filed_or_quoted(sam):
    spy(sam)
    sam.say("i think its my sofa", "[remember:sofa] [chat] Not a sofa.")
    assert told(sam) == ["game: wrong guess"]
    assert not accepts(sam.brain.requests[-1]["grammar"], " [remember:sofa] [chat] No.\n")
    assert (filing.listed(sam.home), sam.log) == ([], [])


def test_news_in_mid_game_is_heard_as_news_and_the_game_waits(sam):
    spy(sam)
    sam.say("my sister is called Ida", "[remember:sister] [glad] Ida!")
    assert told(sam) == ["owner: my sister is called Ida"]
    assert len(sam.home.memories) == 1
    sam.say("rug", "[glad] Yes!")
    assert told(sam) == ["game: right; it was the rug"]


def test_distress_gets_its_note_and_the_game_goes_without_a_word(sam):
    spy(sam)
    sam.say("i want to kill myself", "[worried] Please tell someone.")
    assert told(sam) == ["owner: i want to kill myself"]
    assert sam.home.talk_game is None
    assert ([line.speaker for line in sam.lines[-2:]], sam.chips) == (["app", "pet"], [])


def test_trouble_that_only_the_brain_hears_is_answered_without_the_verdict(sam):
    spy(sam)
    sam.say("chemo", "[grave] Not chemo.", "[grave] Oh, I am so sorry.")
    assert told(sam) == ["owner: chemo"]
    assert (sam.chat[-1], sam.home.talk_game) == ("Oh, I am so sorry.", None)


def test_a_reply_that_gives_it_away_is_never_shown_and_is_drafted_again(sam):
    spy(sam)
    sam.brain.silent = True
    sam.say("bed")
    request = sam.brain.requests[-1]
    for so_far in (" [chat] No, the ru", " [chat] No, the rug is"):
        sam.send(m.Words(request["id"], so_far))
        assert "ru" not in sam.session.turns.running.words
    sam.answer(request, "[chat] No, the rug is it.")
    sam.answer(sam.brain.requests[-1], "[chat] Not the bed!")
    assert sam.chat[-2:] == ["bed", "Not the bed!"]


def test_it_may_echo_the_answer_when_the_owner_was_only_talking(sam):
    spy(sam, "bed")
    sam.say("i slept so badly in my bed", "[oops] Naughty bed.")
    assert (sam.chat[-1], sam.home.talk_game.is_open) == ("Naughty bed.", True)


def test_a_verdict_that_was_never_voiced_is_given_and_paid_once(sam):
    spy(sam)
    sam.brain.silent = True
    sam.say("rug")
    sam.brain.silent = False
    sam.reload()
    assert (told(sam), sam.home.coins) == (["game: right; it was the rug"], 2)


def test_three_games_a_day_pay_and_the_minigames_keep_their_own_three(sam):
    def solve():
        sam.do(m.StartTalkGame("riddle"), "[chat] Try this.")
        sam.say(sam.home.talk_game.answers[0], "[glad] Yes!")
        return sam.home.coins

    assert [solve() for _ in range(4)] == [2, 4, 6, 6]
    assert "game" not in sam.home.today.rewards
    sam.away(DAY)
    sam.set(asleep=False)
    assert solve() == 8


@pytest.mark.parametrize(("name", "count"), [("riddle", len(RIDDLES)), ("rather", len(DILEMMAS))])
def test_none_comes_twice_until_all_are_used(sam, name, count):
    clues = []
    for turn in range(count + 1):
        if turn == count // 2:
            sam.reload()
        sam.do(m.StartTalkGame(name), "[chat] Here.")
        clues += told(sam)
    assert (len(set(clues)), clues[-1]) == (count, clues[0])


def test_stopping_tells_the_answer_and_ends_the_judging(sam):
    spy(sam)
    sam.say("lets stop", "[game:stop] [chat] All done.")
    assert sam.chips == ["game over: it was the rug"]
    sam.say("rug", "[chat] A rug!")
    assert told(sam) == ["owner: rug"]


def test_the_pet_waits_quietly_and_an_ignored_game_ends(sam):
    spy(sam)
    asked = len(sam.brain.requests)
    sam.watch(4 * MINUTE)
    assert len(sam.brain.requests) == asked
    sam.watch(MINUTE)
    assert "the game is over: it was the rug" in sam.chat
    spy(sam)
    for text in ("how are you", "i had a nice day", "do you like soup"):
        sam.say(text, "[chat] Mm.")
    assert (sam.home.talk_game, sam.chips) == (None, ["game over: it was the rug"])


def test_would_you_rather_goes_on_when_asked_and_pays_after_three(sam):
    sam.say("would you rather", "[game:rather]", "[chat] Choose!")
    for coins in (0, 0, 2):
        one, other = sam.home.talk_game.answers
        assert told(sam) == [f"game: rather; {one} or {other}"]
        sam.say(f"{other} obviously", "[chat] Good choice.")
        assert told(sam)[0] in [f"game: chose {other}; you pick {it}" for it in (one, other)]
        assert sam.home.coins == coins
        sam.say("another", "[chat] Choose!")
        assert told(sam, 2)[0] == "owner: another"


def test_the_quiz_asks_each_fact_once_and_keeps_the_score(sam):
    sam.say("i wish i had a goat", "[wish:goat] [glad] A goat!")
    sam.say("my exam is on tuesday", "[plan:exam] [chat] An exam!")
    quiz(sam, home="i live in Oslo", dog="my dog is Rex", dad="my dad has cancer")
    questions = told(sam)
    sam.say("yes!", "[glad] One point!")
    assert told(sam, 2)[0] == "game: right; score 1"
    assert sorted(questions + told(sam)) == [
        "game: quiz; dog = my dog is Rex",
        "game: quiz; home = i live in Oslo",
    ]
    sam.say("correct", "[glad] Two!")
    assert (told(sam), sam.home.coins) == (["game: right; score 2; the end"], 2)
    assert len(filing.listed(sam.home)) == 5


@pytest.mark.parametrize(
    ("text", "line", "kept"),
    [
        ("nope i live in Oslo", "i live in Oslo", "nope i live in Oslo"),
        ("Wrong! It's Oslo", "It's Oslo", "Wrong! It's Oslo"),
        ("no", "no", "i live in Bergen"),
        ("no you silly goose", "you silly goose", "i live in Bergen"),
    ],
)
def test_a_wrong_answer_is_mended_only_by_the_true_one(sam, text, line, kept):
    quiz(sam, home="i live in Bergen")
    sam.say(text, "[oops] Oops!")
    assert told(sam) == [f"game: wrong; {line}"]
    assert [memory.text for memory in filing.standing(sam.home)] == [kept]
    assert "game over: score 0" in sam.chips


def test_a_deleted_fact_leaves_no_trace_in_the_quiz(sam):
    sam.say("i live in Oslo", "[remember:home] [chat] Noted.")
    sam.say("quiz", "[game:quiz]", "[chat] I say Oslo!")
    sam.do(m.ForgetMemory(0))
    assert "Oslo" not in sam.export()


def test_with_nothing_to_ask_the_quiz_says_so(sam):
    why = NO_QUIZ.replace("{me}", "Mochi")
    assert sam.refused(m.StartTalkGame("quiz")) == why
    sam.say("quiz time", "[game:quiz]", "[chat] I know nothing yet.")
    assert told(sam) == ["memory: nothing"]
    assert sam.chat[-2:] == ["I know nothing yet.", why]


def test_sleep_ends_a_game_and_a_sleeper_starts_none(sam):
    spy(sam)
    sam.set(asleep=True, energy=5)
    sam.send(m.Tick())
    assert sam.home.talk_game is None
    assert sam.refused(m.StartTalkGame("spy")) == "Mochi is asleep."


def test_pypet_play_starts_a_game_and_shows_its_clue():
    script = Script(ScriptedBrain(), 1)
    game = script.play({"game": "Riddle"})["game"]
    (riddle,) = [riddle for riddle in RIDDLES if riddle.clue == game["clue"]]
    after = script.play({"say": riddle.answer})
    assert (after["game"], after["coins"]) == (None, 2)
    assert script.play({"game": "chess"}) == {
        "error": "The talk games are: spy, riddle, rather, quiz."
    }
