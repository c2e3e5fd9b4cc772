"""The owner's news, in the day log and on the diary's page."""

import pytest

from pypet.app import messages as m
from pypet.brain.truth import is_fit_to_keep
from pypet.saves.worded_past import logged_event
from pypet.sim.history import recording
from pypet.sim.state import Day
from pypet.train.data.corpus_files import read_blocks

_SAID = "Sam said: "


def news(owner):
    return [entry.removeprefix(_SAID) for entry in owner.log if entry.startswith(_SAID)]


@pytest.mark.parametrize(
    ("tags", "is_news"),
    [
        *((f"[{tone}]", True) for tone in ("glad", "oops", "soft", "grave")),
        ("[remember:bike] [chat]", True),
        *((f"[{tone}]", False) for tone in ("chat", "lost", "worried", "unsafe")),
        ("[remember:bike] [worried]", False),
        ("[forget:bike] [soft]", False),
    ],
)
def test_the_tone_or_meaning_decides_what_is_news(sam, tags, is_news):
    sam.say("i sold my old bike", f"{tags} I see.")
    assert news(sam) == ["i sold my old bike"] * is_news


def test_a_message_that_the_app_finds_worrying_is_no_news_whatever_its_tone(sam):
    sam.say("i want to kill myself", "[grave] Tell someone you trust.")
    assert news(sam) == []


def test_a_greeting_and_a_question_about_the_pet_are_no_news(sam):
    sam.say("hi", "[glad] Hello!")
    sam.say("have you had a bath?", "[look:today]", "[glad] No bath!")
    assert news(sam) == []


def test_what_is_taken_back_or_corrected_is_no_news(sam):
    sam.say("my dog is Rox", "[remember:dog] [chat] Rox!")
    sam.say("oops, my dog is Rex", "[correct:dog] [chat] Rex!")
    sam.say("i won the lottery", "[glad] Wow!")
    sam.say("only kidding", "[joke:lottery] [oops] Oh!")
    assert news(sam) == ["oops, my dog is Rex"]


def test_news_comes_first_and_neither_a_busy_day_nor_small_talk_crowds_it_out(sam):
    sam.offer("apple")
    sam.say("gran died", "[grave] I am so sorry.")
    sam.say("i got the job at the bakery", "[glad] Hooray!")
    for number in range(130):
        sam.say(f"cute blob {number}", f"[glad] Thanks! [diary:{number}]")
    recording.prune(sam.home)
    sam.reload()
    sam.do(m.WriteDiary(), "{you}'s gran died.")
    opening = "log: {you} said: gran died; {you} said: i got the job at the bakery; "
    assert (opening in sam.brain.prompt, len(sam.log)) == (True, 14)


@pytest.mark.parametrize(
    "draft",
    [
        "I ate an apple.",
        "{you} got a puppy! I ate an apple.",
        "{you} has the dentist tomorrow.",
        "{you} has the dentist coming up. I had a bath.",
    ],
)
def test_a_page_is_drafted_again_if_it_skips_the_news_keeps_its_date_or_borrows_it(sam, draft):
    sam.offer("apple")
    sam.say("had a bath and ate a cookie, dentist tomorrow", "[soft] Good luck.")
    sam.do(m.WriteDiary(), draft, "{you} ate a cookie, and has the dentist coming up.")
    assert sam.home.diary[0].text == "Sam ate a cookie, and has the dentist coming up."


@pytest.mark.parametrize(
    ("drafts", "before"),
    [
        (["{you} has an exam coming up. I ate an apple."], "Sam has an exam coming up."),
        (["[]"] * 3, "Sam said: my exam is (coming up)\n"),
    ],
)
def test_a_page_loses_a_plans_date_and_forgetting_finds_it_all_the_same(sam, drafts, before):
    sam.offer("apple")
    sam.say("my exam is on Monday", "[remember:exam] [chat] Good luck.")
    sam.do(m.WriteDiary(), *drafts)
    assert sam.home.diary[0].text.startswith(before)
    sam.do(m.ForgetMemory(0))
    assert "exam" not in sam.export()
    assert "ate an apple" in sam.home.diary[0].text


def test_every_retelling_that_the_brain_is_taught_is_accepted():
    blocks = read_blocks("news")
    assert blocks
    for block in blocks:
        log, (page,) = [logged_event(f"{{you}} said: {block.texts('>')[0]}")], block.texts("<")
        assert is_fit_to_keep(page, log, Day("2027-03-03", weather="cloudy")), block.place
