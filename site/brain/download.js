// Fetches the list of brains and their parts, and names the cause when that fails.

import { discard, isIntact, partsOf } from "./parts.js";

/** @typedef {import("./parts.js").Manifest} Manifest */

const STALL_MS = 30_000;
const LISTING_STALL_MS = 8_000;
const LISTING_BYTES = 1_000_000;
const PROGRESS_STEPS = 200;

export class DownloadFailure extends Error {
  /**
   * @param {"cut" | "corrupt" | "not_a_model" | "http" | "offline" | "quota"} cause
   * @param {string} detail
   */
  constructor(cause, detail) {
    super(detail, { cause });
  }
}

/**
 * @param {string} brainsUrl
 * @returns {Promise<Manifest[]>}
 */
export async function fetchOffered(brainsUrl) {
  const blob = await fetchBlob(brainsUrl, { limit: LISTING_BYTES, stallMs: LISTING_STALL_MS });
  try {
    const listing = Object.entries(JSON.parse(await blob.text()));
    return listing.map(([kind, manifest]) => ({ ...manifest, kind }));
  } catch {
    throw new DownloadFailure("corrupt", "the list of brains cannot be read");
  }
}

/**
 * Fetches the parts that the store lacks. If the browser refuses to save some, the download goes
 * on into memory and only then fails as "quota", so the brain can be loaded for this visit.
 * @param {Manifest} manifest
 * @param {import("./store.js").Store} store
 * @param {AbortSignal} signal
 * @param {(done: number) => void} onProgress
 */
export async function download(manifest, store, signal, onProgress) {
  let done = 0;
  let refusal = null;
  const missing = [];
  for (const part of partsOf(manifest)) {
    const blob = await store.get(part.name);
    if (!blob || !(await isIntact(part, blob).catch(() => false))) {
      missing.push(part);
      continue;
    }
    done += part.bytes;
    if (!(await store.isSaved(part.name))) refusal = (await store.put(part.name, blob)) ?? refusal;
  }
  let shown = done;
  onProgress(done);
  for (const part of missing) {
    const onBytes = (/** @type {number} */ bytes) => {
      if (done + bytes - shown < manifest.bytes / PROGRESS_STEPS) return;
      shown = done + bytes;
      onProgress(shown);
    };
    const blob = await fetchBlob(store.folder + part.name, { limit: part.bytes, signal, onBytes });
    if (blob.size < part.bytes) {
      throw new DownloadFailure("cut", `${part.name} ended at ${blob.size} of ${part.bytes} bytes`);
    }
    if (!(await isIntact(part, blob))) {
      throw new DownloadFailure("corrupt", `${part.name} has the wrong checksum`);
    }
    refusal = (await store.put(part.name, blob)) ?? refusal;
    done += part.bytes;
  }
  signal.throwIfAborted();
  if (shown < done) onProgress(done);
  refusal = (await store.markComplete(manifest)) ?? refusal;
  if (refusal) throw new DownloadFailure("quota", refusal);
}

/**
 * The body, read no further than just past `limit`. Content-Length is no guide: hosts compress.
 * @param {string} url
 * @param {object} options
 * @param {number} options.limit
 * @param {number} [options.stallMs]
 * @param {AbortSignal} [options.signal]
 * @param {(bytes: number) => void} [options.onBytes]
 */
async function fetchBlob(url, { limit, stallMs = STALL_MS, signal, onBytes }) {
  signal?.throwIfAborted();
  const name = new URL(url).pathname.split("/").pop();
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  signal?.addEventListener("abort", stop);
  let timer = setTimeout(stop, stallMs);
  let response;
  const chunks = [];
  try {
    // Past the HTTP cache, which would keep a second copy, and serve a bad one again.
    response = await fetch(url, { cache: "no-store", signal: stopper.signal });
    const reader = response.ok ? response.body?.getReader() : undefined;
    for (let bytes = 0; reader && bytes <= limit; ) {
      const chunk = await reader.read();
      if (chunk.done) break;
      chunks.push(chunk.value);
      bytes += chunk.value.length;
      onBytes?.(Math.min(bytes, limit));
      clearTimeout(timer);
      timer = setTimeout(stop, stallMs);
    }
  } catch (error) {
    if (stopper.signal.aborted) {
      throw new DownloadFailure("offline", `nothing of ${name} arrived for ${stallMs / 1000} s`);
    }
    const cause = response && navigator.onLine ? "cut" : "offline";
    throw new DownloadFailure(cause, `${name}: ${error}`);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
    stop();
  }
  if (!response.ok) throw new DownloadFailure("http", `${name}: HTTP ${response.status}`);
  const blob = new Blob(chunks);
  for (const { buffer } of chunks) discard(buffer);
  if (/^\s*(<|version https:\/\/git-lfs)/.test(await blob.slice(0, 256).text())) {
    throw new DownloadFailure("not_a_model", `the host sent a page of text in place of ${name}`);
  }
  return blob;
}
