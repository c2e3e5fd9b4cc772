"""Fitting a tiny brain through the code that fits the real ones."""

import json
import shutil
from dataclasses import asdict, replace

import numpy as np
import pytest
import torch

from pypet.bundle.brain import export_brain, weights
from pypet.bundle.brain.tokenizer import Tokenizer
from pypet.content.brains import BRAINS
from pypet.inference.runner import Runner
from pypet.train.fit import int8_linear, learner, loop, model
from pypet.train.fit.packing import pack
from pypet.train.recipe import RECIPES
from tests.support import tiny_brain

EPISODES = [
    [("owner: cookie?\npet:", " yes\n"), ("owner: cookie?\npet: yes\nowner: bath?\npet:", " no\n")],
    [("\n".join(tiny_brain.LINES * 2) + "\npet:", " small\n")],
]


@pytest.fixture
def places(tmp_path, monkeypatch):
    tiny_brain.install(tmp_path, monkeypatch)
    shutil.rmtree(tmp_path / "weights")
    sizes = asdict(weights.read_base(tmp_path / "base").shape)
    monkeypatch.setitem(BRAINS, "pocket", replace(BRAINS["pocket"], sizes=sizes))
    return {"workdir": tmp_path, "out_dir": tmp_path / "weights"}


def test_a_packed_batch_gives_the_logits_of_each_turn_alone(places, tmp_path):
    tiny_brain.write_weights(places["out_dir"], tmp_path / "base")
    frozen = weights.read_base(tmp_path / "base")
    adapter = weights.read_adapter(places["out_dir"], "full")
    tokenizer = Tokenizer(frozen.tokenizer_json)
    tensors = {name: torch.from_numpy(t) for name, t in (frozen.tensors | adapter).items()}
    merged = weights.merge(frozen, adapter)
    alone = [
        tiny_brain.float_logits(merged, tokenizer.encode(prompt) + tokenizer.encode(reply)[:i])
        for episode in EPISODES
        for prompt, reply in episode
        for i in range(len(tokenizer.encode(reply)))
    ]
    (batch,) = pack(EPISODES, tokenizer, 999)
    np.testing.assert_allclose(model.reply_logits(frozen.shape, tensors, batch), alone, atol=1e-3)


def test_the_norms_gradient_is_pytorchs():
    x, push = torch.randn(5, 16, requires_grad=True), torch.randn(5, 16)
    ours = torch.autograd.grad(model._Normalise.apply(x, 1e-5), x, push)
    torch.testing.assert_close(
        ours, torch.autograd.grad(torch.rms_norm(x, [16], eps=1e-5), x, push)
    )


def test_the_gates_gradient_is_true():
    both = torch.randn(5, 16, dtype=torch.float64, requires_grad=True)
    assert torch.autograd.gradcheck(model._Gated.apply, both)


def test_a_product_in_bytes_and_its_gradient_are_close_to_float_despite_a_loud_channel():
    torch.manual_seed(0)
    weight, push = torch.randn(48, 64), torch.randn(32, 48)
    weight[:, 0] /= 100
    x = (torch.randn(32, 64) * torch.tensor([100.0] + [1.0] * 63)).requires_grad_()
    y = int8_linear.ByteLinear(weight, x.detach().abs().amax(dim=0))(x)
    (gradient,) = torch.autograd.grad(y, x, push)
    for ours, exact in ((y, x @ weight.T), (gradient, push @ weight)):
        assert (ours - exact).norm() < 0.02 * exact.norm()


@pytest.mark.parametrize("kind", ["pocket", "full"])
@pytest.mark.parametrize("float32", [False, True])
def test_an_interrupted_fit_resumes_and_its_export_knows_the_lessons(
    kind, float32, places, monkeypatch
):
    if float32:
        monkeypatch.setattr(learner, "fastest_dtype", lambda: torch.float32)
    monkeypatch.setattr(int8_linear, "is_fast", lambda: not float32)
    lines, rendered = [], []

    def episodes(epoch):
        rendered.append(epoch)
        if rendered == list(range(11)):
            raise KeyboardInterrupt
        return EPISODES

    recipe = replace(RECIPES[kind], epochs=60, peak_rate=0.01, plain_layers=int(float32))
    job, settings = loop.Job(kind, recipe, "abc"), {"report": lines.append, **places}
    with pytest.raises(KeyboardInterrupt):
        loop.fit(job, episodes, EPISODES, **settings)
    loop.fit(job, episodes, EPISODES, **settings)
    recorded = weights.read_metadata(places["out_dir"], kind)
    assert (json.loads(recorded["recipe"]), recorded["corpus"]) == (asdict(recipe), "abc")
    assert rendered[11:] == [0, *range(10, 60)]
    runner = Runner(export_brain(kind, print), print)
    for prompt, reply in EPISODES[0] + EPISODES[1]:
        assert runner.generate(tiny_brain.request(prompt))[-1] == reply

    losses = [float(line.split()[-1]) for line in lines if "held-out" in line]
    trial = replace(job, recipe=replace(recipe, epochs=1), start_from=places["out_dir"])
    loop.fit(trial, episodes, EPISODES, **settings)
    assert "trial" in weights.read_metadata(places["out_dir"], kind)
    assert float(lines[-2].split()[-1]) < losses[0] / 10
