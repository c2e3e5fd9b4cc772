"""Every check of a checkout: what `build.py test` runs."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from pypet.bundle.errors import BuildError
from pypet.bundle.packages import development_modules
from pypet.bundle.paths import sources_dir
from pypet.bundle.tools import NODE

_PYTHON = (sys.executable, "-m")
_PYTEST = (*_PYTHON, "pytest", "-p", "no:cacheprovider")
# These follow the other checks, so that the two cores finish at about the same time.
_LATER = (
    "update_from_released", "small_screens", "tabs_and_layout", "typed_text", "playing",
    "friends", "outings", "room",
)  # fmt: skip
_LATER_FILES = tuple(f"e2e/test_{name}.py" for name in _LATER)
BROWSER_TESTS = (*_PYTEST, "e2e", *(f"--ignore={file}" for file in _LATER_FILES))
OTHER_CHECKS = {
    "ruff check": (*_PYTHON, "ruff", "check"),
    "ruff format": (*_PYTHON, "ruff", "format", "--check"),
    "mypy": (*_PYTHON, "mypy"),
    "eslint": (NODE, "node_modules/eslint/bin/eslint.js", "--max-warnings=0"),
    "tsc": (NODE, "node_modules/typescript/bin/tsc"),
    "JavaScript tests": (NODE, "--test", "tests/**/*.test.js"),
    "unit tests": (*_PYTHON, "pytest", "tests"),
    "more browser tests": (*_PYTEST, *_LATER_FILES),
}
# The other checks give way to the browser, whose tests have deadlines.
_GIVING_WAY = ("nice",) if shutil.which("nice") else ()


def main() -> int:
    """Runs them all, beside the browser tests, so that one run shows everything that is wrong."""
    try:
        development_modules(print)
    except BuildError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    with ThreadPoolExecutor(1) as pool:
        others = {name: pool.submit(_quietly, command) for name, command in OTHER_CHECKS.items()}
        print("\n== browser tests", flush=True)
        browser = subprocess.run(BROWSER_TESTS, cwd=sources_dir(), check=False)
        failed = ["browser tests"] if browser.returncode else []
        for name, running in others.items():
            print(f"\n== {name}\n{running.result().stdout}", end="", flush=True)
            if running.result().returncode:
                failed.append(name)
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed")
    return 1 if failed else 0


def _quietly(command: tuple[str, ...]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command if command[-1] in _LATER_FILES else (*_GIVING_WAY, *command),
        cwd=sources_dir(),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    )


if __name__ == "__main__":
    sys.exit(main())
