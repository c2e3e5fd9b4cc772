"""Choosing among the lines written for the pet."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import TypeVar

from pypet.community.content.commands import ALIASES, FEATURE_OF
from pypet.community.content.replies import REPLIES
from pypet.community.content.story import DETAILS, MOODS, VISITOR, WINDOW
from pypet.community.pet import body
from pypet.community.state import State
from pypet.sim import dice, world
from pypet.sim.words import a

T = TypeVar("T")

_DETAILS_TOLD = 2
_SAID_BY_MOOD = {"hungry": "hungry", "tired": "weary", "sleepy": "weary"}


def roll(state: State) -> float:
    state.rolls += 1
    return dice.roll(state.pet.seed, "community", state.rolls)


def pick(state: State, options: Sequence[T]) -> T:
    return options[int(roll(state) * len(options))]


def line(state: State, group: str, lines: Sequence[str], **slots: str) -> str:
    """Any line of the group but its last. `{Food}` is `{food}` with a capital."""
    index = pick(state, [i for i in range(len(lines)) if i != state.last_lines.get(group)])
    state.last_lines[group] = index
    capitals = {name.capitalize(): word.capitalize() for name, word in slots.items()}
    return lines[index].format(me=state.pet.name, **slots, **capitals)


def reply(state: State, group: str, **slots: str) -> str:
    return line(state, group, REPLIES[group], **slots)


def listed(words: Iterable[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} or {last}"


def known_commands(state: State) -> list[str]:
    return [
        name
        for name in ALIASES
        if name != "help" and (name not in FEATURE_OF or state.rules.allows(FEATURE_OF[name]))
    ]


def story(state: State, moment: datetime) -> str:
    """How the pet is: its mood, a detail or two, and the view."""
    mood, felt = body.mood(state, moment), body.conditions(state)
    details = [word for word in DETAILS if word in felt and word != _SAID_BY_MOOD.get(mood)]
    sentences = [line(state, f"mood {mood}", MOODS[mood])]
    sentences += [line(state, f"detail {word}", DETAILS[word]) for word in details[:_DETAILS_TOLD]]
    if mood != "asleep" and len(details) < _DETAILS_TOLD:
        sentences.append(_view(state, moment))
    return " ".join(sentences)


def _view(state: State, moment: datetime) -> str:
    if visitor := world.visitor_at(moment):
        return line(state, "visitor", VISITOR, visitor=a(visitor))
    weather = world.weather_at(moment)
    return line(state, f"window {weather}", WINDOW[weather])
