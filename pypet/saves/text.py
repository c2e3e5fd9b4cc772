"""From a file or a paste to JSON, forgiving what editors and messengers do to text."""

import json
import math
import re
from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

from pypet.content import tuning
from pypet.saves.errors import OtherPetError, SaveError, damaged
from pypet.saves.paste_code import unwrapped

T = TypeVar("T")

FOREIGN = "This is not a PyPet save."
TOO_LARGE = f"This file is over {tuning.MAX_SAVE_BYTES // 1_000_000} MB, too large to be a save."

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_FENCE = re.compile(r"\A```\w*|```\Z")
# Messengers indent with no-break spaces. A JSON string never spans lines, so none is touched.
_INDENT = re.compile("\n[ \t\u00a0]+")
# An export is ASCII, so each of these was put in by whatever carried it.
_MENDS = str.maketrans(
    {**dict.fromkeys("\u201c\u201d\u201e", '"'), **dict.fromkeys("\u2018\u2019", "'")}
    | {"\u2013": "-", "\u2014": "--", "\u2026": "...", "\u00a0": " "}
    | dict.fromkeys("\r\n\u200b", "")
)
_PADDING = " \t\r\n\ufeff\u200b\u00a0\x00\x1a"


def read(data: bytes | str, convert: Callable[[Any], T], unseal: Callable[[Any], T]) -> T:
    """`convert` the JSON as it came, or else `unseal` it mended, which a checksum must prove."""
    source = as_text(data)
    try:
        return convert(parse(source))
    except SaveError as first_error:
        try:
            return unseal(parse(mended(source)))
        except OtherPetError:
            raise
        except SaveError:
            raise first_error from None


def as_text(data: bytes | str) -> str:
    size = len(data if isinstance(data, bytes) else data.encode(errors="replace"))
    if size > tuning.MAX_SAVE_BYTES:
        raise SaveError(TOO_LARGE)
    try:
        return unwrapped(data if isinstance(data, str) else data.decode(json.detect_encoding(data)))
    except UnicodeError:
        raise SaveError(
            "This is not a PyPet save as it was exported: it is not whole UTF-8 or UTF-16 text."
        ) from None


def parse(text: str) -> Any:
    text = _FENCE.sub("", text.strip(_PADDING)).strip(_PADDING)
    if not text:
        raise SaveError("This save is empty.")
    if not text.startswith("{"):
        raise SaveError(FOREIGN)
    return _json(_INDENT.sub("\n", text))


def mended(text: str) -> str:
    """The text without what may have befallen it in a message. Only a checksum can vouch for it."""
    inner = text[max(0, text.find("{")) : text.rfind("}") + 1]
    return inner.translate(_MENDS)


def _json(text: str) -> Any:
    if _open_brackets(text):
        raise SaveError("This save is cut off: its end is missing.")
    try:
        return json.loads(text, parse_float=_number, parse_constant=_not_a_number)
    except json.JSONDecodeError as error:
        raise damaged(
            f"it is not valid JSON at line {error.lineno}, column {error.colno}"
        ) from None
    except ValueError:
        _not_a_number("")


def _open_brackets(text: str) -> int:
    """How many brackets are left open. Refuses deep nesting before the parser recurses into it."""
    depth = 0
    for bracket in re.sub(r"[^\[\]{}]+", "", _STRING.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > tuning.MAX_SAVE_DEPTH:
            raise SaveError(f"This file is nested over {tuning.MAX_SAVE_DEPTH} deep; no save is.")
    return max(0, depth)


def _number(text: str) -> float:
    """80.0 and 80 are one number, so a tool that rewrites either leaves the checksum good."""
    number = float(text)
    if not math.isfinite(number):
        _not_a_number(text)
    return int(number) if number.is_integer() else number


def _not_a_number(_text: str) -> NoReturn:
    raise damaged("it holds a number that is out of range")
