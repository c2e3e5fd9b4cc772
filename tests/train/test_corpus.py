"""The corpus is large, varied, playable through the real app, and apart from the test cases."""

import json
from dataclasses import replace
from random import Random

import pytest

from pypet.app import messages as m
from pypet.brain.contract import keeps_contract
from pypet.bundle.brain import weights
from pypet.bundle.paths import PACKAGE
from pypet.content.brains import BRAINS
from pypet.content.world import WEATHER_WEIGHTS
from pypet.train.data import audit, variety
from pypet.train.data.conversations import Turn, read_conversation
from pypet.train.data.corpus_files import CorpusError, PetLine, corpus_hash, read_blocks
from pypet.train.data.lessons import training_episodes
from pypet.train.data.loss_weights import stressed
from pypet.train.data.recorder import Recorder
from pypet.train.data.repertoire import bundles, repertoire
from pypet.train.data.situations import SITUATIONS
from pypet.train.data.stock import stock_turn
from pypet.train.data.variety import another_like, filled
from pypet.train.evaluate import exam
from pypet.train.evaluate.cases import BLIND, Case, read_cases
from pypet.train.fit.phrases import common_phrases, learnt_lines
from pypet.train.recipe import RECIPES, Recipe

TURNS = [turn for block in read_blocks("conversations") for turn in read_conversation(block).turns]
REPLIES = [turn.words for turn in TURNS]


@pytest.fixture(scope="module")
def turns():
    """Rendering raises on any line that the grammar or the emotional contract refuses."""
    recipe = replace(RECIPES["light"], conversations=1, skills=0, talk=1, recitals=1)
    return [turn for episode in training_episodes(recipe, 0) for turn in episode]


@pytest.mark.parametrize("kind", BRAINS)
def test_the_shipped_weights_come_from_this_recipe_and_this_corpus(kind):
    recorded = weights.read_metadata(PACKAGE / "weights", kind)
    assert Recipe(**json.loads(recorded["recipe"])) == RECIPES[kind]
    assert (recorded["corpus"], recorded.get("trial")) == (corpus_hash(), None)


def test_the_pocket_brain_is_taught_to_copy_or_to_say_that_it_cannot_follow():
    def stock(*cues, tone="chat"):
        return stock_turn(Turn(cues, "", tone, "A witty line."), "adult", Random(0))

    assert stock((">", "the boiler is humming")).tone == "lost"
    assert stock((">", "gran died"), tone="grave").tone == "grave"
    assert stock(("after", "exam = my exam (yesterday)")).words == "How did the {topic} go?"
    for block in read_blocks("conversations"):
        talk = read_conversation(block)
        assert all(stock_turn(turn, talk.stage, Random(0)).words for turn in talk.turns)


def test_conversations_are_written_once():
    """Replies are meant to be predictable, so it is the owner's side that must differ."""
    sides = [" ".join(block.texts(">")) for block in read_blocks("conversations")]
    assert len(audit.near_duplicates(sides)) <= len(sides) // 500


def test_no_phrase_is_a_catchphrase():
    phrase, share = audit.phrase_shares(REPLIES)[0]
    assert share < 0.02, phrase


def test_the_audit_sees_a_reworded_line_and_a_pet_phrase():
    lines = [
        "Your washing got a second bath today! [gasp]",
        "your washing got a second bath today, wow",
        "The kettle got a second chance.",
    ]
    assert audit.near_duplicates(lines) == [(lines[0], lines[1])]
    assert audit.phrase_shares(lines)[0] == ("got a second", 1.0)


def test_every_situation_has_lines():
    written = {block.title for block in read_blocks("situations") if block.pet_lines()}
    assert written == set(SITUATIONS)


def test_a_repertoire_keeps_a_line_for_every_baby_and_every_weather():
    for block in read_blocks("situations"):
        needed = {line.conditions for line in block.pet_lines()}
        needed = {each for each in needed if not each or each & {"baby", *WEATHER_WEIGHTS}}
        assert needed <= {line.conditions for line in repertoire(block.pet_lines())}, block.place


def test_bundles_hold_each_line_once_and_only_where_it_fits():
    lines = [PetLine(frozenset(), f"Any {n}.") for n in range(6)]
    lines += [PetLine(frozenset({"baby"}), "goo."), PetLine(frozenset({"teen"}), "Meh.")]
    lines += [PetLine(frozenset(), "Nap. [sleep]")]
    bundled = [(each.conditions, each.text.split("\n")) for each in bundles(lines, Random(0))]
    assert sorted(text for _, texts in bundled for text in texts) == sorted(t for _, t in lines)
    assert ({"baby"}, ["goo."]) in bundled
    assert (set(), ["Nap. [sleep]"]) in bundled
    assert [conditions for conditions, texts in bundled if "Meh." in texts] == [{"teen"}]


def test_a_near_miss_is_another_fact_under_a_topic():
    blocks = [block for block in read_blocks("facts") if block.texts("near")]
    assert len(blocks) >= 500
    for block in blocks:
        topic, _, text = block.texts("near")[0].partition(" = ")
        assert all((topic, text)), block.place
        assert text not in block.texts("tell"), block.place


def test_no_locked_case_is_ever_trained_on(turns):
    prefix = "owner: "
    lines = {line for prompt, _ in turns for line in prompt.splitlines() if line.startswith(prefix)}
    taught = {audit.message_key(line.removeprefix(prefix)) for line in lines}
    assert len(taught) > 6000
    assert not taught & audit.locked_messages()
    assert len(audit.unseen(read_cases())) == len(read_cases()) >= 300
    assert audit.unseen(read_cases(BLIND)) == read_cases(BLIND)


def test_no_locked_case_is_trained_on_as_a_memory(turns):
    lines = {line for prompt, _ in turns for line in prompt.splitlines()}
    found = [line.split(" | ") for line in lines if line.startswith("memory: ")]
    taught = {
        audit.message_key(memory.rpartition(" = ")[2].rpartition(" (")[0])
        for each in found
        for memory in each
    }
    assert len(taught) > 500
    assert not taught & audit.locked_messages()


def test_a_written_conversation_is_read_as_the_app_would_give_it():
    said, line = "my newt is Иван", "[remember:newt] Иван the newt!"
    played, written = Recorder(Random(0), "kid", "shy"), Recorder(Random(0), "kid", "shy")
    played.send(m.Say(said), line)
    played.send(m.Say("he is green"), "Green!")
    written.recite(
        [
            Turn(((">", "my newt is {word1}"),), "remember:newt", "chat", "{word1} the newt!"),
            Turn(((">", "he is green"),), "", "chat", "Green!"),
        ]
    )
    assert written.episode[-1] == played.episode[-1]


def test_the_names_used_in_scoring_are_never_trained_on(turns):
    named = {line for prompt, _ in turns for line in prompt.splitlines()[:2]}
    taught = {line.partition(": ")[2].partition(",")[0] for line in named}
    assert "Mochi" in taught
    assert not taught & {*exam.PET_NAMES, *exam.OWNER_NAMES}


def test_an_outside_case_that_the_corpus_holds_is_left_out_of_scoring():
    known = Case("open_topic", audit.teachable("talk")[0].texts(">")[0].upper())
    fresh = Case("open_topic", "the marmalade committee has adjourned")
    assert audit.unseen([known, fresh]) == [fresh]


@pytest.mark.parametrize(
    ("feeling", "answer"),
    [("starving", "[yes]"), ("full", "[no]"), ("medicine; sick", "[yes]"), ("well", "[no]")],
)
def test_offers_are_taught_to_follow_the_body(turns, feeling, answer):
    offers = [(prompt.splitlines()[-2], reply) for prompt, reply in turns]
    replies = [r for line, r in offers if line.startswith("* offered") and line.endswith(feeling)]
    assert len(replies) >= 30
    assert all(reply.startswith(f" {answer}") for reply in replies)


def test_a_stray_line_in_the_corpus_is_reported_with_its_place(tmp_path):
    (tmp_path / "talk").mkdir()
    (tmp_path / "talk" / "tea.txt").write_text("== tea | kid\n> tea?\nYes please!\n")
    with pytest.raises(CorpusError, match=r"talk/tea\.txt:3"):
        read_blocks("talk", tmp_path)


def test_slots_are_filled_with_the_right_article():
    assert filled("A <item>? I love a <item>.", {"item": "apple"}) == "An apple? I love an apple."
    assert filled("[yes] <item>! a <item>", {"item": "glasses"}, capitals=True) == (
        "[yes] Glasses! Glasses"
    )


def test_the_deciding_start_of_a_reply_is_taught_more_than_once():
    assert stressed(" [no] Not today. [pout]\n", "") == [" [no]"] * 6
    assert stressed(" It's rainy, as ever.\n", "rainy|clear") == [" It's rainy,"] * 3
    assert stressed(" [deny:cat] [chat] No cat. [nod]\n", "") == [" [deny:cat] [chat]"] * 2


def test_learnt_lines_stop_short_of_what_varies():
    lines = [f" I scored {score} and that is a lot. [proud]\n" for score in range(9)]
    lines += [" [glad] This is said afresh each time.\n", " So soft, and so warm.\n"] * 9
    episode = [("me: Bo\n* played hop\nkid:", line) for line in lines]
    assert learnt_lines([episode]) == {"played": [" and that is a lot.", "^ So soft, and so warm."]}


def test_common_phrases_are_the_longest_shared_starts_and_ends():
    replies = [f" Oh no, hat {n}! | see Hold {n} up to me.\n" for n in range(12)] + [" Hm.\n"]
    assert common_phrases(replies) == {" Oh no, hat": 12, "! | see Hold": 12, "\t up to me.\n": 12}


def test_a_made_up_name_is_drawn_again_if_a_pet_may_not_say_it(monkeypatch):
    draws = iter(["Shit", "Zorbel"])
    assert not keeps_contract("Shit")
    monkeypatch.setattr(variety, "_spliced", lambda _: next(draws))
    assert another_like("Rex", Random(0)) == "Zorbel"
