"""A pet's card: its name and looks as the end of a link. One that is read is a stranger's input.

After `#pypet=` come three digits that count the characters to follow, then lower-case base 32 of:
a CRC-32 of the rest, the version, the id, the number of traits, two bytes for each look and trait,
and the name, deflated. Up to the version this holds for every version.
"""

import base64
import binascii
import hashlib
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from urllib.parse import unquote

from pypet.content import tuning
from pypet.content.creature import COLOURS, FORMS, STAGE_HOURS, TRAITS
from pypet.content.items import WEARABLE_PRICES
from pypet.sim.state import Pet
from pypet.sim.words import is_blank, length, one_line

VERSION = 1
MAX_LINK = 400
MAX_WRITTEN = 320
"""Leaves 80 characters of a link for the site's address."""

_MARK = "#pypet="
_MAX_UNPACKED_BYTES = 2000
_MAX_PASTED = 10 * MAX_LINK
_ID_BYTES = 3
_CODE_POINTS_PER_CHARACTER = 16
_RAW_DEFLATE = -15
_LOOKS = (STAGE_HOURS, ("", *FORMS), COLOURS, ("", *WEARABLE_PRICES))

# What wrapping leaves in a long link: a break, quoting or an indent after it, and unseen joints.
_WRAPPING = re.compile(r"-?[\r\n][\s>]*|[\u00ad\u200b-\u200f\u2060\ufeff]")

_FOREIGN = "This is not a PyPet card. Paste the whole link that your friend sent."
_CUT = "This card is cut off: its end is missing. Ask your friend to send it again."
_DAMAGED = "This card is damaged: some of its letters have changed. Ask for it again."
_NEWER = "This card comes from a newer PyPet. Update this page, then open it again."
_TOO_LONG = f"This is too long to be a card, which has {MAX_LINK} characters at most."
_TOO_LARGE = f"This card unpacks to over {_MAX_UNPACKED_BYTES // 1000} kB; no real card does."


class CardError(Exception):
    """The message is the cause, fit to show. It never quotes the card."""


@dataclass(frozen=True)
class Card:
    id: str
    """Six hex digits that stay the same as the pet grows, changes clothes or is renamed."""
    name: str
    stage: str
    form: str
    colour: str
    wearing: str
    traits: tuple[str, ...]


def card_of(pet: Pet) -> Card:
    # The id is shorter than a seed, so that many seeds share each id and none can be read from it.
    digest = hashlib.sha256(f"card {pet.seed}{pet.hatched_as}".encode()).digest()
    friend_id = digest[:_ID_BYTES].hex()
    return Card(friend_id, pet.name, pet.look, pet.form, pet.colour, pet.wearing, (*pet.traits,))


def write(card: Card) -> str:
    """The link's part from `#` on. A name of hundreds of stacked accents loses its end to fit."""
    looks = (card.stage, card.form, card.colour, card.wearing, *card.traits)
    head = bytes([VERSION, *bytes.fromhex(card.id), len(card.traits)])
    name = zlib.compress(card.name.encode(), 9, _RAW_DEFLATE)
    written = _framed(head + b"".join(map(_code, looks)) + name)
    if len(written) > MAX_WRITTEN:
        return write(replace(card, name=card.name[:-1].rstrip()))
    return written


def read(text: str) -> Card:
    """The card in a link or in its part from `#` on, with whatever was pasted around it."""
    content = _unframed(text)
    if content[0] > VERSION:
        raise CardError(_NEWER)
    codes_at = 2 + _ID_BYTES
    if content[0] < VERSION or len(content) < codes_at:
        raise CardError(_DAMAGED)
    tables = [*_LOOKS, *[TRAITS] * content[codes_at - 1]]
    name_at = codes_at + 2 * len(tables)
    name = _name(content[name_at:])
    stage, form, colour, wearing, *traits = (
        _look(content[at : at + 2], table)
        for at, table in zip(range(codes_at, name_at, 2), tables, strict=True)
    )
    if not traits or len(set(traits)) < len(traits):
        raise CardError(_DAMAGED)
    return Card(content[1 : 1 + _ID_BYTES].hex(), name, stage, form, colour, wearing, (*traits,))


def _framed(content: bytes) -> str:
    body = base64.b32encode(_checksum(content) + content).decode().rstrip("=").lower()
    return f"{_MARK}{len(body):03}{body}"


def _unframed(text: str) -> bytes:
    if len(text) > _MAX_PASTED:
        raise CardError(_TOO_LONG)
    # A link that went through a redirect may have been percent-encoded twice.
    text = _WRAPPING.sub("", unquote(unquote(text))).lower()
    found = re.search(r"p ?y ?p ?e ?t ?= ?([a-z0-9]*)([a-z0-9\s]*)", text)
    if not found:
        raise CardError(_FOREIGN)
    # A one-line box turns each line break into a space, so the card may go on after one.
    unbroken, joined = found[1], found[1] + "".join(found[2].split())
    if len(joined) < 3:
        raise CardError(_CUT)
    if not joined[:3].isdecimal():
        raise CardError(_DAMAGED)
    count = int(joined[:3])
    if max(count, len(unbroken)) > MAX_LINK:
        raise CardError(_TOO_LONG)
    body = joined[3 : 3 + count]
    try:
        packed = base64.b32decode(body + "=" * (-len(body) % 8), casefold=True)
    except binascii.Error:
        packed = b""
    if len(packed) < 5 or packed[:4] != _checksum(packed[4:]):
        raise CardError(_CUT if len(unbroken) < 3 + count else _DAMAGED)
    return packed[4:]


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4)


def _code(look: str) -> bytes:
    """Made from the word, so that the tables can grow and be reordered."""
    return _checksum(look.encode())[:2]


def _look(code: bytes, table: Iterable[str]) -> str:
    for look in table:
        if _code(look) == code:
            return look
    raise CardError(_NEWER)


def _name(deflated: bytes) -> str:
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        unpacked = inflater.decompress(deflated, _MAX_UNPACKED_BYTES + 1)
        if len(unpacked) > _MAX_UNPACKED_BYTES:
            raise CardError(_TOO_LARGE)
        name = unpacked.decode()
    except (zlib.error, UnicodeError):
        raise CardError(_DAMAGED) from None
    if not inflater.eof or inflater.unused_data:
        raise CardError(_DAMAGED)
    count = max(length(name), len(name) // _CODE_POINTS_PER_CHARACTER)
    if is_blank(name) or name != one_line(name) or count > tuning.MAX_NAME:
        raise CardError(f"This card's name is not one line of 1 to {tuning.MAX_NAME} characters.")
    return name
