"""Commands that fit the brains."""

import importlib.util
from argparse import Namespace
from dataclasses import replace
from functools import partial
from pathlib import Path

from pypet.bundle.errors import BuildError
from pypet.cli.console import Commands, command, report, within
from pypet.content.brains import BRAINS


def add_commands(commands: Commands) -> None:
    parser = command(commands, "train", train)
    parser.add_argument("--brain", choices=BRAINS, help="default: each in turn")
    parser.add_argument("--out", type=Path, help="a folder (default: one in the cache)")
    parser.add_argument("--workers", type=within(1, 64), default=2)
    trial = parser.add_argument_group("for trials, which depart from the recipe")
    trial.add_argument("--epochs", type=within(1, 999))
    trial.add_argument("--rate", type=float, help="the peak learning rate")
    trial.add_argument("--minutes", type=float, help="stop by then, epochs done or not")
    trial.add_argument("--start-from", type=Path, help="a weights folder to go on from")


def train(args: Namespace) -> None:
    """Fit the brains to the corpus. An interrupted run resumes from its checkpoint."""
    if importlib.util.find_spec("torch") is None:
        raise BuildError('training needs PyTorch; install the project with its "train" extra')
    from pypet.bundle.brain.weights import write_words
    from pypet.bundle.paths import cache_dir
    from pypet.train.data.corpus_files import corpus_hash, pet_words
    from pypet.train.data.lessons import held_out_episodes, training_episodes
    from pypet.train.fit.loop import Job, fit
    from pypet.train.recipe import RECIPES

    workdir = cache_dir() / "training"
    out_dir = args.out or workdir / "weights"
    write_words(out_dir, pet_words())
    for kind in [args.brain] if args.brain else reversed(BRAINS):
        recipe = RECIPES[kind]
        recipe = replace(
            recipe, epochs=args.epochs or recipe.epochs, peak_rate=args.rate or recipe.peak_rate
        )
        fit(
            Job(kind, recipe, corpus_hash(), args.start_from, args.minutes),
            partial(training_episodes, recipe),
            held_out_episodes(recipe),
            workdir=workdir,
            out_dir=out_dir,
            report=report,
            workers=args.workers,
        )
    report(f"Try them with PYPET_WEIGHTS={out_dir}, and ship them by copying to pypet/weights.")
