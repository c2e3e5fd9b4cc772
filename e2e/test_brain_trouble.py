"""The pet keeps talking when its worker dies, the disk is full, or the data is metered."""

import re

from playwright.sync_api import expect

from e2e.owner import pet_home
from e2e.visits import reload, skip_seconds, until

BRAIN_FILES = "async () => (await (await caches.open(pypetWatchdog.scoped('brain'))).keys()).length"
MOVE_TO = """(type) => {
  Object.defineProperty(navigator.connection, "type", { value: type, configurable: true });
  navigator.connection.dispatchEvent(new Event("change"));
}"""


def test_a_crashed_killed_or_hung_worker_is_replaced_and_the_message_answered(
    sam, page, host, watch
):
    page.clock.install()
    sam.arrive(host.url, pet_home())
    sam.say("hello")
    mishaps = {
        "crashed": "() => { onmessage = () => { throw new Error('out of memory'); }; }",
        "killed": "() => { onmessage = () => close(); }",
        "hung": "() => { onmessage = null; }",
    }
    for name, mishap in mishaps.items():
        [worker] = page.workers
        worker.evaluate(mishap)
        sam.send(f"are you {name}?")
        until(page, lambda old=worker: set(page.workers) - {old} or skip_seconds(page, 4))
        sam.reply()
    expect(sam.log.locator(".line.app")).to_have_count(0)
    watch.errors[:] = [error for error in watch.errors if "out of memory" not in str(error)]


def test_a_brain_that_cannot_be_stored_runs_for_this_visit_and_says_so(sam, page, host):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1_000_000})
    sam.arrive(host.url, pet_home())
    sam.say("can you hear me?")
    sam.sees("no room to store the brain")

    devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin})
    reload(page)
    sam.wait_for_brain()
    expect(page.locator(".brain-status")).to_have_count(0)


def test_mobile_data_pauses_the_light_brain_and_deleting_the_brain_keeps_the_pet(
    sam, page, host, weights_of
):
    home = pet_home()
    home.settings.brain = "ask"
    host.spoil(weights_of("light"), "slow")
    sam.arrive(host.url, home).wait_for_brain()
    downloading = page.get_by_role("progressbar", name="downloading the light brain")
    until(page, lambda: host.hits(weights_of("light")))

    with page.expect_event("requestfailed", lambda request: request.url.endswith(".part")):
        page.evaluate(MOVE_TO, "cellular")
    sam.sees("you seem to be on mobile data")
    expect(downloading).to_be_hidden()
    page.evaluate(MOVE_TO, "wifi")
    expect(downloading).to_be_visible()
    page.evaluate(MOVE_TO, "cellular")
    sam.button("keep the pocket brain").click()
    expect(page.locator(".brain-status")).to_have_count(0)

    sam.tab("settings")
    sam.button("delete the brain").click()
    sam.button("delete it").click()
    until(page, lambda: page.evaluate(BRAIN_FILES) == 0)
    sam.tab("chat")
    sam.sees("Mochi is dozing. There is no brain on this device.")
    expect(sam.message).to_be_disabled()
    expect(sam.button("feed")).to_be_disabled()
    page.get_by_role("button", name=re.compile(r"download the brain \(\d\.\d MB\)")).click()
    sam.say("welcome back")
