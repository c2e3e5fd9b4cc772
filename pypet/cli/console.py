"""What the commands share. Each imports its own work late, so that `--help` is instant."""

import argparse
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from pypet.content.brains import BEST, BRAINS

if TYPE_CHECKING:
    from pypet.headless.host import Brain

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def command(
    commands: Commands, name: str, run: Callable[[argparse.Namespace], None]
) -> argparse.ArgumentParser:
    """Add a command, described by its function's docstring."""
    parser = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
    parser.set_defaults(run=run)
    return parser


def within(least: int, most: int) -> Callable[[str], int]:
    """The type of an option that takes a whole number in a range."""

    def number(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}")
        return int(text)

    return number


def report(line: str) -> None:
    """Progress goes to standard error, which leaves standard output to the results."""
    print(line, file=sys.stderr, flush=True)


def add_brain_option(parser: argparse.ArgumentParser, *more: str) -> None:
    parser.add_argument("--brain", choices=(*BRAINS, *more), default=BEST)


def exported_brain(kind: str) -> "Brain":
    from pypet.bundle.brain import export_brain
    from pypet.inference.runner import Runner

    return Runner(export_brain(kind, report), report).generate
