"""The commands that need no brain."""

import json
import socket

import pytest
from PIL import Image

from pypet.app import save
from pypet.cli import main


def test_life_reaches_every_form(capsys):
    assert main(["life", "--json"]) == 0
    ends = {end["style"]: end["form"] for end in json.loads(capsys.readouterr().out)}
    assert set(ends.values()) == {"thistle", "bun", "glimmer", "dart"}
    assert ends["busy"] != "thistle"


def test_mksave_writes_a_pet_that_opens(tmp_path):
    path = tmp_path / "pet.json"
    options = ["--stage", "elder", "--form", "dart", "--wear", "crown", "--name", "Ü🐉"]
    assert main(["mksave", *options, "--out", str(path)]) == 0
    pet = save.read(path.read_bytes()).pet
    assert (pet.name, pet.stage, pet.form, pet.wearing) == ("Ü🐉", "elder", "dart", "crown")


def test_sheet_draws_pictures(tmp_path):
    assert main(["sheet", "--out", str(tmp_path)]) == 0
    with Image.open(tmp_path / "bodies.png") as picture:
        assert picture.width > 500


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["mksave", "--stage", "kid", "--form", "bun"], "no form yet"),
        (["mksave", "--name", "x" * 25], "24 characters"),
        (["eval", "no-such-cases.jsonl"], "no-such-cases.jsonl"),
    ],
)
def test_bad_input_gets_one_clear_line(capsys, argv, cause):
    assert main(argv) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("error: ")
    assert cause in line


def test_a_busy_port_gets_one_clear_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert str(port) in line
