"""The book of the owner's world, as its page shows it."""

from tests.support.browsing import text_of, walk, with_pet


def told(*lines):
    page = with_pet()
    for line in lines:
        tag, text = line.split("|")
        page.reply = f"[{tag}] [chat] Oh.\n"
        page.submit("say", message=text)
    page.click("memories")
    return page


def parts(page):
    """Each part of the book by its title, as the lines on each of its cards."""

    def inside(node, tag):
        return [each for each in walk(node) if each[0] == tag]

    return {
        part[1]["key"]: [
            [text_of(line) for line in inside(card, "p")]
            for card in walk(part)
            if card[1].get("class") == "topic"
        ]
        for part in page.all(**{"class": "section book"})
    }


def test_memories_are_sorted_into_parts_and_what_was_superseded_is_beside_the_new():
    page = told(
        "plan:gig|gig on thursday",
        "plan:swim|swim tomorrow",
        "remember:dog|my dog is called Moss",
        "remember:likes|i love dogs",
        "remember:dog|he is a lurcher",
        "remember:home|i live in Perth",
        "change:town|we moved to Oban",
    )
    assert parts(page) == {
        "Coming up": [["swim tomorrow"], ["gig on thursday"]],
        "People and animals": [["he is a lurcher", "my dog is called Moss"]],
        "Likes and dislikes": [["i love dogs"]],
        "And more": [["we moved to Oban", "i live in Perth"]],
    }
    assert "beforesaid 5 Mar 2027" in page.text
    page.event("input", name="memory_search", value="perth")
    assert parts(page) == {"And more": [["we moved to Oban", "i live in Perth"]]}


def test_a_plans_day_and_topic_are_changed_in_its_editor():
    page = told("plan:gig|gig on thursday")
    page.click("correct")
    page.submit("correct", memory="gig on thursday", topic="concert", day="2027-03-06")
    assert [(it.topic, it.days) for it in page.home.memories] == [("concert", ["2027-03-06"])]
    assert "concerttomorrow" in page.text
