"""Any change to what is saved raises the version. docs/saves.md has the steps."""

import os
from dataclasses import fields, is_dataclass
from typing import get_args, get_type_hints

import pytest

from pypet.app import save
from pypet.community import store
from pypet.community.state import State
from pypet.content.events import EVENTS
from pypet.content.tags import TAGS
from pypet.sim.state import Home
from tests.saves.test_format import FIXTURES

RELEASED = 1
"""The newest version that owners have. Its shape can no longer be written afresh."""


def described(shape):
    """A line for each saved field: its class, name, type and default."""
    if not is_dataclass(shape):
        return {line for inner in get_args(shape) for line in described(inner)}
    lines, hints = set(), get_type_hints(shape)
    for field in fields(shape):
        hint = hints[field.name]
        name = hint.__name__ if isinstance(hint, type) else str(hint)
        name = name.replace("pypet.sim.state.", "").replace("pypet.community.state.", "")
        default = f" = {field.default!r}" if isinstance(field.default, str | int | float) else ""
        lines |= {f"{shape.__name__}.{field.name}: {name}{default}", *described(hint)}
    return lines


@pytest.mark.parametrize(
    ("name", "version", "shape"),
    [("save", save.VERSION, Home), ("community", store.VERSION, State)],
)
def test_the_saved_shape_is_that_of_its_version(name, version, shape):
    kinds = [*(f"event: {kind}" for kind in EVENTS), *(f"act: {tag}" for tag in TAGS)]
    lines = sorted([*described(shape), *kinds])
    path = FIXTURES / f"shape-{name}-v{version}.txt"
    if os.environ.get("PYPET_REGOLD") and version > RELEASED:
        path.write_text("\n".join([*lines, ""]), encoding="utf-8")
    assert lines == path.read_text(encoding="utf-8").splitlines(), "see docs/saves.md"
