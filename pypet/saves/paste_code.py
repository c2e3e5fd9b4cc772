"""A save as letters and digits alone, which no messenger or notes app has reason to change."""

import base64
import binascii
import re
import zlib

from pypet.content import tuning
from pypet.saves.errors import SaveError, damaged

# Base 32 has no 0 or 1, so neither mark can turn up inside the code.
_START, _END = "PYPET1CODE0", "0END"
_NOISE = re.compile("[^0-9A-Z]")


def as_code(text: str) -> str:
    letters = base64.b32encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    return f"{_START}{letters}{_END}"


def unwrapped(text: str) -> str:
    """The save inside a pasted code. Text that holds no code comes back as it is."""
    _, start, rest = _NOISE.sub("", text.upper()).partition(_START)
    if not start or '"checksum"' in text:
        return text
    letters, end, _ = rest.partition(_END)
    if not end:
        raise SaveError("This code is cut off: its end is missing.")
    unzip = zlib.decompressobj()
    try:
        packed = base64.b32decode(letters + "=" * (-len(letters) % 8))
        data = unzip.decompress(packed, tuning.MAX_SAVE_BYTES)
    except (binascii.Error, zlib.error):
        data = b""
    if not (data and unzip.eof):
        raise damaged("part of its code is missing or was changed")
    return data.decode(errors="replace")
