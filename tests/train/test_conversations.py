"""The conversations keep their format, and the checker sees each way of breaking it."""

import pytest

from pypet.train.data.check_conversations import MOST_USES, check, main
from pypet.train.data.conversations import FOLDER

SOUND = """== a newt | kid
> my newt is {word1}
< [remember:newt] [glad] {word1} the newt! Say hello from me. [wave]
> who is my newt
< [recall:newt]
memory: newt = my newt is {word1} (today)
< [chat] Your newt is {word1}.
event: offered a berry; hungry
< [yes] [glad] A berry for me!
> call me Ida
< [owner: Ida] [glad] Hello, {you}!
"""


def checked(folder, text):
    (folder / "a.txt").write_text(text, encoding="utf-8")
    return check(folder)


def test_the_folder_has_no_faults_and_the_baby_has_its_share():
    conversations, faults = check(FOLDER)
    assert faults == []
    assert len(conversations) >= 3000
    assert sum(each.stage == "baby" for each in conversations) >= 0.18 * len(conversations)


def test_a_lookup_and_its_answer_belong_to_one_turn(tmp_path):
    (conversation,), faults = checked(tmp_path, SOUND)
    told, asked, offered, _ = conversation.turns
    assert faults == []
    assert (told.meaning, told.tone, told.emote) == ("remember:newt", "glad", "wave")
    assert [key for key, _ in asked.cues] == [">", "<", "memory"]
    assert (asked.message, offered.message) == ("who is my newt", "")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("| kid", "| kid teen", "exactly one stage"),
        ("| kid", "| kid soggy", "unknown condition"),
        ("| kid", "| baby", "only capitals"),
        ("> call", "call", "fits no part"),
        ("[chat] ", "", "a reply is"),
        ("remember:", "recollect:", "unknown tag"),
        ("memory: newt = my newt is {word1} (today)\n", "", "needs a memory: line"),
        ("< [recall:newt]\n", "", "needs its lookup"),
        (" (today)", "", "not a line that the app supplies"),
        ("> call me Ida\n", "", "nothing leads"),
        ("> call me Ida\n", "> hi\n> call me Ida\n", "opens its turn"),
        ("> call me Ida", "party: hatch day", "said nothing"),
        ("call me", "ha " * 200, "500 characters"),
        ("Hello, {you}!\n", "Hello!\n> bye\n", "last word"),
        ("event: offered a berry; hungry\n< [yes] [glad] A berry for me!\n", "", "3 turns"),
        ("A berry for me!", "Yum " * 20 + "yum!", "over 20 words"),
        ("A berry for me!", "a berry!", "start with a capital"),
        ("A berry for me!", "I missed you!", "emotional contract"),
        ("A berry for me!", "A caf\u00e9 berry!", "not ASCII"),
        ("A berry for me!", "A berry for {guest}!", "nobody gave it"),
        ("A berry for me!", "A berry for {him}!", "unknown slot"),
        ("Your newt is {word1}.", "Oh. | blame", "takes a colon"),
        ("[chat] Your newt is {word1}.", "[soft] Oh. | laugh", "is a joke"),
        ("[yes] ", "", "answers an offer"),
        ("[owner: Ida]", "[owner: Ada]", "must copy"),
        ("[glad] Hello", "[grave] Hello", "too lively"),
        ("[glad] Hello", "[unsafe] Hello", "nothing is filed"),
        ("remember:", "loss:", "a loss is"),
    ],
)
def test_each_fault_is_named_with_its_place(tmp_path, old, new, fault):
    _, faults = checked(tmp_path, SOUND.replace(old, new))
    assert any(fault in each and "/a.txt:" in each for each in faults), faults


def test_a_sentence_is_overused_only_past_the_limit(tmp_path):
    def overused(copies):
        return [each for each in checked(tmp_path, SOUND * copies)[1] if "say hello" in each]

    assert not overused(MOST_USES)
    assert len(overused(MOST_USES + 1)) == MOST_USES + 1


def test_the_command_reports_one_file_against_its_folder(tmp_path, capsys):
    checked(tmp_path, SOUND)
    (tmp_path / "b.txt").write_text("no format at all")
    assert main([str(tmp_path / "a.txt")]) == 0
    (tmp_path / "b.txt").write_text(SOUND)
    assert main([str(tmp_path / "a.txt")]) == 1
    assert "is repeated by" in capsys.readouterr().out
