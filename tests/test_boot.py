"""A return visit shows the pet without loading the code of anything that is still closed."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from pypet.app import messages as m
from tests.support.browsing import NOW, pet_save

ROOT = Path(__file__).parent.parent
MOST_MODULES = 215
LATER = """
    app.enact app.meanings app.memories app.playdate app.replies app.shop app.thinking
    app.tweaks
    art.actors.caller art.actors.guest art.animation.playdates art.animation.uses art.games
    art.pictures.outing_cards art.pictures.postcard art.places.outings
    brain.distress brain.tools brain.truth community games
    content.date_words content.dilemmas content.distress content.distress_weights content.questions
    content.riddles content.sprites.catalogue content.sprites.outings content.spying content.themes
    saves.card saves.tokenling saves.version_1
    sim.dates sim.memory.forgetting sim.memory.plans sim.memory.recall sim.outings.luck
    ui.community ui.device_report ui.views.album ui.views.debug ui.views.diary ui.views.friends
    ui.views.furniture ui.views.memories ui.views.outings ui.views.record ui.views.settings
    ui.views.shop ui.views.welcome
"""
# The real page loop on a stand-in shell, up to its first view and picture. Then each tab is tapped.
BOOT = """
import json, sys, time, typing
from unittest.mock import MagicMock

save, now, tabs = json.load(sys.stdin)
sys.modules.update(dict.fromkeys(("js", "pyodide", "pyodide.ffi"), MagicMock()))
time.time_ns = lambda: now * 1_000_000
import pypet.web.main
from pypet.web.private_loop import PrivateLoop
from pypet.web.shell import Facts

shell = MagicMock(read={"save": save}.get)
shell.write.return_value = None
blank = {name: "" if kind is str else 0 for name, kind in typing.get_type_hints(Facts).items()}
shell.facts.return_value = Facts(**blank)
PrivateLoop(shell).start()
(hear,) = shell.listen.call_args.args
hear({"type": "frame", "now": now, "t": 0})
assert shell.blit.called and "Say hello. Mochi" in str(shell.render.call_args)
loaded = {}
for tab in tabs:
    hear({"type": "do", "now": now, "action": "tab", "arg": tab})
    loaded[tab] = [name[6:] for name in sys.modules if name.startswith("pypet.")]
print(json.dumps(loaded))
"""


@pytest.fixture(scope="module")
def loaded():
    """By tab, the modules that are loaded once it has been opened."""
    given = json.dumps([pet_save(), NOW, ["chat", "diary", "memories", "record", "settings"]])
    command = [sys.executable, "-c", BOOT]
    ran = subprocess.run(
        command, input=given, cwd=ROOT, text=True, capture_output=True, check=False
    )
    assert (ran.returncode, ran.stderr) == (0, "")
    return {tab: set(names) for tab, names in json.loads(ran.stdout).items()}


def test_the_boot_leaves_out_what_is_not_on_the_first_screen(loaded):
    assert loaded["chat"] & set(LATER.split()) == set()
    assert len(loaded["chat"]) <= MOST_MODULES


def test_all_that_is_said_to_load_later_exists():
    paths = [ROOT.joinpath("pypet", *name.split(".")) for name in LATER.split()]
    assert [it for it in paths if not (it.is_dir() or it.with_suffix(".py").exists())] == []


def test_a_tab_loads_its_own_code_only(loaded):
    views = {f"ui.views.{tab}" for tab in loaded}
    for count, names in enumerate(loaded.values(), 1):
        assert len(names & views) == count


def test_a_message_is_a_value():
    assert m.Gesture("pat") == m.Gesture("pat", x=64) != m.Gesture("pat", 3)
    assert m.Say("hi") != m.Typing("hi")
    assert repr(m.Say("hi")) == "Say(text='hi')"
    with pytest.raises(AttributeError):
        m.Say("hi").text = "bye"
