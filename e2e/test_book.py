"""An owner edits the book of their world, and plays a talk game from the tray."""

from playwright.sync_api import expect

from e2e.owner import Owner, lived_in_home
from e2e.visits import reload


def test_the_book_is_edited_and_a_riddle_is_solved(new_context, host, accessibility_faults):
    page = new_context(reduced_motion="reduce").new_page()
    sam = Owner(page).arrive(host.url, lived_in_home())
    sam.wait_for_brain()

    sam.button("play").click()
    sam.button("riddle").click()
    expect(sam.log.locator(".chip", has_text="clue: ")).to_be_visible()
    sam.wait_for_quiet()
    answer = sam.peek("session.home.talk_game.answers[0]")
    sam.say(f"is it {answer}?")
    sam.sees(f"right: it was {answer}")

    sam.tab("memories")
    sam.sees("People and animals")
    assert accessibility_faults(page) == []
    page.locator("li.memory", has_text="Rex").get_by_role("button", name="correct").click()
    sam.box("topic").fill("puppy")
    sam.button("save").click()
    expect(page.get_by_role("heading", name="puppy")).to_be_visible()
    reload(page)
    assert {it.topic: it.text for it in sam.saved().memories} == {
        "puppy": "my dog is called Rex",
        "job": "I am a baker",
    }
