"""The `pypet` command."""

import argparse
import sys
from collections.abc import Sequence

from pypet.bundle.errors import BuildError
from pypet.cli import brain, community, evaluate, pets, site


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="pypet", description="Build, serve, play and train PyPet."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for group in (site, pets, brain, evaluate, community):
        group.add_commands(commands)
    args = parser.parse_args(argv)
    try:
        args.run(args)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        sys.stdout = None  # Python would otherwise complain again as it flushes on exit.
        return 141
    except (BuildError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0
