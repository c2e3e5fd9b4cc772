"""What the page shows. Each test uses it as an owner would: see `tests/support/browsing.py`."""

import pytest

from pypet.app import messages as m
from pypet.app import play
from pypet.brain.turns import Turn
from pypet.bundle import runtimes
from pypet.bundle.packages import runtime_modules
from pypet.content import tuning
from pypet.content.items import FINDS, FOODS, GAMES
from pypet.sim.history.recording import add, record
from pypet.sim.state import Act, Ancestor, DiaryPage, Event, Memory
from pypet.ui.input.actions import ACTIONS
from pypet.ui.input.controls import PADS
from pypet.ui.views.screen import TABS
from pypet.ui.views.welcome import RUNTIME_BYTES
from tests.support.browsing import FULL, POCKET, Browser, name_of, text_of, with_pet


def page_of(day):
    return DiaryPage(f"2027-01-{day:02}", day, "rainy", "kid", f"Entry {day}.", ["star"])


def lived_in():
    page = with_pet(debug=True)
    home = page.home
    home.coins, home.wardrobe, home.pantry, home.shelf = 30, ["scarf"], {"tonic": 1}, ["key"]
    home.memories = [Memory("dog", "my dog is Rex", 900)]
    home.diary = [page_of(day) for day in range(1, 21)]
    record(home, "ate", "apple")
    home.lineage = [
        Ancestor("Fig", "sky", "adult", "bun", 9, "B", "journey", "Bye.", [page_of(30)])
    ]
    return page


def test_the_first_screen_adds_up_the_download():
    page = Browser()
    assert "The egg downloads 19 MB: a pocket brain (4.0 MB)" in page.text
    assert "The full brain (190 MB) follows" in page.text
    assert "mobile data" not in page.text
    assert "The light brain (70 MB) follows" in Browser(ios=True).text


def test_the_stated_runtime_size_is_that_of_the_files_shipped():
    files = runtimes.inference_files(runtime_modules(print), print)
    assert sum(map(len, files.values())) == pytest.approx(RUNTIME_BYTES, abs=500_000)


def test_mobile_data_and_iphones_get_their_own_advice():
    assert "mobile data" in Browser(metered=True).text
    assert "Install it first" in Browser(ios=True).text
    assert "Install it first" not in Browser(ios=True, standalone=True).text


@pytest.mark.parametrize("tab", TABS)
def test_every_control_has_a_name_and_an_action_and_every_reference_resolves(tab):
    page = lived_in()
    page.click(tab)
    ids = [attrs["id"] for _, attrs, _ in page.nodes() if "id" in attrs]
    assert len(ids) == len(set(ids))
    for node in page.nodes():
        tag, attrs, _ = node
        assert tag != "button" or name_of(node) or "aria-labelledby" in attrs
        assert tag != "img" or "alt" in attrs
        assert attrs.get("data-do", "tab") in ACTIONS
        for link in ("aria-labelledby", "aria-describedby", "aria-controls"):
            assert link not in attrs or attrs[link] in ids


def test_the_debug_tab_needs_asking_for():
    assert [name_of(tab) for tab in with_pet().all(role="tab")] == list(TABS)[:-1]


def test_the_meters_and_the_lcd_tell_how_the_pet_is():
    page = with_pet()
    page.send(m.Tweak({"needs": {"tummy": 9.6}, "poop": 2}))
    meters = {name_of(meter): meter[1] for meter in page.all(role="meter")}
    assert list(meters) == ["tummy", "fun", "energy", "clean"]
    assert (meters["tummy"]["aria-valuenow"], meters["tummy"]["data-low"]) == (10, "true")
    assert "is starving. 2 poops on the floor." in name_of(page.one(id="lcd"))


def test_the_feed_tray_holds_the_foods_and_only_the_treats_owned():
    page = lived_in()
    page.home.pantry["cupcake"] = 0
    page.click("feed")
    assert [it[1]["data-arg"] for it in page.all(**{"class": "choice"})] == [*FOODS, "tonic"]


def test_only_spoken_words_are_marked_as_the_pets():
    page = with_pet()
    hello = add(page.home, Event("reply", "Hello!", told=True, acts=[Act("emote", "giggle")]))
    add(page.home, Event("old_chip", "saved a memory: dog", "no such sprite", cause=hello.id))
    add(page.home, Event("reply", told=True, acts=[Act("walk", "left")]))
    add(page.home, Event("old_notice", "A note.", told=True))
    add(page.home, Event("message", "<img src=x> Mochi: [yes]", told=True))
    assert [text_of(line) for line in page.all(data_speaker="pet")] == ["Hello!"]
    assert page.one(data_speaker="owner")[2] == ["<img src=x> Mochi: [yes]"]
    for shown in ("giggles", "saved a memory: dog", "Mochi toddles left", "A note."):
        assert shown in text_of(page.one(role="log"))


def test_a_reply_shows_as_dots_then_streams_outside_the_log():
    page = with_pet()
    page.reply = None
    page.submit("say", message="hi")
    assert page.all(**{"class": "dots"})
    page.event("words", id=page.session.turns.running.id, text="[smile] Hello th")
    assert not page.all(**{"class": "dots"})
    assert "Hello" in text_of(page.one(**{"class": "line pet live"}))
    assert "Hello" not in text_of(page.one(role="log"))


@pytest.mark.parametrize("kind", ["idle", "diary"])
def test_unprompted_thinking_shows_no_bubble(kind):
    page = with_pet()
    diary = {"day": page.home.today, "words": "Dear diary"} if kind == "diary" else {}
    page.session.turns.running = Turn(kind, unprompted=True, **diary)
    assert not page.all(**{"class": "line pet live"})


def test_a_long_chat_shows_its_end_and_the_rest_on_request():
    page = with_pet()
    for number in range(100):
        add(page.home, Event("message", str(number), told=True))
    assert text_of(page.all(data_speaker="owner")[0]) == "40"
    page.click("earlier")
    assert len(page.all(data_speaker="owner")) == 100


def test_a_quiet_second_changes_nothing_on_the_page():
    page = lived_in()
    before = page.tree
    page.host.now += tuning.SECOND_MS
    page.event("tick")
    assert page.tree == before


def test_without_a_brain_care_and_chat_are_off_and_the_page_says_why():
    page = with_pet()
    page.send(m.DeleteBrains())
    assert page.one(id="message")[1]["disabled"]
    assert {key[1]["aria-disabled"] for key in page.all(**{"class": "key"})} == {"true"}
    assert "Mochi is dozing. There is no brain on this device." in page.text
    page.click("download the brain (190 MB)")
    assert not page.one(id="message")[1]["disabled"]


def test_the_full_brain_downloads_quietly_behind_the_pocket_one():
    page = Browser(stalled=FULL)
    page.click("get an egg")
    page.event("brain_progress", id=FULL.id, done=FULL.bytes // 2, total=FULL.bytes)
    assert "On the pocket brain" in page.text
    assert page.one(role="progressbar")[1]["aria-valuenow"] == 50


def test_on_mobile_data_the_full_brain_waits_for_a_yes():
    page = Browser(metered=True)
    page.click("get an egg")
    assert page.host.cached == (POCKET,)
    page.click("download it (190 MB)")
    assert page.session.brains.active == FULL
    assert "mobile data" not in page.text


def test_the_diary_is_newest_first_a_week_at_a_time_and_keeps_earlier_pets():
    page = lived_in()

    def days():
        return [text_of(node) for node in page.nodes() if node[0] == "h3"]

    page.click("diary")
    assert days() == [f"Day {day}" for day in range(20, 13, -1)]
    page.click("older")
    page.click("older")
    assert days() == [f"Day {day}" for day in range(6, 0, -1)]
    page.click("Fig")
    assert days() == ["Day 30"]


def test_the_record_names_only_what_was_discovered():
    page = lived_in()
    page.home.discovered = ["fossil"]
    page.click("record")
    assert f"Finds 1 of {len(FINDS)}" in page.text
    assert "fossil" in page.text
    assert "meteorite" not in page.text
    assert page.text.count("not known yet") == 3


@pytest.mark.parametrize("game", GAMES)
def test_a_game_puts_its_pads_in_place_of_the_care_buttons(game):
    page = with_pet()
    play.begin(page.session, page.home.pet, game)
    page.event("tick")
    held = [attrs["data-hold"] for _, attrs, _ in page.nodes() if "data-hold" in attrs]
    assert held == [pad.name for pad in PADS[game]]
    assert not page.all(id="key-feed")
    assert page.focus == "#lcd"
    page.click("stop playing")
    assert (page.session.game, page.focus) == (None, "#key-play")


def test_a_failed_write_is_shown_until_one_works():
    page = with_pet()
    page.send(m.Stored("save", "full"))
    assert "not being saved: this browser’s storage is full" in page.text
    page.send(m.Stored("save"))
    assert "not being saved" not in page.text


def test_a_suggestion_stays_above_later_words_until_it_is_answered():
    page = with_pet(can_install=True)
    page.send(m.Dismiss("backup"))
    page.reply = "First.\n"
    for _ in range(3):
        page.submit("say", message="hi")
    page.reply = "Latest.\n"
    page.submit("say", message="hi")
    assert page.text.index("Install PyPet") < page.text.index("Latest.")
    page.click("no thanks")
    assert "Install PyPet" not in page.text
    assert page.home.settings.install_asked
