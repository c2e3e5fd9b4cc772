// Runs the worker's own code on a bare page, and times it.

const PAGE_BYTES = 2 ** 16;

/** @param {string} path */
const at = (path) => new URL(path, import.meta.url).href;
const wanted = async () => true;

/** @param {() => unknown} work */
async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** @param {number} bytes */
async function loadFloor(bytes) {
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) + 1 });
  new Uint8Array(memory.buffer).fill(1); // Untouched pages would all be the same one.
  const { instance } = await WebAssembly.instantiateStreaming(fetch(at("floor.wasm")), { page: { memory } });
  const multiply = /** @type {(bytes: number) => number} */ (instance.exports.multiply);
  return () => multiply(bytes);
}

/**
 * A page can hold one runtime.
 * @param {{kind: string, wasm: string, threads: number}} choice
 */
export async function load({ kind, wasm, threads }) {
  if (!crossOriginIsolated) throw new Error("the page is not isolated, so it has one thread");
  const { loadBrain } = await import(at("brain/load.js"));
  const { partsOf } = await import(at("brain/parts.js"));
  const { generate } = await import(at("brain/runner.js"));
  const manifest = (await (await fetch(at("brains/brains.json"))).json())[kind];
  const blobs = new Map();
  for (const { name } of partsOf(manifest)) blobs.set(name, await (await fetch(at(`brains/${name}`))).blob());
  const runtime = {
    transformersUrl: at("transformers.min.js"),
    ortMjsUrl: at("ort-wasm-simd-threaded.mjs"),
    ortWasmUrl: at(wasm),
    threads,
  };
  const brain = await loadBrain(runtime, manifest, blobs);
  const { reader, tokenizer } = brain;
  /** @type {(() => number) | undefined} */
  let floor;
  let passes = 0;
  return {
    /**
     * The prompt is read ahead but for its last word, as it is while the owner types.
     * @param {import("../../../site/brain/runner.js").BrainRequest} request
     */
    async reply(request) {
      await reader.readAhead(tokenizer.encode(request.prompt.replace(/ \S*\n.*$/, "")), wanted);
      let text = "";
      const ms = await timed(async () => (text = await generate(brain, request, () => {}, wanted)));
      return { ms, text };
    },

    /**
     * One pass over `size` tokens that follow `prompt`, with logits for each.
     * @param {string} prompt
     * @param {number} size
     */
    async pass(prompt, size) {
      const tokens = tokenizer.encode(prompt);
      await reader.readAhead(tokens, wanted);
      const unread = ++passes;
      return timed(() => reader.read([...tokens, unread], wanted, () => tokens.slice(0, size - 1)));
    },

    async floor() {
      floor ??= await loadFloor(manifest.files["model.onnx_data"].inflated_bytes);
      return timed(floor);
    },
  };
}
