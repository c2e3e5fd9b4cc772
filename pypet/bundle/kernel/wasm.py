"""Assembles WebAssembly text, and reads and writes the lists that a binary module is made of."""

import io
import re
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from pypet.bundle.packages import locked_modules
from pypet.bundle.tools import NODE, run_tool

HEADER = b"\0asm\1\0\0\0"
TYPES, FUNCTIONS, ELEMENTS, CODE = 1, 3, 9, 10
"""The ids of sections."""

Sections = dict[int, bytes]

_REPEAT = re.compile(r";; for (\w+) from (\d) to (\d)\n(.*?);; end \1\n", re.DOTALL)


def assemble(text: str, report: Callable[[str], None]) -> bytes:
    """The assembler checks the types, and takes no relaxed SIMD, which Safari lacks."""
    modules = locked_modules(Path(__file__).parent, "the WebAssembly assembler", report)
    command = (NODE, str(modules / "wabt" / "bin" / "wat2wasm"), "--enable-threads")
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "given.wat").write_text(_unrolled(text), encoding="utf-8")
        run_tool("assemble WebAssembly", *command, "given.wat", "-o", "made", cwd=Path(scratch))
        return Path(scratch, "made").read_bytes()


def _unrolled(text: str) -> str:
    """WebAssembly text has no macros, and only code that is written out keeps to registers."""

    def copies(repeat: re.Match[str]) -> str:
        name, first, last, body = repeat.groups()
        values = range(int(first), int(last) + 1)
        return "".join(_unrolled(body.replace(f"<{name}>", str(value))) for value in values)

    return _REPEAT.sub(copies, text)


class Stream(io.BytesIO):
    def number(self) -> int:
        """Seven bits to a byte, lowest first. A set top bit means that more follow."""
        value = shift = 0
        while (byte := self.read(1)[0]) >= 0x80:
            value, shift = value | (byte - 0x80) << shift, shift + 7
        return value | byte << shift

    def numbers(self) -> list[int]:
        return [self.number() for _ in range(self.number())]

    def sized(self) -> bytes:
        return self.read(self.number())

    def bodies(self) -> list[bytes]:
        return [self.sized() for _ in range(self.number())]

    def types(self) -> list[bytes]:
        """Each is a marker, its parameters and its results."""
        count = self.number()
        return [self.read(1) + sized(self.sized()) + sized(self.sized()) for _ in range(count)]


def number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value % 0x80 + 0x80]) + number(value >> 7)


def sized(content: bytes) -> bytes:
    return number(len(content)) + content


def listed(items: Iterable[bytes]) -> bytes:
    every = list(items)
    return number(len(every)) + b"".join(every)


def read_sections(module: bytes) -> Sections:
    stream = Stream(module.removeprefix(HEADER))
    return {section[0]: stream.sized() for section in iter(lambda: stream.read(1), b"")}


def write_sections(sections: Sections) -> bytes:
    return HEADER + b"".join(bytes([key]) + sized(content) for key, content in sections.items())
