// Keeps the browser's offer to install the app until the owner wants it.

import { emit } from "./events.js";

/** @type {InstallPromptEvent | null} */
let offer = null;

export function installFacts() {
  return {
    can_install: offer !== null,
    standalone: matchMedia("(display-mode: standalone)").matches || navigator.standalone === true,
  };
}

export async function install() {
  const taken = offer;
  offer = null; // the browser lets each offer be shown once
  const choice = await taken?.prompt().catch(() => null);
  emit({ type: "install_answer", accepted: choice?.outcome === "accepted" });
}

window.addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event;
  emit({ type: "installable" });
});

addEventListener("appinstalled", () => {
  offer = null;
  emit({ type: "installed" });
});
