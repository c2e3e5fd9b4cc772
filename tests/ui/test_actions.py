"""What the page's buttons and forms do, and where they leave the focus."""

from base64 import b64encode

import pytest

from pypet.app import messages as m
from pypet.app import save
from pypet.app.effects import SaveFile
from pypet.content import tuning
from pypet.sim.history.recording import add
from pypet.sim.state import Act, DiaryPage, Event, Memory
from pypet.ui.commands import Ask, Copy, SetField
from tests.support.browsing import POCKET, Browser, pet_save, text_of, with_pet


def error(page, form):
    return text_of(page.one(id=f"{form}-error"))


def test_an_egg_hatches_under_the_typed_names():
    page = Browser()
    page.click("get an egg")
    assert page.one(name="pet_name")[1]["defaultValue"] == "Nori"
    page.submit("hatch", pet_name=" ", owner_name="Sam")
    assert "at least one character" in error(page, "hatch")
    assert page.commands == []
    page.submit("hatch", pet_name="Fig", owner_name="Sam", whole_life="on")
    assert (page.home.pet.name, page.home.owner, page.home.pet.mortal) == ("Fig", "Sam", True)
    assert page.focus == "#message"


def test_hatching_on_a_touch_screen_brings_up_no_keyboard():
    page = Browser(touch=True)
    page.click("get an egg")
    page.submit("hatch", pet_name="Fig", owner_name="")
    assert (page.focus, page.home.pet.mortal) == ("#lcd", False)


@pytest.mark.parametrize("way", ["the button", "the network coming back"])
def test_a_failed_download_is_retried_with_the_form_left_alone(way):
    page = Browser(stalled=POCKET)
    page.click("get an egg")
    names = page.one(**{"class": "pair"})
    page.event("download_failed", id=POCKET.id, cause="cut")
    assert "cut short" in page.text
    page.host.stalled = None
    if way == "the button":
        page.click("retry")
    else:
        page.event("online", online=True)
    assert page.session.brains.awake
    assert (page.one(**{"class": "pair"}), page.commands) == (names, [])


def test_feeding_is_two_taps_and_returns_the_focus():
    page = with_pet()
    page.click("feed")
    assert page.focus == ".tray button"
    page.click("apple")
    assert page.home.pet.needs.tummy == 98
    assert (page.all(aria_label="foods"), page.focus) == ([], "#key-feed")


def test_escape_closes_a_tray():
    page = with_pet()
    page.click("play")
    page.event("key", key="Escape", down=True)
    assert (page.all(aria_label="games"), page.focus) == ([], "#key-play")


def test_a_refused_tap_is_explained_for_a_few_seconds():
    page = with_pet()
    page.click("clean")
    assert "already clean" in page.text
    page.host.wait(6 * tuning.SECOND_MS)
    assert "already clean" not in page.text


def test_a_long_message_is_flagged_as_it_is_typed_and_kept_when_sent():
    page = with_pet()
    page.event("input", name="message", value="👩‍👩‍👧" * 500)
    assert error(page, "message") == ""
    page.event("input", name="message", value="a" * 501)
    assert "500 characters" in error(page, "message")
    page.submit("say", message="a" * 501)
    assert (page.commands, page.home.history.events) == ([], [])
    page.submit("say", message="hello")
    assert error(page, "message") == ""
    assert SetField("message", "") in page.commands


def test_a_draft_is_read_ahead_and_survives_another_tab():
    page = with_pet()
    page.event("input", name="message", value="my dog is Re")
    assert page.session.attention.read_ahead.endswith("owner: my dog is")
    page.click("shop")
    page.click("chat")
    assert page.commands == [SetField("message", "my dog is Re")]


def test_memories_are_corrected_and_deleted_though_listed_newest_first():
    page = with_pet()
    page.home.memories = [Memory("hat", "Rex", 7), Memory("job", "baker", 9)]
    page.click("memories")
    page.click("correct", 1)
    page.submit("correct", memory="")
    assert "at least one character" in error(page, "memory")
    page.submit("correct", memory="Max", topic="cap")
    assert page.focus == "#edit-7"
    page.click("delete", 0)
    assert page.home.memories == [Memory("cap", "Max", 7)]


def test_a_second_tap_on_delete_takes_no_other_memory_and_the_first_can_be_undone():
    page = with_pet()
    page.home.memories = [Memory("dog", "Rex", 7), Memory("job", "baker", 9)]
    page.click("memories")
    for _ in range(2):
        page.event("do", action="forget", arg="7")
    assert [memory.text for memory in page.home.memories] == ["baker"]
    assert "Forgotten: Rex" in page.text
    page.click("undo")
    assert [memory.text for memory in page.home.memories] == ["Rex", "baker"]


def test_deleting_a_memory_shows_the_other_lines_before_it_removes_them():
    page = with_pet()
    page.reply = "[remember:cat] Oh.\n"
    page.submit("say", message="my cat is called Tom")
    page.reply = "Oh.\n"
    page.submit("say", message="I took Tom to the vet")
    page.click("memories")
    assert "Said in passing" in page.text
    page.click("delete", 0)
    assert "I took Tom to the vet" in text_of(page.one(id="forgotten"))
    page.click("remove those too")
    page.click("done")
    assert "Tom" not in page.text


def test_2000_memories_are_shown_a_few_at_a_time_and_can_be_searched():
    page = with_pet()
    page.home.memories = [Memory("fact", f"number {n}", n) for n in range(1, 2001)]
    page.home.memories[3] = Memory("allergy", "no Peanuts for me", 4)
    page.click("memories")
    page.click("show more (1,960)")
    assert len(page.all(data_do="forget")) == 80
    page.event("input", name="memory_search", value="peanut ALLERGY")
    assert [button[1]["data-arg"] for button in page.all(data_do="forget")] == ["4"]


def test_the_name_plate_the_diary_and_a_postcard_agree_on_the_day():
    page = with_pet()
    page.host.now += 11 * tuning.HOUR_MS  # the next date, though the pet is not a day older
    page.event("tick")
    page.reply = "Dear diary.\n"
    page.send(m.WriteDiary())
    page.click("diary")
    page.click("save this moment as a postcard")
    assert (page.commands[0].title, page.home.diary[-1].day) == ("Day 8", 8)
    assert "· day 8" in page.text


def test_a_wearable_is_bought_worn_and_taken_off():
    page = with_pet()
    page.home.coins = 30
    page.click("shop")
    page.click("buy scarf for 40 coins")
    assert "10 coins short" in page.text
    page.click("buy bowtie for 25 coins")
    page.click("wear bowtie")
    assert (page.home.coins, page.home.pet.wearing) == (5, "bowtie")
    page.click("take off bowtie")
    assert page.home.pet.wearing == ""


def test_mute_and_the_switches_change_the_settings():
    page = with_pet()
    page.click("mute")
    page.click("settings")
    page.switch("southern")
    page.switch("sitter")
    page.submit("rename", owner_name="Kit")
    home = page.home
    assert (home.settings.sound, home.settings.southern, home.sitter) == (False, True, True)
    assert home.owner == "Kit"


@pytest.mark.parametrize("permission", ["granted", "denied"])
def test_alerts_come_on_only_with_the_browsers_permission(permission):
    page = with_pet()
    page.click("settings")
    page.switch("alerts")
    assert (page.commands, page.home.settings.alerts) == ([Ask("alerts")], False)
    page.event("alerts_permission", permission=permission)
    assert page.home.settings.alerts == (permission == "granted")
    assert ("blocks alerts" in page.text) == (permission == "denied")


def test_starting_over_asks_first_and_can_be_undone():
    page = with_pet()
    page.click("settings")
    page.click("start over")
    page.click("cancel")
    assert (page.home.pet.name, page.focus) == ("Mochi", "#ask-start_over")
    page.click("start over")
    page.click("yes, start over")
    assert (page.home.pet, page.focus) == (None, "#heading")
    page.click("bring back: Mochi")
    assert page.home.pet.name == "Mochi"


def test_a_copied_pet_is_pasted_into_a_first_screen():
    page = with_pet()
    page.click("settings")
    page.click("copy as text")
    (copy,) = page.commands
    assert isinstance(copy, Copy)
    elsewhere = Browser()
    elsewhere.submit("import_text", save=copy.text[:-9])
    assert "cut off" in error(elsewhere, "import")
    elsewhere.submit("import_text", save=copy.text)
    assert elsewhere.home.pet.name == "Mochi"


def test_a_file_is_imported_unless_it_is_too_large():
    page = with_pet()
    page.click("settings")
    page.event("do", action="import_file", size=tuning.MAX_SAVE_BYTES + 1, data=None)
    assert "too large" in error(page, "import")
    data = b64encode(pet_save("Fig").encode("utf-16")).decode()
    page.event("do", action="import_file", size=len(data), data=data)
    assert page.home.pet.name == "Fig"
    assert page.one(role="tab", aria_selected="true")[1]["id"] == "tab-chat"


def test_the_bad_egg_gives_its_reason_and_only_the_choices_that_apply():
    page = Browser({"save": '{"format":"pypet","version":99}'})
    assert "newer PyPet" in page.text
    assert "last good copy" not in page.text
    page.click("try again")
    assert page.commands == [Ask("update")]

    page = Browser({"save": "oops", "save.spare": pet_save()})
    assert "try again" not in page.text
    page.click("download the raw save")
    assert SaveFile("pypet-unreadable.json", "oops") in page.effects
    page.click("use the last good copy")
    assert page.home.pet.name == "Mochi"


def test_a_journey_ends_in_a_farewell_and_the_next_egg():
    page = with_pet()
    page.click("record")
    page.click("plan the journey")
    page.click("say goodbye")
    assert "Mochi went travelling" in page.text
    assert "care grade" in page.text
    page.click("get an egg")
    assert page.one(name="owner_name")[1]["defaultValue"] == "Sam"


def test_a_postcard_carries_a_page_or_the_latest_words():
    page = with_pet()
    page.home.diary = [DiaryPage("2027-03-01", 2, "rainy", "kid", "Puddles.", ["rain"])]
    add(page.home, Event("reply", "Look!", told=True))
    add(page.home, Event("reply", told=True, acts=[Act("emote", "spin")]))
    page.click("diary")
    page.click("postcard of day 2")
    (card,) = page.commands
    assert (card.title, card.text, card.doodles) == ("Day 2", "Puddles.\n— Mochi", ("rain",))
    page.click("save this moment as a postcard")
    (card,) = page.commands
    assert (card.text, card.picture) == ("Look!\n— Mochi", None)


def test_the_debug_tab_sets_the_body_and_speeds_time_up():
    page = with_pet(debug=True)
    page.click("debug")
    page.submit("tweak", tummy="lots")
    assert "tummy must be a number" in error(page, "tweak")
    page.submit("tweak", tummy="12", fun="", age_days="1")
    pet = page.home.pet
    assert (pet.needs.tummy, pet.needs.fun, pet.stage) == (12, 70, "kid")
    page.click("×3600")
    page.host.now += tuning.SECOND_MS
    page.event("tick")
    assert pet.age_ms == tuning.DAY_MS + tuning.HOUR_MS


@pytest.mark.parametrize("leaving", ["pagehide", "yield"])
def test_leaving_saves_at_once(leaving):
    page = with_pet()
    page.send(m.RenameOwner("Kit"))
    assert save.read(page.host.disk["save"]).owner == "Sam"
    page.event(leaving)
    assert save.read(page.host.disk["save"]).owner == "Kit"
