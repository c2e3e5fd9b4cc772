// Reports presses and releases of data-hold buttons, by finger, mouse or key.

import { emit } from "./events.js";
import { app } from "./view.js";

/** @type {Map<string, string>} the button's name, by what is pressing it */
const held = new Map();

/** @param {Event} event */
function buttonOf({ target }) {
  const button = target instanceof Element && target.closest("[data-hold]:not(:disabled)");
  return button instanceof HTMLElement ? button : null;
}

/** @param {HTMLElement} button @param {string} source */
function press(button, source) {
  if (held.has(source)) return;
  const name = button.dataset.hold ?? "";
  held.set(source, name);
  emit({ type: "hold", name, source, down: true });
}

/** @param {string} source */
function release(source) {
  const name = held.get(source);
  if (held.delete(source)) emit({ type: "hold", name, source, down: false });
}

/** @param {string} [kind] "key" or "pointer"; both if left out */
export function releaseHolds(kind = "") {
  for (const source of [...held.keys()]) if (source.startsWith(kind)) release(source);
}

app.addEventListener("pointerdown", (event) => {
  const button = buttonOf(event);
  if (!button || event.button !== 0) return;
  button.setPointerCapture(event.pointerId);
  press(button, `pointer:${event.pointerId}`);
});

// On the document, since the button may be gone by the time it is let go.
for (const type of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
  document.addEventListener(type, (event) => release(`pointer:${event.pointerId}`));
}

app.addEventListener("contextmenu", (event) => {
  if (buttonOf(event)) event.preventDefault();
});

app.addEventListener("keydown", (event) => {
  const button = buttonOf(event);
  if (!button || (event.key !== " " && event.key !== "Enter")) return;
  event.preventDefault();
  press(button, `key:${event.code}`);
});

document.addEventListener("keyup", (event) => release(`key:${event.code}`));
app.addEventListener("focusout", () => releaseHolds("key"));
