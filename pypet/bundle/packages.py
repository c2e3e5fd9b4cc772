"""Downloads the pinned packages that the site is made of: the npm lock's, and two wheels."""

import hashlib
import shutil
from collections.abc import Callable
from pathlib import Path

from pypet.bundle.cache import cached_folder, fingerprint, lock
from pypet.bundle.errors import BuildError
from pypet.bundle.paths import sources_dir
from pypet.bundle.tools import NPM, PIP, run_tool

MICROPIP_VERSION = "0.11.1"
MICROPIP_WHEEL = f"micropip-{MICROPIP_VERSION}-py3-none-any.whl"
MICROPIP_SHA256 = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
ONNXRUNTIME_WHEEL = "onnxruntime-1.31.0-cp312-cp312-win_amd64.whl"
ONNXRUNTIME_SHA256 = "09d56445c1753e66e0912de69d3f0184016ad9a191dcd6925bf5dd570d2bfbe5"

# Install scripts would download binaries that only Node uses.
_NPM_CI = (*NPM, "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier")


def runtime_modules(report: Callable[[str], None]) -> Path:
    """A node_modules folder with what the browser runs."""
    return locked_modules(sources_dir(), "the browser runtimes", report)


def locked_modules(project: Path, what: str, report: Callable[[str], None]) -> Path:
    """A node_modules folder for the project's lock file. npm checks each package's hash."""

    def install(folder: Path) -> None:
        report(f"Downloading {what}")
        for name in ("package.json", "package-lock.json"):
            shutil.copyfile(project / name, folder / name)
        run_tool("download the npm packages", *_NPM_CI, "--omit=dev", "--omit=optional", cwd=folder)

    return cached_folder(f"npm-{_lock_fingerprint(project)}", install) / "node_modules"


def development_modules(report: Callable[[str], None]) -> Path:
    """The checkout's node_modules, with the tools that check the JavaScript."""
    modules = sources_dir() / "node_modules"
    stamp = modules / ".pypet-lock"
    with lock(f"checkout-{fingerprint(str(modules))}"):
        if not stamp.is_file() or stamp.read_text() != _lock_fingerprint(modules.parent):
            report("Installing the JavaScript checkers")
            run_tool("download the npm packages", *_NPM_CI, "--include=dev", cwd=modules.parent)
            stamp.write_text(_lock_fingerprint(modules.parent))
    return modules


def micropip_wheel(report: Callable[[str], None]) -> Path:
    """micropip, which Pyodide's npm package leaves out."""
    return _wheel(MICROPIP_WHEEL, MICROPIP_SHA256, report, "--python-version=3.14")


def onnxruntime_wheel(report: Callable[[str], None]) -> Path:
    """Read only for ONNX Runtime's licence and notices, which its npm packages leave out."""
    target = ("--python-version=3.12", "--platform=win_amd64")
    return _wheel(ONNXRUNTIME_WHEEL, ONNXRUNTIME_SHA256, report, *target)


def _wheel(file: str, sha256: str, report: Callable[[str], None], *target: str) -> Path:
    name, version, *_ = file.split("-")

    def download(folder: Path) -> None:
        report(f"Downloading {name}")
        options = ("--no-deps", "--only-binary=:all:", f"--dest={folder}", *target)
        run_tool(f"download {name}", *PIP, "download", *options, f"{name}=={version}")
        found = hashlib.sha256((folder / file).read_bytes()).hexdigest()
        if found != sha256:
            raise BuildError(
                f"{file} has the wrong checksum ({found[:12]}, not {sha256[:12]}); "
                "check which package index pip is using"
            )

    return cached_folder(f"{name}-{sha256[:12]}", download) / file


def _lock_fingerprint(project: Path) -> str:
    return fingerprint((project / "package-lock.json").read_bytes())
