"""What the page does to answer sooner, and to rest when nobody is there."""

from pypet.app import messages as m
from pypet.app.effects import Think
from pypet.ui.input.events import hear, notice_owner
from tests.support.browsing import text_of, with_pet


def views_made(page, seconds):
    made = []
    for _ in range(seconds):
        page.host.now += 1000
        made.append(hear(page.visit, {"type": "tick"}))
    return made


def test_the_food_tray_is_read_ahead_until_it_closes():
    page = with_pet()
    page.click("feed")
    assert page.session.attention.read_ahead.endswith("\n* offered")
    page.event("key", key="Escape", down=True)
    assert "offered" not in page.session.attention.read_ahead


def test_a_yes_shows_on_the_line_being_spoken_and_only_there():
    page = with_pet()
    page.reply = None
    page.click("feed")
    page.click("apple")
    request = [it.request for it in page.effects if isinstance(it, Think)][-1]
    page.send(m.Words(request["id"], " [yes]"))
    (live,) = page.all(**{"class": "line pet live"})
    assert (text_of(live).count("said yes"), page.text.count("said yes")) == (1, 1)
    page.send(m.Replied(request["id"], " [yes] Yum!\n"))
    assert (page.all(**{"class": "line pet live"}), page.text.count("said yes")) == ([], 1)


def test_a_page_left_alone_rests_until_the_owner_stirs():
    page = with_pet()
    assert all(views_made(page, 29))
    assert not page.all(data_resting="true")
    assert sum(views_made(page, 50)) == 10
    assert page.all(data_resting="true")
    notice_owner(page.visit, {"type": "pointer"})
    assert all(views_made(page, 3))
    assert not page.all(data_resting="true")


def test_a_toast_passes_on_time_on_a_resting_page():
    page = with_pet()
    views_made(page, 41)
    page.visit.toast("Hello")
    assert views_made(page, 6) == [True] * 5 + [False]
