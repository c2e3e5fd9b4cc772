"""Compiles Python for the browser, with the very interpreter that will run it."""

import tempfile
from pathlib import Path

from pypet.bundle.archives import Files, read_zip, write_zip
from pypet.bundle.tools import NODE, run_tool

COMPILER = Path(__file__).with_name("bytecode.mjs")


def compile_files(modules: Path, files: Files, *, strip_docstrings: bool) -> Files:
    """`files` with each .py replaced by a .pyc, made by the Pyodide in `modules` under Node."""
    sources = {name: content for name, content in files.items() if name.endswith(".py")}
    with tempfile.TemporaryDirectory() as scratch:
        given, made = Path(scratch, "sources.zip"), Path(scratch, "compiled.zip")
        given.write_bytes(write_zip(sources))
        run_tool(
            "compile the Python sources",
            NODE,
            str(COMPILER),
            str(modules / "pyodide" / "pyodide.mjs"),
            str(given),
            str(made),
            "2" if strip_docstrings else "0",
        )
        compiled = read_zip(made)
    return {name: files[name] for name in files.keys() - sources.keys()} | compiled
