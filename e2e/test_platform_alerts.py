"""sw.js shows the alerts that Python planned: once, merged, and only when nobody is looking."""

import time

from playwright.sync_api import expect

from e2e.owner import pet_home
from e2e.probe import Probe
from e2e.visits import set_hidden, until, wait_for_offline_copy
from pypet.content.tuning import DAY_MS

SHOWN = """async () => {
  const shown = await (await navigator.serviceWorker.ready).getNotifications();
  shown.forEach((notification) => notification.close());
  return shown.map(({ title, body }) => [title, body]);
}"""
PING = "navigator.serviceWorker.controller.postMessage({ type: 'ping' })"
PLAN = "(plan) => navigator.serviceWorker.controller.postMessage({ type: 'plan', plan })"
BOOK = "async () => (await caches.match('alerts.json'))?.json()"
HAS_PLAN = "caches.has(pypetWatchdog.scoped('alerts'))"


def alert(key, minutes_ahead, title, body):
    at = int((time.time() + minutes_ahead * 60) * 1000)
    return {"key": key, "at": at, "title": title, "body": body}


def sync_at_stopped_worker(page, host):
    devtools = page.context.new_cdp_session(page)
    versions = []
    devtools.on("ServiceWorker.workerVersionUpdated", lambda e: versions.extend(e["versions"]))
    devtools.send("ServiceWorker.enable")
    until(page, lambda: versions)
    devtools.send("ServiceWorker.stopAllWorkers")
    until(page, lambda: versions[-1]["runningStatus"] == "stopped")
    devtools.send(
        "ServiceWorker.dispatchPeriodicSyncEvent",
        {"origin": host.origin, "registrationId": versions[-1]["registrationId"], "tag": "alerts"},
    )
    until(page, lambda: versions[-1]["runningStatus"] == "running")


def shown_by_now(page, plan):
    """The worker takes its work in turn, so once it has a new plan it is done with all before.

    Chromium may drop a notification that is asked for while it is being shown, so this asks once.
    """
    marked = [*plan, alert(f"later {time.monotonic()}", 600, "Mochi", "is not due yet")]
    page.evaluate(PLAN, marked)
    until(page, lambda: page.evaluate(BOOK)["plan"] == marked)
    return page.evaluate(SHOWN)


def test_pythons_alerts_are_shown_once_by_a_stopped_worker_and_never_over_the_pet(sam, page, host):
    # The page lives a day behind the service worker, so all that it plans is already due.
    page.clock.install(time=time.time() - DAY_MS / 1000)
    page.context.grant_permissions(["notifications"])
    home = pet_home(ago_ms=DAY_MS)
    home.settings.brain = "none"
    sam.arrive(host.url, home).tab("settings")
    wait_for_offline_copy(page)
    expect(sam.switch("alerts")).not_to_be_checked()
    assert page.evaluate(BOOK) is None

    sam.switch("alerts").click()
    expect(sam.switch("alerts")).to_be_checked()
    plan = until(page, lambda: page.evaluate(BOOK))["plan"]
    titles = [each["title"] for each in sorted(plan, key=lambda each: each["at"])]
    assert {"Mochi is getting hungry", "Mochi made a mess"} <= set(titles)

    page.evaluate(PING)
    assert shown_by_now(page, plan) == []

    page.goto(host.url + "404.html")
    sync_at_stopped_worker(page, host)
    until(page, lambda: page.evaluate(BOOK)["shown"])
    assert shown_by_now(page, plan) == [[titles[0], "\n".join(titles[1:])]]

    page.evaluate(PLAN, [*plan, alert("grown", -1, "Mochi", "has grown up")])
    page.evaluate(PING)
    assert shown_by_now(page, plan) == [["Mochi", "has grown up"]]


def test_a_hidden_page_pings_each_minute_until_alerts_are_switched_off(page, host):
    page.clock.install()
    page.add_init_script("""
      const post = ServiceWorker.prototype.postMessage;
      globalThis.pings = 0;
      ServiceWorker.prototype.postMessage = function (message) {
        pings += message.type === "ping";
        post.call(this, message);
      };
    """)
    probe = Probe(page, host.url)
    probe.run(f"shell.plan_alerts({[alert('hungry', 90, 'Mochi', 'is getting hungry')]!r})")
    until(page, lambda: page.evaluate(HAS_PLAN))

    page.clock.fast_forward("01:00")
    assert page.evaluate("pings") == 0
    set_hidden(page, True)
    page.clock.fast_forward("01:00")
    assert page.evaluate("pings") == 1

    probe.run("shell.plan_alerts(None)")
    until(page, lambda: not page.evaluate(HAS_PLAN))
    page.clock.fast_forward("01:00")
    assert page.evaluate("pings") == 1
