"""Exports each brain once for each set of weights, and publishes the cached result."""

import json
import os
import shutil
from collections.abc import Callable, Collection
from pathlib import Path

from safetensors import SafetensorError

from pypet.brain.prompt import PROMPT_VERSION
from pypet.bundle.brain import weights
from pypet.bundle.brain.base import HubUnreachableError, fetch_base
from pypet.bundle.brain.graph import write_model
from pypet.bundle.brain.parts import write_parts
from pypet.bundle.brain.quantise import Grid, quantise
from pypet.bundle.brain.tokenizer import Tokenizer
from pypet.bundle.cache import cached_folder, fingerprint
from pypet.bundle.errors import BuildError
from pypet.bundle.paths import PACKAGE
from pypet.content.brains import BRAINS

EXPORTS_KEPT = 4


def weights_dir() -> Path:
    return Path(os.environ.get("PYPET_WEIGHTS") or PACKAGE / "weights").expanduser()


def export_brain(kind: str, report: Callable[[str], None]) -> Path:
    """The cached folder with the brain's ONNX graph, weights, tokenizer and config."""
    if kind not in BRAINS:
        raise BuildError(f"there is no {kind} brain; choose {' or '.join(BRAINS)}")
    if not _is_trained(kind):
        raise BuildError(f"{weights_dir()} has no weights for the {kind} brain; run `pypet train`")
    _check_prompt_version(kind)
    code = sorted(Path(__file__).parent.glob("*.py"))
    names = (weights.WORDS_FILE, weights.PHRASES_FILE, weights.LINES_FILE)
    lists = [path for name in names for path in weights_dir().glob(name)]
    inputs = [*weights.files_of(weights_dir(), kind), *lists, *code]
    key = fingerprint(repr(BRAINS[kind]), *(path.read_bytes() for path in inputs))
    folder = cached_folder(f"brain-{kind}-{key}", lambda draft: _export(kind, draft, report))
    os.utime(folder)
    exports = folder.parent.glob(f"brain-{kind}-{'?' * len(key)}")
    for old in sorted(exports, key=lambda path: path.stat().st_mtime)[:-EXPORTS_KEPT]:
        shutil.rmtree(old, ignore_errors=True)
    return folder / "model"


def publish_brains(
    out_dir: Path, report: Callable[[str], None], kinds: Collection[str] = ()
) -> list[str]:
    """Writes brains/brains.json and, beside it, each brain's parts. Returns the kinds written.

    Every one of `kinds` must be there. With none named, it ships those that can be had.
    """
    folder = out_dir / "brains"
    folder.mkdir(parents=True, exist_ok=True)
    listing: dict[str, object] = {}
    for kind in reversed(BRAINS):
        if not (kind in kinds if kinds else _is_trained(kind)):
            continue
        try:
            export = export_brain(kind, report).parent
        except HubUnreachableError as error:
            if kinds or not listing:
                raise
            report(f"Shipping without the {kind} brain: {error}")
            continue
        shutil.copytree(export / "parts", folder, dirs_exist_ok=True)
        listing[kind] = json.loads((export / "manifest.json").read_text(encoding="utf-8"))
    (folder / "brains.json").write_text(json.dumps(listing), encoding="utf-8")
    return list(listing)


def read_weights(kind: str, report: Callable[[str], None]) -> weights.Weights:
    """The float weights that the export rounds."""
    model = BRAINS[kind].base
    if model is None:
        return weights.read_whole(weights_dir(), kind)
    base = weights.read_base(fetch_base(model, report))
    adapter = weights.read_adapter(weights_dir(), kind)
    if not weights.fits(adapter, base.shape):
        raise BuildError(f"the {kind} brain in {weights_dir()} was not trained on {model.name}")
    return weights.merge(base, adapter)


def write_rounded(floats: weights.Weights, kind: str, folder: Path) -> None:
    """Writes all that is needed to run these weights, rounded as this kind of brain is."""
    write_model(quantise(floats, Grid(BRAINS[kind].layer_steps, BRAINS[kind].head_steps)), folder)
    (folder / "tokenizer.json").write_text(floats.tokenizer_json, encoding="utf-8")


def _is_trained(kind: str) -> bool:
    return all(path.is_file() for path in weights.files_of(weights_dir(), kind))


def _check_prompt_version(kind: str) -> None:
    try:
        version = weights.prompt_version(weights_dir(), kind)
    except (SafetensorError, ValueError) as error:
        raise BuildError(f"the {kind} brain in {weights_dir()} is damaged ({error})") from error
    if version != PROMPT_VERSION:
        raise BuildError(
            f"the {kind} brain in {weights_dir()} was trained on version {version} of the prompt, "
            f"and this is version {PROMPT_VERSION}; run `pypet train --brain {kind}`"
        )


def _export(kind: str, folder: Path, report: Callable[[str], None]) -> None:
    floats = read_weights(kind, report)
    report(f"Exporting the {kind} brain")
    model, parts = folder / "model", folder / "parts"
    model.mkdir()
    parts.mkdir()
    write_rounded(floats, kind, model)
    for words in weights_dir().glob(weights.WORDS_FILE):
        shutil.copy(words, model)
    encode = Tokenizer(floats.tokenizer_json).encode
    for phrases in weights_dir().glob(weights.PHRASES_FILE):
        rows = [(count, encode(text)) for text, count in json.loads(phrases.read_bytes()).items()]
        (model / phrases.name).write_text(json.dumps(rows), encoding="utf-8")
    for lines in weights_dir().glob(weights.LINES_FILE):
        by_cue = json.loads(lines.read_bytes())
        learnt = [
            (cue, it[0] == "^", encode(it.lstrip("^"))) for cue in by_cue for it in by_cue[cue]
        ]
        (model / lines.name).write_text(json.dumps(learnt), encoding="utf-8")
    version = weights.prompt_version(weights_dir(), kind)
    manifest = write_parts(model, parts) | {"prompt_version": version}
    (folder / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    report(f"The {kind} brain is a download of {manifest['bytes'] / 1e6:.1f} MB")
