"""The parts of `pypet bench` that need no browser."""

import gzip
import urllib.request

import pytest

from pypet.app import messages as m
from pypet.app import save
from pypet.bench import figures
from pypet.bench.chromium import hours_from_utc
from pypet.bench.host import hosting
from pypet.bench.pets import MESSAGES, pet_of
from pypet.cli import main
from pypet.content import tuning
from pypet.content.outings import PLACES
from pypet.sim.history.chat import chat_lines
from pypet.sim.outings.album import newest_first
from tests.support.browsing import FULL, LIGHT, POCKET
from tests.support.scripted import SECOND, Owner


def test_the_table_says_which_goals_are_missed():
    rows = figures.table({"boot_ms": 1400, "light_brain_mb": 70, "year_vs_week": 1.3}).splitlines()
    assert [row.split() for row in rows] == [
        ["light_brain_mb", "70", "meets", "70"],
        ["year_vs_week", "1.3", "MISSES", "1.2"],
        [],
        ["boot_ms", "1400"],
    ]


def test_a_frame_is_late_when_it_misses_a_refresh_but_not_when_it_jitters():
    assert figures.late_share([16.7, 18.0, 15.3, 33.4]) == 0.2
    assert figures.late_share([16.7, 150]) == 0.8


def test_each_figure_has_its_own_median():
    trials = [{"a": 1, "b": 9}, {"a": 5, "b": 2}, {"a": 90, "b": 3}]
    assert figures.medians(trials) == {"a": 5, "b": 3}


def test_the_year_old_pet_is_as_full_as_a_save_gets():
    home = save.read(save.write(pet_of(365)))
    assert len({page.date for page in home.diary}) == 365
    assert (len(chat_lines(home)), len(home.memories)) == (tuning.MAX_CHAT, 2000)
    stories = {(card.place, card.happening) for card in newest_first(home)}
    assert len(home.album) == 365
    assert len(stories) == sum(len(place.happenings) for place in PLACES.values())


@pytest.mark.parametrize(("days", "brain"), [(7, "full"), (7, "light"), (365, "full")])
def test_a_bench_pet_keeps_its_brain_however_slow_and_brings_nothing_up(days, brain):
    home, minutes = pet_of(days, brain=brain), 60 * hours_from_utc()
    sam = Owner(zone=lambda _: minutes)
    sam.now, sam.disk["save"] = home.clock.seen_at, save.write(home)
    sam.offered, sam.cached, sam.hardware = (POCKET, LIGHT, FULL), (), m.Hardware(memory_gb=1)
    sam.open()
    sam.wait(50 * SECOND, tick_ms=5 * SECOND)
    raised = ("party", "asked", "musing", "asked_after", "wished_luck")
    assert [event for event in sam.home.history.events if event.kind in raised] == []
    sam.brain.silent = True
    for message in MESSAGES[: tuning.REPLIES_TIMED]:
        sam.say(message)
        sam.wait(30 * SECOND, tick_ms=5 * SECOND)
        sam.answer(sam.brain.requests[-1], "Well!")
    assert sam.session.brains.active.kind == brain


def test_several_runs_give_the_median_and_report_each():
    results = iter({"care_vs_reply": ratio, "care_ms": 1} for ratio in (0.5, 0.1, 0.2))
    said = []
    assert figures.median_of_runs(results.__next__, 3, said.append)["care_vs_reply"] == 0.2
    assert (len(said), said[1]) == (3, "Run 2 of 3: care_vs_reply 0.1")


def test_the_host_counts_the_bytes_that_cross_the_wire(tmp_path):
    (tmp_path / "index.html").write_text("pet " * 1000)
    with hosting(tmp_path) as host, urllib.request.urlopen(host.url) as response:
        body = response.read()
    assert gzip.decompress(body) == b"pet " * 1000
    assert host.sent == [("index.html", len(body))]


def test_an_unknown_part_is_refused(capsys):
    with pytest.raises(SystemExit):
        main(["bench", "--only", "naps"])
    assert "invalid choice: 'naps'" in capsys.readouterr().err
