// Keeps brains in Cache Storage, or for this visit in memory when the browser has no room.

import { partsOf } from "./parts.js";

/** @typedef {import("./parts.js").Manifest} Manifest */

// A brain's manifest is written after its last part, and so marks it complete.
const MARKER = ".complete.json";

export class Store {
  /** @type {Map<string, Blob>} */
  #unsaved = new Map();

  /**
   * @param {string} cacheName
   * @param {string} brainsUrl Entries are named as if they stood beside it.
   */
  constructor(cacheName, brainsUrl) {
    this.cacheName = cacheName;
    this.folder = new URL(".", brainsUrl).href;
  }

  /** @param {string} name */
  async get(name) {
    const saved = async () => (await (await this.#open()).match(this.folder + name))?.blob();
    return this.#unsaved.get(name) ?? (await saved().catch(() => undefined));
  }

  /**
   * Returns the browser's refusal, if it would not save the blob.
   * @param {string} name
   * @param {Blob} blob
   */
  async put(name, blob) {
    try {
      await (await this.#open()).put(this.folder + name, new Response(blob));
      this.#unsaved.delete(name);
      return null;
    } catch (error) {
      this.#unsaved.set(name, blob);
      return String(error);
    }
  }

  /**
   * Whether `name` will still be here on the next visit.
   * @param {string} name
   */
  async isSaved(name) {
    return (await this.#savedNames()).includes(name);
  }

  /** @param {string} name */
  async drop(name) {
    this.#unsaved.delete(name);
    if (await this.isSaved(name)) await (await this.#open()).delete(this.folder + name);
  }

  /** @param {Manifest} manifest */
  markComplete(manifest) {
    return this.put(manifest.id + MARKER, new Blob([JSON.stringify(manifest)]));
  }

  /**
   * @param {string} id
   * @returns {Promise<Manifest | null>}
   */
  async manifest(id) {
    const marker = await this.get(id + MARKER);
    return marker ? new Response(marker).json().catch(() => null) : null;
  }

  /** The brains whose marker and every part are saved. */
  async stored() {
    const names = await this.#savedNames();
    const manifests = await this.#manifests(names);
    return manifests.filter((brain) => partsOf(brain).every(({ name }) => names.includes(name)));
  }

  /**
   * Removes a brain, and with it every part that no other needs. A brain without a marker counts
   * while it is `arriving`, or has a part here that is its alone.
   * @param {string} id
   * @param {Manifest[]} offered
   * @param {string[]} arriving
   */
  async remove(id, offered, arriving) {
    await this.drop(id + MARKER);
    const names = [...(await this.#savedNames()), ...this.#unsaved.keys()];
    const listed = offered.flatMap(partsOf).map(({ name }) => name);
    const own = names.filter((name) => listed.indexOf(name) === listed.lastIndexOf(name));
    const begun = (/** @type {Manifest} */ brain) =>
      arriving.includes(brain.id) || partsOf(brain).some(({ name }) => own.includes(name));
    const spared = offered.filter((brain) => brain.id !== id && begun(brain));
    const others = [...(await this.#manifests(names)), ...spared];
    const needed = new Set(others.flatMap(partsOf).map(({ name }) => name));
    for (const name of names) {
      if (!name.endsWith(MARKER) && !needed.has(name)) await this.drop(name);
    }
  }

  /** @param {string[]} names */
  async #manifests(names) {
    const ids = names.filter((name) => name.endsWith(MARKER)).map((n) => n.replace(MARKER, ""));
    const manifests = await Promise.all(ids.map((id) => this.manifest(id)));
    return manifests.filter((manifest) => manifest !== null);
  }

  async #savedNames() {
    const requests = await this.#open()
      .then((cache) => cache.keys())
      .catch(() => []);
    const urls = requests.map(({ url }) => url).filter((url) => url.startsWith(this.folder));
    return urls.map((url) => url.slice(this.folder.length));
  }

  // Opened for each use: another app on the origin may delete the cache at any time.
  async #open() {
    return caches.open(this.cacheName);
  }
}
