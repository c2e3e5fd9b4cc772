"""The parts of `pypet bench` that need no browser."""

import gzip
import urllib.request

import pytest

from pypet.app import save
from pypet.bench import figures
from pypet.bench.host import hosting
from pypet.bench.pets import pet_of
from pypet.cli import main
from pypet.content import tuning
from pypet.sim.history.chat import chat_lines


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
    assert (len(chat_lines(home)), len(home.memories)) == (tuning.MAX_CHAT, 365)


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
