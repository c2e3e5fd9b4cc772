// The page's side of sw.js: registering it, and learning of new releases.

import { announce } from "./events.js";

const LOOK_FOR_UPDATE_MS = 3_600_000;
const TAKE_OVER_WAIT_MS = 5000;

/** @type {(registration: ServiceWorkerRegistration) => void} */
let onActive = () => {};
/**
 * Our own registration, once it has an active worker. `navigator.serviceWorker.ready` might be
 * that of another copy of the site, further up the path.
 * @type {Promise<ServiceWorkerRegistration>}
 */
export const activeRegistration = new Promise((resolve) => (onActive = resolve));
/** @type {ServiceWorkerRegistration | null} */
let registration = null;
/** @type {ServiceWorker | null} */
let announced = null;

/** Called once Python is up, so that the worker finds most files in the browser's HTTP cache. */
export async function keepOffline() {
  try {
    navigator.serviceWorker.addEventListener("message", ({ data }) => announce(data));
    navigator.serviceWorker.startMessages();
    const ours = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    registration = ours;
    ours.addEventListener("updatefound", () => follow(ours, ours.installing));
    for (const worker of [ours.active, ours.waiting, ours.installing]) follow(ours, worker);
    lookForUpdates(ours);
  } catch {
    announce({ type: "offline_copy", ready: false });
  }
}

/** Lets the waiting release take over, then reloads into it. */
export function applyUpdate() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => {
    if (waiting.state === "activated") location.reload();
  });
  setTimeout(() => location.reload(), TAKE_OVER_WAIT_MS);
  waiting.postMessage({ type: "take_over" });
}

/** @param {ServiceWorkerRegistration} ours @param {ServiceWorker | null} worker */
function follow(ours, worker) {
  if (!worker) return;
  worker.onstatechange = () => follow(ours, worker);
  if (worker.state === "activated") {
    onActive(ours);
    worker.postMessage({ type: "repair" });
  } else if (worker.state === "installed" && ours.active && worker !== announced) {
    announced = worker;
    announce({ type: "update_ready" });
  } else if (worker.state === "redundant" && !ours.active) {
    announce({ type: "offline_copy", ready: false });
  }
}

/**
 * An installed app may stay open for weeks, and browsers look only on navigation.
 * @param {ServiceWorkerRegistration} ours
 */
function lookForUpdates(ours) {
  let lookedMs = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Math.abs(Date.now() - lookedMs) < LOOK_FOR_UPDATE_MS) return;
    lookedMs = Date.now();
    ours.update().catch(() => {}); // offline
  });
}
