// Has ONNX Runtime reserve the shared memory that a brain needs. Left alone it reserves 4 GiB,
// which some iPhones refuse.

const PAGE_BYTES = 2 ** 16;
const RUNTIME_BYTES = 96 * 2 ** 20;
// A wider model also needs more room to work in.
const WEIGHTS_SHARE = 1.25;
// A pass holds the cache that it was fed and the longer one that it makes. The third allows for gaps.
const CACHE_COPIES = 3;

/**
 * The most bytes that the runtime can come to use, with a prompt that fills every position.
 * @param {number} weightBytes
 * @param {Record<string, number>} config
 */
export function memoryNeeded(weightBytes, config) {
  const perToken = 2 * config.num_hidden_layers * config.num_key_value_heads * config.head_dim;
  const cacheBytes = perToken * config.max_position_embeddings * Float32Array.BYTES_PER_ELEMENT;
  return RUNTIME_BYTES + WEIGHTS_SHARE * weightBytes + CACHE_COPIES * cacheBytes;
}

/**
 * The runtime has no setting for this, so the limit is put on every memory made in this worker.
 * @param {number} bytes
 */
export function limitSharedMemory(bytes) {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
    construct: (Memory, [asked]) =>
      new Memory({ ...asked, maximum: Math.min(asked.maximum ?? pages, pages) }),
  });
}
