"""A card's link as a QR code, read from the screen by another library than the one that drew it."""

from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from e2e.probe import Probe
from e2e.visits import go_offline, wait_for_offline_copy
from pypet.saves.card import MAX_LINK, Card, write
from pypet.ui.widgets.pictures import qr_code

MOCHI = Card("0a1b2c", "Mochi", "adult", "bun", "mint", "top hat", ("shy", "bold"))


def test_a_link_scans_from_a_dark_phone_offline_and_costs_the_boot_nothing(new_context, host):
    page = new_context(viewport={"width": 390, "height": 844}, color_scheme="dark").new_page()
    probe = Probe(page, host.url)
    wait_for_offline_copy(page)
    fetched = "performance.getEntriesByType('resource').filter((it) => it.name.includes('/qr/'))"
    assert page.evaluate(f"{fetched}.length") == 0
    go_offline(page, host)

    for link in (host.url + write(MOCHI), (host.url + write(MOCHI) * 9)[:MAX_LINK]):
        probe.render(qr_code(link, "Mochi's card"))
        code = page.get_by_role("img", name="Mochi's card")
        expect(code.locator("img")).to_be_visible()
        code.locator("img").evaluate("(picture) => picture.decode()")
        screen = Image.open(BytesIO(code.screenshot()))
        assert [found.text for found in zxingcpp.read_barcodes(screen)] == [link]
        inside = screen.convert("L").crop((2, 2, screen.width - 2, screen.height - 2))
        assert {shade for _, shade in inside.getcolors()} == {0, 255}
    assert page.evaluate(f"{fetched}.length") == 2
