"""Booting from awkward hosts, offline, and across releases."""

from collections import Counter

from playwright.sync_api import expect

from e2e.owner import pet_home
from e2e.releases import later_release
from e2e.visits import (
    go_offline,
    reload,
    run_python,
    until,
    visit,
    wait_for_offline_copy,
    wait_for_state,
)

LATER = {"pypet/later.py": ""}


def runs_later_release(page):
    return run_python(page, "import importlib.util as u; bool(u.find_spec('pypet.later'))")


def release_caches(page):
    return [name for name in page.evaluate("caches.keys()") if ":release:" in name]


def test_one_visit_to_an_awkward_host_is_enough_to_talk_offline(sam, page, new_host):
    host = new_host(spa_fallback=True, redirect_index=True)
    sam.arrive(host.url, pet_home(), "index.html")
    page.evaluate("globalThis.firstDocument = true")
    sam.wait_for_brain()
    wait_for_offline_copy(page)

    assert page.evaluate("[globalThis.firstDocument, crossOriginIsolated]") == [True, False]
    assert all(hit.path.startswith(host.path) for hit in host.log if "favicon" not in hit.path)
    large = Counter(hit.path for hit in host.log if hit.sent_bytes > 100_000)
    assert [path for path, times in large.items() if times > 1] == []

    go_offline(page, host)
    sam.arrive(host.url, query="index.html?debug=1").has_pet("Mochi")
    assert page.evaluate("crossOriginIsolated")
    sam.say("we are on a train")


def test_an_update_waits_to_be_asked_keeps_the_pet_and_fetches_only_what_changed(
    sam, page, host, dist, tmp_path
):
    sam.arrive(host.url, pet_home()).wait_for_brain()
    wait_for_offline_copy(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    host.swap(later_release(dist, tmp_path / "later", LATER))
    host.log.clear()
    page.evaluate("navigator.serviceWorker.ready.then((ours) => void ours.update())")
    sam.sees("An update is ready.")
    fetched = {hit.path.rpartition("/")[2] for hit in host.log}
    assert fetched == {"sw.js", "", "pypet-0-py3-none-any.whl"}

    reload(page)
    assert not runs_later_release(page)
    sam.send("see you after the update")
    host.log.clear()
    with page.expect_navigation():
        sam.button("update now").click()
    wait_for_state(page)
    assert runs_later_release(page)
    expect(sam.log).to_contain_text("see you after the update")
    sam.say("do you feel new?")
    assert {hit.path.rpartition("/")[2] for hit in host.log} <= {"sw.js", "brains.json"}
    assert release_caches(page) == [f"pypet:{host.path}:release:later"]


def test_a_deleted_copy_is_repaired_and_only_a_whole_release_replaces_it(
    page, host, dist, tmp_path
):
    count = "async (name) => (await (await caches.open(name)).keys()).length"
    visit(page, host.url)
    wait_for_offline_copy(page)
    [name] = release_caches(page)
    whole = page.evaluate(count, name)

    page.goto(host.origin + "/sibling/")
    page.evaluate("async () => Promise.all((await caches.keys()).map((c) => caches.delete(c)))")
    assert release_caches(page) == []
    visit(page, host.url)
    until(page, lambda: page.evaluate(count, name) == whole)

    host.swap(later_release(dist, tmp_path / "later", LATER))
    host.spoil("*.whl", "corrupt")
    fate = page.evaluate("""async () => {
      const ours = await navigator.serviceWorker.ready;
      await ours.update();
      const { installing } = ours;
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    }""")
    assert fate == "redundant"
    go_offline(page, host)
    reload(page)
    assert not runs_later_release(page)

    # With the copy gone and the host moved on, the new release is all there is.
    page.evaluate("name => caches.delete(name)", name)
    host.mend()
    host.start()
    reload(page)
    assert runs_later_release(page)
