// Reports keys that are not typing and where the focus is, and moves between tabs as ARIA asks.

import { emit } from "./events.js";
import { lcdCanvas } from "./lcd.js";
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

/** @param {Element | null} element */
const keysOf = (element) => element?.getAttribute("data-keys")?.split(" ") ?? [];

/** The keys that the whole page has claimed, as it does during a game. */
const claimedKeys = () => keysOf(app.firstElementChild);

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
  const key = nameOf(event);
  const claimed = claimedKeys().includes(key);
  const tablist = target.closest("[role=tablist]");
  if (tablist && !claimed) return moveBetweenTabs(event, tablist);
  if (target.matches(FIELD)) return;

  if ((key === "Space" || key === "Enter") && target.matches(PRESSABLE)) return;
  if (claimed || keysOf(target).includes(key)) event.preventDefault();
  if (event.repeat || pressed.has(event.code)) return;
  pressed.set(event.code, key);
  emit({ type: "key", key, down: true });
});

document.addEventListener("keyup", (event) => release(event.code));

// A clicked button would keep the focus, and take Space from the game.
document.addEventListener("click", ({ detail }) => {
  if (detail && claimedKeys().length && !document.activeElement?.matches(FIELD)) {
    lcdCanvas()?.focus({ preventScroll: true });
  }
});

/** @param {EventTarget | null} target */
function reportFocus(target) {
  const inField = target instanceof Element && target.matches(FIELD);
  emit({ type: "focus", on: inField ? "field" : target && target === lcdCanvas() ? "lcd" : "page" });
}

document.addEventListener("focusin", ({ target }) => reportFocus(target));
document.addEventListener("focusout", ({ relatedTarget }) => relatedTarget || reportFocus(null));
addEventListener("focus", () => reportFocus(document.activeElement));
