// The page's side of the brain: commands in, events out. docs/brain-runtime.md lists them.

import { download, DownloadFailure, fetchOffered } from "./download.js";
import { partsOf } from "./parts.js";
import { Store } from "./store.js";

/** @typedef {import("./parts.js").Manifest} Manifest */

const MOST_THREADS = 4;

/** Threads need shared memory, which iOS is short of. An iPad calls itself a Mac. */
export function threadCount() {
  const ios = /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
  if (ios || !crossOriginIsolated) return 1;
  const cores = navigator.hardwareConcurrency || 1;
  return Math.min(cores, MOST_THREADS, Math.max(2, Math.ceil(cores / 2)));
}

/** @param {Manifest} manifest */
function summary({ kind, id, bytes, prompt_version = 1 }) {
  return { kind, id, bytes, prompt_version };
}

/**
 * @param {{cacheName: string, brainsUrl: string} & import("./load.js").Runtime} settings
 * @param {(event: Record<string, unknown>) => void} emit
 */
export function createBrain(settings, emit) {
  const { cacheName, brainsUrl, transformersUrl, ortMjsUrl, ortWasmUrl } = settings;
  const store = new Store(cacheName, brainsUrl);
  /** @type {Map<string, {stopper: AbortController, ended: Promise<void>}>} */
  const downloads = new Map();
  /** @type {Worker | null} */
  let worker = null;
  /** @type {number | null} The request whose words are still wanted. */
  let thinking = null;
  let removal = Promise.resolve();

  const offered = () => fetchOffered(brainsUrl).catch(() => []);

  async function survey() {
    const room = navigator.storage?.estimate?.().catch(() => null);
    const [brains, stored, sizes] = await Promise.all([offered(), store.stored(), room]);
    const quota = sizes?.quota ?? null;
    emit({ type: "brains", offered: brains.map(summary), stored: stored.map(summary), quota });
  }

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  async function fetchBrain(id, signal) {
    /** @type {Record<string, unknown>} */
    let outcome = { type: "brain_stored", id };
    try {
      const manifest =
        (await store.manifest(id)) ?? (await fetchOffered(brainsUrl)).find((m) => m.id === id);
      if (!manifest) throw new DownloadFailure("http", `this site offers no brain ${id}`);
      await download(manifest, store, signal, (done) =>
        emit({ type: "brain_progress", id, done, total: manifest.bytes }),
      );
    } catch (error) {
      const failure =
        error instanceof DownloadFailure ? error : new DownloadFailure("corrupt", String(error));
      outcome = { type: "download_failed", id, cause: failure.cause, detail: failure.message };
    }
    if (signal.aborted) return;
    downloads.delete(id);
    emit(outcome);
  }

  /** @param {string} id */
  function startDownload(id) {
    if (downloads.has(id)) return;
    const stopper = new AbortController();
    downloads.set(id, { stopper, ended: fetchBrain(id, stopper.signal) });
  }

  /** @param {string} id */
  async function pause(id) {
    const running = downloads.get(id);
    downloads.delete(id);
    running?.stopper.abort();
    await running?.ended;
  }

  /** @param {string} id */
  async function remove(id) {
    await pause(id);
    // One at a time, or two brains would each spare the part that they share.
    const next = async () => store.remove(id, await offered(), [...downloads.keys()]);
    removal = removal.then(next, next);
    await removal.finally(survey);
  }

  function stop() {
    worker?.terminate();
    worker = null;
    thinking = null;
  }

  /**
   * After one error the runtime fails for good, so the worker goes with it.
   * @param {string} detail
   */
  function fail(detail) {
    stop();
    emit({ type: "brain_failed", detail });
  }

  /**
   * @param {Worker} from
   * @param {any} event
   */
  async function hear(from, event) {
    if (event.part) await store.drop(event.part).catch(() => {});
    if (from !== worker) return;
    if (event.type === "brain_failed") fail(event.detail);
    else if (event.type === "brain_ready" || event.id === thinking) emit(event);
  }

  /** @param {string} id */
  async function load(id) {
    stop();
    const fresh = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker = fresh;
    fresh.onmessage = ({ data }) => hear(fresh, data);
    fresh.onerror = ({ message }) =>
      hear(fresh, { type: "brain_failed", detail: message || "the worker did not start" });
    const manifest = await store.manifest(id);
    if (!manifest) return hear(fresh, { type: "brain_failed", detail: `${id} is not stored` });
    const blobs = new Map();
    for (const { name } of partsOf(manifest)) blobs.set(name, await store.get(name));
    const runtime = { transformersUrl, ortMjsUrl, ortWasmUrl, threads: threadCount() };
    fresh.postMessage({ type: "load", runtime, manifest, blobs });
  }

  /** @param {import("./runner.js").BrainRequest} request */
  function think(request) {
    thinking = request.id;
    if (worker) worker.postMessage({ type: "think", request });
    else queueMicrotask(() => emit({ type: "brain_failed", detail: "no brain is loaded" }));
  }

  function cancel() {
    thinking = null;
    worker?.postMessage({ type: "cancel" });
  }

  /** @type {Record<string, (command: any) => unknown>} */
  const commands = {
    survey,
    download: ({ id }) => startDownload(id),
    pause: ({ id }) => pause(id),
    load: ({ id }) => load(id).catch((error) => fail(String(error))),
    think: ({ request }) => think(request),
    cancel,
    stop,
    delete: ({ id }) => remove(id),
  };
  return {
    /** @param {{type: string} & Record<string, unknown>} command */
    send(command) {
      commands[command.type](command);
    },
  };
}
