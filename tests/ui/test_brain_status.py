"""What the page says about a brain that is missing or cannot be used."""

from dataclasses import replace

from pypet.app import messages as m
from pypet.brain.prompt import PROMPT_VERSION
from pypet.ui.state import Device
from pypet.ui.views.brain_status import brain_status
from pypet.ui.views.settings import storage_line
from tests.app.test_brains import FULL, POCKET, opened
from tests.support.browsing import text_of

OUTDATED = replace(FULL, id="full-0", bytes=1, prompt_version=PROMPT_VERSION + 1)


def test_an_outdated_brain_is_explained_and_the_new_one_offered_with_its_size():
    sam = opened(OUTDATED, offered=(POCKET, replace(FULL, bytes=70_000_000)))
    said = text_of(brain_status(sam.session))
    assert "The full brain on this device is for another version" in said
    assert "download it (70" in said
    sam.do(m.GetBrain("pocket"))
    assert brain_status(sam.session) is None


def test_an_outdated_brain_is_explained_offline_too():
    said = text_of(brain_status(opened(OUTDATED, offered=()).session))
    assert all(words in said for words in ("dozing", "another version", "cannot be reached"))


def test_it_is_ready_to_work_offline_only_with_a_brain_that_it_can_use():
    def ready(sam):
        return "ready to work offline" in storage_line(Device(offline_ready=True), sam.session)

    sam = opened(POCKET)
    assert ready(sam)
    sam.do(m.DeleteBrains())
    assert not ready(sam)
    assert not ready(opened(OUTDATED, offered=()))
