"""Commands that fit the brains."""

import importlib.util
from argparse import Namespace
from pathlib import Path

from pypet.bundle.errors import BuildError
from pypet.cli.console import Commands, add_brain_option, command, report, within
from pypet.content.brains import BRAINS


def add_commands(commands: Commands) -> None:
    parser = command(commands, "train", train)
    add_brain_option(parser)
    epochs = ", ".join(f"{brain.epochs} for {kind}" for kind, brain in BRAINS.items())
    parser.add_argument("--epochs", type=within(1, 999), help=f"default: {epochs}")
    parser.add_argument("--steady", action="store_true", help="teach openings and endings")
    parser.add_argument("--minutes", type=float, help="stop by then, epochs done or not")
    parser.add_argument("--out", type=Path, help="a folder (default: the package's weights)")
    parser.add_argument("--start-from", type=Path, help="a weights folder to go on from")
    parser.add_argument("--rate", type=float, help="the peak learning rate")
    parser.add_argument("--seed", type=int, default=0, help="varies names, states and pairings")
    parser.add_argument("--workers", type=within(1, 64), default=2)


def train(args: Namespace) -> None:
    """Fit a brain to the corpus. An interrupted run resumes from its checkpoint."""
    if importlib.util.find_spec("torch") is None:
        raise BuildError('training needs PyTorch; install the project with its "train" extra')
    from pypet.bundle.brain.export import weights_dir
    from pypet.bundle.paths import cache_dir
    from pypet.train.data.lessons import held_out_episodes, training_episodes
    from pypet.train.fit.loop import fit

    fit(
        args.brain,
        lambda epoch: training_episodes(
            args.seed * 1000 + epoch, steady=args.steady, copying=BRAINS[args.brain].copying
        ),
        held_out_episodes(),
        epochs=args.epochs or BRAINS[args.brain].epochs,
        workdir=cache_dir() / "training",
        out_dir=args.out or weights_dir(),
        report=report,
        start_from=args.start_from,
        minutes=args.minutes,
        peak_rate=args.rate,
        workers=args.workers,
    )
