"""Exports each brain once for each set of weights, and publishes the cached result."""

import json
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from safetensors import SafetensorError

from pypet.bundle.brain import weights
from pypet.bundle.brain.base import HubUnreachableError, fetch_base
from pypet.bundle.brain.graph import write_model
from pypet.bundle.brain.parts import write_parts
from pypet.bundle.brain.quantise import Grid, quantise
from pypet.bundle.cache import cached_folder, fingerprint
from pypet.bundle.errors import BuildError
from pypet.bundle.paths import PACKAGE
from pypet.inference.lexicon import WORDS_FILE
from pypet.inference.tokenizer import Tokenizer

BRAINS = ("pocket", "full")
GRIDS = {"pocket": Grid(layer_steps=10, head_steps=14), "full": Grid(layer_steps=4.8, head_steps=8)}
EXPORTS_KEPT = 4


def weights_dir() -> Path:
    return Path(os.environ.get("PYPET_WEIGHTS") or PACKAGE / "weights").expanduser()


def export_brain(kind: str, report: Callable[[str], None]) -> Path:
    """The cached folder with the brain's ONNX graph, weights, tokenizer and config."""
    if kind not in BRAINS:
        raise BuildError(f"there is no {kind} brain; choose {' or '.join(BRAINS)}")
    if not _is_trained(kind):
        raise BuildError(f"{weights_dir()} has no weights for the {kind} brain; run `pypet train`")
    code = sorted(Path(__file__).parent.glob("*.py"))
    lists = [*weights_dir().glob(WORDS_FILE), *weights_dir().glob(weights.PHRASES_FILE)]
    inputs = [*_weight_files(kind), *lists, *code]
    key = fingerprint(*(path.read_bytes() for path in inputs))
    folder = cached_folder(f"brain-{kind}-{key}", lambda draft: _export(kind, draft, report))
    os.utime(folder)
    exports = folder.parent.glob(f"brain-{kind}-{'?' * len(key)}")
    for old in sorted(exports, key=lambda path: path.stat().st_mtime)[:-EXPORTS_KEPT]:
        shutil.rmtree(old, ignore_errors=True)
    return folder / "model"


def publish_brains(out_dir: Path, report: Callable[[str], None]) -> None:
    """Writes brains/brains.json and, beside it, the parts of each brain that can be had."""
    folder = out_dir / "brains"
    folder.mkdir(parents=True, exist_ok=True)
    listing: dict[str, object] = {}
    for kind in filter(_is_trained, BRAINS):
        try:
            export = export_brain(kind, report).parent
        except HubUnreachableError as error:
            if not listing:
                raise
            report(f"Shipping the pocket brain alone: {error}")
            continue
        shutil.copytree(export / "parts", folder, dirs_exist_ok=True)
        listing[kind] = json.loads((export / "manifest.json").read_text(encoding="utf-8"))
    (folder / "brains.json").write_text(json.dumps(listing), encoding="utf-8")


def read_weights(kind: str, report: Callable[[str], None]) -> weights.Weights:
    """The float weights that the export rounds."""
    try:
        if kind == "pocket":
            return weights.read_pocket(weights_dir())
        adapter = weights.read_adapter(weights_dir())
    except SafetensorError as error:
        raise BuildError(f"the {kind} brain in {weights_dir()} is damaged ({error})") from error
    return weights.merge(weights.read_base(fetch_base(report)), adapter)


def _weight_files(kind: str) -> list[Path]:
    return [weights_dir() / name for name in weights.WEIGHT_FILES[kind]]


def _is_trained(kind: str) -> bool:
    return all(path.is_file() for path in _weight_files(kind))


def _export(kind: str, folder: Path, report: Callable[[str], None]) -> None:
    floats = read_weights(kind, report)
    report(f"Exporting the {kind} brain")
    model, parts = folder / "model", folder / "parts"
    model.mkdir()
    parts.mkdir()
    write_model(quantise(floats, GRIDS[kind]), model)
    (model / "tokenizer.json").write_text(floats.tokenizer_json, encoding="utf-8")
    for words in weights_dir().glob(WORDS_FILE):
        shutil.copy(words, model)
    for phrases in weights_dir().glob(weights.PHRASES_FILE):
        encode = Tokenizer(floats.tokenizer_json).encode
        rows = [(count, encode(text)) for text, count in json.loads(phrases.read_bytes()).items()]
        (model / phrases.name).write_text(json.dumps(rows), encoding="utf-8")
    manifest = write_parts(model, parts)
    (folder / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    report(f"The {kind} brain is a download of {manifest['bytes'] / 1e6:.1f} MB")
