// Sets up transformers.js, and makes a brain from its stored parts.

import { Drafter } from "./drafter.js";
import { DrainingBytes } from "./draining.js";
import { Lexicon } from "./lexicon.js";
import { limitSharedMemory, memoryNeeded } from "./memory.js";
import { inflate } from "./parts.js";
import { Reader } from "./reader.js";
import { Recital } from "./recital.js";
import { Tokenizer } from "./tokenizer.js";

/** @typedef {{transformersUrl: string, ortMjsUrl: string, ortWasmUrl: string}} Runtime */

const WEIGHTS_FILE = "model.onnx_data";
const WORDS_FILE = "words.txt";
const PHRASES_FILE = "phrases.json";
const LINES_FILE = "lines.json";

const parse = (/** @type {Uint8Array} */ bytes) => JSON.parse(new TextDecoder().decode(bytes));

/**
 * @param {Runtime & {threads: number}} runtime
 * @param {import("./parts.js").Manifest} manifest
 * @param {Map<string, Blob>} blobs
 * @returns {Promise<import("./runner.js").Brain>}
 */
export async function loadBrain(runtime, manifest, blobs) {
  const read = (/** @type {string} */ name) => inflate(manifest.files[name], blobs);
  const weightsFile = manifest.files[WEIGHTS_FILE];
  const weights = new DrainingBytes(weightsFile.inflated_bytes);
  const [transformers, graph, config] = await Promise.all([
    import(runtime.transformersUrl),
    read("model.onnx"),
    read("config.json"),
    inflate(weightsFile, blobs, weights),
  ]);
  limitSharedMemory(memoryNeeded(weightsFile.inflated_bytes, parse(config)));
  const { env } = transformers;
  env.backends.onnx.wasm.wasmPaths = { mjs: runtime.ortMjsUrl, wasm: runtime.ortWasmUrl };
  env.backends.onnx.wasm.numThreads = runtime.threads;
  env.useWasmCache = false;
  env.useBrowserCache = false;
  env.allowRemoteModels = false;
  env.allowLocalModels = true;
  // The library's every request for a model file is answered from here, never from the network.
  env.fetch = async (/** @type {string} */ path) => {
    if (path.endsWith("/model.onnx")) return new Response(graph);
    if (path.endsWith("/config.json")) return new Response(config);
    return new Response(null, { status: 404 });
  };
  const model = await transformers.LlamaForCausalLM.from_pretrained("brain", {
    device: "wasm",
    dtype: "fp32", // This only chooses the file's name.
    session_options: {
      externalData: [{ path: WEIGHTS_FILE, data: weights }],
      graphOptimizationLevel: "disabled", // The export has fused it already.
    },
  });
  weights.close();
  /** @type {import("./reader.js").Engine} */
  const engine = {
    tensor: (type, data, sizes) => new transformers.Tensor(type, data, sizes).ort_tensor,
    // Unlike forward(), the session can be asked for only some of its outputs.
    run: (feeds, wanted) => model.sessions.model.run(feeds, wanted),
  };
  return assemble(transformers, engine, Object.keys(manifest.files), read);
}

/**
 * A brain from an engine and the small files that go with its graph.
 * @param {any} transformers
 * @param {import("./reader.js").Engine} engine
 * @param {string[]} names
 * @param {(name: string) => Promise<Uint8Array>} read
 * @returns {Promise<import("./runner.js").Brain>}
 */
export async function assemble(transformers, engine, names, read) {
  const tokenizer = new Tokenizer(transformers, parse(await read("tokenizer.json")));
  const phrases = names.includes(PHRASES_FILE) && parse(await read(PHRASES_FILE));
  const start = new Float32Array((await read("start.bin")).buffer);
  return {
    tokenizer,
    drafter: phrases ? new Drafter(phrases, tokenizer.spellings) : null,
    recital: new Recital(names.includes(LINES_FILE) ? parse(await read(LINES_FILE)) : []),
    reader: new Reader(engine, parse(await read("config.json")), start),
    lexicon: names.includes(WORDS_FILE) ? new Lexicon(await read(WORDS_FILE)) : null,
  };
}
