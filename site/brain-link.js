// Joins the brain client to the event stream, and notices a page that died with a brain at work.

import { absolute, config } from "./config.js";
import { emit } from "./events.js";
import * as storage from "./storage.js";

// A phone short of memory kills the page and reloads it, with no event and no error. The marker
// is still there afterwards, and is the only sign of it.
const AT_WORK_KEY = "brain-at-work";
const STARTS = ["load", "think"];
const ENDS = ["brain_ready", "brain_failed", "reply", "cancel", "stop"];

/** @type {{send(command: {type: string}): void} | null} */
let client = null;
/** @type {{type: string}[]} Commands given while the client's code was loading. */
const waiting = [];
/** @type {string | null} */
let crashed = null;
let brainId = "";
let atWork = false;

export function brainFacts() {
  crashed ??= storage.get(AT_WORK_KEY) ?? "";
  return { brain_crashed: crashed };
}

/** A hidden page may be ended for any reason, so it is never marked. */
function mark() {
  brainFacts(); // read the last visit's marker before this one's replaces it
  if (atWork && !document.hidden) storage.set(AT_WORK_KEY, brainId);
  else storage.remove(AT_WORK_KEY);
}

/** @param {string} type of a command or an event */
function follow(type) {
  if (!STARTS.includes(type) && !ENDS.includes(type)) return;
  atWork = STARTS.includes(type);
  mark();
}

document.addEventListener("visibilitychange", () => atWork && mark());

/** @param {{type: string, id?: string}} command */
export function sendToBrain(command) {
  if (command.type === "load") brainId = command.id ?? "";
  follow(command.type);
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
  follow(String(event.type));
  emit({ ...event, type: String(event.type) });
}
