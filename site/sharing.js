// Hands a picture to the device's share sheet.

import { emit } from "./events.js";

/** @param {string} name @param {Blob[]} parts */
const asFiles = (name, parts) => ({ files: [new File(parts, name, { type: "image/png" })] });

export const sharingFacts = () => ({
  shares_files: navigator.canShare?.(asFiles("picture.png", [])) === true,
});

/** @param {string} name @param {Blob} picture */
export async function sharePicture(name, picture) {
  try {
    await navigator.share(asFiles(name, [picture]));
  } catch (fault) {
    const dismissed = fault instanceof DOMException && fault.name === "AbortError";
    if (!dismissed) emit({ type: "share_failed" });
  }
}
