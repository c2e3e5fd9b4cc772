"""Gathers the licence of everything the site ships into one text."""

import json
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path

from pypet.bundle.archives import read_zip
from pypet.bundle.packages import MICROPIP_VERSION, micropip_wheel, onnxruntime_wheel
from pypet.bundle.paths import sources_dir
from pypet.content.brains import BRAINS

_AS_PUBLISHED = (
    "preact",
    "uqr",
    "@fontsource/pixelify-sans",
    "@fontsource-variable/nunito",
    "@huggingface/transformers",
    "@huggingface/jinja",
    "@huggingface/tokenizers",
)


def licence_text(modules: Path, kinds: list[str], report: Callable[[str], None]) -> str:
    micropip = micropip_wheel(report)
    apache = _read(modules / "@huggingface" / "transformers" / "LICENSE")
    mozilla = read_zip(micropip)[f"micropip-{MICROPIP_VERSION}.dist-info/licenses/LICENSE"].decode()
    sections = [
        ("PyPet", _read(sources_dir() / "LICENSE")),
        *(
            (
                f"{base.name} (Apache-2.0)",
                f"The {kind} brain is this model, fine-tuned, quantised and put into ONNX.\n\n"
                + apache,
            )
            for kind in kinds
            if (base := BRAINS[kind].base)
        ),
        (
            f"{_title(modules / 'pyodide')} and micropip {MICROPIP_VERSION} (MPL-2.0)",
            "Their Python is shipped compiled. The source is at https://github.com/pyodide.\n\n"
            + mozilla,
        ),
        ("Python and its standard library, compiled and trimmed (PSF-2.0)", _python_licence()),
        (
            _title(modules / "onnxruntime-web"),
            "PyPet adds its own matrix product to the WebAssembly file, under PyPet's licence.\n\n"
            + _onnxruntime_licence(report),
        ),
    ]
    packages = [modules / name for name in _AS_PUBLISHED] + _bundled_in(modules, "@pyscript/core")
    sections += [(_title(package), _npm_licence(package)) for package in packages]
    rule = "=" * 78
    return "\n".join(f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections)


def _bundled_in(modules: Path, name: str) -> list[Path]:
    """A package and everything it depends on, since its published bundle may hold any of it."""
    found = [modules / name]
    for package in found:
        for needed in json.loads(_read(package / "package.json")).get("dependencies", {}):
            places = (folder / "node_modules" / needed for folder in (package, *package.parents))
            place = next(filter(Path.is_dir, places), None)
            if place and place not in found:
                found.append(place)
    return found


def _title(package: Path) -> str:
    about = json.loads(_read(package / "package.json"))
    return f"{about['name']} {about['version']} ({about.get('license', 'see below')})"


def _npm_licence(package: Path) -> str:
    files = [path for path in sorted(package.iterdir()) if path.name.upper().startswith("LICEN")]
    return "\n".join(map(_read, files)) or "The package names its licence and includes no text."


def _onnxruntime_licence(report: Callable[[str], None]) -> str:
    files = read_zip(onnxruntime_wheel(report))
    texts = (files[f"onnxruntime/{name}"] for name in ("LICENSE", "ThirdPartyNotices.txt"))
    return b"\n".join(texts).decode(errors="replace").replace("\r\n", "\n")


def _python_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder, "LICENSE.txt")).is_file():
            return _read(path)
    return "Copyright Python Software Foundation. See https://docs.python.org/3/license.html"


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
