"""Packs PyPet's own Python for the browser: the wheel, and the community code that loads later."""

from dataclasses import dataclass
from pathlib import Path

from pypet.bundle.archives import Files, read_zip, write_wheel, write_zip
from pypet.bundle.bytecode import COMPILER, compile_files
from pypet.bundle.cache import fingerprint, lock
from pypet.bundle.paths import PACKAGE, cache_dir
from pypet.bundle.stdlib import check_imports

# The browser's wheel is told apart by its folder's hash, so its version never changes.
WHEEL_NAME = "pypet-0-py3-none-any.whl"
NOT_FOR_BROWSER = frozenset(
    {"headless", "inference", "terminal", "train", "bundle", "bench", "cli", "weights", "_sources"}
)

_DIST_INFO = {
    "pypet-0.dist-info/METADATA": b"Metadata-Version: 2.1\nName: pypet\nVersion: 0\n",
    "pypet-0.dist-info/WHEEL": (
        b"Wheel-Version: 1.0\nGenerator: pypet\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    ),
}
_COMPILED_KEPT = 4


@dataclass(frozen=True)
class BrowserPython:
    wheel: bytes
    community: bytes | None


def browser_sources(package: Path = PACKAGE) -> Files:
    """Every file of the package that the browser may need."""
    files: Files = {}
    for top in package.iterdir():
        if top.stem in NOT_FOR_BROWSER:
            continue
        for path in [top, *top.rglob("*")]:
            parts = path.relative_to(package).parts
            hidden = any(part == "__pycache__" or part.startswith(".") for part in parts)
            if path.is_file() and not hidden and path.suffix != ".md":
                files["/".join(("pypet", *parts))] = path.read_bytes()
    return files


def pack(modules: Path, sources: Files) -> BrowserPython:
    check_imports(sources)
    compiled = _compile_once(modules, sources)
    later = {
        name: content
        for name, content in compiled.items()
        if name.startswith(("pypet/community/", "pypet/ui/community/", "pypet/web/community"))
    }
    first = {name: content for name, content in compiled.items() if name not in later}
    return BrowserPython(write_wheel(first | _DIST_INFO), write_zip(later) if later else None)


def _compile_once(modules: Path, sources: Files) -> Files:
    """Every edit makes a new entry here, so only the last few are kept."""
    pyodide = (modules / "pyodide" / "package.json").read_bytes()
    folder = cache_dir() / "compiled"
    entry = folder / f"{fingerprint(pyodide, COMPILER.read_bytes(), write_zip(sources))}.zip"
    with lock("compiled"):
        folder.mkdir(exist_ok=True)
        if not entry.is_file():
            draft = folder / "draft"
            draft.write_bytes(write_zip(compile_files(modules, sources, strip_docstrings=False)))
            draft.replace(entry)
        entry.touch()
        compiled = read_zip(entry)
        by_age = sorted(folder.glob("*.zip"), key=lambda path: path.stat().st_mtime)
        for old in by_age[:-_COMPILED_KEPT]:
            old.unlink()
    return compiled
