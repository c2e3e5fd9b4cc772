// A brain's manifest and its parts: listing, checking and inflating them.

/**
 * @typedef {{name: string, bytes: number, sha256: string}} Part
 * @typedef {{inflated_bytes: number, parts: Part[]}} BrainFile
 * @typedef {object} Manifest
 * @property {string} kind
 * @property {string} id
 * @property {number} bytes
 * @property {number} [prompt_version] A brain that records none was trained on version 1.
 * @property {Record<string, BrainFile>} files
 */

const PIECE_BYTES = 2 ** 18;

export class DamagedPart extends Error {
  /**
   * @param {Part} part
   * @param {string} damage
   */
  constructor(part, damage) {
    super(`the stored part ${part.name} is ${damage}`);
    this.part = part.name;
  }
}

/**
 * Frees a large buffer at once, where the browser can, whoever still refers to it.
 * @param {ArrayBuffer & {transfer?: (bytes: number) => unknown}} buffer
 */
export function release(buffer) {
  buffer.transfer?.(0);
}

/**
 * As `release`, for a buffer that the browser made, which Chromium would keep until it next
 * collects garbage. It is posted to a closed port, which drops it.
 * @param {ArrayBuffer} buffer
 */
export function discard(buffer) {
  if (!buffer.byteLength) return;
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [buffer]);
  port1.close();
}

/** @param {Manifest} manifest */
export function partsOf(manifest) {
  return Object.values(manifest.files).flatMap((file) => file.parts);
}

/**
 * The blob's bytes, or null if they are not the part's.
 * @param {Part} part
 * @param {Blob} blob
 */
async function readIntact(part, blob) {
  const buffer = await blob.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", buffer));
  const sha256 = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (sha256 === part.sha256) return buffer;
  discard(buffer);
  return null;
}

/**
 * @param {Part} part
 * @param {Blob} blob
 */
export async function isIntact(part, blob) {
  const buffer = await readIntact(part, blob);
  if (buffer) discard(buffer);
  return buffer !== null;
}

/**
 * Inflates a file's parts straight into one buffer.
 * @param {BrainFile} file
 * @param {Map<string, Blob>} blobs
 */
export async function inflate(file, blobs, bytes = new Uint8Array(file.inflated_bytes)) {
  let filled = 0;
  for (const part of file.parts) {
    const blob = blobs.get(part.name);
    if (!blob) throw new DamagedPart(part, "missing");
    const deflated = await readIntact(part, blob).catch(() => null);
    if (!deflated) throw new DamagedPart(part, "corrupt");
    const reader = inPieces(deflated).pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      bytes.set(chunk.value, filled);
      filled += chunk.value.length;
      discard(chunk.value.buffer);
    }
    discard(deflated);
  }
  return bytes;
}

/**
 * Views of one buffer. A blob's own stream would leave a copy of every piece as garbage.
 * @param {ArrayBuffer} buffer
 * @returns {ReadableStream<BufferSource>}
 */
function inPieces(buffer) {
  return new ReadableStream({
    start(stream) {
      for (let at = 0; at < buffer.byteLength; at += PIECE_BYTES) {
        stream.enqueue(new Uint8Array(buffer).subarray(at, at + PIECE_BYTES));
      }
      stream.close();
    },
  });
}
