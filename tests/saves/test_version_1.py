"""Everything in a version 1 save arrives, wherever the save was kept."""

import json

import pytest

from pypet.app import messages as m
from pypet.app import save
from pypet.app.save.autosave import SAVE, SPARE, UNDO
from pypet.saves import codec
from pypet.sim.history.chat import chat_lines
from pypet.sim.history.day_log import deeds, log_of
from pypet.sim.memory.filing import remarks
from tests.saves.test_format import FIXTURES, fixtures_of
from tests.support.scripted import Owner

LIVED_IN = (FIXTURES / "save-v1-lived-in.json").read_text(encoding="ascii")
REWORDED = ("chat", "context", "interactions", "today", "unwritten")


def holds(new, old):
    """Whether every old value is there. One that is empty may be left out."""
    if isinstance(old, dict):
        return all(holds(new[key], old[key]) if key in new else not old[key] for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("path", fixtures_of(1), ids=lambda path: path.name)
def test_every_value_line_log_and_deed_arrives(path):
    old = json.loads(path.read_bytes())["home"]
    home = save.read(save.write(save.read(path.read_bytes())))
    old["settings"]["brain"] = {"ask": "light", "pocket": "pocket"}[old["settings"]["brain"]]
    assert holds(codec.encode(home), {key: old[key] for key in old if key not in REWORDED})
    assert [
        (line.speaker, line.text, list(line.doing), [chip[:2] for chip in line.chips])
        for line in chat_lines(home)
    ] == [
        (
            line["speaker"],
            line["text"],
            line["acts"],
            [(c["icon"], c["text"]) for c in line["chips"]],
        )
        for line in old["chat"]
    ]
    days = zip([*home.unwritten, home.today], [*old["unwritten"], old["today"]], strict=True)
    for day, old_day in days:
        logged = [entry.replace("{you}", home.owner) for entry in old_day.pop("log")]
        logged.sort(key=lambda entry: not entry.startswith(f"{home.owner} said: "))
        assert (log_of(home, day.date), holds(codec.encode(day), old_day)) == (logged, True)
    assert [(deed.at, deed.subject) for deed in deeds(home.history)] == [
        (deed["at"], deed["subject"]) for deed in old["interactions"]
    ]


def with_stored(**disk):
    sam = Owner()
    sam.now, sam.disk = json.loads(LIVED_IN)["home"]["clock"]["seen_at"], disk
    sam.open()
    return sam


def test_it_arrives_from_the_spare_copy_the_undo_copy_and_an_export():
    expected = save.read(LIVED_IN)
    for disk, message in [
        ({SAVE: "{", SPARE: LIVED_IN}, m.UseSpare()),
        ({UNDO: LIVED_IN}, m.Undo()),
        ({}, m.Import(LIVED_IN.replace("'", "\u2019"))),
    ]:
        sam = with_stored(**disk)
        sam.do(message)
        sam.reload()
        home = sam.home
        assert (home.pet, home.memories, home.diary) == (
            expected.pet,
            expected.memories,
            expected.diary,
        )
        assert sam.lines[: len(chat_lines(expected))] == chat_lines(expected)


def test_the_conversation_goes_on_where_it_stopped():
    sam = with_stored(**{SAVE: LIVED_IN})
    sam.say("and then?")
    assert "owner: I took my cat Tom to the vet\nadult: " in sam.brain.prompt


def test_what_it_could_recall_is_listed_and_a_dark_moment_is_not():
    home = save.read(LIVED_IN)
    listed = [memory.text for memory in (*home.memories, *remarks(home))]
    assert {"my cat is called Tom", "I took my cat Tom to the vet"} <= set(listed)
    assert not [text for text in listed if "hurt myself" in text]


def test_forgetting_reaches_the_lines_that_came_with_it():
    sam = with_stored(**{SAVE: LIVED_IN})
    sam.do(m.ForgetMemory([it.text for it in sam.home.memories].index("my cat is called Tom")))
    assert "my cat is called Tom" not in sam.export()
    sam.do(m.ForgetRelated())
    assert "Tom" not in sam.export()
