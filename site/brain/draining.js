// Hands the weights to ONNX Runtime without holding them twice.

import { release } from "./parts.js";

const PAGE_BYTES = 2 ** 20;

/**
 * Bytes kept in pages, each freed once all of it has been read. The runtime takes only a
 * Uint8Array, and asks it for `byteLength` and then for each tensor once, by `subarray`.
 */
export class DrainingBytes extends Uint8Array {
  #size;
  #pages;
  #lent = new Uint8Array(0);

  /** @param {number} size */
  constructor(size) {
    super(0);
    this.#size = size;
    this.#pages = Array.from({ length: Math.ceil(size / PAGE_BYTES) }, (_, page) => {
      const unread = Math.min(PAGE_BYTES, size - page * PAGE_BYTES);
      return { bytes: new Uint8Array(unread), unread };
    });
    Object.defineProperty(this, "byteLength", { value: size });
  }

  /** @param {Uint8Array} bytes */
  set(bytes, start = 0) {
    for (const { page, from, count, at } of this.#spans(start, start + bytes.length)) {
      page.bytes.set(bytes.subarray(at, at + count), from);
    }
  }

  /** A copy, which lasts until the next call. */
  subarray(start = 0, end = this.#size) {
    release(this.#lent.buffer);
    this.#lent = new Uint8Array(end - start);
    for (const { page, from, count, at } of this.#spans(start, end)) {
      if (count > page.unread) throw new Error("the weights were read twice");
      this.#lent.set(page.bytes.subarray(from, from + count), at);
      page.unread -= count;
      if (page.unread > 0) continue;
      release(page.bytes.buffer);
      page.bytes = new Uint8Array(0);
    }
    return this.#lent;
  }

  /** Frees the last copy that was lent. */
  close() {
    this.subarray(0, 0);
  }

  /** @param {number} start @param {number} end */
  *#spans(start, end) {
    for (let next = start; next < end; ) {
      const from = next % PAGE_BYTES;
      const count = Math.min(PAGE_BYTES - from, end - next);
      yield { page: this.#pages[Math.floor(next / PAGE_BYTES)], from, count, at: next - start };
      next += count;
    }
  }
}
