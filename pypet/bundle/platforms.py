"""Checks that every dependency has a wheel for each computer and Python that is promised."""

import sys
import tomllib
from itertools import product
from tempfile import TemporaryDirectory

from pypet.bundle.errors import BuildError
from pypet.bundle.paths import PACKAGE
from pypet.bundle.tools import PIP, run_tool

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
# pip widens a macOS tag to the older ones that it covers, but not a Linux tag.
PLATFORMS = {
    "macOS 13 on Intel": ["macosx_13_0_x86_64"],
    "macOS 13 on Apple silicon": ["macosx_13_0_arm64"],
    "Windows": ["win_amd64"],
    "Linux": [f"manylinux_2_{minor}_x86_64" for minor in range(17, 29)] + ["manylinux2014_x86_64"],
}


def main() -> int:
    project = tomllib.loads((PACKAGE.parent / "pyproject.toml").read_text(encoding="utf-8"))
    failures = 0
    with TemporaryDirectory() as folder:
        for (name, tags), python in product(PLATFORMS.items(), PYTHONS):
            try:
                run_tool(
                    "find every wheel",
                    *(*PIP, "download", "--only-binary=:all:", f"--dest={folder}"),
                    *(f"--python-version={python}", *(f"--platform={tag}" for tag in tags)),
                    *project["project"]["dependencies"],
                )
                print(f"{name}, Python {python}: ok", flush=True)
            except BuildError as error:
                print(f"{name}, Python {python}: {error}", flush=True)
                failures += 1
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
