// The inference worker: loads one brain, then answers the newest request it has been sent.

import { loadBrain } from "./load.js";
import { DamagedPart } from "./parts.js";
import { generate } from "./runner.js";

/** @type {import("./runner.js").Brain} */
let brain;
/** @type {import("./runner.js").BrainRequest | null} */
let wanted = null;
/** @type {(value?: unknown) => void} */
let onLoaded;
/** Requests run one after another, behind the load. */
let queue = new Promise((resolve) => (onLoaded = resolve));

const channel = new MessageChannel();

/** Lets waiting messages in. A timer would too, but adds 4 ms to every token. */
function nextTask() {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}

/** @param {import("./runner.js").BrainRequest} request */
async function think(request) {
  const { id } = request;
  const text = await generate(
    brain,
    request,
    (text) => self.postMessage({ type: "words", id, text }),
    () => nextTask().then(() => wanted === request),
  );
  if (text !== null) self.postMessage({ type: "reply", id, text });
}

/** @param {unknown} error */
function fail(error) {
  const part = error instanceof DamagedPart ? error.part : undefined;
  const detail = error instanceof Error ? error.message : String(error);
  self.postMessage({ type: "brain_failed", detail, part });
}

self.onmessage = ({ data }) => {
  if (data.type === "load") {
    loadBrain(data.runtime, data.manifest, data.blobs).then((loaded) => {
      brain = loaded;
      self.postMessage({ type: "brain_ready", id: data.manifest.id });
      onLoaded();
    }, fail);
  } else if (data.type === "think") {
    wanted = data.request;
    queue = queue.then(() => think(data.request)).catch(fail);
  } else if (data.type === "cancel") {
    wanted = null;
  }
};
