"""Adds strips.wat to the runtime, in the slot of the function that multiplies int8 matrices."""

import hashlib
from collections.abc import Callable
from pathlib import Path

from pypet.bundle.errors import BuildError
from pypet.bundle.kernel import wasm
from pypet.bundle.kernel.wasm import CODE, ELEMENTS, FUNCTIONS, TYPES, Stream, listed, number, sized

KERNEL = Path(__file__).with_name("strips.wat")
# The kernel reads the same C++ structures as the stock function, so it knows that very code.
STOCK_SHA256 = "30e84534f280e0d4daa95de1ae108815584c259b0d61365cc4268ff971a693e6"

_IMPORTS = 2
_DOT_INSTRUCTION = b"\xfd\xba\x01"
_ONE_TABLE_FILLED_FROM_SLOT_1 = b"\x01\x00\x41\x01\x0b"


def with_kernel(runtime: bytes, kernel: str, report: Callable[[str], None]) -> bytes:
    """Every function of the runtime keeps its code and its number. The kernel's come after."""
    sections = wasm.read_sections(runtime)
    types, bodies = Stream(sections[TYPES]).types(), Stream(sections[CODE]).bodies()
    imported = Stream(sections[_IMPORTS]).number() - 1  # All are functions but the memory.
    stock, first_added = imported + _find_stock(bodies), imported + len(bodies)
    slots = Stream(sections[ELEMENTS].removeprefix(_ONE_TABLE_FILLED_FROM_SLOT_1)).numbers()
    if slots.count(stock) != 1:
        raise _unknown("its int8 product does not have one slot in its table")
    slots[slots.index(stock)] = first_added

    text = _declarations(len(types), first_added, stock) + kernel
    added = wasm.read_sections(wasm.assemble(text, report))
    signatures = Stream(sections[FUNCTIONS]).numbers() + Stream(added[FUNCTIONS]).numbers()
    changed = {
        TYPES: listed(types + Stream(added[TYPES]).types()[len(types) :]),
        FUNCTIONS: listed(map(number, signatures)),
        ELEMENTS: _ONE_TABLE_FILLED_FROM_SLOT_1 + listed(map(number, slots)),
        CODE: listed(map(sized, bodies + Stream(added[CODE]).bodies())),
    }
    return wasm.write_sections(sections | changed)


def _find_stock(bodies: list[bytes]) -> int:
    """MlasGemmQuantOperation has no name here, but nothing else takes integer dot products."""
    found = [at for at, body in enumerate(bodies) if _DOT_INSTRUCTION in body]
    if len(found) != 1:
        raise _unknown(f"{len(found)} of its functions take integer dot products, not one")
    digest = hashlib.sha256(bodies[found[0]]).hexdigest()
    if digest != STOCK_SHA256:
        raise _unknown(f"its int8 product has the SHA-256 {digest}")
    return found[0]


def _declarations(types: int, functions: int, stock: int) -> str:
    """Stand-ins for all that the runtime has, so that the kernel is assembled with its numbers."""
    imports = ["(func (type 0))"] * functions
    imports[stock] = "(func $stock (param i32 i32 i32 i32 i32 i32))"
    imports += ["(memory 1 1 shared)", "(table 1 funcref)", "(global $stack_pointer (mut i32))"]
    return "(type (func))" * types + "".join(f'(import "" "" {each})' for each in imports)


def _unknown(reason: str) -> BuildError:
    return BuildError(
        f"this ONNX Runtime is not the one that PyPet's kernel was written for: {reason}; "
        'see "The kernel" in docs/brain-runtime.md'
    )
