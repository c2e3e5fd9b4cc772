"""`pypet community` against the loopback server."""

import os
import re
import subprocess
import sys
import threading
import time

import pytest

from pypet.cli import main
from pypet.community import store
from pypet.community.content import tuning
from pypet.community.mastodon.api import Response
from pypet.terminal import host
from tests.support.mastodon.api import TOKEN
from tests.support.mastodon.server import Server, SnacServer

POSTING = "POST /api/v1/statuses"


class Desk:
    """A keeper at a terminal, on a clock that sleeps take no time on."""

    def __init__(self, folder, capsys):
        self.server, self.folder, self.capsys = Server(), folder, capsys
        self.server.honours_idempotency = False
        self.skipped_ms = 0
        self.server.clock = self.now

    def now(self):
        return time.time_ns() // 1_000_000 + self.skipped_ms

    def sleep(self, seconds):
        self.skipped_ms += int(seconds * 1000)

    def run(self, *args, code=0):
        assert main(["community", "--state", str(self.folder), *args]) == code
        said = "".join(self.capsys.readouterr())
        assert TOKEN not in said
        return said

    def once(self, code=0):
        return self.run("--server", self.server.url, "--once", code=code)

    def process(self):
        args = ["community", "--server", self.server.url, "--state", str(self.folder)]
        return subprocess.Popen([sys.executable, "-m", "pypet.cli", *args], stdout=subprocess.PIPE)

    @property
    def state(self):
        return store.read((self.folder / "community.json").read_bytes())


@pytest.fixture
def desk(tmp_path, capsys, monkeypatch):
    started = Desk(tmp_path / "pet", capsys)
    monkeypatch.setenv("PYPET_TOKEN", TOKEN)
    monkeypatch.setattr(host, "now_ms", started.now)
    monkeypatch.setattr(host, "sleep", started.sleep)
    started.old = started.server.mention("early", "feed")
    assert "Dumpling has hatched as @pet" in started.once()
    yield started
    started.server.stop()


def test_once_answers_what_is_new_and_only_once(desk):
    server = desk.server
    server.account("robot", bot=True)
    desk.run("block", "@troll")
    statuses = [server.mention(who, "Feed!", "direct") for who in ("ada", "robot", "pet", "troll")]
    assert "@ada feed: " in desk.once()
    desk.once()
    assert server.reply_counts([desk.old, *statuses]) == [0, 1, 0, 0, 0]
    assert server.posts[0]["visibility"] == "direct"
    assert not any(TOKEN.encode() in path.read_bytes() for path in desk.folder.glob("*.json"))


def test_a_backlog_of_200_takes_three_hourly_runs(desk):
    statuses = [desk.server.mention(f"p{number}", "status") for number in range(200)]
    for _ in range(2):
        last_line = desk.once().splitlines()[-1]
        assert re.match(r"Sent 7\d posts\. More wait for the hourly cap", last_line)
        assert "Sent 0 posts. More wait" in desk.once()
        room_at = time.mktime(time.strptime(last_line[-20:-1], "%Y-%m-%d %H:%M:%S"))
        assert 3500 < room_at - desk.now() / 1000 <= 3600
        desk.sleep(3601)
    assert desk.once().endswith("Nothing is waiting.\n")
    assert (desk.server.reply_counts(statuses), desk.server.throttled) == ([1] * 200, 0)


@pytest.mark.parametrize(("status", "processed"), [(0, True), (502, True), (429, False)])
def test_a_passing_fault_is_waited_out(desk, status, processed):
    desk.server.spoil(POSTING, status, processed=processed)
    desk.server.mention("ada", "feed")
    assert "answering again" in desk.once()
    assert (len(desk.server.posts), desk.state.counts["feed"]) == (1, 1)


def test_the_cap_does_not_hide_trouble_with_the_replies_under_it(desk):
    statuses = [desk.server.mention(f"p{number}", "status") for number in range(200)]
    desk.server.spoil(POSTING, 503, skip=50, times=3)
    assert "is down" in desk.once(code=1).splitlines()[-1]
    desk.server.spoil(POSTING, 0, processed=True)
    desk.once()
    assert desk.server.reply_counts(statuses) == [1] * 75 + [0] * 125


@pytest.mark.parametrize("status", [403, 404, 405, 501])
def test_a_server_with_no_list_of_posts_gets_each_reply_once(desk, status):
    desk.server.spoil(r"GET /api/v1/accounts/\w+/statuses", status, times=99)
    desk.server.spoil(POSTING, 0, processed=True)
    statuses = [desk.server.mention(who, "feed") for who in ("ada", "bo")]
    assert desk.once().endswith("Sent 2 posts. Nothing is waiting.\n")
    assert desk.server.reply_counts(statuses) == [1, 1]


@pytest.mark.parametrize(("status", "gap_s"), [(500, 0), (503, 600)])
def test_many_runs_in_an_outage_drop_no_reply(desk, status, gap_s):
    desk.server.spoil(POSTING, status, times=99)
    mention = desk.server.mention("ada", "feed")
    for _ in range(6):
        desk.once(code=1)
        desk.sleep(gap_s)
    desk.server.mend()
    desk.once()
    assert len(desk.server.replies_to(mention)) == 1


def test_a_server_that_hangs_is_waited_for_once(desk, monkeypatch):
    asked = []

    def hang(request):
        asked.append(request)
        desk.sleep(30)
        return Response(0)

    monkeypatch.setattr(host, "perform", hang)
    assert "did not answer" in desk.once(code=1)
    assert len(asked) == 1


def test_lasting_trouble_is_a_clear_error_and_nothing_is_lost(desk):
    server = desk.server
    server.mention("ada", "feed")
    server.stop()
    assert "error: 127.0.0.1 cannot be reached" in desk.once(code=1)
    server.start()
    granted = server.tokens.pop(TOKEN)
    assert "expired or revoked" in desk.once(code=1)
    server.tokens[TOKEN] = granted
    server.spoil(POSTING, 429, headers={"Retry-After": "600"})
    assert "rate limit" in desk.once(code=1)
    asked = len(server.log)
    assert "rate limit" in desk.once(code=1)
    assert len(server.log) == asked
    desk.sleep(600)
    desk.once()
    assert (len(server.posts), desk.state.counts["feed"]) == (1, 1)


def test_a_redirect_is_not_followed(desk):
    desk.server.spoil("GET /api", 302, times=9, headers={"Location": f"{desk.server.url}/away"})
    assert "redirects" in desk.once(code=1)
    assert not any(url == "/away" for _, _, url in desk.server.log)


def test_a_failed_write_keeps_the_old_state_and_sends_nothing(desk, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    before = desk.state
    desk.server.mention("ada", "feed")
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in desk.once(code=1)
    assert (desk.state, desk.server.posts) == (before, [])


def test_a_damaged_state_is_left_as_it_is(desk):
    file = desk.folder / "community.json"
    file.write_text(cut := file.read_text()[:-9])
    assert "cut off" in desk.once(code=1)
    assert file.read_text() == cut


def test_a_process_killed_in_mid_reply_does_not_repeat_it(desk):
    statuses = [desk.server.mention(who, "feed") for who in ("ada", "bo")]
    with desk.process() as process:
        desk.server.before_answer = lambda method, path: method == "POST" and process.kill()
        process.wait(timeout=30)
    desk.server.before_answer = lambda method, path: None
    assert desk.server.reply_counts(statuses) == [1, 0]
    desk.once()
    assert (desk.server.reply_counts(statuses), desk.state.counts["feed"]) == ([1, 1], 2)


def test_a_running_pet_refuses_a_second_copy_and_takes_orders(desk):
    polled = threading.Event()
    desk.server.before_answer = lambda method, path: "notifications" in path and polled.set()
    with desk.process() as process:
        try:
            assert polled.wait(30)
            assert "Another copy" in desk.once(code=1)
            assert "Another copy" in desk.run("import", str(desk.folder / "community.json"), code=1)
            assert "Paused" in desk.run("pause")
            assert desk.state.rules.paused
        finally:
            process.kill()
    assert "paused" in desk.once()


def test_the_keeper_s_controls(desk):
    desk.run("on", "teaching")
    desk.run("name", "Mochi")
    desk.server.mention("ada", "teach moths are shy")
    desk.once()
    assert desk.run("queue") == "1\twaiting lesson\t@ada\tmoths are shy\n"
    desk.run("approve", "1")
    assert "approved lesson" in desk.run("queue")
    assert "@ada: stranger (trust 0)" in desk.run("relationship", "ada")
    assert "on: posts, milestones, nicknames, teaching\n" in desk.run("status")
    assert desk.state.pet.name == "Mochi"
    refusal = desk.run("on", "flying", code=1)
    assert all(feature in refusal for feature in tuning.FEATURES)


def test_the_pet_moves_to_another_folder_by_export_and_import(desk, tmp_path):
    file = tmp_path / "moving.json"
    desk.run("export", str(file))
    statuses = [desk.server.mention("ada", "feed")]
    desk.once()
    desk.folder = tmp_path / "elsewhere"
    assert "Imported Dumpling" in desk.run("import", str(file))
    statuses.append(desk.server.mention("bo", "feed"))
    desk.once()
    assert (desk.server.reply_counts(statuses), desk.state.counts["feed"]) == ([1, 1], 2)
    assert "Dumpling is set aside in" in desk.run("import", str(file))


def test_every_pet_that_is_set_aside_is_listed_and_can_be_brought_back(desk, tmp_path):
    file = tmp_path / "dumpling.json"
    desk.run("export", str(file))
    assert desk.run("set-aside") == "No pet is set aside.\n"
    desk.run("name", "Mochi")
    mochi = desk.state
    desk.run("import", str(file))
    desk.run("import", str(file))
    desk.run("start-over")
    assert "no pet" in desk.run("status", code=1)
    rows = [line.split("\t") for line in desk.run("set-aside").splitlines()]
    assert [row[1] for row in rows] == ["Dumpling", "Dumpling", "Mochi"]

    assert "Give the id" in desk.run("bring-back", "dumpling", code=1)
    assert desk.run("bring-back", rows[1][0]) == "Dumpling is back.\n"
    assert "Give the id" in desk.run("bring-back", rows[1][0], code=1)
    assert "Mochi is back. Dumpling is set aside" in desk.run("bring-back", "mochi")
    assert (desk.state, desk.run("set-aside").count("Dumpling")) == (mochi, 2)


def test_a_damaged_pet_is_set_aside_just_as_it_is(desk):
    file = desk.folder / "community.json"
    file.write_text(cut := file.read_text()[:-9])
    desk.run("start-over")
    pet_id, name, cause = desk.run("set-aside").split("\t")
    assert (name, "cut off" in cause) == ("A pet that cannot be opened", True)
    desk.run("bring-back", pet_id)
    assert file.read_text() == cut


def test_a_block_is_undone_from_the_terminal(desk):
    assert desk.run("block", "@eve@far.example") == "Blocked @eve@far.example.\n"
    assert "undo would take back: Blocked @eve@far.example." in desk.run("status")
    assert desk.run("undo") == "Undone: Blocked @eve@far.example.\n"
    assert desk.state.rules.blocks == []


def test_a_paused_pet_says_when_its_token_is_wrong(desk, monkeypatch):
    desk.run("pause")
    monkeypatch.setenv("PYPET_TOKEN", "mistyped")
    assert "refused the token" in desk.once(code=1)


def test_the_last_line_says_when_mentions_may_be_lost(desk, tmp_path):
    desk.server.stop()
    desk.server, desk.folder = SnacServer(), tmp_path / "on snac"
    desk.once()
    for number in range(70):
        desk.server.mention(f"p{number}", "status")
    assert desk.once().splitlines()[-1].startswith("Sent 64 posts. Some mentions may be lost")
    assert desk.once().endswith("Nothing is waiting.\n")


def test_a_missing_token_or_another_server_is_refused_before_any_request(desk, monkeypatch):
    other = Server()
    assert "lives on" in desk.run("--server", other.url, "--once", code=1)
    other.stop()
    asked = len(desk.server.log)
    monkeypatch.delenv("PYPET_TOKEN")
    assert "PYPET_TOKEN" in desk.once(code=1)
    assert (other.log, len(desk.server.log)) == ([], asked)
