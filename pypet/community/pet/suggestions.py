"""Strangers' words, as nicknames and lessons: checked here, and unspoken until approved."""

import re
import unicodedata

from pypet.community.content import tuning
from pypet.community.content.commands import CLEARING
from pypet.community.mastodon.entities import Mention
from pypet.community.mastodon.markup import LINK
from pypet.community.pet import cooldowns, voice
from pypet.community.state import Person, State, Suggestion
from pypet.sim.words import is_blank, length, one_line

# A mention, a tag, markup, an address, a bare domain, or a custom emoji.
_UNSAFE = re.compile(rf"[@#<>\[\]\\`{LINK}]|//|\w[.。]\w*[^\W\d]{{2}}|:\w+:")
_AFTER_NAME = re.compile(
    r"[,;!?]|\.(?:\s|$)|\s(?:please|thanks|thank you|from now on)\b", re.IGNORECASE
)
_LEAD_IN = re.compile(r"(?:you )?that\b[ :,]*", re.IGNORECASE)
_CODE_POINTS_PER_CHARACTER = 2


def sanitised(text: str, most: int) -> str:
    """One plain line that no server will turn into a link or a mention, or "" if it is not."""
    shown = (char for char in text if char == "\u200d" or unicodedata.category(char) != "Cf")
    line = one_line("".join(shown))
    fits = length(line) <= most and len(line) <= most * _CODE_POINTS_PER_CHARACTER
    bare = unicodedata.normalize("NFKC", line).replace("\u200d", "")
    return line if fits and not is_blank(line) and not _UNSAFE.search(bare) else ""


def ask_nickname(state: State, mention: Mention, person: Person, words: str) -> str:
    name = sanitised(_AFTER_NAME.split(words)[0].strip(" \"'“”‘’"), tuning.MAX_NICKNAME)
    if name.casefold() in CLEARING:
        person.nickname = ""
        _withdraw_nickname(state, mention.author.id)
        return voice.reply(state, "nickname cleared")
    if not name:
        return voice.reply(state, "nickname refused")
    unchecked = state.rules.allows("open-nicknames")
    if not unchecked and _is_full(state, "nickname"):
        return voice.reply(state, "tray full")
    if refusal := cooldowns.claim_command(state, "nickname", mention.author.id):
        return voice.reply(state, refusal)
    _withdraw_nickname(state, mention.author.id)
    if unchecked:
        person.nickname = name
        return voice.reply(state, "nickname set", nickname=name)
    _queue(state, "nickname", mention, name)
    return voice.reply(state, "nickname waiting")


def offer_lesson(state: State, mention: Mention, words: str) -> str:
    if mention.private:
        return voice.reply(state, "teach private")
    lead_in = _LEAD_IN.match(words)
    lesson = sanitised(words[lead_in.end() if lead_in else 0 :], tuning.MAX_LESSON)
    if not lesson:
        return voice.reply(state, "teach refused")
    if _is_full(state, "lesson"):
        return voice.reply(state, "tray full")
    if refusal := cooldowns.claim_command(state, "teach", mention.author.id):
        return voice.reply(state, refusal)
    _queue(state, "lesson", mention, lesson)
    return voice.reply(state, "teach waiting")


def approve(state: State, suggestion: Suggestion) -> None:
    state.waiting.remove(suggestion)
    if suggestion.kind == "lesson":
        state.lessons = [*state.lessons, suggestion]
    elif person := state.people.get(suggestion.person_id):
        rename(state, person, suggestion.text)


def remove(state: State, suggestion: Suggestion) -> None:
    """From the queue or the lessons, and with it any unsent post that quotes it."""
    (state.waiting if suggestion in state.waiting else state.lessons).remove(suggestion)
    if suggestion.kind == "lesson":
        state.outbox = [item for item in state.outbox if f"“{suggestion.text}”" not in item.text]


def rename(state: State, person: Person, nickname: str) -> None:
    """An unsent reply that opens with the old nickname loses it."""
    for item in state.outbox:
        if person.nickname and item.handle == person.handle:
            item.text = item.text.removeprefix(f"{person.nickname}! ")
    person.nickname = nickname


def any_lesson(state: State) -> str:
    """An approved lesson, if the pet may repeat one."""
    if state.lessons and state.rules.allows("teaching"):
        return voice.pick(state, state.lessons).text
    return ""


def _is_full(state: State, kind: str) -> bool:
    return sum(waiting.kind == kind for waiting in state.waiting) >= tuning.MAX_WAITING


def _queue(state: State, kind: str, mention: Mention, text: str) -> None:
    author = mention.author
    state.waiting.append(
        Suggestion(state.count("suggestion"), kind, author.id, author.handle, text)
    )


def _withdraw_nickname(state: State, person_id: str) -> None:
    state.waiting = [
        kept for kept in state.waiting if (kept.kind, kept.person_id) != ("nickname", person_id)
    ]
