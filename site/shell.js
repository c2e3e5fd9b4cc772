// The one object that Python talks to. pypet/web/shell.py is its typed twin.

import { alertFacts, askAlerts, planAlerts } from "./alerts.js";
import { play } from "./audio.js";
import { brainFacts, sendToBrain, stopBrain } from "./brain-link.js";
import { setFps, startClock } from "./clock.js";
import { absolute, config } from "./config.js";
import "./controls.js";
import { deviceFacts, watchMotion } from "./device.js";
import { emit, listen } from "./events.js";
import { install, installFacts } from "./install.js";
import { blit } from "./lcd.js";
import { lettered } from "./lettering.js";
import { applyUpdate } from "./offline.js";
import "./pointer.js";
import { share, sharePicture, sharingFacts } from "./sharing.js";
import { forgetSnapshot } from "./snapshot.js";
import * as storage from "./storage.js";
import { focus, render, setField } from "./view.js";

/** @typedef {import("pyodide/ffi").PyBuffer} PyBuffer */

/**
 * Lends `use` a Python buffer's own memory, without a copy.
 * @param {PyBuffer} buffer
 * @param {(bytes: Uint8Array<ArrayBuffer>) => void} use
 */
function borrow(buffer, use) {
  const view = buffer.getBuffer("u8");
  try {
    use(/** @type {Uint8Array<ArrayBuffer>} */ (view.data));
  } finally {
    view.release();
  }
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    emit({ type: "copied", ok: true });
  } catch {
    emit({ type: "copied", ok: false });
  }
}

let bootMs = 0;

export const shell = {
  /** @param {(json: string) => void} callback */
  listen(callback) {
    bootMs = performance.now();
    listen(callback);
    startClock();
  },
  facts: () =>
    JSON.stringify({
      release: config.release,
      url: location.href,
      community_url: config.communityUrl && absolute(config.communityUrl),
      hidden: document.hidden,
      isolated: crossOriginIsolated,
      ...deviceFacts(),
      ...installFacts(),
      ...alertFacts(),
      ...brainFacts(),
      ...sharingFacts(),
    }),

  render,
  setField,
  focus,
  setFps,
  /** @param {PyBuffer} pixels @param {PyBuffer} palette */
  blit: (pixels, palette) => borrow(pixels, (inks) => borrow(palette, (rgb) => blit(inks, rgb))),
  /** @param {string} json */
  play: (json) => play(JSON.parse(json)),
  /** @param {string} json */
  brain: (json) => sendToBrain(JSON.parse(json)),

  storageGet: storage.get,
  storageSet: storage.set,
  storageRemove: storage.remove,
  /** @param {string} name @param {PyBuffer} content @param {string} type */
  download: (name, content, type) =>
    borrow(content, (bytes) => pypetWatchdog.download(name, new Blob([bytes], { type }))),
  /** @param {string} name @param {PyBuffer} png @param {string} text @param {string} box JSON */
  downloadLettered: (name, png, text, box) =>
    borrow(png, async (bytes) => {
      pypetWatchdog.download(name, await lettered(new Blob([bytes]), text, JSON.parse(box)));
    }),
  /** @param {string} name @param {PyBuffer} png @param {string} text @param {string} box JSON */
  shareLettered: (name, png, text, box) =>
    borrow(png, async (bytes) => {
      await sharePicture(name, await lettered(new Blob([bytes]), text, JSON.parse(box)));
    }),
  /** @param {string} json */
  planAlerts: (json) => planAlerts(JSON.parse(json)),

  // These answer with an event, so Python is not handed a promise.
  estimate: () => void storage.estimate(),
  persist: () => void storage.persist(),
  /** @param {string} text */
  copy: (text) => void copy(text),
  /** @param {string} url */
  share: (url) => void share({ url }),
  clearHash: () => history.replaceState(null, "", location.pathname + location.search),
  /** @param {number} hertz */
  watchMotion: (hertz) => void watchMotion(hertz),
  checkDevice: () => void import("./device-check.js").then((it) => it.checkDevice(bootMs)),
  install: () => void install(),
  askAlerts: () => void askAlerts(),

  reload() {
    forgetSnapshot();
    stopBrain();
    location.reload();
  },
  applyUpdate() {
    stopBrain();
    applyUpdate();
  },
};
