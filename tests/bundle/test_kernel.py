"""The runtime with PyPet's kernel gives the stock runtime's very numbers, under Node."""

import json
import re
import subprocess

import numpy as np
import pytest
from onnx import TensorProto, helper, numpy_helper

from pypet.bundle import runtimes
from pypet.bundle.brain import export_brain
from pypet.bundle.errors import BuildError
from pypet.bundle.kernel import wasm
from pypet.bundle.kernel.patch import KERNEL, with_kernel
from pypet.bundle.packages import runtime_modules
from pypet.bundle.paths import sources_dir
from pypet.bundle.tools import NODE
from tests.support import tiny_brain

PASSES = [1, 3, 13, 64, 2]
LOGITS = """async ({ folder, readerUrl, passes }) => {
  const read = (name) => new Uint8Array(readFileSync(`${folder}/${name}`));
  const session = await InferenceSession.create(read("model.onnx"), {
    externalData: [{ path: "model.onnx_data", data: read("model.onnx_data") }],
    graphOptimizationLevel: "disabled",
  });
  const engine = { tensor: (...all) => new Tensor(...all), run: (...all) => session.run(...all) };
  const config = JSON.parse(new TextDecoder().decode(read("config.json")));
  const { Reader } = await import(readerUrl);
  const reader = new Reader(engine, config, new Float32Array(read("start.bin").buffer));
  const [tokens, bits] = [[], []];
  for (const size of passes) {
    const [next, ...draft] = Array.from({ length: size }, (_, at) => 40 + tokens.length + at);
    await reader.read([...tokens, next], async () => true, () => draft);
    tokens.push(next, ...draft);
    bits.push(...reader.logits.map((row) => [...new Uint32Array(row.slice().buffer)]));
  }
  return bits;
}"""
PRODUCTS = """async (files) => {
  const results = [];
  for (const file of files) {
    const options = { graphOptimizationLevel: "disabled" };
    const session = await InferenceSession.create(readFileSync(file), options);
    results.push([...(await session.run({})).y.data]);
  }
  return results;
}"""


@pytest.fixture(scope="module")
def stock():
    return runtimes.stock_inference_files(runtime_modules(print))[runtimes.ORT_WASM]


@pytest.fixture(scope="module")
def shipped():
    return runtimes.inference_files(runtime_modules(print), print)[runtimes.ORT_WASM]


@pytest.fixture(scope="module")
def kernel_alone(stock):
    """Traps wherever the shipped runtime would fall back on the stock function."""
    text, count = re.subn(r"\(call \$stock", "(unreachable) (call $stock", KERNEL.read_text())
    assert count == 1
    return with_kernel(stock, text, print)


@pytest.fixture(scope="module")
def brain(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        tiny_brain.install(tmp_path_factory.mktemp("brain"), patch)
        folder = export_brain("pocket", print)
    reader = sources_dir() / "site" / "brain" / "reader.js"
    return {"folder": str(folder), "readerUrl": reader.as_uri(), "passes": PASSES}


@pytest.fixture
def run(tmp_path):
    library = runtime_modules(print) / "onnxruntime-web" / "dist" / "ort.node.min.mjs"

    def in_node(runtime, function, argument, threads=1):
        binary, program = tmp_path / "runtime.wasm", tmp_path / "program.mjs"
        binary.write_bytes(runtime)
        program.write_text(f"""
          import {{ readFileSync }} from "node:fs";
          import {{ env, InferenceSession, Tensor }} from {json.dumps(library.as_uri())};
          env.wasm.wasmBinary = readFileSync({json.dumps(str(binary))});
          env.wasm.numThreads = {threads};
          const result = await ({function})({json.dumps(argument)});
          process.stdout.write(JSON.stringify(result), () => process.exit());""")
        done = subprocess.run((NODE, program), capture_output=True, text=True, check=False)
        if done.returncode:
            raise RuntimeError(done.stderr[-1000:])
        return json.loads(done.stdout)

    return in_node


def product(rows, depth, columns=16, strips=(3,), a=np.uint8, b=np.int8, a_zero=128, b_zero=0):
    """The inputs of a MatMulInteger, over the whole range of each type."""
    dice = np.random.default_rng(rows * depth)
    return {
        "a": dice.integers(256, size=(rows, depth)).astype(a),
        "b": dice.integers(256, size=(*strips, depth, columns)).astype(b),
        "a_zero": np.array(a_zero, a),
        "b_zero": np.array(b_zero, b),
    }


def exact(inputs):
    a, b, a_zero, b_zero = (value.astype(np.int64) for value in inputs.values())
    return ((a - a_zero) @ (b - b_zero)).ravel().tolist()


def graphs(folder, products):
    files = [folder / f"{at}.onnx" for at in range(len(products))]
    for file, inputs in zip(files, products, strict=True):
        graph = helper.make_graph(
            [helper.make_node("MatMulInteger", list(inputs), ["y"])],
            "product",
            [],
            [helper.make_tensor_value_info("y", TensorProto.INT32, None)],
            [numpy_helper.from_array(value, name) for name, value in inputs.items()],
        )
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
        file.write_bytes(model.SerializeToString())
    return list(map(str, files))


def test_a_brain_gets_the_same_logits_and_needs_only_the_kernel(
    run, brain, stock, shipped, kernel_alone
):
    expected = run(stock, LOGITS, brain)
    assert len(set(map(tuple, expected))) == sum(PASSES)
    assert run(shipped, LOGITS, brain) == expected
    assert run(kernel_alone, LOGITS, brain) == expected


@pytest.mark.parametrize("threads", [1, 2])
def test_the_kernel_sums_exactly_at_any_depth_and_the_largest_values(
    threads, run, kernel_alone, tmp_path
):
    products = [product(rows, depth) for rows in (1, 2, 3, 13) for depth in (32, 256, 960, 2560)]
    products.append(product(64, 960, strips=()))  # Threads share out the rows of a lone strip.
    for byte, zero, weight in ((255, 0, -128), (0, 255, -128), (255, 0, 127)):
        products.append(product(4, 2560, a_zero=zero))
        products[-1]["a"][:], products[-1]["b"][:] = byte, weight
    sums = run(kernel_alone, PRODUCTS, graphs(tmp_path, products), threads)
    assert sums == list(map(exact, products))


def test_any_other_product_goes_to_the_stock_function(run, shipped, kernel_alone, tmp_path):
    products = [
        product(2, 40),
        product(2, 64, columns=15),
        product(2, 64, columns=32),
        product(2, 64, b=np.uint8),
        product(2, 64, b_zero=5),
        product(2, 64, strips=(), b_zero=range(16)),
        product(2, 64, a=np.int8, a_zero=0),
    ]
    files = graphs(tmp_path, products)
    assert run(shipped, PRODUCTS, files) == list(map(exact, products))
    with pytest.raises(RuntimeError, match="unreachable"):
        run(kernel_alone, PRODUCTS, files[:1])


def test_the_runtimes_own_code_and_data_are_left_as_they_were(stock, shipped):
    before, after = wasm.read_sections(stock), wasm.read_sections(shipped)
    changed = {key for key in before if before[key] != after[key]}
    assert changed == {wasm.TYPES, wasm.FUNCTIONS, wasm.ELEMENTS, wasm.CODE}
    old, new = (wasm.Stream(sections[wasm.CODE]).bodies() for sections in (before, after))
    assert new[: len(old)] == old


@pytest.mark.parametrize(
    ("count", "reason"), [(1, "has the SHA-256"), (-1, "0 of its functions take integer dot")]
)
def test_another_runtime_stops_the_build(count, reason, stock):
    other = stock.replace(b"\xfd\xba\x01", b"\xfd\xb5\x01", count)
    with pytest.raises(BuildError, match=f"not the one that PyPet's kernel .*{reason}"):
        with_kernel(other, KERNEL.read_text(), print)
