"""The community page stays out of the private pet's way."""

import json
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from e2e.visits import stored, visit, wait_for_state

SAVE = json.dumps((Path(__file__).parent.parent / "tests/saves/fixtures/save-v1.json").read_text())


def test_the_private_pet_pays_nothing_and_both_can_be_open(context, host, dist):
    (wheel,) = dist.glob("assets/wheel-*/*.whl")
    assert [name for name in zipfile.ZipFile(wheel).namelist() if "community" in name] == []
    private = context.new_page()
    private.add_init_script(f"localStorage['pypet:' + location.pathname + ':save'] ??= {SAVE}")
    loaded = []
    private.on("request", lambda request: loaded.append(request.url))
    visit(private, host.url)
    expect(private.get_by_role("log")).to_be_attached()
    assert "community" not in private.inner_html("#app") + " ".join(loaded)

    private.get_by_role("tab", name="settings").click()
    with context.expect_page() as opened:
        private.get_by_role("link", name="keep a community pet").click()
    shared = opened.value
    wait_for_state(shared)
    wait_for_state(private)
    assert (stored(shared), shared.workers) == (None, [])

    second = context.new_page()
    second.goto(shared.url)
    wait_for_state(second, "elsewhere")


def test_the_community_page_leads_back_to_the_private_pet(context, host):
    shared = context.new_page()
    visit(shared, f"{host.url}?community")
    with context.expect_page() as opened:
        shared.get_by_role("link", name="private pet").click()
    wait_for_state(opened.value)
    expect(opened.value.get_by_role("button", name="get an egg")).to_be_visible()
    wait_for_state(shared)
