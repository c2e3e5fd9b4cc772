"""sw.js shows the alerts that Python planned: once, merged, and only when nobody is looking."""

import time

from e2e.probe import Probe
from e2e.visits import set_hidden, until, wait_for_offline_copy

SHOWN = """async () => {
  const shown = await (await navigator.serviceWorker.ready).getNotifications();
  shown.forEach((notification) => notification.close());
  return shown.map(({ title, body }) => [title, body]);
}"""
PING = "navigator.serviceWorker.controller.postMessage({ type: 'ping' })"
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


def test_due_alerts_are_shown_once_by_a_stopped_worker_and_never_over_the_pet(page, host):
    page.context.grant_permissions(["notifications"])
    probe = Probe(page, host.url)
    wait_for_offline_copy(page)
    probe.run("shell.ask_alerts()")
    assert probe.next("alerts_permission", "permission") == ("granted",)
    plan = [
        alert("poop", -1, "Mochi", "made a mess"),
        alert("hungry", -5, "Mochi", "is getting hungry"),
        alert("sick", 600, "Mochi", "feels ill"),
    ]
    probe.run(f"shell.plan_alerts({plan!r})")
    until(page, lambda: page.evaluate(HAS_PLAN))

    page.evaluate(PING)
    page.wait_for_timeout(500)
    assert page.evaluate(SHOWN) == []

    page.goto(host.url + "404.html")
    sync_at_stopped_worker(page, host)
    shown = until(page, lambda: page.evaluate(SHOWN))
    assert shown == [["Mochi", "is getting hungry\nmade a mess"]]

    again = [*plan, alert("grown", -1, "Mochi", "has grown up")]
    page.evaluate(
        "plan => navigator.serviceWorker.controller.postMessage({ type: 'plan', plan })", again
    )
    page.evaluate(PING)
    assert until(page, lambda: page.evaluate(SHOWN)) == [["Mochi", "has grown up"]]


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
