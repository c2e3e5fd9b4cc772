"""Every check of a checkout, in order: what `build.py test` runs."""

import subprocess
import sys

from pypet.bundle.errors import BuildError
from pypet.bundle.packages import development_modules
from pypet.bundle.paths import sources_dir
from pypet.bundle.tools import NODE

_PYTHON = (sys.executable, "-m")
CHECKS = {
    "ruff check": (*_PYTHON, "ruff", "check"),
    "ruff format": (*_PYTHON, "ruff", "format", "--check"),
    "mypy": (*_PYTHON, "mypy"),
    "eslint": (NODE, "node_modules/eslint/bin/eslint.js", "--max-warnings=0"),
    "tsc": (NODE, "node_modules/typescript/bin/tsc"),
    "unit tests": (*_PYTHON, "pytest", "tests"),
    "browser tests": (*_PYTHON, "pytest", "e2e"),
}


def main() -> int:
    """Runs them all, so that one run shows everything that is wrong."""
    try:
        development_modules(print)
    except BuildError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    failed = []
    for name, command in CHECKS.items():
        print(f"\n== {name}", flush=True)
        if subprocess.run(command, cwd=sources_dir(), check=False).returncode != 0:
            failed.append(name)
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
