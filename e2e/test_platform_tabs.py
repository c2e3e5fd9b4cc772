"""One tab at a time, and copies of the site that share an origin."""

from playwright.sync_api import expect

from e2e.probe import Probe
from e2e.visits import stored, wait_for_offline_copy, wait_for_state


def use_it_here(page):
    with page.expect_navigation():
        page.get_by_role("button", name="use it here").click()
    wait_for_state(page)


def test_use_it_here_lets_the_first_tab_save_and_then_never_write(context, host):
    first, second = context.new_page(), context.new_page()
    probe = Probe(first, host.url)
    probe.run("on['yield'] = lambda event: shell.write('note', 'last words')")

    second.goto(host.url)
    wait_for_state(second, "elsewhere")
    expect(second.get_by_role("heading")).to_have_text("Your pet is open in another tab")
    assert second.evaluate("typeof pypetShell") == "undefined"
    assert probe.run("shell.write('note', 'still mine')") is None

    use_it_here(second)
    expect(first.get_by_role("button", name="use it here")).to_be_visible()
    probe.take("tick")
    refusals = probe.run("[shell.write('note', 'too late'), shell.remove('note')]")
    assert refusals == ["not_owner", "not_owner"]
    assert stored(second, "note") == "last words"
    first.wait_for_timeout(1200)
    assert probe.take("tick") == []


def test_a_tab_that_does_not_answer_has_the_pet_taken_from_it(context, host):
    first, second = context.new_page(), context.new_page()
    first.add_init_script(
        "Object.defineProperty(BroadcastChannel.prototype, 'onmessage', {set(){}})"
    )
    probe = Probe(first, host.url)

    second.goto(host.url)
    use_it_here(second)
    wait_for_state(first, "elsewhere")
    assert probe.take("yield") == []
    assert probe.run("shell.write('note', 'too late')") == "not_owner"


def test_a_tab_that_slept_through_its_loss_finds_out_before_it_writes(page, host):
    probe = Probe(page, host.url)
    page.evaluate("localStorage.setItem(pypetWatchdog.scoped('owner'), 'another tab')")

    assert probe.run("shell.write('note', 'stale')") == "not_owner"
    assert stored(page, "note") is None
    wait_for_state(page, "elsewhere")


def test_leaving_frees_the_lock_and_coming_back_from_the_page_cache_reloads(page, host):
    probe = Probe(page, host.url)
    probe.run("on['pagehide'] = lambda event: shell.write('note', 'goodbye')")
    locks = "async () => (await navigator.locks.query()).held.length"
    assert page.evaluate(locks) == 1

    page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))")
    assert stored(page, "note") == "goodbye"
    assert page.evaluate(locks) == 0
    with page.expect_navigation():
        page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")


def test_two_copies_on_one_origin_keep_apart_even_when_nested(context, host, dist):
    outer = Probe(context.new_page(), host.url)
    wait_for_offline_copy(outer.page)
    inner = Probe(context.new_page(), host.mount(f"{host.path}beta/", dist))
    wait_for_offline_copy(inner.page)

    assert outer.run("shell.write('note', 'outer')") is None
    assert inner.run("[shell.read('note'), shell.write('note', 'inner')]") == [None, None]
    assert outer.run("shell.read('note')") == "outer"
    names = outer.page.evaluate("caches.keys()")
    scopes = {name.split(":")[1] for name in names if ":release:" in name}
    assert scopes == {host.path, f"{host.path}beta/"}
