// The one stream of events from the page to Python.

/** @typedef {{type: string} & Record<string, unknown>} PageEvent */

/** @type {((json: string) => void) | null} */
let listener = null;
/** @type {PageEvent[]} */
const waiting = [];
let delivering = false;
let closed = false;

/** @param {(json: string) => void} callback */
export function listen(callback) {
  listener = callback;
  queueMicrotask(deliver);
}

/**
 * Delivers at once, so that Python's answer to a tap still counts as that tap, but never while
 * Python is busy with another event. Dropped if Python is not listening yet.
 * @param {PageEvent} event
 */
export function emit(event) {
  if (listener) announce(event);
}

/**
 * The same for news that still matters later: it waits until Python listens.
 * @param {PageEvent} event
 */
export function announce(event) {
  if (closed) return;
  waiting.push(event);
  deliver();
}

/** Python hears nothing more from this page. */
export function closeEvents() {
  closed = true;
  waiting.length = 0;
}

function deliver() {
  if (delivering || !listener) return;
  delivering = true;
  for (let event = waiting.shift(); event; event = waiting.shift()) {
    try {
      listener(JSON.stringify({ ...event, now: Date.now() }));
    } catch (error) {
      reportError(error);
    }
  }
  delivering = false;
}
