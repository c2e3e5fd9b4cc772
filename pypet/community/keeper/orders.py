"""The keeper's controls, the same in both hosts. Each returns what it did."""

from collections.abc import Callable, Collection

from pypet.community.content import tuning
from pypet.community.errors import KeeperError
from pypet.community.keeper import blocks, undo
from pypet.community.messages import Order
from pypet.community.pet import suggestions
from pypet.community.pet.voice import listed
from pypet.community.state import Person, State, Suggestion
from pypet.content.tuning import MAX_NAME


def obey(state: State, order: Order) -> str:
    before = undo.snapshot(state)
    outcome = VERBS[_one_of(order.verb, VERBS)](state, order.subject)
    if order.verb != "undo":
        undo.record(state, before, outcome)
    return outcome


def person_called(state: State, handle: str) -> Person:
    people = state.people.values()
    wanted = blocks.resolved(handle, (blocks.address_of(state, each.handle) for each in people))
    for person in people:
        if wanted.startswith("@") and blocks.covers(state, wanted, person.handle):
            return person
    raise KeeperError(f"The pet has not met {wanted}.")


def _pause(state: State, _subject: str) -> str:
    state.rules.paused = True
    return "Paused. Nothing is read or sent, and mentions wait on the server."


def _resume(state: State, _subject: str) -> str:
    state.rules.paused = False
    return "Resumed."


def _on(state: State, feature: str) -> str:
    state.rules.features[_one_of(feature, tuning.FEATURES)] = True
    return f"Switched on: {feature}."


def _off(state: State, feature: str) -> str:
    state.rules.features[_one_of(feature, tuning.FEATURES)] = False
    state.outbox = [item for item in state.outbox if item.feature != feature]
    if feature == "votes":
        state.ballot = None
    elif feature == "milestones":
        state.unannounced = []
    return f"Switched off: {feature}."


def _block(state: State, subject: str) -> str:
    block, rules = blocks.resolved(subject, blocks.heard_from(state)), state.rules
    if block not in rules.blocks:
        if len(rules.blocks) >= tuning.MAX_BLOCKS:
            raise KeeperError(f"There are {tuning.MAX_BLOCKS} blocks already. Block their server.")
        rules.blocks.append(block)
    blocks.enforce(state, block)
    return f"Blocked {blocks.described(block)}."


def _unblock(state: State, subject: str) -> str:
    block, listed_blocks = blocks.resolved(subject, ()), state.rules.blocks
    if block not in listed_blocks:
        block = blocks.resolved(subject, listed_blocks)
    if block not in listed_blocks:
        raise KeeperError(f"{block} is not blocked.")
    listed_blocks.remove(block)
    return f"Unblocked {blocks.described(block)}."


def _approve(state: State, number: str) -> str:
    suggestion = _numbered(state.waiting, number)
    if suggestion.kind == "lesson" and len(state.lessons) >= tuning.MAX_LESSONS:
        raise KeeperError(f"The pet knows {tuning.MAX_LESSONS} lessons. Remove one first.")
    suggestions.approve(state, suggestion)
    return f"Approved the {suggestion.kind} from @{suggestion.handle}."


def _reject(state: State, number: str) -> str:
    """Also takes back a lesson that was approved."""
    suggestion = _numbered([*state.waiting, *state.lessons], number)
    suggestions.remove(state, suggestion)
    return f"Removed the {suggestion.kind} from @{suggestion.handle}."


def _unname(state: State, handle: str) -> str:
    person = person_called(state, handle)
    suggestions.rename(state, person, "")
    return f"Cleared the nickname of @{person.handle}."


def _personality(state: State, name: str) -> str:
    state.rules.personality = _one_of(name, tuning.PERSONALITIES)
    return f"The pet is now {name}."


def _visibility(state: State, name: str) -> str:
    state.rules.visibility = _one_of(name, tuning.VISIBILITIES)
    return f"New posts are {name}."


def _name(state: State, text: str) -> str:
    name = suggestions.sanitised(text, MAX_NAME)
    if not name:
        raise KeeperError(f"A name has 1 to {MAX_NAME} characters, and no link, handle or tag.")
    state.pet.name = name
    return f"The pet is now called {name}."


def _one_of(word: str, known: Collection[str]) -> str:
    if word not in known:
        raise KeeperError(f"Choose from {listed(known)}.")
    return word


def _numbered(among: list[Suggestion], number: str) -> Suggestion:
    for suggestion in among:
        if str(suggestion.number) == number:
            return suggestion
    raise KeeperError("Nothing in the queue has that number.")


VERBS: dict[str, Callable[[State, str], str]] = {
    "pause": _pause,
    "resume": _resume,
    "on": _on,
    "off": _off,
    "block": _block,
    "unblock": _unblock,
    "approve": _approve,
    "reject": _reject,
    "unname": _unname,
    "undo": undo.undo,
    "personality": _personality,
    "visibility": _visibility,
    "name": _name,
}
