"""Checks conversations: `python -m pypet.train.data.check_conversations [FILE...]`."""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from pypet.brain.contract import keeps_contract
from pypet.content.moves import MOVES
from pypet.content.tags import GENTLE_TONES
from pypet.sim.words import bare_words
from pypet.train.data.conversations import FOLDER, Conversation, Turn, read_conversation
from pypet.train.data.corpus_files import CorpusError, read_file

FEWEST_TURNS, MOST_TURNS = 4, 10
MOST_WORDS, MOST_BABY_WORDS, MOST_SENTENCES = 20, 14, 3
MOST_MESSAGE_CHARACTERS = 500
# A sentence, such as "I have a question", may be in this many replies, or this share of them.
MOST_USES, MOST_SHARE = 8, 0.005
SHARED_MESSAGES = 3

_HELP_TONES = ("worried", "unsafe")
_SOLEMN_TONES = ("grave", *_HELP_TONES)
_SOLEMN_EMOTES = ("", "nod", "droop", "snuggle")
_SLOT = re.compile(r"\{(guest|(word|number)[1-9])\}")


def _sentences(words: str) -> list[str]:
    return [" ".join(bare_words(each)) for each in re.split(r"(?<=[.!?]) ", words)]


def _voice_faults(turn: Turn, stage: str, heard: str) -> Iterator[str]:
    most = MOST_BABY_WORDS if stage == "baby" else MOST_WORDS
    words = f"{turn.words} {turn.rest}"
    if len(words.split()) > most:
        yield f"over {most} words"
    if stage == "baby":
        if any(word not in heard for word in re.findall(r"\b[A-Z]\w*", words)):
            yield "a baby's only capitals are in names that it copies"
    elif turn.words[0].islower() or len(_sentences(turn.words)) > MOST_SENTENCES:
        yield f"start with a capital, and stop by {MOST_SENTENCES} sentences"
    if not keeps_contract(words):
        yield "breaks the emotional contract"
    if turn.tone in _SOLEMN_TONES and ("!" in words or turn.emote not in _SOLEMN_EMOTES):
        yield f"too lively for [{turn.tone}]"
    if turn.move and turn.tone in (*GENTLE_TONES, *_HELP_TONES) and not MOVES[turn.move].gentle:
        yield f"{turn.move} is a joke, and cannot follow [{turn.tone}]"
    if any(slot[0] not in heard for slot in _SLOT.finditer(words)):
        yield "uses a slot that nobody gave it"
    if re.search(r"[{}<>*|]", re.sub(r"\{(me|you)\}", "", _SLOT.sub("", words))):
        yield "an unknown slot, or markup"


def _tag_faults(turn: Turn) -> Iterator[str]:
    copied = re.fullmatch(r"(?:owner:|teach:\w+) (.+)", turn.meaning)
    if copied and copied[1] not in turn.message:
        yield "the tag must copy from the owner's line"
    offered = any(key == "event" and text.startswith("offered") for key, text in turn.cues)
    if offered != (turn.meaning in ("yes", "no")):
        yield "[yes] or [no] answers an offer, and nothing else"
    if turn.meaning and not offered and not turn.message:
        yield "the owner said nothing for this tag to mean"
    if turn.meaning and turn.tone in _HELP_TONES:
        yield f"nothing is filed with [{turn.tone}]"
    if turn.meaning.startswith("loss:") and turn.tone not in ("grave", "soft"):
        yield "a loss is [grave] or [soft]"


def own_faults(conversation: Conversation) -> Iterator[str]:
    if not FEWEST_TURNS <= len(conversation.turns) <= MOST_TURNS:
        yield f"{len(conversation.turns)} turns, not {FEWEST_TURNS} to {MOST_TURNS}"
    heard = ""
    for turn in conversation.turns:
        cues = " ".join(text for _, text in turn.cues)
        heard += f" {cues}"
        if not (cues + turn.meaning + turn.words + turn.rest).isascii():
            yield f"not ASCII, in the turn of: {turn.words}"
        if len(turn.message) > MOST_MESSAGE_CHARACTERS:
            yield f"a message of over {MOST_MESSAGE_CHARACTERS} characters"
        for fault in (*_voice_faults(turn, conversation.stage, heard), *_tag_faults(turn)):
            yield f"{fault}: {turn.words}"


def _duplicates(conversations: list[Conversation]) -> Iterator[str]:
    """Both of a pair in which the owner says the same few things running."""
    first: dict[tuple[str, ...], str] = {}
    for each in conversations:
        said = [" ".join(bare_words(turn.message or str(turn.cues))) for turn in each.turns]
        for start in range(len(said) - SHARED_MESSAGES + 1):
            other = first.setdefault(tuple(said[start : start + SHARED_MESSAGES]), each.place)
            if other != each.place:
                yield f"{each.place}: repeats {other}"
                yield f"{other}: is repeated by {each.place}"
                break


def _overused(conversations: list[Conversation]) -> Iterator[str]:
    """Words that send someone for help are exempt: they are best learnt by heart."""
    turns = [(each.place, turn) for each in conversations for turn in each.turns]
    said = [
        (place, sentence)
        for place, turn in turns
        if turn.tone not in _HELP_TONES
        for sentence in _sentences(turn.words)
    ]
    uses = Counter(sentence for _, sentence in said)
    for place, sentence in said:
        if uses[sentence] > max(MOST_USES, len(turns) * MOST_SHARE):
            yield f"{place}: said {uses[sentence]} times in the folder: {sentence}"


def check(folder: Path) -> tuple[list[Conversation], list[str]]:
    """The conversations that could be read, and every fault, each starting with its place."""
    conversations, faults = [], []
    for path in sorted(folder.glob("*.txt")):
        try:
            blocks = read_file(path)
        except CorpusError as fault:
            faults.append(str(fault))
            continue
        for block in blocks:
            try:
                conversations.append(read_conversation(block))
            except CorpusError as fault:
                faults.append(str(fault))
    faults += [f"{each.place}: {fault}" for each in conversations for fault in own_faults(each)]
    return conversations, [*faults, *_duplicates(conversations), *_overused(conversations)]


def summary(conversations: list[Conversation]) -> str:
    turns = [turn for each in conversations for turn in each.turns]
    counts = {
        "stages": Counter(each.stage for each in conversations),
        "lengths": Counter(f"{len(each.turns)} turns" for each in conversations),
        "tones": Counter(turn.tone for turn in turns),
        "meanings": Counter(turn.meaning.partition(":")[0] for turn in turns if turn.meaning),
        "app lines": Counter(key for turn in turns for key, _ in turn.cues if key not in "<>"),
    }
    rows = [
        f"{title}: {', '.join(f'{name} {count}' for name, count in counter.most_common())}"
        for title, counter in counts.items()
    ]
    return "\n".join([f"{len(conversations)} conversations, {len(turns)} turns", *rows])


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description="Check files against the rest of their folder.")
    parser.add_argument("files", nargs="*", type=Path, help="by default, every conversation")
    files = [path.resolve() for path in parser.parse_args(arguments).files]
    files = files or sorted(FOLDER.glob("*.txt"))
    for path in files:
        if not path.is_file() or path.suffix != ".txt" or path.parent != files[0].parent:
            parser.error(f"{path} is not a .txt file in {files[0].parent}")
    places = tuple(f"{path.parent.name}/{path.name}:" for path in files)
    conversations, faults = check(files[0].parent)
    faults = [fault for fault in faults if fault.startswith(places)]
    asked_for = [each for each in conversations if each.place.startswith(places)]
    print(*faults, summary(asked_for), f"{len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
