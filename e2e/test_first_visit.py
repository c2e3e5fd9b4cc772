"""From an egg to a pet that talks, eats and writes its diary."""

import re

from playwright.sync_api import expect

from e2e.visits import reload, skip_seconds, until


def test_an_egg_hatches_on_the_pocket_brain_and_lives_on_the_light_one(sam, page, host, weights_of):
    host.spoil(weights_of("pocket"), "slow")
    host.spoil(weights_of("light"), "slow")
    sam.arrive(host.url, query="?debug=1")
    sam.sees(re.compile(r"The egg downloads \d+ MB.*The light brain \(\d+ MB\) follows"))
    assert host.hits("*.part") == []

    sam.button("get an egg").click()
    progress = page.get_by_role("progressbar", name="downloading the pocket brain")
    expect(progress).to_have_attribute("aria-valuenow", re.compile(r"^[3-8]\d$"))
    assert 0.3 <= sam.peek("scene_of(session).crack") < 0.9
    assert sam.box("pet's name").input_value()
    sam.box("pet's name").fill("Mochi")
    sam.box("your name").fill("Sam")
    sam.button("hatch").click(force=True)
    sam.sees("The egg is not ready yet.")

    host.mend(weights_of("pocket"))
    sam.wait_for_egg()
    expect(page.locator("#hatch-error")).to_be_empty()
    sam.button("hatch").click()
    sam.has_pet("Mochi")
    sam.sees("Mochi hatched!")
    sam.sees("On the pocket brain until the light one arrives.")
    sam.say("hello little one")

    host.mend()
    sam.tab("settings")
    sam.sees("The light brain is in use.")
    sam.tab("debug")
    sam.box("tummy").fill("8")
    sam.button("set").click()
    sam.tab("chat")
    words = sam.say("I am so glad that you are here")
    assert sam.need("tummy") <= 8
    sam.offer("feed", "dumpling")
    assert sam.need("tummy") >= 35

    host.log.clear()
    reload(page)
    sam.has_pet("Mochi")
    expect(sam.log).to_contain_text(words)
    assert sam.need("tummy") >= 34
    sam.tab("settings")
    sam.sees("The light brain is in use.")
    assert host.hits("*.part") == []


def test_spoiled_downloads_say_why_and_retry_keeps_the_egg_and_the_name(
    sam, page, host, weights_of
):
    host.spoil(weights_of("light"), "slow")
    for fault in ("cut", "corrupt", "html"):
        host.spoil(weights_of("pocket"), fault, times=1)
    sam.arrive(host.url).button("get an egg").click()
    sam.box("pet's name").fill("Пельмень 🥟")
    egg = until(page, lambda: sam.saved().egg)

    for cause in ("cut short", "arrived damaged", "a web page instead of the brain"):
        sam.sees(cause)
        sam.button("retry").click()
    sam.wait_for_egg()
    sam.button("hatch").click()
    sam.has_pet("Пельмень 🥟")
    assert until(page, lambda: sam.saved().pet).seed == egg.seed


def test_the_keyboard_alone_leads_from_the_egg_to_a_diary_page(sam, page, host, weights_of):
    keys = page.keyboard

    def tab_to(target):
        expect(target).to_be_visible()
        for _ in range(30):
            if target.evaluate("(element) => element === document.activeElement"):
                return
            keys.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    host.spoil(weights_of("light"), "slow")
    page.clock.install()
    sam.arrive(host.url)
    tab_to(sam.button("get an egg"))
    keys.press("Enter")
    tab_to(sam.box("pet's name"))
    keys.press("ControlOrMeta+a")
    keys.type("Nori")
    keys.press("Tab")
    keys.type("Ada")
    sam.wait_for_egg()
    keys.press("Enter")

    expect(sam.message).to_be_focused()
    keys.type("good afternoon\n")
    sam.reply()
    tab_to(page.locator("#lcd"))
    keys.press("s")
    sam.sees("Ada stroked Nori")
    tab_to(sam.button("feed"))
    keys.press("Enter")
    expect(page.locator(".choice").first).to_be_focused()
    keys.press("Space")
    sam.sees(re.compile("^said (yes|no)$"))
    expect(sam.button("feed")).to_be_focused()

    tab_to(page.get_by_role("tab", name="chat"))
    keys.press("ArrowRight")
    sam.sees("No pages yet.")
    page.clock.fast_forward("20:00:00")
    skip_seconds(page, 36)
    # A day with no true draft shows its plain log, and the pocket brain has such days.
    expect(page.get_by_role("article").get_by_role("heading")).to_have_text("Day 1")
    expect(page.get_by_role("article").locator("p, li").first).to_have_text(re.compile(r"\w"))
    tab_to(sam.button("postcard of day 1"))
