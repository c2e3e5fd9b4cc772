// The community page's network and storage. pypet/web/community_loop.py drives it.

import { emit } from "../events.js";
import { isOwner } from "../lock.js";

const STORE = "texts";

// A sign-in code leaves the address bar and the history before Python has started.
const arrivedAt = location.href;
history.replaceState(null, "", "?community");
document.title = "PyPet community";

/**
 * Resolves once the change is on disk; localStorage can lose its last seconds in a crash.
 * The database is opened each time, because iOS drops a connection in the background.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => void} use
 * @returns {Promise<void>}
 */
function transact(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(pypetWatchdog.scoped("pet"));
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(STORE, mode, { durability: "strict" });
        transaction.oncomplete = () => resolve();
        transaction.onabort = () => reject(transaction.error);
        use(transaction.objectStore(STORE));
      } catch (error) {
        reject(error);
      } finally {
        opening.result.close();
      }
    };
  });
}

/** @param {string} purpose @param {Record<string, string | null>} texts null deletes */
async function keep(purpose, texts) {
  let fault = "";
  try {
    await transact("readwrite", (store) => {
      if (!isOwner()) throw new Error("Another tab has the pet");
      for (const [key, text] of Object.entries(texts)) {
        if (text === null) store.delete(key);
        else store.put(text, key);
      }
    });
  } catch (error) {
    fault = error instanceof Error ? error.name : "UnknownError";
  }
  emit({ type: "kept", purpose, fault });
}

/**
 * @param {number} id
 * @param {{method: string, url: string, headers: Record<string, string>, body: string | null}} request
 * @param {number} timeoutMs
 */
async function send(id, { url, ...request }, timeoutMs) {
  if (!isOwner()) return;
  let answer = { status: 0, headers: {}, body: "" };
  try {
    const response = await fetch(url, {
      ...request,
      cache: "no-store",
      credentials: "omit",
      redirect: "error",
      signal: AbortSignal.timeout(timeoutMs),
    });
    const headers = Object.fromEntries(response.headers);
    answer = { status: response.status, headers, body: await response.text() };
  } catch {
    // Browsers do not say why a request failed. Status 0 tells Python that no answer came.
  }
  emit({ type: "answered", id, ...answer });
}

/** @type {Record<string, string>} */
const stored = {};
await transact("readonly", (store) => {
  const walk = store.openCursor();
  walk.onsuccess = () => {
    if (walk.result) stored[String(walk.result.key)] = walk.result.value;
    walk.result?.continue();
  };
}).catch((error) => {
  pypetWatchdog.fail("storage", String(error));
  throw error; // starting without the stored pet would hatch another over it
});

globalThis.pypetCommunity = {
  opening: () => JSON.stringify({ url: arrivedAt, stored }),
  /** @param {string} purpose @param {string} json */
  keep: (purpose, json) => void keep(purpose, JSON.parse(json)),
  /** @param {number} id @param {string} json @param {number} timeoutMs */
  send: (id, json, timeoutMs) => void send(id, JSON.parse(json), timeoutMs),
  /** @param {string} url */
  go: (url) => location.assign(url),
};
