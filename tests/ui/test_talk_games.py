"""Finding the talk games and teaching on the page."""

from pypet.content.lessons import EXAMPLE, HINT_AFTER_MESSAGES
from pypet.ui.commands import SetField
from tests.support.browsing import with_pet


def test_a_talk_game_starts_from_the_play_tray_and_shows_its_clue_in_the_chat():
    page = with_pet()
    page.event("do", action="tab", arg="shop")
    page.click("play")
    page.click("riddle")
    assert page.home.talk_game.clues[0] in page.text
    assert not page.all(aria_label="games")


def test_an_owner_who_has_talked_a_while_is_told_once_that_it_can_be_taught():
    page = with_pet()
    page.event("do", action="dismiss", arg="backup")
    for _ in range(HINT_AFTER_MESSAGES):
        assert "can be taught" not in page.text
        page.submit("say", message="hi")
    page.click("try a trick")
    assert SetField("message", EXAMPLE) in page.commands
    page.submit("say", message="hi")
    assert "can be taught" not in page.text


def test_the_book_lists_what_it_was_taught():
    page = with_pet()
    page.reply = "[teach:trick tomorrow] [glad] I spin! [spin]\n"
    page.submit("say", message="when i say tomorrow you spin")
    page.event("do", action="tab", arg="memories")
    assert "when i say tomorrow you spin" in page.text.partition("Taught by you")[2]
    assert "a trick" in page.text
    assert "Coming up" not in page.text
