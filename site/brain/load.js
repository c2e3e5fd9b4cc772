// Sets up transformers.js, and makes a brain from its stored parts.

import { Drafter } from "./drafter.js";
import { DrainingBytes } from "./draining.js";
import { Lexicon } from "./lexicon.js";
import { inflate } from "./parts.js";
import { Reader } from "./reader.js";
import { Tokenizer } from "./tokenizer.js";

/** @typedef {{transformersUrl: string, ortMjsUrl: string, ortWasmUrl: string}} Runtime */

const WEIGHTS_FILE = "model.onnx_data";
const WORDS_FILE = "words.txt";
const PHRASES_FILE = "phrases.json";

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
  const [transformers, graph, config, vocabulary, start] = await Promise.all([
    import(runtime.transformersUrl),
    read("model.onnx"),
    read("config.json"),
    read("tokenizer.json"),
    read("start.bin"),
    inflate(weightsFile, blobs, weights),
  ]);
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
  const tokenizer = new Tokenizer(transformers, parse(vocabulary));
  const phrases = PHRASES_FILE in manifest.files && parse(await read(PHRASES_FILE));
  return {
    tokenizer,
    drafter: phrases ? new Drafter(phrases, tokenizer.spellings) : null,
    reader: new Reader(transformers, model, new Float32Array(start.buffer)),
    lexicon: WORDS_FILE in manifest.files ? new Lexicon(await read(WORDS_FILE)) : null,
  };
}
