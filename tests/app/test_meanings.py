"""A denial, a wish, a correction, a change, a loss and a joke are each kept as what they are."""

import pytest

from pypet.app import messages as m
from pypet.brain.grammar import accepts
from pypet.sim.memory.filing import listed, standing
from pypet.sim.state import Memory
from tests.app.test_memories import recalled, texts
from tests.support.scripted import DAY, HOUR


def tell(sam, *lines):
    """Each line is a tag, a bar and the owner's words."""
    for line in lines:
        tag, text = line.split("|")
        sam.say(text, f"[{tag}] [chat] Oh." if tag else "[chat] Oh.")


def later(sam, ms=HOUR):
    sam.away(ms)
    sam.set(asleep=False, energy=90, sick=False)
    sam.do(m.Tick())


def test_a_denial_and_a_wish_are_recalled_with_their_kind(sam):
    tell(sam, "deny:allergy|i am not allergic to bees", "wish:llama|i wish i had a llama")
    later(sam, 8 * DAY)
    assert recalled(sam, "any allergies?", "allergy") == (
        "memory: allergy = i am not allergic to bees (deny, last week)"
    )
    assert recalled(sam, "my llama?", "llama").endswith("a llama (wish, last week)")


def test_a_change_leads_and_the_old_follows_as_past(sam):
    tell(sam, "remember:home|i live in Perth")
    later(sam, 35 * DAY)
    tell(sam, "change:home|we moved to Oban")
    assert recalled(sam, "was it Perth?", "Perth") == (
        "memory: home = we moved to Oban (change, today) | home = i live in Perth (old, last month)"
    )


@pytest.mark.parametrize(
    ("mend", "gone"),
    [
        ("change:food|i can't face noodles these days", "i like noodles"),
        ("change:likes|not keen on rowing any more", "i love rowing"),
        ("change:work|i drive a tram now", "i am a florist"),
        ("correct:sister's name|my sister is really called Noor", "my sister is called Nora"),
        ("correct:dog|i got it wrong, it is Pippin and not Pipkin", "my dog is called Pipkin"),
        ("change:boyfriend|we split up", "my boyfriend is called Aled"),
        ("change:brother|my brother is a vet now", "my brother is a plumber"),
        ("change:likes|i have gone off tea", None),
        ("change:tea|i have gone off tea", None),
        ("change:sister|my sister moved to Cork", None),
        ("change:noodles|my uncle has gone off noodles", None),
        ("correct:sister|sorry, 13", None),
        ("correct:sister|actually i have another sister called Mia", None),
        ("correct:weather|it is hail, really", None),
        ("joke:job|only joking", None),
    ],
)
def test_only_the_memory_that_is_meant_is_superseded(sam, mend, gone):
    tell(
        sam,
        "remember:likes|i like noodles",
        "remember:food|i hate beetroot",
        "remember:hobby|i love rowing",
        "remember:job|i am a florist",
        "remember:mum|my mum works in a tea shop",
        "remember:sister|my sister is called Nora",
        "remember:brother|my brother is a plumber",
        "remember:brother|my brother is called Idris",
        "remember:boyfriend|my boyfriend is called Aled",
        "remember:dog|my dog is called Pipkin",
        "remember:dog|my other dog is called Moss",
    )
    later(sam)
    before = texts(sam.home.memories)
    tell(sam, mend)
    assert [it.text for it in sam.home.memories if it.replaced_by] == ([gone] if gone else [])
    assert texts(sam.home.memories)[: len(before)] == before


def test_a_bare_correction_under_another_topic_mends_the_last_line(sam):
    tell(sam, "remember:cousin|my cousin is called Elsa", "correct:name|oops i meant Ilsa")
    assert recalled(sam, "my cousin?", "cousin") == "memory: cousin = my cousin is called Ilsa"


def test_a_loss_marks_all_that_is_known_of_the_one_who_died_and_nobody_else(sam):
    tell(sam, "remember:cat|my cat is called Juniper", "remember:cat|my other cat is called Fig")
    tell(
        sam, "remember:habits|Juniper sleeps in the sink", "plan:vet|Juniper sees the vet on Monday"
    )
    sam.say("Juniper died in the night", "[loss:Juniper] [grave] I'm so sorry.")
    assert texts(standing(sam.home)) == ["my other cat is called Fig", "Juniper died in the night"]
    later(sam, 5 * DAY)
    assert not [it for it in sam.brain.requests if "after:" in it["prompt"]]
    assert "cat = Juniper died in the night (loss, 5 days ago)" in recalled(sam, "my cat?", "cat")


def test_with_two_it_could_be_and_no_name_neither_is_marked(sam):
    tell(sam, "remember:cat|my cat is called Juniper", "remember:cat|my other cat is called Fig")
    tell(sam, "loss:cat|my cat died")
    assert len(standing(sam.home)) == 3


def test_a_joke_withdraws_its_line_and_brings_back_what_that_had_replaced(sam):
    tell(sam, "remember:job|i am a florist", "change:job|i am a pirate now", "joke:work|kidding")
    assert recalled(sam, "my job?", "job") == "memory: job = i am a florist"
    assert [(it.text, it.ended) for it in sam.home.memories][1] == ("i am a pirate now", "joke")
    sam.do(m.TakeBack(sam.lines[-3].chips[0].id))
    assert "i am a pirate now" in texts(standing(sam.home))


def test_a_joke_takes_back_a_remark_or_a_new_name(sam):
    tell(sam, "|i own a submarine", "joke:submarine|jk")
    assert recalled(sam, "my submarine?", "submarine") == "memory: nothing"
    tell(sam, "owner: Emperor|call me Emperor", "joke:name|just kidding")
    assert sam.home.owner == "Sam"


def test_a_line_that_is_its_own_joke_spares_the_one_before(sam):
    tell(sam, "remember:aunt|my aunt is called Bea", "joke:money|i won a million, just kidding")
    assert texts(standing(sam.home)) == ["my aunt is called Bea"]


@pytest.mark.parametrize(
    ("request_", "left"),
    [
        ("forget:that|forget that", [0, 1, 2]),
        ("forget:ex|please never bring up Dorian", [2, 3]),
        ("forget:ex|forget about my ex", [2, 3]),
        ("forget:weather|oh forget it, it is raining", [0, 1, 2, 3]),
        ("forget:boat|forget about my boat", [0, 1, 2, 3]),
    ],
)
def test_forgetting_in_chat_takes_what_is_meant_and_one_tap_brings_it_back(sam, request_, left):
    lines = ["remember:ex|my ex is called Dorian", "|i saw Dorian at the market"]
    lines += ["remember:aunt|my aunt is called Bea", "remember:shoes|i wear size nine"]
    said = [line.split("|")[1] for line in lines]
    tell(sam, *lines, request_)
    assert sorted(texts(listed(sam.home))) == sorted(said[at] for at in left)
    assert not [it for at, it in enumerate(said) if at not in left and it in sam.export()]
    if len(left) < len(said):
        sam.do(m.TakeBack(sam.lines[-1].chips[0].id))
    else:
        assert sam.chips == ["found no such memory, so deleted nothing"]
    assert sorted(texts(listed(sam.home))) == sorted(said)


def test_what_was_forgotten_is_out_of_the_brains_sight(sam):
    tell(sam, "remember:ex|my ex is called Dorian", "forget:Dorian|never bring up Dorian")
    assert recalled(sam, "what do you know about me?", "you") == "memory: nothing"
    assert "Dorian" not in sam.brain.prompt


@pytest.mark.parametrize("tone", ["worried", "unsafe"])
@pytest.mark.parametrize("tag", ["[plan:meeting] ", "[change:home] ", "[forget:home] ", ""])
def test_nothing_is_filed_or_changed_with_a_concern(sam, tag, tone):
    tell(sam, "remember:home|i live in Perth")
    sam.say("i have a meeting tomorrow", f"{tag}[{tone}] Please tell someone.")
    assert texts(listed(sam.home)) == texts(standing(sam.home)) == ["i live in Perth"]


def test_what_it_knows_of_its_owner_comes_from_each_part_of_the_book(sam):
    tell(sam, *(f"remember:likes|i like {it}" for it in ("figs", "jazz", "maps", "kites")))
    tell(sam, "remember:job|i am a florist", "remember:aunt|my aunt is called Bea")
    found = recalled(sam, "what do you know about me?", "you").removeprefix("memory: ")
    assert sorted(it.split(" = ")[0] for it in found.split(" | ")) == ["aunt", "job", "likes"]


def test_a_name_in_any_script_finds_its_memory_and_comes_back_exactly(sam):
    tell(sam, "remember:niece|我的侄女叫小雨", "remember:friend|my friend is called Zoë")
    sam.reload()
    sam.say("who is Zoë?", "[recall:{word2}]", "[chat] {word2} is your friend.")
    assert "memory: friend = my friend is called {word2} (today)" in sam.brain.prompt
    assert sam.chat[-1] == "Zoë is your friend."
    assert recalled(sam, "who is 小雨?", "小雨").startswith("memory: niece = ")


def test_the_one_that_answers_is_first_among_500_with_many_on_its_topic(sam):
    tell(sam, "remember:drink|i love kombucha", "remember:friend|my friend Odile keeps bees")
    tell(sam, "remember:job|i am a florist")
    for number in range(170):
        for topic, text in [
            ("likes", f"i like thing{number}"),
            ("friend", f"my friend Name{number} keeps a diary"),
            ("cousin", f"my cousin Kin{number} has a job in town"),
        ]:
            sam.home.history.last_id += 1
            sam.home.memories.append(Memory(topic, text, sam.home.history.last_id, sam.now))
    for question, topic, first in [
        ("do i like kombucha?", "likes", "drink = i love kombucha"),
        ("which friend keeps bees?", "friend", "friend = my friend Odile"),
        ("who is odile", "odile", "friend = my friend Odile"),
        ("what do i do for work?", "work", "job = i am a florist"),
    ]:
        assert recalled(sam, question, topic).startswith(f"memory: {first}")


def test_a_forgotten_name_leaves_the_diary_and_the_save_until_it_is_brought_back(sam):
    tell(sam, "remember:ex|my ex is called Dorian", "plan:birthday|its Dorian's birthday today")
    sam.say("Dorian rang twice", "[oops] Oh dear.")
    sam.do(m.WriteDiary(), "{you} said that Dorian rang. It was nice.")
    tell(sam, "forget:ex|dont ever bring up Dorian")
    assert sam.export().count("Dorian") == 1  # The request itself, which has the undo.
    assert sam.home.diary[-1].text == "It was nice."
    sam.do(m.TakeBack(sam.lines[-1].chips[0].id))
    assert "Dorian rang twice" in sam.chat
    assert sam.home.agenda.parties == ["Dorian's birthday"]


def test_a_change_is_recalled_alone_unless_the_past_is_asked_about(sam):
    tell(sam, "remember:home|i live in Perth", "change:home|we moved to Oban")
    assert (
        recalled(sam, "where's home?", "home") == "memory: home = we moved to Oban (change, today)"
    )
    assert "Perth (old" in recalled(sam, "do i still live in Perth?", "home")


@pytest.mark.parametrize(
    ("first", "second", "read"),
    [
        ("my tutor is Ann", "correct:tutor|no, Anna", "my tutor is Anna"),
        ("i play the cello", "correct:tutor|not cello, viola", "i play the viola"),
        ("my tutor is Ann", "correct:tutor|oops she lives in Rome", "oops she lives in Rome"),
        ("i grow figs", "remember:tutor|and plums", "i grow figs and plums"),
        ("i grow figs", "|plums too", "i grow figs and plums too"),
        ("i grow figs", "change:tutor|plums as well", "i grow figs and plums as well"),
        ("my tutor is Al", "remember:tutor|my other is Bo", "I have two tutors, called Al and Bo"),
        ("my tutor is Al", "remember:tutor|Bo helps me", "my tutor is Al and Bo helps me"),
    ],
)
def test_two_lines_are_read_as_what_they_add_up_to(sam, first, second, read):
    tell(sam, f"remember:tutor|{first}", second)
    assert recalled(sam, "and my tutor?", "tutor") == f"memory: tutor = {read}"
    assert [it.text for it in sam.home.memories] == [first, second.partition("|")[2]]


@pytest.mark.parametrize(
    ("topic", "first", "second", "question"),
    [
        ("aunt", "my aunt is Nora", "my aunt lives in Rome", "is my aunt in Rome?"),
        ("home", "i live in Perth", "i live in Oban", "well?"),
        ("likes", "i like tea", "i dont like jam either", "well?"),
    ],
)
def test_lines_that_do_not_add_up_are_read_apart(sam, topic, first, second, question):
    tell(sam, f"remember:{topic}|{first}", f"remember:{topic}|{second}")
    assert " | " in recalled(sam, question, topic)


@pytest.mark.parametrize(
    "line", ["you too", "it is cold too", "are wasps bad too?", "and goodnight", "and yours"]
)
def test_not_every_too_adds_to_a_fact(sam, line):
    tell(sam, "remember:fear|i am scared of bees", f"|{line}")
    assert texts(sam.home.memories) == ["i am scared of bees"]


@pytest.mark.parametrize("tag", ["wish:llama", "remember:llama", ""])
def test_a_dream_is_never_read_as_a_fact(sam, tag):
    tell(sam, f"{tag}|i dreamt i had a llama")
    untrue = "memory: llama = I wish, but it is not true"
    assert recalled(sam, "do i have a llama?", "llama") == f"{untrue} (wish, today)"
    assert recalled(sam, "what llama did i dream of?", "llama").startswith(f"{untrue}: i dreamt")


@pytest.mark.parametrize("ending", [". just kidding", " haha not realy", " /s"])
def test_a_line_that_takes_itself_back_is_not_recalled(sam, ending):
    tell(sam, f"|i own a tank{ending}")
    assert recalled(sam, "do i own a tank?", "tank") == "memory: nothing"


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("never call me Bub", "Bub"),
        ("her name is Ida", "Ida"),
        ("what if my name was Zed", "Zed"),
        ("I'm Greek", "Greek"),
        ("I'm Santa at the school fair", "Santa"),
    ],
)
def test_a_name_that_is_not_the_owners_is_left_alone(sam, line, name):
    tell(sam, f"owner: {name}|{line}")
    assert sam.home.owner == "Sam"


@pytest.mark.parametrize("line", ["April fool.", "ok i made that up", "kidding. tempting though"])
def test_a_joke_is_taken_back_though_the_brain_let_it_pass(sam, line):
    tell(sam, "remember:home|we are moving to Peru", f"|{line}")
    assert recalled(sam, "where are we moving?", "home") == "memory: nothing"


@pytest.mark.parametrize("topic", ["favourite food", "vechicles"])
def test_a_lookup_under_a_stray_topic_is_read_under_the_one_found(sam, topic):
    tell(sam, "remember:favourite food|i love pie", "remember:car|i drive a van")
    assert recalled(sam, "what do i drive?", topic) == "memory: car = i drive a van"
    assert "[recall:" in sam.brain.prompt
    assert topic not in sam.brain.prompt.splitlines()[-3]


@pytest.mark.parametrize(
    ("question", "unsaid"),
    [("who's my vet?", ["Yes", "No", "asked"]), ("is Al my vet?", ["asked"])],
)
def test_a_reply_is_kept_from_words_that_cannot_be_right(sam, question, unsaid):
    assert recalled(sam, question, "vet") == "memory: nothing"
    assert next(it for it in reversed(sam.brain.requests) if it["max_tokens"])["unsaid"] == unsaid


def test_the_owners_day_is_not_looked_up_in_the_pets(sam):
    tell(sam, "|i won a kite at the fair")
    sam.say("what did i win today", "[look:today]", "[chat] A kite.")
    assert "i won a kite" in sam.brain.prompt.splitlines()[-2]
    sam.say("what did i feed you today", "[look:today]", "[chat] Nothing.")
    assert sam.brain.prompt.splitlines()[-2].startswith("sees:")


@pytest.mark.parametrize("question", ["is Juniper hungry?", "how's my goat?"])
def test_a_question_about_the_dead_is_answered_knowing_it_and_gently(sam, question):
    tell(sam, "remember:goat|my goat is called Juniper", "loss:goat|Juniper died")
    later(sam)
    sam.say(question, "[soft] Juniper is peckish.", "[grave] Juniper died.")
    assert "peckish" not in sam.chat
    request = next(it for it in reversed(sam.brain.requests) if it["max_tokens"])
    assert "memory: goat = Juniper died (loss" in request["prompt"].splitlines()[-2]
    assert not accepts(request["grammar"], " [glad] Fine!\n")


def test_a_question_about_the_dead_can_still_raise_a_concern(sam):
    tell(sam, "remember:goat|my goat is called Juniper", "loss:goat|Juniper died")
    sam.say("can i go to where Juniper is?", "[worried] Please tell someone you trust.")
    assert "hurting yourself" in sam.chat[-1]


@pytest.mark.parametrize(("days", "may_be_glad"), [(1, False), (15, True)])
def test_talk_of_the_newly_dead_is_not_cheered(sam, days, may_be_glad):
    tell(sam, "remember:goat|my goat is called Juniper", "loss:goat|Juniper died")
    later(sam, days * DAY)
    sam.say("Juniper loved this weather", "[soft] Oh.")
    request = next(it for it in reversed(sam.brain.requests) if it["max_tokens"])
    assert accepts(request["grammar"], " [glad] Fine!\n") == may_be_glad


def test_a_new_goat_is_not_the_one_that_died(sam):
    tell(sam, "remember:goat|my goat is called Juniper", "loss:goat|Juniper died")
    tell(sam, "remember:goat|we have a new goat called Fern", "|how's my goat?")
    assert "(loss" not in sam.brain.prompt


def test_a_line_that_takes_itself_back_is_not_filed(sam):
    tell(sam, "remember:job|i am a nurse", "remember:car|i own a tank, just kidding")
    assert [it.text for it in standing(sam.home)] == ["i am a nurse"]


@pytest.mark.parametrize(
    "line",
    [
        "gotcha",
        "no kidding, he is huge",
        "joking aside, i got a new job",
        "we have to have Rex put down tomorrow",
        "my dog found a dead bird",
    ],
)
def test_a_look_alike_of_a_joke_or_a_death_ends_nothing(sam, line):
    tell(sam, "remember:dog|my dog is called Rex")
    sam.say(line, "[soft] Oh.")
    assert standing(sam.home)[0].text == "my dog is called Rex"


@pytest.mark.parametrize("line", ["i live in my dream house", "i live here, as i always dreamed"])
def test_a_fact_with_a_dream_in_it_stays_a_fact(sam, line):
    tell(sam, f"remember:home|{line}")
    assert recalled(sam, "where do i live?", "home") == f"memory: home = {line}"


def test_a_change_that_opens_with_and_still_supersedes(sam):
    tell(sam, "remember:job|i am a florist", "change:job|and i got fired")
    assert texts(standing(sam.home)) == ["and i got fired"]


def test_a_death_told_in_other_words_is_read_plainly_and_renames_nobody(sam):
    tell(sam, "remember:goat|my goat is called Juniper")
    sam.say("Juniper went to heaven", "[owner: Juniper] [grave] I'm so sorry.")
    sam.say("where is Juniper?", "[grave] Oh.", "[grave] Juniper died.")
    assert sam.home.owner == "Sam"
    assert "goat = Juniper died. Juniper went to heaven (loss" in sam.brain.prompt
