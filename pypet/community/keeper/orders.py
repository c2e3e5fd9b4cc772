"""The keeper's controls, the same in both hosts. Each returns what it did."""

from collections.abc import Callable, Collection

from pypet.community.content import tuning
from pypet.community.errors import KeeperError
from pypet.community.keeper import blocks
from pypet.community.messages import Order
from pypet.community.pet import suggestions
from pypet.community.pet.voice import listed
from pypet.community.state import Person, State, Suggestion
from pypet.content.tuning import MAX_NAME


def obey(state: State, order: Order) -> str:
    return VERBS[_one_of(order.verb, VERBS)](state, order.subject)


def person_called(state: State, handle: str) -> Person:
    wanted = blocks.checked(state, handle)
    for person in state.people.values():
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
    """Whatever they have suggested, voted or been promised goes too."""
    block, rules = blocks.checked(state, subject), state.rules
    if block not in rules.blocks:
        if len(rules.blocks) >= tuning.MAX_BLOCKS:
            raise KeeperError(f"There are {tuning.MAX_BLOCKS} blocks already. Block their server.")
        rules.blocks.append(block)

    def spared(handle: str) -> bool:
        return not (handle and blocks.covers(state, block, handle))

    state.outbox = [item for item in state.outbox if spared(item.handle)]
    state.waiting = [kept for kept in state.waiting if spared(kept.handle)]
    state.lessons = [kept for kept in state.lessons if spared(kept.handle)]
    for person_id, person in state.people.items():
        if state.ballot and not spared(person.handle):
            state.ballot.votes.pop(person_id, None)
    return f"Blocked {block}."


def _unblock(state: State, subject: str) -> str:
    block = blocks.checked(state, subject)
    if block not in state.rules.blocks:
        raise KeeperError(f"{block} is not blocked.")
    state.rules.blocks.remove(block)
    return f"Unblocked {block}."


def _approve(state: State, number: str) -> str:
    suggestion = _numbered(state.waiting, number)
    suggestions.approve(state, suggestion)
    return f"Approved the {suggestion.kind} from @{suggestion.handle}."


def _reject(state: State, number: str) -> str:
    """Also takes back a lesson that was approved."""
    suggestion = _numbered([*state.waiting, *state.lessons], number)
    (state.waiting if suggestion in state.waiting else state.lessons).remove(suggestion)
    if suggestion.kind == "lesson":
        state.outbox = [item for item in state.outbox if f"“{suggestion.text}”" not in item.text]
    return f"Removed the {suggestion.kind} from @{suggestion.handle}."


def _unname(state: State, handle: str) -> str:
    person = person_called(state, handle)
    person.nickname = ""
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
    "personality": _personality,
    "visibility": _visibility,
    "name": _name,
}
