// Reports keys that are not typing, and moves between tabs as the ARIA pattern asks.

import { emit } from "./events.js";
import { app } from "./view.js";

const FIELD = "input:not([type=checkbox], [type=file]), textarea, select, [contenteditable]";
const PRESSABLE = "button, a[href], summary, input";

/** @type {Map<string, string>} the reported name, by the physical key */
const pressed = new Map();

/** @param {KeyboardEvent} event */
function nameOf({ key }) {
  if (key === " ") return "Space";
  return key.length === 1 ? key.toLowerCase() : key;
}

/** @param {string} code */
function release(code) {
  const key = pressed.get(code);
  if (pressed.delete(code)) emit({ type: "key", key, down: false });
}

export function releaseKeys() {
  [...pressed.keys()].forEach(release);
}

/** @param {KeyboardEvent} event @param {Element} tablist */
function moveBetweenTabs(event, tablist) {
  const tabs = [...tablist.querySelectorAll("[role=tab]:not(:disabled)")];
  const at = tabs.findIndex((tab) => tab === event.target);
  const vertical = tablist.getAttribute("aria-orientation") === "vertical";
  const [back, on] = vertical ? ["ArrowUp", "ArrowDown"] : ["ArrowLeft", "ArrowRight"];
  const to = { [back]: at - 1, [on]: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  const tab = to === undefined ? null : tabs.at(to);
  if (!(tab instanceof HTMLElement)) return;
  event.preventDefault();
  tab.focus();
  tab.click();
}

document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (!(target instanceof Element) || event.ctrlKey || event.metaKey || event.altKey) return;
  const tablist = target.closest("[role=tablist]");
  if (tablist) return moveBetweenTabs(event, tablist);
  if (target.matches(FIELD)) return;

  const key = nameOf(event);
  if ((key === "Space" || key === "Enter") && target.matches(PRESSABLE)) return;
  const listing = target.closest("[data-keys]") ?? app.querySelector(":scope > [data-keys]");
  if (listing?.getAttribute("data-keys")?.split(" ").includes(key)) event.preventDefault();
  if (event.repeat || pressed.has(event.code)) return;
  pressed.set(event.code, key);
  emit({ type: "key", key, down: true });
});

document.addEventListener("keyup", (event) => release(event.code));
