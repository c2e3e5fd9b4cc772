"""Commands for the static site."""

import importlib.util
import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from functools import partial
from pathlib import Path

from pypet.bench import PARTS
from pypet.bundle.errors import BuildError
from pypet.cli.console import Commands, command, report, within
from pypet.content.brains import BRAINS

_say = partial(print, flush=True)


def add_commands(commands: Commands) -> None:
    parser = command(commands, "serve", serve)
    parser.add_argument("--port", type=within(0, 65535), default=8000)
    _add_brains_option(parser)
    parser = command(commands, "build", build)
    parser.add_argument("--out", type=Path, default=Path("dist"))
    _add_brains_option(parser)
    parser = command(commands, "bench", bench)
    parser.add_argument("--json", action="store_true")
    parser.add_argument(
        "--runs", type=within(1, 99), default=1, help="give the medians of this many runs"
    )
    parser.add_argument(
        "--only", nargs="+", choices=PARTS, help="default: every part but the long soak"
    )


def _add_brains_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--brains",
        type=_kinds,
        default=[],
        help="ship exactly these, or fail (default: every brain that can be had)",
    )


def _kinds(text: str) -> list[str]:
    kinds = list(BRAINS) if text == "all" else [kind.strip() for kind in text.split(",")]
    if not set(kinds) <= set(BRAINS):
        raise ArgumentTypeError(f"must be all, or any of {','.join(BRAINS)} with commas between")
    return kinds


def serve(args: Namespace) -> None:
    """Build the site and serve it on this computer."""
    from pypet.bundle.server import build_and_serve

    build_and_serve(args.port, _say, kinds=args.brains)


def build(args: Namespace) -> None:
    """Build the site for any static host."""
    from pypet.bundle.site import build_site

    build_site(args.out, _say, args.brains)


def bench(args: Namespace) -> None:
    """Time the built site in Chromium, beside its peers."""
    if not all(map(importlib.util.find_spec, ("gguf", "playwright", "psutil"))):
        raise BuildError('this needs more packages; install the project with its "bench" extra')
    from pypet.bench.figures import table
    from pypet.bench.run import measure

    figures = measure(args.only or [part for part in PARTS if part != "soak"], report, args.runs)
    print(json.dumps(figures) if args.json else table(figures))
