"""The brain client behind the shell: offline, isolated, and after a crash."""

from e2e.probe import Probe
from e2e.visits import go_offline, set_hidden, stored, wait_for_offline_copy

MARKER = "brain-at-work"


def test_a_stored_brain_loads_offline_and_a_crash_while_loading_is_noticed(page, host):
    probe = Probe(page, host.url)
    assert not probe.run("shell.facts().brain_crashed")
    probe.run("shell.brain({'type': 'survey'})")
    [pocket] = [
        brain["id"] for brain in probe.next("brains")["offered"] if brain["kind"] == "pocket"
    ]
    probe.run(f"shell.brain({{'type': 'download', 'id': {pocket!r}}})")
    probe.next("brain_stored")
    wait_for_offline_copy(page)
    load = f"shell.brain({{'type': 'load', 'id': {pocket!r}}}); shell.read({MARKER!r})"

    page.evaluate("() => { Worker.prototype.postMessage = () => {}; }")  # so it never finishes
    assert probe.run(load) == pocket
    set_hidden(page, True)
    assert stored(page, MARKER) is None
    set_hidden(page, False)
    assert stored(page, MARKER) == pocket
    page.goto(host.url + "404.html")
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if MARKER in key]

    # A page that is killed gets no chance to clear the marker.
    page.evaluate("key => localStorage.setItem(key, 'its id')", f"pypet:{host.path}:{MARKER}")
    go_offline(page, host)
    probe = Probe(page, host.url)
    assert probe.run("[shell.facts().brain_crashed, shell.facts().isolated]") == ["its id", True]
    probe.run(load)
    assert probe.next("brain_ready", "id") == (pocket,)
    assert stored(page, MARKER) is None
