"""A card passed between browser profiles."""

from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from e2e.owner import BRAIN_TIMEOUT_MS, PHONE, Owner, pet_home
from e2e.visits import go_offline, visit, wait_for_offline_copy, wait_for_state
from pypet.app import save
from tests.support.cards import card, numbered

MARKUP = "<img src=x onerror=z()>"


def is_visited_by(owner, name):
    expect(owner.log).to_contain_text(f"{name} came to visit", timeout=BRAIN_TIMEOUT_MS)
    assert name in owner.page.locator("#lcd").get_attribute("aria-label")


def test_a_card_goes_from_one_profile_to_another(new_context, host, accessibility_faults):
    giving = new_context(permissions=["clipboard-read", "clipboard-write"], **PHONE)
    alex = Owner(giving.new_page()).arrive(host.url, pet_home(MARKUP), "?debug=1")
    alex.tab("record")
    alex.button("show my pet’s card").click()
    alex.button("copy the card").click()
    alex.sees("The card is copied.")
    link = alex.page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{host.url}#pypet=")
    expect(alex.page.locator("qr-code img")).to_be_visible()
    screen = Image.open(BytesIO(alex.page.locator("qr-code").screenshot()))
    assert [found.text for found in zxingcpp.read_barcodes(screen)] == [link]
    assert accessibility_faults(alex.page) == []
    alex.page.goto(link.replace("#", "?debug=1#"))
    alex.sees("own card")
    giving.close()

    sam = Owner(new_context(**PHONE).new_page())
    sam.put_save(host.url, save.write(pet_home()))
    visit(sam.page, link)
    assert sam.page.evaluate("location.href") == host.url
    is_visited_by(sam, MARKUP)
    sam.wait_until("display.renderer._cast.guest.queue.playing('play')")
    sam.tab("record")
    expect(sam.page.locator(".friend h3")).to_contain_text(MARKUP)
    assert sam.page.locator("img[src=x]").count() == 0
    assert accessibility_faults(sam.page) == []
    sam.button(f"see off {MARKUP}").click()
    sam.wait_until("display.renderer.guest_box() is None")
    assert [friend.name for friend in sam.saved().friends.book] == [MARKUP]


def test_a_link_opens_in_the_same_tab_in_a_second_one_and_offline(sam, context, host):
    sam.arrive(host.url, pet_home()).wait_for_brain()
    sam.page.evaluate("globalThis.sameVisit = true")
    sam.page.goto(host.url + numbered(1))
    is_visited_by(sam, "Pet 1")
    assert sam.page.evaluate("[sameVisit, location.hash]") == [True, ""]

    wait_for_offline_copy(sam.page)
    go_offline(sam.page, host)
    again = Owner(context.new_page())
    again.page.goto(host.url + numbered(2))
    wait_for_state(again.page, "elsewhere")
    again.sees("to open your friend’s card")
    with again.page.expect_navigation():
        again.button("use it here").click()
    wait_for_state(again.page)
    is_visited_by(again, "Pet 2")
    assert [friend.name for friend in again.saved().friends.book] == ["Pet 1", "Pet 2"]


def test_someone_with_no_pet_meets_the_guest_and_hatches_it_a_friend(
    new_context, host, accessibility_faults
):
    sam = Owner(new_context(**PHONE).new_page())
    visit(sam.page, host.url + card())
    sam.sees("Pip is a dramatic, tidy teen")
    sam.wait_until("display.renderer.guest_box()")
    expect(sam.button("get an egg")).to_be_in_viewport(ratio=1)
    assert accessibility_faults(sam.page) == []
    sam.button("get an egg").click()
    sam.page.get_by_label("takes after").select_option(label="Pip")
    sam.wait_for_egg()
    assert accessibility_faults(sam.page) == []
    sam.button("hatch").click()
    is_visited_by(sam, "Pip")
    sam.tab("record")
    expect(sam.page.locator(".friend")).to_contain_text("1 visit")
    assert sam.peek("session.home.pet.colour") == "sky"
