"""The exported brain computes what its float weights do, and is published in checkable parts."""

import hashlib
import json
import zlib

import numpy as np
import pytest

from pypet.bundle.brain import BRAINS, base, export, export_brain, parts, publish_brains, weights
from pypet.bundle.brain.quantise import LARGEST, Grid, quantise
from pypet.bundle.errors import BuildError
from pypet.inference.runner import Runner
from pypet.train.evaluate.float_brain import FloatReader
from tests.support import tiny_brain


@pytest.fixture(autouse=True)
def _tiny_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(base, "SHA256", tiny_brain.write_base(tmp_path / "base"))
    tiny_brain.write_weights(tmp_path / "weights", tmp_path / "base")
    monkeypatch.setenv("PYPET_BASE_MODEL", str(tmp_path / "base"))
    monkeypatch.setenv("PYPET_WEIGHTS", str(tmp_path / "weights"))
    monkeypatch.setenv("PYPET_CACHE", str(tmp_path / "cache"))


def published(folder, report=print):
    publish_brains(folder, report)
    return json.loads((folder / "brains" / "brains.json").read_text())


def distance(logits, wanted):
    return np.std(logits - wanted) / np.std(wanted)


@pytest.mark.parametrize("kind", BRAINS)
def test_the_export_follows_the_float_model_with_its_adapter(kind, tmp_path, monkeypatch):
    monkeypatch.setitem(export.GRIDS, kind, Grid(layer_steps=20, head_steps=20))
    runner = Runner(export_brain(kind, print))
    tokens = runner.tokenizer.encode("\n".join(tiny_brain.LINES * 2))
    tuned, untuned = export.read_weights("full", print), weights.read_base(tmp_path / "base")
    for length in (1, 2, 9, len(tokens)):
        logits = runner.reader.read(tokens[:length])
        assert distance(logits, tiny_brain.float_logits(tuned, tokens[:length])) < 0.1
        assert distance(logits, tiny_brain.float_logits(untuned, tokens[:length])) > 0.3


def test_the_float_yardstick_is_the_float_model_whatever_its_cache_holds():
    tuned = export.read_weights("full", print)
    reader = FloatReader(tuned)
    for tokens in ([5], [5, 6, 7, 8], [5, 6, 7, 8, 9], [5, 6, 20, 21], [5, 6]):
        assert distance(reader.read(tokens), tiny_brain.float_logits(tuned, tokens)) < 1e-4


def test_the_base_model_is_read_with_its_layers_fused_in_order(tmp_path):
    hub, fused = tiny_brain.hub_tensors(), weights.read_base(tmp_path / "base").tensors
    for name, pattern, order in (("qkv", "self_attn", "q k v"), ("up", "mlp", "gate up")):
        pieces = [hub[f"model.layers.1.{pattern}.{part}_proj.weight"] for part in order.split()]
        np.testing.assert_allclose(fused[f"1.{name}"], np.vstack(pieces), rtol=0.01)


def test_weights_stay_within_seven_bits_even_with_an_outlier():
    model = export.read_weights("full", print)
    model.tensors["0.up"][3, 5] = 100
    linears = quantise(model, Grid(layer_steps=20, head_steps=20)).linears
    assert max(np.abs(linear.levels).max() for linear in linears.values()) == LARGEST == 63


def test_rounding_errors_cancel_along_the_inputs_mean():
    model = export.read_weights("full", print)
    ones = np.ones(tiny_brain.WIDTH, np.float32)
    model.tensors.update({"0.out.peak": ones, "0.out.rms": ones})

    def error_with(mean):
        model.tensors["0.out.mean"] = mean * ones
        linear = quantise(model, Grid(layer_steps=4, head_steps=4)).linears["0.out"]
        return np.std(ones @ (linear.levels * linear.steps - model.tensors["0.out"].T))

    assert error_with(0.9) < error_with(0) / 3


def test_an_export_is_reused_until_the_weights_change(tmp_path):
    first, lines = export_brain("full", print), []
    assert (export_brain("full", lines.append), lines) == (first, [])
    for seed in range(2, 2 + export.EXPORTS_KEPT):
        tiny_brain.write_weights(tmp_path / "weights", tmp_path / "base", seed)
        assert export_brain("full", print) != first
    assert not first.exists()


def test_parts_match_their_checksums_and_inflate_to_the_files(tmp_path):
    model = export_brain("full", print)
    manifest = parts.write_parts(model, tmp_path, part_bytes=20_000)
    assert len(manifest["files"]["model.onnx_data"]["parts"]) > 1
    downloaded = 0
    assert "native.onnx" not in manifest["files"]
    for path in set(model.iterdir()) - {model / "native.onnx"}:
        listed = manifest["files"][path.name]["parts"]
        pieces = [(tmp_path / part["name"]).read_bytes() for part in listed]
        assert [hashlib.sha256(p).hexdigest() for p in pieces] == [p["sha256"] for p in listed]
        assert b"".join(map(zlib.decompress, pieces)) == path.read_bytes()
        downloaded += sum(map(len, pieces))
    assert manifest["bytes"] == downloaded


def test_a_brain_without_weights_is_left_out(tmp_path):
    assert list(published(tmp_path / "both")) == ["pocket", "full"]
    (tmp_path / "weights" / "pocket.safetensors").unlink()
    assert list(published(tmp_path / "one")) == ["full"]
    with pytest.raises(BuildError, match="no weights for the pocket brain"):
        export_brain("pocket", print)


def test_without_the_hub_the_pocket_brain_ships_alone(tmp_path, monkeypatch):
    def unreachable(report):
        raise base.HubUnreachableError("no hub")

    monkeypatch.setattr(export, "fetch_base", unreachable)
    lines = []
    assert list(published(tmp_path / "site", lines.append)) == ["pocket"]
    assert lines[-1] == "Shipping the pocket brain alone: no hub"


def test_a_wrong_base_model_stops_the_build(tmp_path):
    (tmp_path / "base" / "config.json").write_text("{}")
    with pytest.raises(BuildError, match="wrong checksum"):
        published(tmp_path / "site")


def test_damaged_weights_are_named(tmp_path):
    (tmp_path / "weights" / "full.safetensors").write_text("not weights")
    with pytest.raises(BuildError, match=r"full brain .* is damaged"):
        export_brain("full", print)
