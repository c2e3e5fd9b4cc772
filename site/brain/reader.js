// Runs an exported brain over tokens, keeping its KV cache. pypet/headless/reader.py is its twin.

import { START_TOKEN } from "./tokenizer.js";

// A long prompt is read in chunks, so that a newer request need not wait for all of it.
const CHUNK_TOKENS = 64;

export class Reader {
  /**
   * @param {any} transformers
   * @param {any} model
   * @param {Float32Array} start The start token's key and value in each layer.
   */
  constructor(transformers, model, start) {
    const { config } = model;
    this.Tensor = transformers.Tensor;
    this.model = model;
    /** @type {number} */
    this.positions = config.max_position_embeddings;
    /** @type {number} */
    this.heads = config.num_key_value_heads;
    /** @type {number} */
    this.width = config.head_dim;
    this.tokens = [START_TOKEN];
    /** @type {Map<string, Float32Array>} */
    this.cache = new Map();
    const size = this.heads * this.width;
    for (let layer = 0; layer < config.num_hidden_layers; layer++) {
      for (const part of ["key", "value"]) {
        const offset = this.cache.size * size;
        this.cache.set(`${layer}.${part}`, start.slice(offset, offset + size));
      }
    }
  }

  /**
   * The logits after the start token and `prompt`, or null once `stillWanted` says no.
   * What the cache holds is not read again.
   * @param {number[]} prompt
   * @param {() => Promise<boolean>} stillWanted
   */
  async read(prompt, stillWanted) {
    const tokens = [START_TOKEN, ...prompt];
    let kept = 0;
    while (kept < tokens.length - 1 && this.tokens[kept] === tokens[kept]) kept++;
    let logits = null;
    for (let first = kept; first < tokens.length; first += CHUNK_TOKENS) {
      if (!(await stillWanted())) return null;
      logits = await this.#forward(first, tokens.slice(0, first + CHUNK_TOKENS));
    }
    return logits;
  }

  /**
   * @param {number} kept
   * @param {number[]} tokens
   * @returns {Promise<Float32Array>}
   */
  async #forward(kept, tokens) {
    /** @type {Record<string, unknown>} */
    const past = {};
    for (const [name, kv] of this.cache) {
      const sizes = [1, this.heads, kept, this.width];
      past[`past_key_values.${name}`] = new this.Tensor("float32", this.#crop(kv, kept), sizes);
    }
    const fresh = BigInt64Array.from(tokens.slice(kept), BigInt);
    const mask = new BigInt64Array(tokens.length).fill(1n);
    const output = await this.model.forward({
      input_ids: new this.Tensor("int64", fresh, [1, fresh.length]),
      attention_mask: new this.Tensor("int64", mask, [1, mask.length]),
      past_key_values: past,
    });
    this.tokens = tokens;
    for (const name of this.cache.keys()) this.cache.set(name, output[`present.${name}`].data);
    return output.logits.data;
  }

  /**
   * Keeps each head's first `kept` tokens, in place.
   * @param {Float32Array} kv
   * @param {number} kept
   */
  #crop(kv, kept) {
    const [before, after] = [this.tokens.length * this.width, kept * this.width];
    for (let head = 1; head < this.heads && after < before; head++) {
      kv.copyWithin(head * after, head * before, head * before + after);
    }
    return kv.subarray(0, this.heads * after);
  }
}
