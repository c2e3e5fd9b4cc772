"""Things a browser test does to a page, whatever the app shows on it."""

import json
import textwrap
import time

BOOT_TIMEOUT_MS = 90_000


def wait_for_state(page, state="ready"):
    """Waits for html[data-python] to settle, and says what the page says if it is not `state`."""
    settled = "html[data-python]:not([data-python=starting])"
    root = page.wait_for_selector(settled, state="attached", timeout=BOOT_TIMEOUT_MS)
    assert root.get_attribute("data-python") == state, page.text_content("#boot")


def visit(page, url):
    """Opens the site and waits until Python is up."""
    page.goto(url)
    wait_for_state(page)


def reload(page):
    page.reload()
    wait_for_state(page)


def until(page, condition, timeout_s=30):
    """Returns the first true value of `condition()`. The page's events are handled meanwhile."""
    deadline = time.monotonic() + timeout_s
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still not so after {timeout_s} s"
        page.wait_for_timeout(50)
    return value


def wait_until_settled(page):
    """Waits out the moment in which a control that has replaced another ignores a press.

    Playwright's `click` and `tap` wait by themselves. A forced click or a bare key does not.
    """
    settled = """() => document.getAnimations().every((it) => it.constructor !== Animation)"""
    until(page, lambda: page.evaluate(settled))


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def wait_for_offline_copy(page):
    """Waits until this copy's service worker holds the whole release and controls the page."""
    controlled = """() => navigator.serviceWorker.controller?.state === "activated"
        && navigator.serviceWorker.controller.scriptURL === new URL("sw.js", location).href"""
    until(page, lambda: page.evaluate(controlled), timeout_s=60)


def go_offline(page, host):
    """Stops the host and empties the HTTP cache, which would otherwise stand in for it."""
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def set_hidden(page, hidden):
    """Tells the page that its tab is hidden, which a driven browser never does by itself."""
    page.evaluate(
        """hidden => {
          const fake = (name, value) =>
            Object.defineProperty(document, name, { value, configurable: true });
          fake("hidden", hidden);
          fake("visibilityState", hidden ? "hidden" : "visible");
          document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
        }""",
        hidden,
    )


def skip_seconds(page, seconds):
    """Runs an installed clock on, in steps short enough to count as time spent on the page."""
    for _ in range(seconds // 4):
        page.clock.fast_forward(4000)


def stored(page, key="save"):
    return page.evaluate("key => localStorage.getItem(pypetWatchdog.scoped(key))", key)


def store(page, key, value):
    page.evaluate("([k, v]) => localStorage.setItem(pypetWatchdog.scoped(k), v)", [key, value])


def run_python(page, code):
    """Runs code in the page's interpreter, and returns its last expression through JSON."""
    outcome = page.evaluate(
        """code => new Promise((resolve) => {
          globalThis.testCall = { code, resolve };
          const script = document.createElement("script");
          script.type = "py";
          script.textContent = `
            import js, json, traceback
            from pyodide.code import eval_code_async
            try:
                outcome = {"value": await eval_code_async(js.testCall.code, globals())}
                js.testCall.resolve(json.dumps(outcome))
            except Exception:
                js.testCall.resolve(json.dumps({"error": traceback.format_exc()}))
          `;
          document.body.append(script);
        })""",
        textwrap.dedent(code),
    )
    outcome = json.loads(outcome)
    assert "error" not in outcome, outcome["error"]
    return outcome["value"]
