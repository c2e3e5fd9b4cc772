"""Commands for the static site."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from pypet.cli.console import Commands, command, within

_say = partial(print, flush=True)


def add_commands(commands: Commands) -> None:
    command(commands, "serve", serve).add_argument("--port", type=within(0, 65535), default=8000)
    command(commands, "build", build).add_argument("--out", type=Path, default=Path("dist"))


def serve(args: Namespace) -> None:
    """Build the site and serve it on this computer."""
    from pypet.bundle.server import build_and_serve

    build_and_serve(args.port, _say)


def build(args: Namespace) -> None:
    """Build the site for any static host."""
    from pypet.bundle.site import build_site

    build_site(args.out, _say)
