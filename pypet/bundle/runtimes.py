"""Picks the files of each browser runtime out of its npm package."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path

from pypet.bundle import stdlib
from pypet.bundle.archives import Files, read_zip, write_wheel, write_zip
from pypet.bundle.bytecode import COMPILER, compile_files
from pypet.bundle.cache import cached_folder, fingerprint
from pypet.bundle.errors import BuildError
from pypet.bundle.kernel.patch import KERNEL, with_kernel
from pypet.bundle.packages import MICROPIP_SHA256, MICROPIP_WHEEL, micropip_wheel

ORT_MJS = "ort-wasm-simd-threaded.mjs"
ORT_WASM = "ort-wasm-simd-threaded.wasm"


def pyodide_files(modules: Path, report: Callable[[str], None]) -> Files:
    """The interpreter, with a trimmed and compiled standard library, and a compiled micropip."""
    package = modules / "pyodide"

    def prepare(folder: Path) -> None:
        micropip = read_zip(micropip_wheel(report))
        report("Compiling Python's standard library")
        library = stdlib.trim(read_zip(package / "python_stdlib.zip"))
        library = compile_files(modules, library, strip_docstrings=True)
        wheel = write_wheel(compile_files(modules, micropip, strip_docstrings=True))
        (folder / "python_stdlib.zip").write_bytes(write_zip(library))
        (folder / MICROPIP_WHEEL).write_bytes(wheel)
        (folder / "pyodide-lock.json").write_bytes(lock_with_only_micropip(package, wheel))

    recipe = fingerprint(
        (package / "package.json").read_bytes(),
        MICROPIP_SHA256,
        *(Path(file).read_bytes() for file in (__file__, stdlib.__file__, COMPILER)),
    )
    prepared = cached_folder(f"pyodide-{recipe}", prepare)
    return _pick(package, "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm") | _pick(
        prepared, "*"
    )


def pyscript_files(modules: Path) -> Files:
    """PyScript's core. Its error plugin is fetched even when switched off; the others are not."""
    return _pick(modules / "@pyscript" / "core" / "dist", "core.js", "core-*.js", "error-*.js")


def preact_files(modules: Path) -> Files:
    return _pick(modules / "preact" / "dist", "preact.mjs")


def inference_files(modules: Path, report: Callable[[str], None]) -> Files:
    """The stock files, with PyPet's kernel added to the runtime."""
    files = stock_inference_files(modules)
    kernel = KERNEL.read_text(encoding="utf-8")
    return files | {ORT_WASM: with_kernel(files[ORT_WASM], kernel, report)}


def stock_inference_files(modules: Path) -> Files:
    """transformers.js and the plain WebAssembly build of ONNX Runtime, the one under 25 MiB."""
    transformers = _pick(modules / "@huggingface" / "transformers" / "dist", "transformers.min.js")
    return transformers | _pick(modules / "onnxruntime-web" / "dist", ORT_MJS, ORT_WASM)


def font_files(modules: Path) -> Files:
    return _pick(
        modules / "@fontsource" / "pixelify-sans" / "files",
        "pixelify-sans-latin-[47]00-normal.woff2",
    ) | _pick(modules / "@fontsource-variable" / "nunito" / "files", "nunito-latin-wght-*.woff2")


def lock_with_only_micropip(package: Path, wheel: bytes) -> bytes:
    lock = json.loads((package / "pyodide-lock.json").read_bytes())
    micropip = lock["packages"]["micropip"] | {
        "file_name": MICROPIP_WHEEL,
        "sha256": hashlib.sha256(wheel).hexdigest(),
    }
    return json.dumps({"info": lock["info"], "packages": {"micropip": micropip}}).encode()


def _pick(folder: Path, *patterns: str) -> Files:
    files: Files = {}
    for pattern in patterns:
        found = sorted(folder.glob(pattern))
        if not found:
            raise BuildError(f"{folder} has no {pattern}; delete the cache folder and build again")
        files |= {path.name: path.read_bytes() for path in found}
    return files
