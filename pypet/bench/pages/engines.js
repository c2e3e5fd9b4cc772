// Two other ways to run a language model in a tab, each used as its own manual shows.

/** @param {string} path */
const at = (path) => new URL(path, import.meta.url).href;

/**
 * Loads both, and returns a function that times each on a prompt.
 * @param {number} threads
 */
export async function load(threads) {
  const { env, LlamaForCausalLM, PreTrainedTokenizer } = await import(at("transformers.min.js"));
  const runtime = at("ort-wasm-simd-threaded");
  env.backends.onnx.wasm.wasmPaths = { mjs: `${runtime}.mjs`, wasm: `${runtime}.wasm` };
  env.backends.onnx.wasm.numThreads = threads;
  Object.assign(env, { allowRemoteModels: false, allowLocalModels: true, useBrowserCache: false });
  Object.assign(env, { localModelPath: new URL(at(".")).pathname, useWasmCache: false });
  const options = { device: "wasm", dtype: "fp32", use_external_data_format: true };
  const model = await LlamaForCausalLM.from_pretrained("brain", options);
  const vocabulary = await (await fetch(at("brain/tokenizer.json"))).json();
  const tokenizer = new PreTrainedTokenizer(vocabulary, {});

  const { Wllama } = await import(at("wllama.js"));
  const wllama = new Wllama({ default: at("wllama.wasm") }, { suppressNativeLog: true });
  const file = await (await fetch(at("base.gguf"))).blob();
  await wllama.loadModel([file], { n_threads: threads, n_ctx: 1024, n_gpu_layers: 0 });
  if (wllama.getNumThreads() !== threads) throw new Error("wllama has other threads than PyPet");

  /** @param {string} prompt @param {number} tokens */
  async function generate(prompt, tokens) {
    /** @type {number[]} The first is the prompt's. */
    const times = [];
    const began = performance.now();
    const streamer = { put: () => times.push(performance.now() - began), end() {} };
    await model.generate({ ...tokenizer(prompt), max_new_tokens: tokens, streamer });
    if (times.length !== tokens + 1) throw new Error("transformers.js stopped early");
    return { transformers_first_ms: times[1], transformers_ms: times[tokens] };
  }

  /** @param {string} prompt @param {number} tokens */
  async function complete(prompt, tokens) {
    const began = performance.now();
    const request = { prompt, max_tokens: tokens, cache_prompt: true, ignore_eos: true };
    const { usage, timings } = await wllama.createCompletion(request);
    if (usage.completion_tokens !== tokens) throw new Error("wllama stopped early");
    return { wllama_ms: performance.now() - began, wllama_tokens_read: timings.prompt_n };
  }

  /** @param {string} prompt @param {string} written PyPet's reply, for its length. */
  return async (prompt, written) => {
    const tokens = tokenizer.encode(written).length;
    // wllama's cache holds the conversation up to the new message, as it would in a chat.
    await complete(prompt.slice(0, prompt.lastIndexOf("owner:")), 1);
    return {
      prompt_tokens: tokenizer.encode(prompt).length,
      reply_tokens: tokens,
      ...(await complete(prompt, tokens)),
      ...(await generate(prompt, tokens)),
    };
  };
}
