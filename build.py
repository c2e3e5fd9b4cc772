"""Builds, serves or tests PyPet. Needs only Python 3.11 or later, and sets up the rest in .venv."""

import argparse
import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / ("python.exe" if os.name == "nt" else "python"))
OLDEST_PYTHON = (3, 11)


def main() -> int:
    parser = argparse.ArgumentParser(description="With no command, builds the site in dist/.")
    brains_help = "ship exactly these brains, or fail: all, or kinds with commas between"
    parser.add_argument("--brains", help=brains_help)
    commands = parser.add_subparsers(dest="command")
    serve = commands.add_parser("serve", help="build the site and serve it on this computer")
    serve.add_argument("--port", type=int, default=8000)
    serve.add_argument("--brains", help=brains_help, default=argparse.SUPPRESS)
    commands.add_parser("test", help="run the linters, type checks, unit tests and browser tests")
    args = parser.parse_args()
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"error: PyPet needs Python 3.11 or later, and this is {sys.version.split()[0]}")

    if args.command == "test":
        set_up(".[test]", "--constraint", "constraints.txt")
        return run(PYTHON, "-m", "pypet.bundle.checks")
    set_up(".")
    brains = [] if args.brains is None else ["--brains", args.brains]
    if args.command == "serve":
        return run(str(BIN / "pypet"), "serve", "--port", str(args.port), *brains)
    return run(str(BIN / "pypet"), "build", "--out", str(ROOT / "dist"), *brains)


def set_up(requirement: str, *options: str) -> None:
    """Installs the checkout into .venv, unless that was done for these very requirements."""
    wishes = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    state = hashlib.sha256(bytes(ROOT) + wishes).hexdigest()
    stamp = VENV / "pypet-installed.txt"
    if not Path(PYTHON).exists() or not any(BIN.glob("pip*")):
        print("Making .venv", flush=True)
        stamp.unlink(missing_ok=True)
        quietly(
            "make .venv (on Debian, install python3-venv)", sys.executable, "-m", "venv", ".venv"
        )
    if stamp.is_file() and stamp.read_text() in (f"{state} {requirement}", f"{state} .[test]"):
        return
    print("Installing the Python packages (a few minutes, the first time)", flush=True)
    # Where a package's newest release has no wheel for this computer, an older one may.
    install = (PYTHON, "-m", "pip", "install", "--prefer-binary", *options, "-e", requirement)
    quietly("install the Python packages", *install)
    stamp.write_text(f"{state} {requirement}")


def quietly(purpose: str, *command: str) -> None:
    done = subprocess.run(
        command, cwd=ROOT, capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode != 0:
        lines = [line.strip() for line in (done.stdout + done.stderr).splitlines() if line.strip()]
        causes = [line for line in lines if line.startswith("ERROR")] or lines[-1:] or ["no output"]
        sys.exit(f"error: could not {purpose}: {causes[0]}")


def run(*command: str) -> int:
    """Becomes the command where the system allows, so that stopping this process stops it."""
    os.chdir(ROOT)
    os.environ["PYTHONUNBUFFERED"] = "1"
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.run(command, check=False).returncode


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
