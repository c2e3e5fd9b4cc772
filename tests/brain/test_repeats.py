"""The pet does not nag with the same lines, on this visit or the next."""

from pypet.app import messages as m
from tests.support.scripted import HOUR

LINE = "That is the very spot."


def test_a_worn_line_of_care_goes_unsaid_but_is_still_acted_on(sam):
    sam.offer("apple", f"[yes] {LINE} [bounce]")
    sam.reload()
    sam.set(tummy=20)
    sam.offer("apple", f"[yes] {LINE} [bounce]")
    assert sam.chat.count(LINE) == 1
    assert sam.needs[0] > 20


def test_a_worn_line_is_not_shown_while_it_arrives(sam):
    sam.do(m.Pat(), LINE)
    sam.brain.silent = True
    sam.do(m.Pat())
    for text, shown in ((" That is the very spot", ""), (" That is a fine pat", "That is a fine")):
        sam.send(m.Words(sam.brain.requests[-1]["id"], text))
        assert sam.session.turns.running.words == shown


def test_a_refusal_always_gives_its_reason(sam):
    for _ in range(2):
        sam.offer("apple", "[no] I am much too full.")
    assert sam.chat.count("I am much too full.") == 2


def test_a_worn_greeting_is_drafted_again(sam):
    sam.brain.will_say("Well, look who it is!", "Well, look who it is!", "Come in, come in.")
    sam.away(HOUR)
    sam.away(HOUR)
    assert sam.chat[-1] == "Come in, come in."


def test_the_brain_is_told_what_it_said_on_an_earlier_visit(sam):
    sam.do(m.Pat(), "Hello, {you}! What a day.")
    sam.away(HOUR)
    assert sam.brain.requests[-1]["stale"] == ["Hello, {you}!", "What a day."]


def test_in_talk_only_sentences_learnt_by_heart_go_stale(sam):
    sam.do(m.Pat(), "What a day.")
    sam.say("i made soup", "[glad] You made soup! | taste Save me a little of the soup.")
    sam.say("it is leek", "[chat] Ooh, leek soup! | ask Is it hot?")
    sam.say("very", "[chat] It is very hot.")
    assert sam.brain.requests[-1]["stale"] == ["Save me a little of the soup."]
