"""Undoing the keeper's orders, latest first. An order is recorded as the difference it made."""

from copy import deepcopy
from typing import NamedTuple

from pypet.community.content import tuning
from pypet.community.errors import KeeperError
from pypet.community.keeper import blocks
from pypet.community.pet import suggestions
from pypet.community.state import Ballot, Change, Renaming, State, Suggestion


class Snapshot(NamedTuple):
    """All that an order can take away."""

    blocks: list[str]
    waiting: list[Suggestion]
    lessons: list[Suggestion]
    nicknames: dict[str, str]
    ballot: Ballot | None


def snapshot(state: State) -> Snapshot:
    nicknames = {person_id: person.nickname for person_id, person in state.people.items()}
    lists = list(state.rules.blocks), list(state.waiting), list(state.lessons)
    return Snapshot(*lists, nicknames, deepcopy(state.ballot))


def record(state: State, before: Snapshot, summary: str) -> None:
    """An order that blocked nobody and took nothing away leaves no record."""
    after = snapshot(state)
    change = Change(
        0,
        summary,
        blocked=[block for block in after.blocks if block not in before.blocks],
        unblocked=[block for block in before.blocks if block not in after.blocks],
        waiting=[each for each in before.waiting if each not in after.waiting],
        lessons=[each for each in before.lessons if each not in after.lessons],
        nicknames=[
            Renaming(person_id, nickname, after.nicknames[person_id])
            for person_id, nickname in before.nicknames.items()
            if nickname != after.nicknames[person_id]
        ],
        ballot=before.ballot if before.ballot != after.ballot else None,
        closed_ballot=before.ballot is not None and after.ballot is None,
    )
    if change != Change(0, summary):
        change.number = state.count("change")
        state.changes = [*state.changes, change][-tuning.MAX_CHANGES :]


def undo(state: State, number: str) -> str:
    """With a number, only that change, so that asking twice cannot undo two."""
    if not state.changes:
        raise KeeperError("There is nothing to undo.")
    if number not in ("", str(state.changes[-1].number)):
        raise KeeperError("Only the latest change can be undone.")
    change, rules = state.changes.pop(), state.rules
    rules.blocks = [each for each in rules.blocks if each not in change.blocked] + change.unblocked
    for approved in [each for each in change.waiting if each in state.lessons]:
        suggestions.remove(state, approved)
    state.waiting = sorted([*state.waiting, *change.waiting], key=lambda each: each.number)
    state.lessons = sorted([*state.lessons, *change.lessons], key=lambda each: each.number)
    for renaming in change.nicknames:
        person = state.people.get(renaming.person_id)
        if person and person.nickname == renaming.after:  # or they have chosen again since
            suggestions.rename(state, person, renaming.before)
    if change.ballot:
        _restore_ballot(state, change.ballot, reopen=change.closed_ballot)
    for block in change.unblocked:
        blocks.enforce(state, block)
    return f"Undone: {change.summary}"


def _restore_ballot(state: State, ballot: Ballot, *, reopen: bool) -> None:
    """A vote that has been counted since stays counted."""
    if state.ballot and state.ballot.closes_age_ms == ballot.closes_age_ms:
        state.ballot.votes |= ballot.votes
    elif reopen and state.ballot is None:
        state.ballot, state.rules.features["votes"] = ballot, True
