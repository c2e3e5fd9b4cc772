"""When Python cannot start, the page says why and the save can still be had."""

import pytest
from playwright.sync_api import expect

from e2e.releases import wheel_with
from e2e.visits import wait_for_offline_copy, wait_for_state

SAVE = '{"name": "Мочи 🐣"}'


def open_with_a_save(page, host):
    page.goto(host.url + "404.html")
    page.evaluate("([k, v]) => localStorage.setItem(k, v)", [f"pypet:{host.path}:save", SAVE])
    page.goto(host.url)
    wait_for_state(page, "failed")


def downloaded_save(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="download my save").click()
    return download.value.path().read_text(encoding="utf-8")


def test_a_wrong_wasm_type_is_named_and_the_service_worker_mends_it(page, new_host):
    open_with_a_save(page, new_host(wasm_type="application/octet-stream"))
    expect(page.get_by_role("alert")).to_contain_text("application/wasm")
    assert downloaded_save(page) == SAVE

    wait_for_offline_copy(page)
    with page.expect_navigation():
        page.get_by_role("button", name="try again").click()
    wait_for_state(page)


@pytest.mark.parametrize(
    ("pattern", "how"),
    [
        ("*.asm.wasm", "cut"),
        ("*.asm.wasm", "html"),
        ("*/python_stdlib.zip", "missing"),
        ("*/pypet-*.whl", "short"),
        ("*/view.js", "missing"),
    ],
)
def test_a_spoiled_download_is_named(page, host, watch, pattern, how):
    host.spoil(pattern, how)
    open_with_a_save(page, host)
    expect(page.get_by_role("alert")).to_contain_text("did not arrive whole")
    assert downloaded_save(page) == SAVE
    watch.errors.clear()


def test_a_python_exception_at_boot_is_shown_with_its_traceback(
    page, host, dist, accessibility_faults
):
    broken = {"pypet/web/main.py": "def start():\n    raise ValueError('<b>no egg</b>')"}
    host.spoil("*/pypet-*.whl", wheel_with(dist, broken))
    open_with_a_save(page, host)
    page.get_by_text("details").click()
    expect(page.locator("pre")).to_contain_text("ValueError: <b>no egg</b>")
    assert downloaded_save(page) == SAVE
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert accessibility_faults(page) == []


@pytest.mark.parametrize(
    ("handicap", "words"),
    [
        ("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }", "blocks"),
        ("delete globalThis.WebAssembly", "too old"),
        ("delete globalThis.DecompressionStream", "too old"),
        ("globalThis.Worker = class { terminate() {} }", "too old"),  # Firefox 113 reads no type
        ("delete HTMLScriptElement.supports", "too old"),
    ],
)
def test_a_browser_that_lacks_something_is_told_so(page, host, handicap, words):
    page.add_init_script(handicap)
    open_with_a_save(page, host)
    expect(page.get_by_role("alert")).to_contain_text(words)
    assert downloaded_save(page) == SAVE


def test_blocked_local_storage_is_named_and_no_save_is_promised(page, host):
    page.add_init_script("""Object.defineProperty(globalThis, "localStorage", {
      get() { throw new DOMException("", "SecurityError"); },
    })""")
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("blocks the storage")
    expect(page.get_by_role("button")).to_have_text(["try again"])
