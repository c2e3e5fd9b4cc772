"""The exported brain computes what its float weights do, and is published in checkable parts."""

import hashlib
import json
import zlib
from dataclasses import replace

import numpy as np
import pytest
import safetensors.numpy

from pypet.brain.prompt import PROMPT_VERSION
from pypet.bundle.brain import base, export, export_brain, parts, publish_brains, weights
from pypet.bundle.brain.quantise import LARGEST, Grid, quantise
from pypet.bundle.brain.tokenizer import Tokenizer
from pypet.bundle.errors import BuildError
from pypet.content.brains import BRAINS
from pypet.train.evaluate.float_brain import float_brain
from pypet.train.evaluate.untuned import untuned_brain
from tests.support import tiny_brain


@pytest.fixture(autouse=True)
def _tiny_weights(tmp_path, monkeypatch):
    tiny_brain.install(tmp_path, monkeypatch)


def published(folder, report=print, kinds=()):
    publish_brains(folder, report, kinds)
    return json.loads((folder / "brains" / "brains.json").read_text())


def distance(logits, wanted):
    return np.std(logits - wanted) / np.std(wanted)


@pytest.mark.parametrize("kind", BRAINS)
def test_the_export_follows_the_float_model_with_its_adapter(kind, tmp_path, monkeypatch):
    monkeypatch.setitem(BRAINS, kind, replace(BRAINS[kind], layer_steps=20, head_steps=20))
    tuned, untuned = export.read_weights("full", print), weights.read_base(tmp_path / "base")
    tokens = Tokenizer(tuned.tokenizer_json).encode("\n".join(tiny_brain.LINES * 2))
    prompts = [tokens[:length] for length in (1, 2, 9, len(tokens))]
    rows = tiny_brain.logits_after(export_brain(kind, print), prompts)
    for prompt, logits in zip(prompts, rows, strict=True):
        assert distance(logits, tiny_brain.float_logits(tuned, prompt)) < 0.1
        assert distance(logits, tiny_brain.float_logits(untuned, prompt)) > 0.3


@pytest.mark.parametrize("yardstick", [float_brain, untuned_brain])
def test_a_yardstick_answers_requests(yardstick, tmp_path):
    (tmp_path / "scratch").mkdir()
    brain = yardstick(tmp_path / "scratch", print)
    asked = tiny_brain.request("pet:", grammar=tiny_brain.grammar_of())
    assert brain(asked)[-1] in tiny_brain.GRAMMAR_LINES


def test_the_float_yardstick_is_the_float_model_whatever_its_cache_holds(tmp_path):
    tuned = export.read_weights("full", print)
    float_brain(tmp_path / "float", print)
    prompts = [[5], [5, 6, 7, 8], [5, 6, 7, 8, 9], [5, 6, 20, 21], [5, 6]]
    rows = tiny_brain.logits_after(tmp_path / "float", prompts)
    for prompt, logits in zip(prompts, rows, strict=True):
        assert distance(logits, tiny_brain.float_logits(tuned, prompt)) < 1e-4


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
    for path in model.iterdir():
        listed = manifest["files"][path.name]["parts"]
        pieces = [(tmp_path / part["name"]).read_bytes() for part in listed]
        assert [hashlib.sha256(p).hexdigest() for p in pieces] == [p["sha256"] for p in listed]
        assert b"".join(map(zlib.decompress, pieces)) == path.read_bytes()
        downloaded += sum(map(len, pieces))
    assert manifest["bytes"] == downloaded


def test_a_brain_without_weights_is_left_out(tmp_path):
    assert list(published(tmp_path / "all")) == ["pocket", "light", "full"]
    (tmp_path / "weights" / "pocket.safetensors").unlink()
    assert list(published(tmp_path / "two")) == ["light", "full"]
    with pytest.raises(BuildError, match="no weights for the pocket brain"):
        export_brain("pocket", print)


def test_without_the_hub_the_pocket_brain_ships_alone_unless_all_were_asked_for(
    tmp_path, monkeypatch
):
    def unreachable(model, report):
        raise base.HubUnreachableError("no hub")

    monkeypatch.setattr(export, "fetch_base", unreachable)
    lines = []
    assert list(published(tmp_path / "site", lines.append)) == ["pocket"]
    assert lines[-1] == "Shipping without the full brain: no hub"
    with pytest.raises(BuildError, match="no hub"):
        published(tmp_path / "site", kinds=BRAINS)


def test_only_the_brains_asked_for_are_shipped_and_none_of_them_may_be_missing(tmp_path):
    assert list(published(tmp_path / "site", kinds=["full"])) == ["full"]
    (tmp_path / "weights" / "full.safetensors").unlink()
    with pytest.raises(BuildError, match="no weights for the full brain"):
        published(tmp_path / "site", kinds=["full"])


@pytest.mark.parametrize("kind", BRAINS)
def test_weights_of_another_prompt_stop_the_build(kind, tmp_path, monkeypatch):
    assert published(tmp_path / "site")[kind]["prompt_version"] == PROMPT_VERSION
    monkeypatch.setattr(export, "PROMPT_VERSION", PROMPT_VERSION + 1)
    with pytest.raises(BuildError, match=f"{kind} brain .* trained on version {PROMPT_VERSION} "):
        published(tmp_path / "site", kinds=[kind])
    monkeypatch.setattr(weights, "PROMPT_VERSION", PROMPT_VERSION + 1)
    tiny_brain.write_weights(tmp_path / "weights", tmp_path / "base")
    assert published(tmp_path / "site")[kind]["prompt_version"] == PROMPT_VERSION + 1


def test_weights_that_record_no_version_have_none_that_is_run(tmp_path):
    file = tmp_path / "weights" / "full.safetensors"
    file.write_bytes(safetensors.numpy.save(safetensors.numpy.load(file.read_bytes())))
    assert weights.prompt_version(file.parent, "full") == 0


def test_an_adapter_for_another_base_model_is_named(tmp_path):
    adapter = weights.read_adapter(tmp_path / "weights", "full")
    narrower = adapter | {"0.qkv.a": adapter["0.qkv.a"][:, :-1]}
    weights.write_adapter(tmp_path / "weights", "full", narrower)
    with pytest.raises(BuildError, match="was not trained on tests/tiny"):
        export_brain("full", print)


def test_a_wrong_base_model_stops_the_build(tmp_path):
    (tmp_path / "base" / "config.json").write_text("{}")
    with pytest.raises(BuildError, match="wrong checksum"):
        published(tmp_path / "site")


def test_damaged_weights_are_named(tmp_path):
    (tmp_path / "weights" / "full.safetensors").write_text("not weights")
    with pytest.raises(BuildError, match=r"full brain .* is damaged"):
        export_brain("full", print)
