// Joins the brain client to the event stream, and notices a page that died while loading a brain.

import { absolute, config } from "./config.js";
import { emit } from "./events.js";
import * as storage from "./storage.js";

// A phone short of memory kills the page and reloads it, with no event and no error. The marker
// is still there afterwards, and is the only sign of it.
const LOADING_KEY = "brain-loading";

/** @type {Promise<{send(command: any): void}> | null} */
let client = null;
/** @type {boolean | null} */
let crashed = null;

export function brainFacts() {
  crashed ??= storage.get(LOADING_KEY) !== undefined;
  return { brain_crashed: crashed };
}

/** @param {{type: string}} command */
export function sendToBrain(command) {
  brainFacts();
  if (command.type === "load") storage.set(LOADING_KEY, "1");
  client ??= import("./brain/client.js").then(({ createBrain }) =>
    createBrain(
      {
        cacheName: pypetWatchdog.scoped("brain"),
        brainsUrl: absolute(config.brainsUrl),
        transformersUrl: absolute(config.transformersUrl),
        ortMjsUrl: absolute(config.ortMjsUrl),
        ortWasmUrl: absolute(config.ortWasmUrl),
      },
      emit,
    ),
  );
  client.then((brain) => brain.send(command));
}

export function stopBrain() {
  client?.then((brain) => brain.send({ type: "stop" }));
}
