"""Names, slot filling and typing habits, varied so that the brain cannot lean on any of them."""

import re
from collections.abc import Sequence
from itertools import cycle, islice
from random import Random
from typing import TypeVar

from pypet.brain.contract import keeps_contract
from pypet.content.events import UNCOUNTED
from pypet.content.themes import THEMES
from pypet.sim.words import a

_Item = TypeVar("_Item")

_NAMES = """
Aaron Abby Ada Adam Ahmed Aiko Alan Alex Alice Amara Amy Ana Andy Anya Arjun Ash Barbara Bea
Ben Beth Bill Bob Brenda Brian Bruno Cal Carl Carlos Carol Cathy Chen Chloe Chris Cleo Dan Dana
Dave Deb Dev Diego Don Doris Ed Elena Eli Ellie Emeka Emma Eric Eva Farah Felix Finn Frank Fred
Gary Gina Grace Greg Gus Hana Hank Harry Helen Hiro Holly Hope Hugo Ian Ines Ivan Ivy Jack Jade
Jake James Jan Jason Jay Jeff Jen Jess Jill Jim Jo Joe John Jon Joy Juan Julie June Kai Karen
Kate Ken Kevin Kim Kofi Kyle Lars Laura Lee Leo Lily Linda Lisa Liz Lucy Luis Luke Mark Mary
Matt Max May Meg Mei Mia Mike Molly Nadia Nancy Nate Neil Nick Nina Noah Noor Olga Omar Oscar
Pam Pat Paul Pete Phil Priya Raj Ray Rick Rita Rob Ron Rosa Rose Ruth Ryan Sam Sara Scott Sean
Sofia Steve Sue Tara Ted Tess Tim Tina Todd Tom Tony Uma Val Vic Wanda Wei Will Yara Yusuf Zach
Zoe José Zoë Łukasz Søren Иван 美咲 민준
"""
_NICKNAMES = (
    "Boss", "Captain", "Chief", "Ace", "Buddy", "Sunshine", "Peanut", "Champ", "Doc", "Sparky",
    "Big Al", "Mary Jane", "Mr Smith", "Miss Lee", "Dr Patel", "Queen Bee", "Your Majesty", "DJ",
    "Anne-Marie", "Lord Toast", "Master", "Coach", "Pumpkin", "Tiger", "Red", "Shadow", "Muffin",
)  # fmt: skip
_ONSETS = (*"bdfgjklmnprstvwz", "ch", "sh", "br", "tr", "th", "gl")
_RIMES = (*"aeiou", "an", "el", "in", "or", "us", "ix", "ette", "ie", "ard", "y")
_SPLICEABLE = [word for word in (_NAMES + THEMES).split() if word.isascii() and word.isalpha()]
_FOREIGN = [name for name in _NAMES.split() if not name.isascii()]
_SPLICED_SHARE = 0.7
_SLOT = re.compile(r"(?:\b([Aa])n? )?<(\w+)>")


def portion(items: Sequence[_Item], rounds: float, rng: Random) -> list[_Item]:
    """The items dealt out so many times. A part of a round is a random sample."""
    return list(islice(cycle(rng.sample(items, len(items))), round(len(items) * rounds)))


def slot_texts(rng: Random) -> dict[str, str]:
    """Something for each numbered slot of a conversation to stand for."""
    words, numbers = rng.sample(_FOREIGN, 3), rng.sample(range(1000, 999_999), 3)
    return {f"{{word{n}}}": word for n, word in enumerate(words, 1)} | {
        f"{{number{n}}}": str(number) for n, number in enumerate(numbers, 1)
    }


def some_name(rng: Random) -> str:
    kind = rng.random()
    if kind < 0.5:
        return rng.choice(_NAMES.split())
    if kind < 0.62:
        return rng.choice(_NICKNAMES)
    if kind < 0.68:
        return f"{rng.choice(_NAMES.split())} {_invented(rng)}"
    return _invented(rng)


def _invented(rng: Random) -> str:
    """A made-up name that a pet may say. Some splices happen to be rude words."""
    name = _spliced(rng)
    return name if keeps_contract(name) else _invented(rng)


def _spliced(rng: Random) -> str:
    if rng.random() < _SPLICED_SHARE:
        first, second = rng.sample(_SPLICEABLE, 2)
        return (first[: rng.randint(2, 5)] + second[-rng.randint(2, 5) :]).capitalize()
    return "".join(rng.choice(_ONSETS) + rng.choice(_RIMES) for _ in range(2)).capitalize()


def another_like(value: str, rng: Random) -> str:
    """A name or a number that cannot be guessed, only copied. Any other value stays as it is."""
    if value.istitle() and value.isalpha():
        return _invented(rng)
    return re.sub(
        r"\d{2,}", lambda n: str(rng.randrange(10 ** (len(n[0]) - 1), 10 ** len(n[0]))), value
    )


def filled(text: str, slots: dict[str, str], *, capitals: bool = False) -> str:
    """Fill `<slot>`s and mend a/an. With `capitals`, a value that opens a sentence gets one."""

    def fill(slot: re.Match[str]) -> str:
        article, value = slot[1], slots[slot[2]]
        if article and value not in UNCOUNTED:
            value = f"{a(value.lower()).split()[0]} {value}"
        before = re.sub(r"\[.*?\]", "", text[: slot.start()].rpartition("\n")[2]).strip()
        opens_sentence = not before or before[-1] in ".!?"
        capital = article == "A" or (capitals and opens_sentence)
        return value[0].upper() + value[1:] if capital else value

    return _SLOT.sub(fill, text)


def retyped(text: str, rng: Random) -> str:
    """The same message from someone with other habits."""
    habit = 1 if "{" in text else rng.random()
    if habit < 0.18:
        return text.lower().rstrip(".?!") or text
    if habit < 0.26:
        return re.sub(r"[',]", "", text.lower()).rstrip(".?!") or text
    if habit < 0.42:
        asks = re.match(r"(what|who|how|where|when|why|do|are|is|can|did)\w*\b", text)
        mark = "" if not text[-1].isalnum() else "?" if asks else rng.choice((".", ".", "!", " ."))
        return re.sub(r"\bi\b", "I", text[0].upper() + text[1:]) + mark
    return text.upper() if habit < 0.445 and text.isascii() else text
