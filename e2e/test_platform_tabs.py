"""One tab at a time, and copies of the site that share an origin."""

from playwright.sync_api import expect

from e2e.owner import Owner, pet_home
from e2e.probe import Probe
from e2e.visits import (
    run_python,
    set_hidden,
    stored,
    until,
    wait_for_offline_copy,
    wait_for_state,
)
from pypet.app import save

COUNT_WRITES = """() => {
  globalThis.writes = 0;
  Storage.prototype.setItem = Storage.prototype.removeItem = () => void writes++;
}"""


def use_it_here(page):
    with page.expect_navigation():
        page.get_by_role("button", name="use it here").click()
    wait_for_state(page)


def test_use_it_here_takes_the_pet_along_and_the_first_tab_never_writes_again(sam, context, host):
    first, second = sam.page, context.new_page()
    sam.arrive(host.url, pet_home())
    second.goto(host.url)
    wait_for_state(second, "elsewhere")
    expect(second.get_by_role("heading")).to_have_text("Your pet is open in another tab")
    assert second.evaluate("typeof pypetShell") == "undefined"
    sam.say("said in the first tab")
    sam.send("sent at the last moment")
    sam.message.fill("and not sent")

    use_it_here(second)
    expect(sam.button("use it here")).to_be_visible()
    until(first, lambda: not first.workers)
    first.evaluate(COUNT_WRITES)
    there = Owner(second)
    expect(there.log).to_contain_text("said in the first tab")
    expect(there.message).to_have_value("and not sent")
    assert there.reply()
    there.say("said in the second tab")
    set_hidden(first, True)
    first.evaluate("dispatchEvent(new PageTransitionEvent('pagehide'))")
    late = "from pypet.web.shell import Shell; [Shell().write('save', ''), Shell().remove('save')]"
    assert run_python(first, late) == ["not_owner", "not_owner"]
    assert first.evaluate("writes") == 0
    assert "said in the second tab" in stored(second)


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


def test_two_copies_on_one_origin_keep_separate_pets_even_when_nested(sam, context, host, dist):
    host.spoil("*.part", "missing")  # no brain is needed
    beta = host.mount(f"{host.path}beta/", dist)
    sam.arrive(host.url, pet_home())
    wait_for_offline_copy(sam.page)
    other = Owner(context.new_page()).arrive(beta)
    wait_for_offline_copy(other.page)

    other.unfold("I already have a pet")
    other.box("or paste a save").fill(save.write(pet_home("Nori")))
    other.button("import the text").click()
    other.has_pet("Nori")
    until(other.page, lambda: other.saved().pet)
    sam.has_pet("Mochi")
    assert [sam.saved().pet.name, other.saved().pet.name] == ["Mochi", "Nori"]
    names = sam.page.evaluate("caches.keys()")
    scopes = {name.split(":")[1] for name in names if ":release:" in name}
    assert scopes == {host.path, f"{host.path}beta/"}
