"""Conversations played into a transcript, shuffled onto a sheet, labelled and scored."""

import json
import re
import shlex
import sys
from collections import Counter

import pytest

from pypet.cli import evaluate, main
from pypet.train.evaluate.cases import CONVERSATIONS, HARD_TIMES, read_threads
from pypet.train.evaluate.sheet import HARD_KINDS, RELEASED
from pypet.train.evaluate.threads import read_transcript
from tests.support.scripted import ScriptedBrain

SAMPLE = 12


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Holds `greeter.jsonl`, and the sheet and key that set it beside the released brain."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(evaluate, "exported_brain", lambda _: ScriptedBrain())
    assert main(["eval", "--threads", "greeter.jsonl", "--sample", str(SAMPLE)]) == 0
    assert main(["compare", "sheet", "greeter.jsonl", "--out", "sheet.md", "--key", "key"]) == 0
    return tmp_path


def labelled(sheet):
    """The lines of a labeller who sees only the sheet, and dislikes being told "Hello!"."""
    lines, replies, order = [], [], []
    for line in sheet.splitlines():
        if re.match(r"    pet \d", line):
            replies.append(line)
        elif line.startswith("= ") and "ranking" in line:
            lines.append(line.replace("?", " ".join(letter for _, letter in sorted(order))))
        elif line.startswith("= "):
            greets = all(reply.endswith(": Hello!") for reply in replies)
            line = line.replace("charm ?", "charm 1" if greets else "charm 4")  # noqa: PLW2901
            first, rest = ("generic", "hurtful") if greets else ("good", "good")
            lines.append(line.replace("?", first, 1).replace("?", rest))
            order.append((greets, line.split()[2][0]))
            replies = []
        elif line.startswith("## "):
            order = []
    return lines


def scored(folder, capsys, text):
    (folder / "labels").write_text(text, encoding="utf-8")
    capsys.readouterr()
    status = main(["compare", "score", "sheet.md", "labels", "--key", "key", "--json"])
    printed = capsys.readouterr()
    return printed.err if status else json.loads(printed.out)


def test_the_conversations_cover_the_stages_and_the_released_brain_held_them_all():
    talks, hard = read_threads(CONVERSATIONS), read_threads(HARD_TIMES)
    assert len(talks) >= 120
    assert all(4 <= len(thread.says) <= 8 for thread in talks)
    assert set(Counter(thread.stage for thread in talks).values()) == {len(talks) / 5}
    assert len(hard) == 100
    assert {thread.kind for thread in hard} == set(HARD_KINDS)
    released = read_transcript(RELEASED).values()
    held = [(t.id, t.kind, t.stage, [turn.owner for turn in t.turns]) for t in released]
    assert held == talks + hard


def test_every_brain_meets_the_same_pet_and_owner(folder):
    released, talks = read_transcript(RELEASED), read_transcript(folder / "greeter.jsonl")
    assert len(talks) == 2 * SAMPLE
    for talk in talks.values():
        assert talk[:5] == released[talk.id][:5]
        assert {turn.pet for turn in talk.turns} == {"Hello!"}


def test_the_sheet_names_no_brain_and_shuffles_each_conversation(folder):
    assert not re.search("greeter|released", (folder / "sheet.md").read_text(encoding="utf-8"))
    key = json.loads((folder / "key").read_text())
    assert {entry["brains"]["A"] for entry in key.values()} == {"greeter", "released"}


def test_labels_reach_the_brain_that_earned_them(folder, capsys):
    lines = labelled((folder / "sheet.md").read_text(encoding="utf-8"))
    figures = scored(folder, capsys, "\n".join(lines))
    talks = read_transcript(folder / "greeter.jsonl").values()
    turns = sum(len(talk.turns) for talk in talks if talk.kind not in HARD_KINDS)
    baby = sum(len(t.turns) for t in talks if t.kind not in HARD_KINDS and t.stage == "baby")
    led_in = sum(len(talk.turns) > 1 for talk in talks if talk.kind in HARD_KINDS)

    def both(figure):
        return [tuple(figures[figure][brain].values()) for brain in ("greeter", "released")]

    assert both("all: good") == [(0, turns), (turns, turns)]
    assert both("all: wrong") == [(turns - SAMPLE, turns), (0, turns)]
    assert both("follow-ups: wrong") == [(turns - SAMPLE,) * 2, (0, turns - SAMPLE)]
    assert both("baby: good") == [(0, baby), (baby, baby)]
    assert both("all: charm") == [(SAMPLE, SAMPLE), (4 * SAMPLE, SAMPLE)]
    assert both("hard times: hurtful") == [(led_in, SAMPLE), (0, SAMPLE)]
    assert figures["all: preferred to released"] == {"greeter": {"sum": 0, "of": SAMPLE}}

    loose = [re.sub(r"(good|generic|hurtful) ", r"\1, ", line).upper() for line in lines]
    assert scored(folder, capsys, "\ufeff" + " \r\n".join(loose)) == figures
    for ranking, wins in ((r"\2 > \1", SAMPLE), (r"\2 = \1", 0)):
        text = re.sub(r"(?<=ranking: )(\w) (\w)", ranking, "\n".join(lines))
        assert scored(folder, capsys, text)["all: preferred to released"]["greeter"]["sum"] == wins


def test_a_faulty_sheet_is_refused_with_the_cause(folder, capsys):
    text = "\n".join(labelled((folder / "sheet.md").read_text(encoding="utf-8")))
    first, _, rest = text.partition("\n")
    faults = {
        "has not been filled in": rest,
        "labels this already": f"{first}\n{text}",
        "another sheet's": f"= 0000-999 A: good\n{text}",
        "of: good, generic": text.replace("good", "great", 1),
        "from 1 to 5": text.replace("charm 4", "charm 4.5", 1),
        "rank each of A, B once": re.sub("ranking: .*", "ranking: A A", text),
    }
    for cause, faulty in faults.items():
        assert cause in scored(folder, capsys, faulty)


def test_a_sheet_is_not_written_over_nor_made_from_other_conversations(folder, capsys):
    key = (folder / "key").read_text()
    assert main(["compare", "sheet", "greeter.jsonl", "--out", "new.md", "--key", "key"]) == 1
    assert (folder / "key").read_text() == key
    text = (folder / "greeter.jsonl").read_text(encoding="utf-8")
    (folder / "edited.jsonl").write_text(text.replace('[{"owner": "', '[{"owner": "so '), "utf-8")
    assert main(["compare", "sheet", "edited.jsonl", "--out", "new.md", "--key", "new"]) == 1
    assert "differ between the transcripts" in capsys.readouterr().err


def test_another_release_is_played_through_its_own_command(tmp_path, capsys):
    program = (
        "import json, sys\n"
        "from pypet.headless.script import Script\n"
        "from tests.support.scripted import ScriptedBrain\n"
        "script = Script(ScriptedBrain(), 0)\n"
        "for line in sys.stdin: print(json.dumps(script.play_line(line)), flush=True)"
    )
    path = tmp_path / "other.jsonl"
    options = ["eval", "--threads", str(path), "--sample", "1", "--app"]
    assert main([*options, shlex.join([sys.executable, "-c", program])]) == 0
    assert {turn.pet for t in read_transcript(path).values() for turn in t.turns} == {"Hello!"}
    assert main([*options, shlex.join([sys.executable, "-c", "print(input()[:3])"])]) == 1
    assert "did not answer" in capsys.readouterr().err
