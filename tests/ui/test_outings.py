"""The place picker, the empty room and the album, without a browser."""

from pypet.app import messages as m
from pypet.content.tuning import HOUR_MS
from pypet.sim.outings import album
from pypet.ui.commands import SendPicture
from tests.support.browsing import name_of, text_of, with_pet


def pass_hours(page, hours):
    page.host.now += hours * HOUR_MS
    page.event("tick")


def with_postcards(count, **device):
    page = with_pet(**device)
    for _ in range(count):
        page.send(m.Tweak({"sick": False}))
        page.send(m.GoOut("", "hour"))
        pass_hours(page, 8)
    return page


def test_the_play_tray_leads_to_the_places_and_locked_ones_say_when_they_open():
    page = with_pet()
    page.click("play")
    page.click("outing")
    assert page.focus == "#places"
    places = [text_of(node) for node in page.nodes() if "place" in node[1].get("class", "").split()]
    assert len(places) == len(page.all(**{"class": "photo"})) == 10
    assert "never visited" in places[2]
    assert places[3].startswith("Periwinkle Bay")
    assert places[3].endswith("Opens in 3 days.")
    page.click("Willow Pond for an hour")
    assert page.visit.ui.tab == "chat"
    assert "Mochi is out at the pond until 15:00." in name_of(page.one(id="lcd"))


def test_while_it_is_out_the_keys_explain_and_a_message_says_that_it_waits():
    page = with_pet()
    page.send(m.GoOut("pond"))
    assert page.one(id="key-feed")[1]["aria-disabled"] == "true"
    page.click("feed")
    assert "can be called home" in page.visit.ui.toast
    page.submit("say", message="hello?")
    assert "Mochi will answer on its return." in page.text
    page.click("call home")
    assert "on its return" not in page.text
    # As it left, to the message, and on being home.
    assert [text_of(node) for node in page.all(data_speaker="pet")] == ["Hello."] * 3


def test_a_postcard_is_narrated_in_the_chat_and_under_that_days_page():
    page = with_postcards(1)
    caption = album.caption(page.home, album.unpacked(page.home.album[0]))
    assert caption in text_of(page.one(role="log"))
    assert all(caption not in text_of(node) for node in page.all(data_speaker="pet"))
    page.send(m.WriteDiary())
    page.click("diary")
    assert caption in text_of(page.one(id="pages"))


def test_the_album_shows_every_postcard_once_a_spread_at_a_time():
    page = with_postcards(8)
    page.click("diary")
    page.click("album")
    shown = [int(node[1]["data-arg"]) for node in page.all(data_do="save_card")]
    assert len(shown) == 6
    page.click("older")
    shown += [int(node[1]["data-arg"]) for node in page.all(data_do="save_card")]
    assert shown == [card.id for card in album.newest_first(page.home)]
    assert page.all(data_do="share_card") == []


def test_the_chat_opens_the_album_at_its_postcard_which_can_be_saved_or_shared():
    page = with_postcards(7, shares_files=True)
    oldest = album.unpacked(page.home.album[0])
    page.click("see the album")
    for verb in ("save", "share"):
        page.click(name_of(page.one(data_do=f"{verb}_card", data_arg=str(oldest.id))))
        (sent,) = (command for command in page.commands if isinstance(command, SendPicture))
        assert sent.share == (verb == "share")
        assert sent.png.startswith(b"\x89PNG")
        assert sent.text == f"{album.caption(page.home, oldest)}\n— 5 March 2027"
    page.event("share_failed")
    assert "Save or copy it instead." in page.text
