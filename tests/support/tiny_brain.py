"""A tiny random Llama in the hub's format, and a plain float forward pass to hold others to."""

import hashlib
import json
import struct
import subprocess
from dataclasses import replace

import numpy as np

from pypet.bundle.brain import vocabulary, weights
from pypet.bundle.tools import NODE
from pypet.content.brains import BRAINS, BaseModel
from pypet.inference import runner
from pypet.train.fit.merges import learn_merges

LINES = [
    "Mochi is a small pet. The owner is Sam.",
    "owner: are you hungry, small pet?",
    "pet: [yes] One small cookie, going in. [bounce]",
    "owner: the cookie is going in the pet",
]
MERGES = learn_merges(LINES * 2, 60)
TOKENIZER_JSON = vocabulary.tokenizer_json(MERGES)
LAYERS, WIDTH, HEADS, KV_HEADS, FEED_WIDTH, THETA = 2, 64, 4, 2, 96, 1000.0
TUNED = [kind for kind, brain in BRAINS.items() if brain.base]
GRAMMAR_LINES = (" [yes] ok\n", " [no] née\n", " [no] never\n")


def grammar_of(lines=GRAMMAR_LINES):
    """An automaton that allows exactly these lines."""
    states, state_of = [[]], {b"": 0}
    for line in map(str.encode, lines):
        for end in range(1, len(line) + 1):
            if line[:end] not in state_of:
                state_of[line[:end]] = -1 if end == len(line) else len(states)
                states.append([])
                byte = line[end - 1]
                states[state_of[line[: end - 1]]].append([byte, byte, state_of[line[:end]]])
    return states


def request(prompt, **changes):
    usual = {"id": 1, "seed": 1, "temperature": 0, "min_p": 0.05, "max_tokens": 24, "grammar": None}
    return usual | {"prompt": prompt} | changes


def hub_tensors():
    dice = np.random.default_rng(0)
    kv_width = WIDTH // HEADS * KV_HEADS
    sizes = {"embed_tokens": (len(vocabulary.tokens_of(MERGES)), WIDTH), "norm": (WIDTH,)}
    for i in range(LAYERS):
        layer = {
            "input_layernorm": (WIDTH,),
            "post_attention_layernorm": (WIDTH,),
            "self_attn.q_proj": (WIDTH, WIDTH),
            "self_attn.k_proj": (kv_width, WIDTH),
            "self_attn.v_proj": (kv_width, WIDTH),
            "self_attn.o_proj": (WIDTH, WIDTH),
            "mlp.gate_proj": (FEED_WIDTH, WIDTH),
            "mlp.up_proj": (FEED_WIDTH, WIDTH),
            "mlp.down_proj": (WIDTH, FEED_WIDTH),
        }
        sizes |= {f"layers.{i}.{name}": size for name, size in layer.items()}
    return {
        f"model.{name}.weight": (
            dice.uniform(0.5, 1.5, size) if len(size) == 1 else dice.normal(0, 0.12, size)
        ).astype(np.float32)
        for name, size in sizes.items()
    }


def write_base(folder):
    header, data = {}, b""
    for name, tensor in hub_tensors().items():
        bfloats = (tensor.view(np.uint32) >> 16).astype("<u2").tobytes()
        span = [len(data), len(data) + len(bfloats)]
        header[name] = {"dtype": "BF16", "shape": tensor.shape, "data_offsets": span}
        data += bfloats
    heading = json.dumps(header).encode()
    config = {
        "num_hidden_layers": LAYERS,
        "hidden_size": WIDTH,
        "num_attention_heads": HEADS,
        "num_key_value_heads": KV_HEADS,
        "intermediate_size": FEED_WIDTH,
        "rope_theta": THETA,
        "rms_norm_eps": 1e-5,
    }
    files = {
        "config.json": json.dumps(config).encode(),
        "tokenizer.json": TOKENIZER_JSON.encode(),
        "model.safetensors": struct.pack("<Q", len(heading)) + heading + data,
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    sha256 = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    return BaseModel("tests/tiny", "0123456789abcdef", sha256)


def install(home, monkeypatch):
    """Makes the tiny model the base of each tuned brain, with weights and a cache in `home`."""
    base = write_base(home / "base")
    for kind in TUNED:
        monkeypatch.setitem(BRAINS, kind, replace(BRAINS[kind], base=base))
    write_weights(home / "weights", home / "base")
    # Node's packages stay where they are, so that no test downloads them again.
    runtime = runner.runtime_modules(print)
    native = runner.locked_modules(runner.NATIVE, "ONNX Runtime for Node", print)
    monkeypatch.setattr(runner, "runtime_modules", lambda *_: runtime)
    monkeypatch.setattr(runner, "locked_modules", lambda *_: native)
    monkeypatch.setenv("PYPET_BASE_MODEL", str(home / "base"))
    monkeypatch.setenv("PYPET_WEIGHTS", str(home / "weights"))
    monkeypatch.setenv("PYPET_CACHE", str(home / "cache"))


def in_node(folder, function, *arguments):
    """What a JavaScript function returns, given the brain in `folder` and then `arguments`."""
    program = f"""
      import {{ loadBrain }} from {json.dumps((runner.NATIVE / "load.mjs").as_uri())};
      const places = {runner.places(folder, print)};
      const {{ generate }} = await import(`${{places.workerUrl}}/runner.js`);
      const wanted = async () => true;
      const result = await ({function})(await loadBrain(places), ...{json.dumps(arguments)});
      console.log(JSON.stringify(result));"""
    command = (NODE, "--input-type=module")
    done = subprocess.run(command, input=program.encode(), stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def logits_after(folder, prompts):
    """The exported brain's logits after each list of tokens, read in turn with one cache."""
    function = """async ({ reader }, prompts) => {
      const rows = [];
      for (const tokens of prompts) rows.push([...(await reader.read(tokens, wanted))]);
      return rows;
    }"""
    return np.array(in_node(folder, function, prompts))


def write_weights(folder, base_dir, seed=1):
    """A random adapter, and a pocket brain that is the base model with that adapter merged."""
    dice = np.random.default_rng(seed)
    base = weights.read_base(base_dir)
    adapter = {}
    for name, (outputs, inputs) in base.shape.linears().items():
        adapter[f"{name}.a"] = dice.normal(0, 0.1, (weights.LORA_RANK, inputs))
        adapter[f"{name}.b"] = dice.normal(0, 0.05, (outputs, weights.LORA_RANK))
    for name in [*base.shape.linears(), "head"]:
        rms = dice.uniform(0.4, 2, base.tensors[name].shape[1])
        adapter |= {f"{name}.rms": rms, f"{name}.peak": 3 * rms, f"{name}.mean": rms / 20}
    for kind in TUNED:
        weights.write_adapter(folder, kind, adapter)
    weights.write_whole(folder, "pocket", weights.merge(base, weights.read_adapter(folder, "full")))


def float_logits(model, tokens):
    """The logits after the start token and `tokens`, computed one head at a time."""
    shape, tensors = model.shape, model.tensors
    width = shape.head_width

    def linear(name, x):
        if f"{name}.gain" in tensors:
            x = x / np.sqrt((x**2).mean(axis=-1, keepdims=True) + shape.norm_epsilon)
            x = x * tensors[f"{name}.gain"]
        return x @ tensors[name].T

    def rotated(head):
        rates = shape.rope_theta ** -(np.arange(0, width, 2) / width)
        turns = np.exp(1j * np.outer(np.arange(len(head)), rates))
        pairs = (head[:, : width // 2] + 1j * head[:, width // 2 :]) * turns
        return np.hstack([pairs.real, pairs.imag])

    x = tensors["head"][[0, *tokens]]
    for i in range(shape.layers):
        heads = np.hsplit(linear(f"{i}.qkv", x), shape.heads + 2 * shape.kv_heads)
        mixed = []
        for head in range(shape.heads):
            key = shape.heads + head // (shape.heads // shape.kv_heads)
            scores = np.tril(np.exp(rotated(heads[head]) @ rotated(heads[key]).T / width**0.5))
            mixed.append(scores / scores.sum(axis=1, keepdims=True) @ heads[key + shape.kv_heads])
        x = x + linear(f"{i}.out", np.hstack(mixed))
        gate, up = np.hsplit(linear(f"{i}.up", x), 2)
        x = x + linear(f"{i}.down", gate / (1 + np.exp(-gate)) * up)
    return linear("head", x[-1])
