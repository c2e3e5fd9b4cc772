// Keeps the last screen, so that a returning owner sees the pet before Python has started.

import { blit, lastPicture } from "./lcd.js";
import * as storage from "./storage.js";
import { lastTree, renderInert } from "./view.js";

const MAX_TREE_CHARS = 300_000; // the save needs the room more
let forgotten = false;

export function keepSnapshot() {
  const tree = lastTree();
  if (forgotten || tree === null) return;
  const picture = lastPicture();
  const lcd = picture && [picture.pixels, picture.palette].map(toText);
  const kept = tree.length <= MAX_TREE_CHARS;
  if (!kept || storage.set(storage.SNAPSHOT_KEY, JSON.stringify({ tree, lcd }))) {
    storage.remove(storage.SNAPSHOT_KEY);
  }
}

/** For a page that is about to reload as a different pet. */
export function forgetSnapshot() {
  forgotten = true;
  storage.remove(storage.SNAPSHOT_KEY);
}

export function showSnapshot() {
  try {
    const stored = storage.get(storage.SNAPSHOT_KEY);
    if (!stored) return;
    const { tree, lcd } = JSON.parse(stored);
    if (lcd) blit(toBytes(lcd[0]), toBytes(lcd[1]));
    renderInert(tree);
  } catch (error) {
    console.warn("The last screen cannot be shown", error);
  }
}

/** @param {Uint8Array} bytes */
const toText = (bytes) => btoa(String.fromCharCode(...bytes));

/** @param {string} text */
const toBytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
