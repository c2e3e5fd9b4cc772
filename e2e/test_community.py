"""The community page against the loopback Mastodon server."""

import threading
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.visits import reload, until, visit, wait_for_state
from pypet.cli import main
from pypet.community import store
from tests.support.mastodon.api import TOKEN
from tests.support.mastodon.records import words
from tests.support.mastodon.server import Server

POSTING = "POST /api/v1/statuses"
PRIVATE_SAVE = Path(__file__).parent.parent / "tests" / "saves" / "fixtures" / "save-v1.json"
SKIPPING_CLOCK = """{
  const real = Date.now;
  Date.now = () => real() + Number(sessionStorage.skippedMs ?? 0);
}"""


@pytest.fixture
def server(watch):
    """It ignores idempotency keys, so that only the pet's own care protects it."""
    started = Server()
    started.honours_idempotency, started.skipped_ms = False, 0
    started.clock = lambda: time.time_ns() // 1_000_000 + started.skipped_ms
    watch.origins.add(started.url)
    yield started
    started.stop()


@pytest.fixture
def page(context, host):
    opened = context.new_page()
    opened.add_init_script(SKIPPING_CLOCK)
    visit(opened, f"{host.url}?community")
    return opened


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=role != "tab").click()


def paste_token(page, server=None):
    if server:
        page.get_by_label("the account’s server").fill(server.url)
    page.get_by_text("Paste a token instead").click()
    page.get_by_label("access token").fill(TOKEN)
    press(page, "connect")
    expect(page.get_by_text("Listening for mentions")).to_be_visible()


def skip(page, server, seconds):
    server.skipped_ms += seconds * 1000
    page.evaluate("ms => { sessionStorage.skippedMs = ms }", server.skipped_ms)


def answered(page, server, *statuses):
    until(page, lambda: all(server.reply_counts(statuses)), timeout_s=60)
    expect(page.get_by_text("waiting to be sent")).to_be_hidden()


def ask(page, server, who, text, *args):
    status = server.mention(who, text, *args)
    press(page, "check now")
    answered(page, server, status)
    return server.replies_to(status)[0]


def alert(page, text):
    return page.get_by_role("alert").filter(has_text=text)


def test_a_keeper_signs_in_and_looks_after_the_community(page, server, accessibility_faults):
    old = server.mention("early", "feed")
    expect(page.get_by_text("It answers only while this tab is open.")).to_be_visible()
    assert accessibility_faults(page) == []
    page.get_by_label("the account’s server").fill(server.url)
    press(page, "sign in")
    press(page, "Authorize", "link")
    expect(page.get_by_text("Listening for mentions")).to_be_visible()
    assert page.url.endswith("/?community")
    assert any("code_challenge_method=S256" in url for _, _, url in server.log)

    server.account("robot", bot=True)
    ignored = [old, server.mention("robot", "feed"), server.mention("pet", "feed")]
    first = server.mention("ada@far.example", "@bo please FEED it", "direct")
    skip(page, server, 30)
    answered(page, server, first)
    (reply,) = server.posts
    assert (reply["visibility"], len(reply["mentions"])) == ("direct", 1)
    expect(page.get_by_role("log")).to_contain_text(words(reply).partition(" ")[2])

    press(page, "keeper", "tab")
    press(page, "teaching", "switch")
    page.get_by_label("or a whole server").fill("spam.example")
    press(page, "block")
    expect(page.get_by_role("button", name="unblock")).to_be_visible()
    assert accessibility_faults(page) == []
    press(page, "activity", "tab")
    ignored.append(server.mention("troll@spam.example", "feed"))
    ask(page, server, "bo", "teach <img src=x onerror=alert(1)>")
    ask(page, server, "bo", "teach moths &amp; lamps")
    assert accessibility_faults(page) == []
    press(page, "queue", "tab")
    expect(page.get_by_role("tabpanel").get_by_role("listitem")).to_have_count(1)
    assert accessibility_faults(page) == []
    press(page, "approve")
    expect(page.locator("section", has_text="Lessons")).to_contain_text("moths &amp; lamps")

    press(page, "activity", "tab")
    press(page, "pause")
    waiting = server.mention("cy", "status")
    skip(page, server, 60)
    page.wait_for_timeout(1200)  # a tick
    assert server.reply_counts([waiting]) == [0]
    press(page, "resume")
    answered(page, server, waiting)
    assert server.reply_counts(ignored) == [0, 0, 0, 0]

    (token,) = set(server.tokens) - {TOKEN}
    assert token not in page.content() + repr(server.log)
    press(page, "keeper", "tab")
    press(page, "disconnect")
    until(page, lambda: token not in server.tokens)


def test_faults_get_a_clear_message_and_nothing_is_lost_or_repeated(page, server):
    paste_token(page, server)
    statuses = []

    def feed():
        statuses.append(server.mention(f"p{len(statuses)}", "feed"))
        press(page, "check now")

    for status, processed, message in ((0, True, "did not answer"), (503, False, "is down")):
        server.spoil(POSTING, status, processed=processed)
        server.spoil("GET /api/v1/accounts", status, times=1000)
        feed()
        expect(alert(page, message)).to_be_visible()
        server.mend()
        skip(page, server, 60)
        answered(page, server, *statuses)

    server.spoil(POSTING, 429, headers={"X-RateLimit-Reset": "2999-01-01T00:00:00Z"})
    feed()
    expect(alert(page, "rate limit")).to_be_visible()
    asked = len(server.log)
    press(page, "try now")
    page.wait_for_timeout(300)
    assert len(server.log) == asked
    skip(page, server, 15 * 60)
    answered(page, server, *statuses)

    server.stop()
    feed()
    expect(alert(page, "cannot be reached")).to_be_visible()
    granted = server.tokens.pop(TOKEN)
    server.start()
    skip(page, server, 60)
    expect(alert(page, "expired or revoked")).to_be_visible()
    server.tokens[TOKEN] = granted
    paste_token(page)
    answered(page, server, *statuses)

    page.evaluate("""() => {
      window.realPut = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
    }""")
    feed()
    expect(alert(page, "storage is full")).to_be_visible()
    assert server.reply_counts(statuses) == [1, 1, 1, 1, 0]
    page.evaluate("() => { IDBObjectStore.prototype.put = window.realPut }")
    skip(page, server, 10)
    answered(page, server, *statuses)
    assert server.reply_counts(statuses) == [1] * 5
    expect(page.get_by_text("5 commands so far.")).to_be_visible()


def test_a_backlog_of_200_survives_a_reload_in_mid_reply(page, server):
    paste_token(page, server)
    stuck, freed = threading.Event(), threading.Event()

    def hold_the_tenth(method, path):
        if method == "POST" and len(server.posts) == 10 and not stuck.is_set():
            stuck.set()
            freed.wait(30)

    server.before_answer = hold_the_tenth
    statuses = [server.mention(f"p{number}", "status") for number in range(200)]
    press(page, "check now")
    until(page, stuck.is_set)
    reload(page)
    freed.set()
    for done in (75, 150):
        answered(page, server, *statuses[:done])
        expect(page.get_by_text("Resting at this hour’s cap")).to_be_visible()
        assert sum(server.reply_counts(statuses)) == done
        skip(page, server, 3601)
    answered(page, server, *statuses)
    assert (server.reply_counts(statuses), server.throttled) == ([1] * 200, 0)
    expect(page.get_by_text("200 commands so far.")).to_be_visible()


def test_the_pet_moves_to_a_terminal_and_back(page, server, tmp_path, monkeypatch):
    paste_token(page, server)
    ask(page, server, "ada", "feed")
    press(page, "keeper", "tab")
    with page.expect_download() as download:
        press(page, "export as a file")
    assert TOKEN not in download.value.path().read_text()
    press(page, "disconnect")

    monkeypatch.setenv("PYPET_TOKEN", TOKEN)
    server.mention("bo", "pat")
    back = tmp_path / "back.json"
    steps = (
        ["import", download.value.path()],
        ["--server", server.url, "--once"],
        ["export", back],
    )
    for step in steps:
        assert main(["community", "--state", str(tmp_path / "pet"), *map(str, step)]) == 0

    page.get_by_text("Import, export or start over").click()
    page.get_by_label("import from a file").set_input_files(PRIVATE_SAVE)
    expect(alert(page, "a private pet's save")).to_be_visible()
    with page.expect_navigation():
        page.get_by_label("import from a file").set_input_files(back)
    wait_for_state(page)
    paste_token(page)
    ask(page, server, "cy", "play")
    expect(page.get_by_text("3 commands so far.")).to_be_visible()
    assert len(server.posts) == 3


def test_on_a_phone_a_pause_is_always_shown_and_a_block_can_be_undone(
    page, server, accessibility_faults
):
    page.set_viewport_size({"width": 390, "height": 844})
    paste_token(page, server)
    press(page, "keeper", "tab")
    press(page, "teaching", "switch")
    press(page, "activity", "tab")
    for who in ("eve@far.example", "bo"):
        ask(page, server, who, "teach moths are shy")
    press(page, "pause")
    for tab in ("keeper", "queue"):
        press(page, tab, "tab")
        expect(page.get_by_text("Paused", exact=True)).to_be_in_viewport()

    rows = page.get_by_role("tabpanel").get_by_role("listitem")
    rows.first.get_by_role("button", name="block").click()
    expect(rows).to_have_count(1)
    expect(page.get_by_text("Blocked @eve@far.example.")).to_be_in_viewport()
    assert accessibility_faults(page) == []
    press(page, "undo")
    expect(rows).to_have_count(2)


def test_each_pet_that_is_set_aside_can_be_brought_back(page, server, accessibility_faults):
    def replace(name):
        with page.expect_navigation():
            press(page, name)
        wait_for_state(page)

    for name in ("Mochi", "Nori"):
        paste_token(page, server)
        press(page, "keeper", "tab")
        page.get_by_label("pet’s name").fill(name)
        press(page, "rename")
        press(page, "disconnect")
        page.get_by_text("Import, export or start over").click()
        press(page, "start over")
        replace("yes, start over")
    expect(page.get_by_role("button", name="bring back")).to_have_count(2)
    assert accessibility_faults(page) == []
    replace("bring back Mochi")
    expect(page.get_by_role("heading", name="Connect Mochi")).to_be_visible()
    expect(page.get_by_role("button", name="bring back")).to_have_accessible_name("bring back Nori")


def test_when_python_cannot_start_the_pet_is_offered_without_the_token(page, server):
    paste_token(page, server)
    page.add_init_script("delete globalThis.WebAssembly")
    page.reload()
    wait_for_state(page, "failed")
    with page.expect_download() as download:
        press(page, "download my save")
    saved = download.value.path().read_text()
    assert (store.read(saved).server, TOKEN in saved) == (server.url, False)
