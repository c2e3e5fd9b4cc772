"""The history as the brain reads it: the latest exchanges, and how the pet stood for each.

The thread only grows at its end, so the worker's cache of it stays good: a line of state is
repeated when it changes, and old exchanges are dropped a block at a time. The last six with
the owner always stay, however much the pet has said by itself since.
"""

from collections import defaultdict
from dataclasses import dataclass, field

from pypet.brain import prompt
from pypet.brain.reply import Reply, written
from pypet.content.events import EVENTS, MESSAGE, REPLY
from pypet.sim.state import Event, Home
from pypet.sim.world import Zone

_LONGEST_BYTES = 1700
_LEAST_CUT_BYTES = 400
_KEPT_TALKS = 6
_KEPT_ASIDES = 2
_MOST_EVENTS = 3


@dataclass
class Thread:
    """The state that the brain was told during this visit. The rest is in the history."""

    opening: list[str] = field(default_factory=list)
    states: dict[int, list[str]] = field(default_factory=dict)
    """By the id of the reply."""
    asides_after: int = 0
    """Replies up to this id are left out, unless they answer a message."""


def restart(home: Home) -> None:
    home.history.thread_after = home.history.last_id


def lines_so_far(home: Home, thread: Thread, state: list[str], zone: Zone) -> list[str]:
    """The thread up to the present `state`. Once too long, it is cut to its last exchanges."""
    talks = _talks(home)
    exchanges = {
        reply: lines
        for reply, lines in _exchanges(home, zone).items()
        if reply in talks or reply > thread.asides_after
    }
    if not (exchanges and thread.opening):
        thread.opening, thread.states = state, {}
    lines = _joined(thread, exchanges)
    if _size(lines) > _LONGEST_BYTES:
        last_talks = [reply for reply in exchanges if reply in talks][-_KEPT_TALKS:]
        asides = [reply for reply in exchanges if reply not in talks][-_KEPT_ASIDES:]
        asides = [reply for reply in asides if not last_talks or reply > last_talks[0]]
        kept = {reply: exchanges[reply] for reply in sorted(last_talks + asides)}
        shorter = _joined(Thread(state), kept)
        # Each cut has the whole prompt read again, so a small one is not worth it.
        if kept and _size(lines) - _size(shorter) >= _LEAST_CUT_BYTES:
            home.history.thread_after = min(kept) - 1
            thread.asides_after = min(asides, default=max(kept)) - 1
            thread.opening, thread.states, lines = state, {}, shorter
    return lines + changed(lines, state)


def turn_lines(home: Home, events: list[Event], lookups: list[Event], zone: Zone) -> list[str]:
    """What a reply answers, and what the brain looked up before giving it."""
    from pypet.brain import tools  # Not needed to boot.
    from pypet.brain.memory_lines import memories_text

    said = " ".join(event.subject for event in events if EVENTS[event.kind].speaker == "owner")
    others = [event for event in events if EVENTS[event.kind].speaker != "owner"]
    lines = [
        prompt.event_line(event, memories_text(home, event, "", zone) if event.about else "")
        for event in others[-_MOST_EVENTS:]
    ]
    lines += [prompt.owner_line(said)] if said else []
    return lines + [line for lookup in lookups for line in tools.lines(home, lookup, said, zone)]


def _replies(home: Home) -> list[Event]:
    after = home.history.thread_after
    return [e for e in home.history.events if e.id > after and e.kind == REPLY and e.about]


def _talks(home: Home) -> set[int]:
    """The replies that answer the owner's words."""
    messages = {event.id for event in home.history.events if event.kind == MESSAGE}
    return {reply.id for reply in _replies(home) if messages.intersection(reply.about)}


def _slotted(reply: Event) -> str:
    return reply.detail or reply.subject


def _exchanges(home: Home, zone: Zone) -> dict[int, list[str]]:
    from pypet.brain import tools

    replies = _replies(home)
    by_id, lookups = {}, defaultdict(list)
    for event in home.history.events if replies else ():
        by_id[event.id] = event
        if event.kind in tools.LOOKUPS:
            lookups[event.cause].append(event)
    exchanges = {}
    for reply in replies:
        answered = [by_id[each] for each in reply.about if each in by_id]
        line = written(Reply(_slotted(reply), tuple(reply.acts)))
        if answered and line:
            asked = turn_lines(home, answered, lookups[reply.id], zone)
            exchanges[reply.id] = [*asked, prompt.pet_line(prompt.stage_of(home), line)]
    return exchanges


def _joined(thread: Thread, exchanges: dict[int, list[str]]) -> list[str]:
    lines = list(thread.opening)
    for reply_id, exchange in exchanges.items():
        lines += changed(lines, thread.states.get(reply_id, [])) + exchange
    return lines


def changed(lines: list[str], state: list[str]) -> list[str]:
    """The lines of state that are not already the latest with their label."""
    latest = {line.partition(":")[0]: line for line in lines}
    return [line for line in state if latest.get(line.partition(":")[0]) != line]


def _size(lines: list[str]) -> int:
    return sum(len(line.encode()) + 1 for line in lines)
