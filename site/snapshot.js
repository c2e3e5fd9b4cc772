// Keeps the last screen for last-screen.js, which shows it on the next visit.

import { lastPicture } from "./lcd.js";
import * as storage from "./storage.js";
import { lastTree } from "./view.js";

const MAX_TREE_CHARS = 300_000; // the save needs the room more
const UNKEPT = '"data-unkept":'; // marks words that must not outlast the visit
let forgotten = false;

export function keepSnapshot() {
  const tree = lastTree();
  if (forgotten || tree === null) return;
  const picture = lastPicture();
  const lcd = picture && { width: picture.width, pixels: toText(picture.data) };
  const kept = tree.length <= MAX_TREE_CHARS && !tree.includes(UNKEPT);
  if (!kept || storage.set(storage.SNAPSHOT_KEY, JSON.stringify({ tree, lcd }))) {
    storage.remove(storage.SNAPSHOT_KEY);
  }
}

/** For a page that is about to reload as a different pet. */
export function forgetSnapshot() {
  forgotten = true;
  storage.remove(storage.SNAPSHOT_KEY);
}

/** @param {Uint8ClampedArray} bytes */
const toText = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
