"""A reply names its move before its last sentence. The owner never sees the name."""

import re
from random import Random

import pytest

from pypet.brain.contract import keeps_contract
from pypet.brain.grammar import accepts, grammar_for
from pypet.brain.reply import parse, written
from pypet.content.creature import STAGE_HOURS
from pypet.content.moves import BY_HEART, MOVES
from pypet.content.tags import EMOTES
from pypet.content.turn_kinds import TURN_KINDS
from pypet.sim.state import Act
from pypet.train.data.conversations import Conversation, Turn
from pypet.train.data.moves import Wordings, pool

LINE = "[oops] Oh no, the toaster burnt it! | blame Boo to the toaster!"


def test_a_move_is_read_out_of_the_words_and_written_back_in_its_place():
    reply = parse(f"{LINE} [pout]", "talk")
    assert reply.words == "Oh no, the toaster burnt it! Boo to the toaster!"
    assert reply.act("move") == Act("move", "blame")
    assert written(reply) == f"{LINE} [pout]"


def test_a_title_does_not_end_the_first_sentence():
    line = "[glad] Dr. Patel helped Mrs. Lee! | medal Gold star for Dr. Patel!"
    assert written(parse(line)) == line


def test_no_part_of_its_name_shows_while_it_is_written():
    for end in range(len(LINE)):
        assert parse(LINE).words.startswith(parse(LINE[:end]).words)


def test_the_owner_sees_the_words_and_the_brain_its_own_line(sam):
    sam.say("my toast is black", LINE)
    assert sam.chat[-1] == "Oh no, the toaster burnt it! Boo to the toaster!"
    sam.say("again", "[oops] Not again!")
    assert f": {LINE}\n" in sam.brain.requests[-1]["prompt"]


def test_a_move_plays_its_emote_in_place_of_the_tones(sam):
    sam.say("my toast is black", LINE)
    assert sam.cues("emote") == ["pout"]


@pytest.mark.parametrize("tone", ["soft", "grave", "worried", "unsafe"])
def test_no_joke_can_follow_a_gentle_tone(tone):
    assert accepts(grammar_for("talk"), f" [{tone}] Oh. | close We can sit.\n")
    assert not accepts(grammar_for("talk"), f" [{tone}] Oh. | laugh I giggled.\n")
    assert not accepts(grammar_for("talk"), f" [{tone}] Oh. | night Dream of pudding.\n")


@pytest.mark.parametrize(
    ("message", "cheerful"), [("we drove to the hospice", False), ("i cried laughing", True)]
)
def test_plainly_sad_words_rule_out_cheer_but_not_filing(sam, message, cheerful):
    sam.say(message, "[soft] Oh.")
    grammar = next(it["grammar"] for it in reversed(sam.brain.requests) if it["grammar"])
    assert accepts(grammar, " [glad] Lovely!\n") == cheerful
    assert accepts(grammar, " [remember:hospice] [grave] I am sorry.\n")


@pytest.mark.parametrize("tone", ["[oops]", "[chat]", "[glad]"])
def test_a_barred_tone_is_not_steered_into_a_tag_that_opens_alike(sam, tone):
    sam.say("i dropped my keys at the cemetery", tone, "[soft] Oh, your keys.")
    first, second = (it["grammar"] for it in sam.brain.requests if it["grammar"])
    assert accepts(first, f" {tone}\n")
    assert accepts(second, " [soft] Oh.\n")
    for line in (tone, "[owner:keys] [soft] Oh.", "[change:keys] [soft] Oh.", "[game:spy]"):
        assert not accepts(second, f" {line}\n")
    assert (sam.chat[-1], sam.home.owner, sam.home.memories) == ("Oh, your keys.", "Sam", [])


def test_no_joke_can_follow_a_gentle_tone_that_the_app_insists_on():
    assert accepts(grammar_for("report", sad=True), " [grave] Oh. | care I am thinking of her.\n")
    assert not accepts(grammar_for("report", sad=True), " [grave] Oh. | cheer Hooray!\n")


@pytest.mark.parametrize(
    "line", ["Hm. | ask Who? | ask Why?", "| ask Who?", "Hm. | ask", "Hm. | sing La."]
)
def test_a_reply_has_one_known_move_between_words(line):
    assert not accepts(grammar_for("talk"), f" [chat] {line}\n")


def test_only_a_sentence_learnt_by_heart_is_chosen_hot():
    fork = TURN_KINDS["talk"].fork
    assert re.search(fork, " [oops] Oh no! | blame")
    assert not any(re.search(fork, it) for it in (" [oops]", " [oops] Oh! |", " [oops] Oh! | ask"))


def test_every_move_can_be_worded_at_every_stage():
    for name in BY_HEART:
        assert MOVES[name].emote in ("", *EMOTES)
        for stage in STAGE_HOURS:
            lines = pool(name, stage)
            assert lines, (name, stage)
            assert all(map(keeps_contract, lines))
            assert MOVES[name].wording == "about" or "<it>" not in "".join(lines)


def test_a_rare_move_is_taught_in_several_wordings_at_once():
    turn = Turn(((">", "i made soup"),), "", "glad", "Soup!", move="taste", rest="the soup")

    def worded(uses):
        talks = [Conversation("", "adult", frozenset(), (turn,))] * uses
        return Wordings(talks).worded(turn, "adult", Random(0))

    assert worded(1000).other_wordings == ()
    assert len(worded(1).other_wordings) == len(pool("taste", "adult")) - 1
    assert all("the soup" in line for line in (worded(1).rest, *worded(1).other_wordings))
