"""An owner sends the pet out, and gets its postcard."""

import struct

from playwright.sync_api import expect

from e2e.owner import Owner, pet_home
from e2e.visits import reload
from pypet.sim.outings import album

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
SHARE_SHEET = """
navigator.canShare = ({ files }) => files[0].type === "image/png";
navigator.share = async ({ files: [file] }) => {
  const { width, height } = await createImageBitmap(file);
  globalThis.shared = [file.name, width, height];
};
"""


def test_a_pet_goes_out_for_the_day_and_its_postcard_is_saved_and_shared(
    new_context, host, accessibility_faults
):
    page = new_context(**PHONE, reduced_motion="reduce").new_page()
    page.add_init_script(SHARE_SHEET)
    page.clock.install()
    sam = Owner(page).arrive(host.url, pet_home())
    sam.wait_for_brain()

    def check(screen):
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            assert accessibility_faults(page) == [], (screen, scheme)
        assert page.evaluate("document.documentElement.scrollWidth - innerWidth") == 0, screen

    sam.button("play").click()
    sam.button("outing").click()
    sam.sees("Opens in 3 days.")
    check("places")
    sam.button("Willow Pond for the day").click()
    expect(page.get_by_role("img", name="Mochi is out at the pond")).to_be_visible()
    sam.send("have a lovely time")
    sam.sees("Mochi will answer on its return.")
    check("out")
    sam.button("call home").click()
    sam.reply()
    assert sam.saved().album == []

    sam.button("play").click()
    sam.button("outing").click()
    sam.button("Willow Pond for the day").click()
    expect(sam.button("call home")).to_be_in_viewport(ratio=1)
    reload(page)
    expect(sam.button("call home")).to_be_visible()
    page.clock.fast_forward("08:00:00")
    sam.sees("Mochi is back from the pond")
    expect(sam.log.get_by_role("img", name="Mochi at the pond")).to_be_visible()
    check("back")

    sam.button("see the album").click()
    home = sam.saved()
    (card,) = album.newest_first(home)
    expect(page.get_by_role("article")).to_contain_text(album.caption(home, card))
    check("album")
    with page.expect_download() as download:
        page.get_by_role("button", name="save Willow Pond").click()
    assert struct.unpack(">II", download.value.path().read_bytes()[16:24]) == (1104, 624)
    page.get_by_role("button", name="share Willow Pond").click()
    shared = page.wait_for_function("globalThis.shared").json_value()
    assert shared == [f"pypet-pond-{card.date}.png", 1104, 624]
