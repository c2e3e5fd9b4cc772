// Joins the brain client to the event stream, and notices a page that died while loading a brain.

import { absolute, config } from "./config.js";
import { emit } from "./events.js";
import * as storage from "./storage.js";

// A phone short of memory kills the page and reloads it, with no event and no error. The marker
// is still there afterwards, and is the only sign of it.
const LOADING_KEY = "brain-loading";

/** @type {{send(command: {type: string}): void} | null} */
let client = null;
/** @type {{type: string}[]} Commands given while the client's code was loading. */
const waiting = [];
/** @type {boolean | null} */
let crashed = null;

export function brainFacts() {
  crashed ??= storage.get(LOADING_KEY) !== undefined;
  return { brain_crashed: crashed };
}

/** @param {{type: string}} command */
export function sendToBrain(command) {
  brainFacts(); // read the last visit's marker before this one's replaces it
  if (command.type === "load") storage.set(LOADING_KEY, "1");
  if (command.type === "stop") storage.remove(LOADING_KEY);
  // At once, so that the worker thinks while Python goes on to save and render.
  if (client) client.send(command);
  else if (waiting.push(command) === 1) connect().then(flush, giveUp);
}

/** @param {NonNullable<typeof client>} connected */
function flush(connected) {
  for (const command of waiting) connected.send(command);
  waiting.length = 0;
  client = connected;
}

/** @param {unknown} error */
function giveUp(error) {
  waiting.length = 0;
  relay({ type: "brain_failed", detail: String(error) });
}

export function stopBrain() {
  if (client || waiting.length) sendToBrain({ type: "stop" });
}

async function connect() {
  const { createBrain } = await import("./brain/client.js");
  const settings = {
    cacheName: pypetWatchdog.scoped("brain"),
    brainsUrl: absolute(config.brainsUrl),
    transformersUrl: absolute(config.transformersUrl),
    ortMjsUrl: absolute(config.ortMjsUrl),
    ortWasmUrl: absolute(config.ortWasmUrl),
  };
  return createBrain(settings, relay);
}

/** @param {Record<string, unknown>} event */
function relay(event) {
  if (event.type === "brain_ready" || event.type === "brain_failed") storage.remove(LOADING_KEY);
  emit({ ...event, type: String(event.type) });
}
