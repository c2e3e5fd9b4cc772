// Hands a picture or a link to the device's share sheet.

import { emit } from "./events.js";

/** @param {string} name @param {Blob[]} parts */
const asFiles = (name, parts) => ({ files: [new File(parts, name, { type: "image/png" })] });

export const sharingFacts = () => ({
  can_share: "share" in navigator,
  shares_files: navigator.canShare?.(asFiles("picture.png", [])) === true,
});

/** @param {string} name @param {Blob} picture */
export const sharePicture = (name, picture) => share(asFiles(name, [picture]));

/** @param {ShareData} data */
export async function share(data) {
  try {
    await navigator.share(data);
  } catch (fault) {
    const dismissed = fault instanceof DOMException && fault.name === "AbortError";
    if (!dismissed) emit({ type: "share_failed" });
  }
}
