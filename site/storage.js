// This copy of the site's keys in localStorage. Only the tab that owns the pet may write.

import { emit } from "./events.js";
import { isOwner } from "./lock.js";

const { scoped } = pypetWatchdog;
export const SNAPSHOT_KEY = "snapshot";

/** Throws unless both stores work. PyScript cannot boot without IndexedDB. */
export async function probeStorage() {
  localStorage.getItem(scoped("save"));
  await new Promise((resolve, reject) => {
    const opening = indexedDB.open(scoped("probe"));
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => resolve(opening.result.close());
  });
}

/**
 * Undefined, not null, for a missing key: Python sees the first as None.
 * @param {string} key
 */
export function get(key) {
  return localStorage.getItem(scoped(key)) ?? undefined;
}

/** @param {string} key @param {string} value */
export function set(key, value) {
  const store = () => localStorage.setItem(scoped(key), value);
  const cause = write(store);
  if (cause !== "full" || key === SNAPSHOT_KEY) return cause;
  remove(SNAPSHOT_KEY);
  return write(store);
}

/** @param {string} key */
export function remove(key) {
  return write(() => localStorage.removeItem(scoped(key)));
}

/**
 * @param {() => void} change
 * @returns {"not_owner" | "full" | "blocked" | undefined} why it failed, if it did
 */
function write(change) {
  try {
    if (!isOwner()) return "not_owner";
    change();
    return undefined;
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    return full ? "full" : "blocked";
  }
}

export async function measure() {
  const [sizes, persisted] = await Promise.all([
    navigator.storage?.estimate?.().catch(() => null),
    navigator.storage?.persisted?.().catch(() => false),
  ]);
  return { usage: sizes?.usage ?? null, quota: sizes?.quota ?? null, persisted: persisted ?? false };
}

export async function estimate() {
  emit({ type: "storage", ...(await measure()) });
}

export async function persist() {
  await navigator.storage?.persist?.().catch(() => false);
  await estimate();
}
