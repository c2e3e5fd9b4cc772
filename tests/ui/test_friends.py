"""Cards and the friends' book on the page."""

import pytest

from pypet.app import messages as m
from pypet.content.friends import MAX_FRIENDS
from pypet.saves.card import MAX_LINK, read
from pypet.ui.commands import Ask, Copy, Share
from pypet.ui.input import friends, memories, navigation, outings, room, shared
from tests.support.browsing import Browser, text_of, with_pet
from tests.support.cards import PIP, card, numbered
from tests.support.playroom import Playroom

SITE = "https://pets.example/"
CLEAR = Ask("clear link")


def showing_its_card(site=SITE, **device):
    page = with_pet(**device)
    page.visit.ui.site = site
    page.click("record")
    page.click("show my pet’s card")
    return page, page.one(aria_label="my pet’s card")[1]["value"]


def test_the_card_is_a_link_to_copy_share_or_scan():
    page, link = showing_its_card(can_share=True)
    assert (link.startswith(f"{SITE}#pypet="), read(link).name) == (True, "Mochi")
    assert page.one(text=link)[0] == "qr-code"
    page.click("share")
    assert page.commands == [Share(link)]
    page.click("copy the card")
    assert page.commands == [Copy(link)]
    page.event("copied", ok=True)
    assert "The card is copied." in page.text
    assert page.home.settings.backup_asked_at_age_ms == 0


def test_an_address_too_long_for_a_link_gives_a_card_to_paste():
    page, text = showing_its_card(SITE + "x" * (MAX_LINK - 60), can_share=True)
    assert (text.startswith("#pypet="), "too long for a link" in page.text) == (True, True)
    assert page.all(data_do="share_link") == []


def test_a_link_to_this_device_says_that_others_must_paste_it():
    assert "only on this device" in showing_its_card("http://127.0.0.1:8000/")[0].text
    assert "only on this device" not in showing_its_card()[0].text


def test_a_link_is_cleared_once_taken_and_another_hash_is_left_alone():
    page = with_pet()
    page.event("link", url=f"{SITE}#top")
    assert (page.commands, page.all(data_do="dismiss_link")) == ([], [])
    page.event("link", url=SITE + card())
    assert page.commands == [CLEAR]
    assert "Pip, a sky teen, is visiting." in page.one(id="lcd")[1]["aria-label"]


def test_a_link_stays_in_the_address_if_the_pet_cannot_be_saved():
    page = with_pet()
    page.host.perform = lambda effect: [m.Stored("save", "full")] * hasattr(effect, "key")
    page.event("link", url=SITE + card())
    assert (page.home.friends.guest, page.commands) == (PIP.id, [])


def test_a_damaged_link_shows_its_cause_until_it_is_closed():
    page = with_pet()
    page.event("link", url=SITE + card()[:-4])
    assert ("cut off" in page.text, page.commands) == (True, [])
    assert "try again" not in page.text
    page.click("close")
    assert ("cut off" in page.text, page.commands) == (False, [CLEAR])


def test_a_link_that_found_the_book_full_is_taken_once_there_is_room():
    page = with_pet()
    for number in range(MAX_FRIENDS):
        page.send(m.Meet(numbered(number)))
    page.event("link", url=SITE + card())
    page.click("record")
    page.click("show them all")
    page.click("remove Pet 0")
    page.click("try again")
    assert (page.home.friends.guest, page.commands) == (PIP.id, [CLEAR])
    assert "is full" not in page.text


@pytest.mark.parametrize(
    ("tab", "form", "box"),
    [("record", "meet", "card"), ("chat", "say", "message"), ("settings", "import_text", "save")],
)
def test_a_card_is_taken_in_whichever_box_it_is_pasted(tab, form, box):
    page = with_pet()
    page.click(tab)
    page.submit(form, **{box: f" Meet my pet: {SITE}{card()}\n"})
    assert text_of(page.one(role="log")).startswith("Pip came to visit")


def test_the_book_sees_off_invites_removes_and_undoes():
    page = with_pet()
    page.send(m.Meet(card()))
    page.click("record")
    assert "Pip here nowdramatic, tidy teenmet 5 Mar 2027 · 1 visit" in page.text
    page.click("see off Pip")
    page.click("record")
    page.click("remove Pip")
    assert (page.home.friends.book, page.focus) == ([], "#unfriended")
    page.click("undo")
    page.click("invite Pip")
    assert (page.home.friends.book[0].visits, page.visit.ui.tab) == (2, "chat")


def test_the_chat_says_who_is_waiting_and_for_what():
    page = with_pet()
    page.send(m.Tweak({"asleep": True}))
    page.send(m.Meet(numbered(1)))
    page.send(m.Meet(card()))
    assert "Pip and 1 other friend will come in when Mochi wakes." in page.text


def test_someone_with_no_pet_is_introduced_and_offered_an_egg_that_takes_after_the_guest():
    page = Browser()
    page.submit("meet", card=card())
    assert "Pip is a dramatic, tidy teen" in page.text
    page.click("copy the card")
    assert read(page.commands[0].text) == PIP
    page.click("get an egg")
    assert page.one(value=PIP.id)[2] == ["Pip"]
    page.submit("hatch", pet_name="Fig", owner_name="", takes_after=PIP.id)
    assert (page.home.pet.colour, "Pip came to visit" in page.text) == ("sky", True)


def test_a_tap_on_the_guest_pats_it_and_the_pet_never_walks_into_it():
    play = Playroom()
    play.send(m.Meet(card()))
    play.wait(2400)
    renderer = play.lcd._display.renderer
    play.tap(87, 78)
    assert isinstance(play.sent[-1], m.PatGuest)
    play.tap(122, 90)
    assert play.sent[-1] == m.Gesture("called", 122)
    play.wait(2000)
    assert renderer.pet_box()[2] <= renderer.guest_box()[0]


def test_no_other_part_of_the_page_has_an_action_of_the_same_name():
    others = (memories, navigation, outings, room, shared)
    assert not set(friends.HANDLERS) & {name for part in others for name in part.HANDLERS}
