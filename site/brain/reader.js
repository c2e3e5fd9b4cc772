// Runs an exported brain over tokens, keeping its KV cache.

import { release } from "./parts.js";
import { START_TOKEN } from "./tokenizer.js";

// A long prompt is read in chunks, so that a newer request need not wait for all of it.
const CHUNK_TOKENS = 64;

/**
 * An ONNX Runtime session on the brain's graph.
 * @typedef {object} Engine
 * @property {(type: string, data: ArrayLike<number | bigint>, sizes: number[]) => unknown} tensor
 * @property {(feeds: object, wanted: string[]) => Promise<Record<string, any>>} run
 */

export class Reader {
  /**
   * @param {Engine} engine
   * @param {any} config
   * @param {Float32Array} start The start token's key and value in each layer.
   */
  constructor(engine, config, start) {
    this.engine = engine;
    /** @type {number} */
    this.positions = config.max_position_embeddings;
    /** @type {number} */
    this.heads = config.num_key_value_heads;
    /** @type {number} */
    this.width = config.head_dim;
    this.tokens = [START_TOKEN];
    /** @type {Float32Array[]} The logits after each of the last few tokens. */
    this.logits = [];
    /** @type {Map<string, Float32Array>} Each head's tokens in turn, with room to grow. */
    this.cache = new Map();
    const size = this.heads * this.width;
    for (let layer = 0; layer < config.num_hidden_layers; layer++) {
      for (const part of ["key", "value"]) {
        const offset = this.cache.size * size;
        const kv = new Float32Array(size * this.positions);
        kv.set(start.subarray(offset, offset + size));
        this.cache.set(`${layer}.${part}`, kv);
      }
    }
  }

  /**
   * The logits after the start token and `prompt`, or null once `stillWanted` says no.
   * What the cache holds is not read again. The logits last until the next call.
   * A draft of the tokens to come is read in the same pass, and the next calls need no pass for as
   * long as it proves right.
   * @param {number[]} prompt
   * @param {() => Promise<boolean>} stillWanted
   * @param {() => number[]} draft
   */
  async read(prompt, stillWanted, draft = () => []) {
    const tokens = [START_TOKEN, ...prompt];
    let kept = 0;
    while (kept < tokens.length && this.tokens[kept] === tokens[kept]) kept++;
    const ready = kept === tokens.length && this.logits.at(kept - this.tokens.length - 1);
    if (ready) return ready;
    for (let first = Math.min(kept, tokens.length - 1); first < tokens.length; first += CHUNK_TOKENS) {
      if (!(await stillWanted())) return null;
      const ahead = first + CHUNK_TOKENS < tokens.length ? [] : draft();
      await this.#forward(first, [...tokens.slice(0, first + CHUNK_TOKENS), ...ahead], ahead.length + 1);
    }
    return this.logits[0];
  }

  /**
   * Gets `prompt` into the cache, and says whether it is there. What follows it there may stay.
   * @param {number[]} prompt
   * @param {() => Promise<boolean>} stillWanted
   */
  async readAhead(prompt, stillWanted) {
    const cached = prompt.every((token, at) => this.tokens[at + 1] === token);
    return cached || (await this.read(prompt, stillWanted)) !== null;
  }

  /**
   * @param {number} kept
   * @param {number[]} tokens
   * @param {number} rows How many of the last tokens need logits.
   */
  async #forward(kept, tokens, rows) {
    const { engine, heads, width } = this;
    const fresh = BigInt64Array.from(tokens.slice(kept), BigInt);
    const mask = new BigInt64Array(tokens.length).fill(1n);
    /** @type {Record<string, unknown>} */
    const feeds = {
      input_ids: engine.tensor("int64", fresh, [1, fresh.length]),
      attention_mask: engine.tensor("int64", mask, [1, mask.length]),
      num_logits_to_keep: engine.tensor("int64", [BigInt(rows)], []),
    };
    const wanted = ["logits"];
    for (const [name, kv] of this.cache) {
      this.#resize(kv, this.tokens.length, kept);
      const past = kv.subarray(0, heads * kept * width);
      const sizes = [1, heads, kept, width];
      feeds[`past_key_values.${name}`] = engine.tensor("float32", past, sizes);
      wanted.push(`fresh.${name}`);
    }
    const output = await engine.run(feeds, wanted);
    const added = fresh.length * width;
    for (const [name, kv] of this.cache) {
      this.#resize(kv, kept, tokens.length);
      const { data } = output[`fresh.${name}`];
      for (let head = 0; head < heads; head++) {
        const end = (head * tokens.length + kept) * width;
        kv.set(data.subarray(head * added, (head + 1) * added), end);
      }
      release(data.buffer);
    }
    // Left to the garbage collector, these pile up to tens of megabytes.
    if (this.logits.length) release(/** @type {ArrayBuffer} */ (this.logits[0].buffer));
    this.tokens = tokens;
    const { data } = output.logits;
    const size = data.length / rows;
    this.logits = Array.from({ length: rows }, (_, row) => data.subarray(row * size, (row + 1) * size));
  }

  /**
   * Moves the heads, in place, from `before` tokens apart to `after` tokens apart.
   * @param {Float32Array} kv
   * @param {number} before
   * @param {number} after
   */
  #resize(kv, before, after) {
    const length = Math.min(before, after) * this.width;
    for (let moved = 1; moved < this.heads && after !== before; moved++) {
      const head = after < before ? moved : this.heads - moved;
      const from = head * before * this.width;
      kv.copyWithin(head * after * this.width, from, from + length);
    }
  }
}
