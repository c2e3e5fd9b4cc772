"""Noticing that a message speaks of somebody who has died."""

import re

from pypet.content import tuning
from pypet.sim.memory import beings, filing
from pypet.sim.memory.terms import terms
from pypet.sim.state import Home, Memory

_MOURNING_MS = 14 * tuning.DAY_MS


def spoken_of(home: Home, text: str) -> list[Memory]:
    """The loss, and then who they were. "My dog" is not them if the book has another dog."""
    said, theirs = terms(text), beings.spoken_of("", text)
    standing = filing.standing(home)
    for loss in [memory for memory in reversed(standing) if memory.kind == "loss"]:
        before = [memory for memory in home.memories if memory.replaced_by == loss.id]
        names = [beings.name_terms(memory.text) for memory in (loss, *before)]
        kin = theirs & frozenset().union(*map(_kin, (loss, *before)))
        living = (it for it in standing if it.kind != "loss" and kin & _kin(it))
        if any(name & said for name in names) or (kin and not any(living)):
            return [loss, *before[:1]]
    return []


def mourned_in(home: Home, text: str, now: int) -> bool:
    """Whether it names somebody who died lately. Later on, they may be fondly joked about."""
    lost = spoken_of(home, text)
    names = {beings.name_in(memory.text) for memory in lost} - {""}
    named = any(re.search(rf"\b{re.escape(name)}\b", text) for name in names)
    return named and lost[0].at > now - _MOURNING_MS


def _kin(memory: Memory) -> frozenset[str]:
    return beings.spoken_of(memory.topic, "")
