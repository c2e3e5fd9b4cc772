"""The best brain in float, before export: what `pypet eval` holds the rounding against."""

import shutil
from collections.abc import Callable
from pathlib import Path

from pypet.bundle.brain import export_brain
from pypet.bundle.brain.export import read_weights
from pypet.bundle.brain.graph import write_float_model
from pypet.content.brains import BEST
from pypet.headless.host import Brain
from pypet.inference.runner import Runner


def float_brain(folder: Path, report: Callable[[str], None]) -> Brain:
    """Copies the export into `folder`, and replaces its graph and weights with unrounded ones."""
    shutil.copytree(export_brain(BEST, report), folder, dirs_exist_ok=True)
    write_float_model(read_weights(BEST, report), folder)
    return Runner(folder, report).generate
