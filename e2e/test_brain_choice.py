"""The browser's facts choose the brain, and a tab that dies steps down from it."""

import re

import pytest
from playwright.sync_api import Error, expect

from e2e.owner import PHONE, ROOMY_DEVICE, Owner, pet_home
from e2e.visits import reload, stored, until

IPHONE = {**PHONE, "user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X)"}


@pytest.mark.parametrize(("device", "kind"), [({}, "full"), (IPHONE, "light"), (PHONE, "light")])
def test_the_first_screen_names_the_brain_that_suits_and_fetches_nothing(
    new_context, new_host, whole_dist, device, kind
):
    host, context = new_host(whole_dist), new_context(**device)
    context.add_init_script(ROOMY_DEVICE)
    sam = Owner(context.new_page()).arrive(host.url)
    sam.sees(re.compile(rf"The {kind} brain \([\d.]+ MB\) follows"))
    assert host.hits("*.part") == []


def test_a_tab_that_dies_while_thinking_steps_down_and_the_message_is_answered(
    sam, page, context, host
):
    home = pet_home()
    home.settings.brain = "light"
    sam.arrive(host.url, home).tab("settings")
    sam.sees("The light brain is in use.")
    sam.tab("chat")
    until(page, lambda: stored(page, "brain-at-work") is None)
    page.workers[-1].evaluate("() => { onmessage = null; }")
    sam.send("are you still there?")
    with page.expect_event("crash"), pytest.raises(Error):
        page.goto("chrome://kill")
    page.close()

    sam = Owner(context.new_page()).arrive(host.url)
    sam.sees("The page closed while the light brain was at work")
    sam.reply()
    sam.button("OK").click()
    reload(sam.page)
    sam.tab("settings")
    sam.sees("The pocket brain is in use.")
    expect(sam.page.locator(".brain-status")).to_have_count(0)
