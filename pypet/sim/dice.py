"""Dice that depend only on their keys, so any moment can be replayed."""

import zlib
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = 2**64 - 1


def draw(*keys: int | str) -> int:
    """A well-mixed 32-bit number (SplitMix64 over the keys)."""
    state = 0
    for key in keys:
        number = zlib.crc32(key.encode(errors="replace")) if isinstance(key, str) else key
        state = (state + number + 0x9E3779B97F4A7C15) & _MASK
        state = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        state = ((state ^ state >> 27) * 0x94D049BB133111EB) & _MASK
        state ^= state >> 31
    return state >> 32


def roll(*keys: int | str) -> float:
    """A number from 0 up to, but not including, 1."""
    return draw(*keys) / 2**32


def between(bounds: tuple[float, float], *keys: int | str) -> float:
    low, high = bounds
    return low + (high - low) * roll(*keys)


def pick(options: Sequence[T], *keys: int | str) -> T:
    return options[draw(*keys) % len(options)]
