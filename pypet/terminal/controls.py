"""The keeper's controls in a terminal. They work whether or not the pet is running."""

import time
from collections.abc import Callable
from pathlib import Path

from pypet.community import store
from pypet.community.content import tuning
from pypet.community.errors import KeeperError
from pypet.community.keeper import blocks, orders
from pypet.community.messages import Order
from pypet.community.pet import body, bonds, voice
from pypet.community.state import State
from pypet.sim.words import counted
from pypet.sim.world import wall_time
from pypet.terminal import replacing
from pypet.terminal.folder import Folder, InUseError
from pypet.terminal.host import Terminal, local_zone, now_ms

_ORDER_WAIT_S = 5


def act(folder: Folder, action: str, subject: str) -> str:
    """Returns what to print."""
    if action in _REPORTS:
        return _REPORTS[action](_state_in(folder), subject)
    if action in replacing.ACTIONS:
        return replacing.ACTIONS[action](folder, subject)
    return _order(folder, Order(action, subject))


def _state_in(folder: Folder) -> State:
    state = folder.load()
    if state is None:
        raise KeeperError(f"There is no pet in {folder.path}. Start one with --server.")
    return state


def _order(folder: Folder, order: Order) -> str:
    outcome = orders.obey(_state_in(folder), order)  # on a copy, to hear any refusal here
    left = folder.leave_order(order)
    try:
        with folder.held():
            terminal = Terminal(folder, lambda _line: None)
            terminal.obey_orders()
            if terminal.save_fault:
                raise KeeperError(terminal.save_fault)
    except InUseError:
        deadline = time.monotonic() + _ORDER_WAIT_S
        while left.exists() and time.monotonic() < deadline:
            time.sleep(0.05)
    return "The running pet is busy, and will do that next." if left.exists() else outcome


def _status(state: State, _subject: str) -> str:
    now, rules, pet = now_ms(), state.rules, state.pet
    body.live(state, now, local_zone)
    switches = {
        on: ", ".join(name for name in tuning.FEATURES if rules.allows(name) == on) or "none"
        for on in (True, False)
    }
    lines = (
        f"{pet.name} (@{state.handle} on {state.server}), {counted(pet.age_days, 'day')} old",
        voice.story(state, wall_time(now, local_zone)),
        f"paused: {'yes' if rules.paused else 'no'}",
        f"personality: {rules.personality}",
        f"visibility: {rules.visibility}",
        f"on: {switches[True]}",
        f"off: {switches[False]}",
        f"blocked: {', '.join(map(blocks.described, rules.blocks)) or 'none'}",
        f"people: {len(state.people)}",
        f"waiting for approval: {len(state.waiting)}",
        f"waiting to be sent: {len(state.outbox)}",
        f"undo would take back: {state.changes[-1].summary if state.changes else 'nothing'}",
    )
    return "\n".join(lines)


def _queue(state: State, _subject: str) -> str:
    lines = [
        f"{each.number}\t{stage} {each.kind}\t@{each.handle}\t{each.text}"
        for stage, among in (("waiting", state.waiting), ("approved", state.lessons))
        for each in among
    ]
    return "\n".join(lines) or "The queue is empty."


def _relationship(state: State, handle: str) -> str:
    person = orders.person_called(state, handle)
    first, last = (
        wall_time(at, local_zone).date() for at in (person.first_seen_at, person.last_seen_at)
    )
    lines = (
        f"@{person.handle}: {bonds.level(person)} (trust {person.trust})",
        f"nickname: {person.nickname or 'none'}",
        f"seen: {first} to {last}",
        ", ".join(f"{name} {count}" for name, count in person.counts.items()),
    )
    return "\n".join(lines)


def _export(state: State, file: str) -> str:
    if not file:
        return store.write(state)
    Path(file).write_text(store.write(state), encoding="ascii")
    return f"Wrote {file}. Stop the pet here before you start it anywhere else."


_REPORTS: dict[str, Callable[[State, str], str]] = {
    "status": _status,
    "queue": _queue,
    "relationship": _relationship,
    "export": _export,
}
