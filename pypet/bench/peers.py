"""Writes the sites that PyPet is compared with. None of this is ever shipped."""

import shutil
from collections.abc import Callable
from pathlib import Path

from pypet.bench.gguf_model import write_gguf
from pypet.bench.pets import BRAIN
from pypet.bundle import runtimes
from pypet.bundle.archives import write_wheel
from pypet.bundle.brain import export_brain
from pypet.bundle.brain.base import fetch_base
from pypet.bundle.brain.graph import WEIGHTS_FILE
from pypet.bundle.cache import cached_folder
from pypet.bundle.packages import locked_modules, micropip_wheel, runtime_modules
from pypet.content.brains import BRAINS

_PAGES = Path(__file__).with_name("pages")
_ONE_LINE_WHEEL = {
    "tiny.py": b'ANSWER = "true"\n',
    "tiny-0.dist-info/METADATA": b"Metadata-Version: 2.1\nName: tiny\nVersion: 0\n",
    "tiny-0.dist-info/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
}


def write_stock_pyscript(folder: Path, report: Callable[[str], None]) -> None:
    """PyScript, Pyodide and micropip as they are published, at the versions that PyPet ships."""
    modules, micropip = runtime_modules(report), micropip_wheel(report)
    shutil.copytree(modules / "@pyscript" / "core" / "dist", folder / "pyscript")
    pyodide = shutil.copytree(modules / "pyodide", folder / "pyodide")
    shutil.copy(micropip, pyodide)
    lock = runtimes.lock_with_only_micropip(pyodide, micropip.read_bytes())
    (pyodide / "pyodide-lock.json").write_bytes(lock)
    (folder / "tiny-0-py3-none-any.whl").write_bytes(write_wheel(_ONE_LINE_WHEEL))
    shutil.copy(_PAGES / "pyscript.html", folder / "index.html")


def write_engines(folder: Path, report: Callable[[str], None]) -> None:
    """transformers.js with the timed brain's own files, and wllama with the base model."""
    (folder / "brain" / "onnx").mkdir(parents=True)
    for name, content in runtimes.stock_inference_files(runtime_modules(report)).items():
        (folder / name).write_bytes(content)
    for file in export_brain(BRAIN, report).iterdir():
        inner = "onnx" if file.name in ("model.onnx", WEIGHTS_FILE) else ""
        shutil.copy(file, folder / "brain" / inner)

    wllama = locked_modules(_PAGES, "wllama", report) / "@wllama" / "wllama" / "esm"
    base = BRAINS[BRAIN].base
    assert base is not None
    converted = cached_folder(
        f"base-model-{base.revision[:12]}-q8_0",
        lambda draft: write_gguf(fetch_base(base, report), draft / "base.gguf"),
    )
    for file in (wllama / "wasm" / "wllama.wasm", converted / "base.gguf", _PAGES / "engines.js"):
        shutil.copy(file, folder)
    shutil.copy(wllama / "index.js", folder / "wllama.js")
    (folder / "index.html").write_text("<!doctype html><title>Engines</title>")
