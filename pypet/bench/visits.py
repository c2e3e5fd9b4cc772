"""An owner's steps at the built site."""

from typing import Any

from playwright.sync_api import Page

from pypet.app import save
from pypet.bench.chromium import Chromium
from pypet.bench.pets import BRAIN
from pypet.bundle.errors import BuildError
from pypet.sim.state import Home

_KEYSTROKE_MS = 150  # 80 words a minute
_WRITE_SAVE = """(text) =>
  localStorage.setItem(`pypet:${new URL(".", location).pathname}:save`, text)"""


def put_save(browser: Chromium, url: str, home: Home) -> None:
    with browser.tab(f"{url}404.html") as page:
        page.evaluate(_WRITE_SAVE, save.write(home))
        debugger = page.context.new_cdp_session(page)  # a real return finds the worker stopped
        debugger.send("ServiceWorker.enable")
        debugger.send("ServiceWorker.stopAllWorkers")


def visit(browser: Chromium, url: str) -> Page:
    """A new tab, once Python is up in it."""
    page = browser.tab(url)
    page.evaluate("probe.started()")
    if page.get_attribute("html", "data-python") != "ready":
        raise BuildError(f"{url} did not start: {page.text_content('body')}")
    return page


def wait_for_brain(page: Page) -> None:
    page.wait_for_selector("#message:enabled")


def leave(page: Page) -> None:
    """Closing a driven tab sends it no `pagehide`, which is when it saves."""
    page.evaluate("globalThis.probe?.setHidden(true)")  # as a real tab is, before it goes
    page.goto("about:blank")
    page.close()


def settle_in(browser: Chromium, url: str, home: Home) -> None:
    """Makes the visit after which the site, the pet and its brain are all on the device."""
    put_save(browser, url, home)
    page = visit(browser, url)
    page.get_by_role("tab", name="settings").click()
    page.get_by_text(f"The {home.settings.brain} brain is in use.").wait_for()
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.get_by_role("tab", name="chat").click()
    leave(page)


def say(page: Page, message: str, *, typed: bool = False, brain: str = BRAIN) -> dict[str, Any]:
    """Sends a message, and returns what the probe saw of the reply."""
    wait_for_brain(page)
    page.evaluate("void (probe.timed = probe.reply())")
    if typed:
        page.locator("#message").press_sequentially(message, delay=_KEYSTROKE_MS)
    else:
        page.fill("#message", message)
    page.keyboard.press("Enter")
    timed: dict[str, Any] = page.evaluate("probe.timed")
    if not timed["last_ms"] or timed["brain"] != brain:
        raise BuildError(f"the {brain} brain did not answer {message!r}")
    return timed
