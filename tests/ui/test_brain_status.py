"""What the page says about a brain that is missing or cannot be used."""

from dataclasses import replace

from pypet.app import messages as m
from pypet.brain.prompt import PROMPT_VERSION
from pypet.ui.input.events import hear
from pypet.ui.state import Device, Ui
from pypet.ui.views.brain_settings import brain_settings
from pypet.ui.views.brain_status import brain_status
from pypet.ui.views.settings import storage_line
from pypet.ui.visit import Visit
from tests.app.test_brain_choice import IPHONE, THREE, updated, with_three
from tests.app.test_brains import FULL, POCKET, opened
from tests.support.browsing import name_of, text_of, walk, with_pet

OUTDATED = replace(FULL, id="full-0", bytes=1, prompt_version=PROMPT_VERSION + 1)


def status(sam):
    return text_of(brain_status(sam.session))


def press(sam, name, view=brain_status):
    (attrs,) = [
        it[1] for it in walk(view(sam.session)) if it[0] == "button" and name_of(it) == name
    ]
    visit = Visit(Ui("Nori"), sam.session, sam.send)
    hear(visit, {"type": "do", "action": attrs["data-do"], "arg": attrs.get("data-arg")})


def settings(session):
    return brain_settings(Ui("Nori"), session)


def test_an_owner_of_the_released_site_is_offered_the_full_brain_with_its_size_until_they_answer():
    sam = updated()
    sam.reload()
    assert "download it (190 MB)" in status(sam)
    press(sam, "keep the light brain")
    sam.reload()
    assert status(sam) == ""

    sam = updated()
    press(sam, "download it (190 MB)")
    assert (sam.session.brains.active.kind, status(sam)) == ("full", "")


def test_an_updated_iphone_is_asked_before_the_light_brain_and_not_offered_the_full_one():
    sam = updated(hardware=IPHONE)
    assert all(words in status(sam) for words in ("another version", "may be on mobile data"))
    press(sam, "download it (70 MB)")
    assert (sam.session.brains.active.kind, status(sam)) == ("light", "")


def test_a_step_down_is_said_until_it_is_heard_and_then_stays_in_the_settings():
    sam = with_three(*THREE, crashed="f1")
    sam.reload()
    cause = "The page closed while the full brain was at work"
    assert cause in status(sam)
    assert "uses the light brain here" in status(sam)
    press(sam, "OK")
    sam.reload()
    assert (status(sam), sam.session.brains.active.kind) == ("", "light")
    assert cause in text_of(settings(sam.session))


def test_a_step_down_on_mobile_data_gives_its_cause_and_the_size():
    sam = with_three(THREE[0], THREE[2], crashed="f1", metered=True)
    assert all(words in status(sam) for words in ("page closed", "download it (70 MB)"))


def test_a_crash_of_the_only_brain_on_offer_waits_for_the_owner():
    sam = opened(FULL, offered=(FULL,), crashed=FULL.id)
    assert "Mochi is dozing. The page closed" in status(sam)
    press(sam, "try the full brain again")
    assert sam.session.brains.active == FULL


def test_the_settings_give_each_size_and_can_override_the_choice_and_hand_it_back():
    sam = with_three(hardware=IPHONE)
    assert "The light brain should suit this device." in text_of(settings(sam.session))
    press(sam, "full brain (190 MB)", settings)
    sam.reload()
    assert "The full brain is in use." in text_of(settings(sam.session))
    press(sam, "let PyPet choose", settings)
    assert sam.session.brains.active.kind == "light"


def test_the_next_egg_after_a_deleted_brain_says_what_it_will_fetch():
    page = with_pet()
    page.send(m.SendOff())
    assert "downloads" not in page.text
    page.send(m.DeleteBrains())
    assert "The full brain (190 MB) follows" in page.text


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
