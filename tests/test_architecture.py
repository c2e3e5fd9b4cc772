"""Imports point left only, and the core has no clock, dice, file or network of its own."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "pypet"
LAYERS = (
    "content | sim | brain games | saves | app community | art | ui"
    " | web headless terminal | bundle | inference | train bench | cli"
)
RANK = {name: rank for rank, names in enumerate(LAYERS.split("|")) for name in names.split()}
BROWSER = {"js", "pyodide", "pyscript"}

# What the core may use of the standard library. Nothing here reaches outside the process.
PURE = {
    "__future__", "abc", "array", "base64", "binascii", "bisect", "calendar", "codecs",
    "collections", "colorsys", "contextlib", "copy", "dataclasses", "datetime", "email", "enum",
    "functools", "hashlib", "heapq", "html", "itertools", "json", "math", "operator", "re",
    "string", "struct", "textwrap", "types", "typing", "unicodedata", "urllib.parse", "zlib",
}  # fmt: skip
IMPURE_BUILTINS = {"open", "print", "input", "hash", "eval", "exec", "__import__"}
CLOCKS = {"now", "utcnow", "today", "fromtimestamp"}


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{'.' * node.level}{node.module}.{alias.name}" for alias in node.names)


def impurities(tree):
    for name in imports(tree):
        allowed = (*PURE, "pypet", "random.Random")
        if not any(f"{name}.".startswith(f"{prefix}.") for prefix in allowed):
            yield f"imports {name}"
    for node in ast.walk(tree):
        match node:
            case ast.AsyncFunctionDef(name):
                yield f"defines async {name}"
            case ast.Call(ast.Name(name)) if name in IMPURE_BUILTINS:
                yield f"calls {name}"
            case ast.Call(ast.Name("Random"), [], []):
                yield "makes unseeded dice"
            case ast.Call(ast.Attribute(ast.Name("datetime" | "date"), name)) if name in CLOCKS:
                yield f"reads the clock with {name}"


def offences(layer, source):
    tree = ast.parse(source)
    for name in imports(tree):
        top, _, rest = name.partition(".")
        target = rest.partition(".")[0]
        if not top:
            yield "has a relative import"
        if top == "pypet" and target != layer and RANK.get(target, -1) >= RANK[layer]:
            yield f"imports {name}"
        if top in BROWSER and layer != "web":
            yield f"imports {name}"
    if RANK[layer] <= RANK["ui"]:
        yield from impurities(tree)


def test_every_folder_has_its_place():
    found = {path.relative_to(PACKAGE).parts[0] for path in PACKAGE.rglob("*.py")}
    assert found - set(RANK) <= {"__init__.py", "__main__.py"}
    assert {"content", "sim", "brain", "app", "web"} <= found


@pytest.mark.parametrize("layer", RANK)
def test_a_layer_keeps_to_its_side(layer):
    assert [
        f"{path.relative_to(PACKAGE)} {offence}"
        for path in sorted((PACKAGE / layer).rglob("*.py"))
        for offence in offences(layer, path.read_text(encoding="utf-8"))
    ] == []


@pytest.mark.parametrize(
    ("layer", "source"),
    [
        ("sim", "from pypet.app import save"),
        ("sim", "from pypet import app"),
        ("brain", "def late():\n import pypet.games.catch"),
        ("web", "from pypet.headless.host import Host"),
        ("web", "from .. import headless"),
        ("bundle", "import pypet.train"),
        ("headless", "import js"),
        ("ui", "import time"),
        ("art", "from random import choice"),
        ("art", "from random import Random\nRandom()"),
        ("app", "from datetime import datetime\ndatetime.now()"),
        ("app", "async def wait(): ..."),
        ("content", "open('table.txt')"),
        ("community", "import urllib.request"),
        ("sim", "hash('seed')"),
    ],
)
def test_the_check_catches_each_kind_of_offence(layer, source):
    assert list(offences(layer, source))
