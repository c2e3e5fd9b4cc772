"""Whatever has happened, a message leaves the brain only its own line to read."""

import pytest

from pypet.app import messages as m
from pypet.app.effects import Think
from tests.support.scripted import HOUR, MINUTE, SECOND


def left_to_read(sam):
    """What the last prompt has beyond all that the request before it had the worker read."""
    prompts = [effect.request["prompt"] for effect in sam.seen(Think)]
    assert prompts[-1].startswith(prompts[-2])
    return prompts[-1].removeprefix(prompts[-2])


def hide_and_show(sam):
    sam.do(m.Visibility(False))
    sam.watch(20 * MINUTE)
    sam.do(m.Visibility(True))


def write_a_page(sam):
    sam.offer("apple")
    sam.do(m.WriteDiary())


def talk_until_the_thread_is_cut(sam):
    while not sam.home.history.thread_after:
        sam.say("and another thing that I was going to tell you about")


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda sam: sam.wait(MINUTE),
        hide_and_show,
        lambda sam: sam.reload(),
        lambda sam: sam.away(2 * HOUR),
        write_a_page,
        lambda sam: sam.send(m.BrainFailed("it broke")),
        talk_until_the_thread_is_cut,
    ],
)
def test_the_thread_is_read_before_the_next_message(sam, meanwhile):
    sam.say("hi")
    meanwhile(sam)
    sam.brain.silent = True
    sam.say("how are you?")
    assert left_to_read(sam) == "\nowner: how are you?\nkid:"


def test_wordless_fidgets_leave_the_thread_in_the_cache(sam):
    sam.say("hi")
    thread = sam.seen(Think)[-1].request["prompt"]
    sam.effects.clear()
    sam.wait(MINUTE)
    assert sam.lines[-1].doing == ("smiles",)
    assert all(effect.request["prompt"].startswith(thread) for effect in sam.seen(Think))


@pytest.mark.parametrize(
    ("kind", "item", "rest"), [("offer", "apple", " an apple; "), ("invite", "hop", " hop; ")]
)
def test_an_open_tray_has_the_start_of_the_offer_read(sam, kind, item, rest):
    sam.wait(7 * SECOND)
    sam.do(m.Choosing(kind))
    sam.wait(7 * SECOND)
    assert sam.brain.requests == []
    sam.brain.silent = True
    sam.offer(item)
    assert left_to_read(sam).startswith(rest)
