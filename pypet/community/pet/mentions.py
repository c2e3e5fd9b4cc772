"""One mention, from whether it deserves an answer to the answer in the outbox."""

from datetime import datetime

from pypet.community.content import tuning
from pypet.community.content.commands import FEATURE_OF
from pypet.community.content.posts import MAJOR
from pypet.community.keeper import blocks
from pypet.community.mastodon import outbox
from pypet.community.mastodon.entities import Mention
from pypet.community.pet import bonds, cooldowns, posting, suggestions, voice, votes
from pypet.community.pet.care import Outcome, tend
from pypet.community.pet.commands import Command, command_in
from pypet.community.session import Session
from pypet.community.state import Person, State


def take(session: Session, state: State, mention: Mention) -> bool:
    """False if the hour's cap is reached, in which case nothing has changed and it can wait."""
    if _is_ignored(state, mention):
        return True
    command, who = command_in(mention.text), mention.author.id
    if command is None and mention.threaded:
        return True  # people talking to each other, with the pet still on the thread
    if not cooldowns.has_room(state, f"commands {who}", tuning.COMMANDS_PER_PERSON):
        name, key, limit = "enough", f"warnings {who}", tuning.WARNINGS_PER_PERSON
    elif command is None:
        name, key, limit = "puzzled", f"hints {who}", tuning.HINTS_PER_PERSON
    else:
        name, key, limit = "", f"commands {who}", tuning.COMMANDS_PER_PERSON
    if not cooldowns.has_room(state, key, limit):
        return True
    if not cooldowns.claim(state, {"commands": tuning.COMMANDS, key: limit}):
        return False
    progress = state.progress
    progress.seen = [*progress.seen, mention.status_id][-tuning.MAX_SEEN :]
    progress.behind += 1
    if command and not name:
        _obey(session, state, mention, command)
    else:
        _answer(session, state, mention, name, voice.reply(state, name))
    return True


def _is_ignored(state: State, mention: Mention) -> bool:
    author, progress = mention.author, state.progress
    # Whatever its date says, it was not there when the pet last caught up.
    waited_ms = state.home.clock.seen_at - max(mention.sent_at or 0, progress.caught_up_at)
    crowded = progress.behind >= tuning.CROWDED_FROM
    return (
        author.bot
        or author.id == state.account_id
        or mention.status_id in progress.seen
        or waited_ms > (tuning.CROWDED_STALE_MS if crowded else tuning.STALE_MS)
        or blocks.is_blocked(state, author.handle)
    )


def _obey(session: Session, state: State, mention: Mention, command: Command) -> None:
    person = bonds.meet(state, mention.author, command.name)
    outcome = _outcome(state, mention, command, person, session.moment)
    text = outcome.text
    if command.name != "nickname" and not state.pet.asleep:
        text = bonds.addressed(state, person, text)
    level = bonds.strengthen(person, command.name, rescue=outcome.rescue) if outcome.kind else ""
    if level and state.rules.allows("milestones"):
        text += " " + voice.reply(state, f"bond {level}")
    elif command.name == "pet" and outcome.kind and not state.pet.asleep:
        text += _aside(state)
    if outcome.rescue:
        state.count("rescue")
    milestones = posting.reach_milestones(state)
    _answer(session, state, mention, command.name, text)
    session.effects += outcome.cues
    if outcome.timely or level or milestones:
        outbox.favourite(state, mention)
    if outcome.rescue or (outcome.kind and MAJOR.intersection(milestones)):
        outbox.boost(state, mention)


def _outcome(
    state: State, mention: Mention, command: Command, person: Person, moment: datetime
) -> Outcome:
    if command.name in FEATURE_OF and not state.rules.allows(FEATURE_OF[command.name]):
        return Outcome(voice.reply(state, "off"))
    match command.name:
        case "status":
            return Outcome(voice.story(state, moment))
        case "help":
            commands = voice.listed(voice.known_commands(state))
            return Outcome(voice.reply(state, "help", commands=commands))
        case "nickname":
            return Outcome(suggestions.ask_nickname(state, mention, person, command.rest))
        case "teach":
            return Outcome(suggestions.offer_lesson(state, mention, command.rest))
        case "vote":
            return Outcome(votes.cast(state, mention.author.id, command.rest))
    return tend(state, command.name, mention.author.id)


def _aside(state: State) -> str:
    lesson = suggestions.any_lesson(state) if voice.roll(state) < tuning.LESSON_CHANCE else ""
    return lesson and " " + voice.reply(state, "lesson", lesson=lesson)


def _answer(session: Session, state: State, mention: Mention, kind: str, text: str) -> None:
    outbox.reply(state, mention, text)
    session.record(kind, mention.author.handle, text)
