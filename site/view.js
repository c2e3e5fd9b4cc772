// Shows Python's [tag, attrs, children] trees in #app, through Preact.

import { h, render as patch } from "preact";
import { adoptPicture, restorePicture } from "./lcd.js";
import { watchForShifts } from "./settling.js";

/** @typedef {string | null | [string, Record<string, unknown> | null, Tree[]]} Tree */

const STICK_SLACK_PX = 24;
const MARKUP_OR_CODE = /^(on[a-z]|dangerously|innerHTML$|outerHTML$|srcdoc$|ref$|children$)/i;

export const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const bootScreen = /** @type {HTMLElement} */ (document.getElementById("boot"));

/** @type {WeakSet<Element>} */
const scrolledUp = new WeakSet();
/** @type {WeakMap<Element, number>} */
const lastScrollTop = new WeakMap();
/** @type {string | null} */
let shown = null;

/** @param {string} json */
export function render(json) {
  if (document.documentElement.dataset.python === "elsewhere") return;
  if (shown === null) {
    adoptPicture();
    app.replaceChildren();
    app.inert = app.hidden = false;
    app.removeAttribute("aria-hidden");
    bootScreen.hidden = true;
    bootScreen.replaceChildren();
  }
  show(json);
  shown = json;
}

export function lastTree() {
  return shown;
}

/** @param {string} name @param {string} value */
export function setField(name, value) {
  const quoted = CSS.escape(name);
  for (const field of app.querySelectorAll(`[name="${quoted}"], [data-input="${quoted}"]`)) {
    if ("value" in field) field.value = value;
  }
}

/**
 * The element's form or question is scrolled into sight with it, so that its buttons show.
 * @param {string} selector
 */
export function focus(selector) {
  const element = app.querySelector(selector);
  if (!(element instanceof HTMLElement)) return;
  element.focus();
  element.closest("form, [role=group]")?.scrollIntoView({ block: "nearest" });
}

/** @param {string} json */
function show(json) {
  const refuges = focusRefuges();
  watchForShifts(app);
  patch(toNode(JSON.parse(json)), app);
  if (!app.contains(document.activeElement)) {
    refuges.find((element) => element.isConnected)?.focus({ preventScroll: true });
  }
  restorePicture();
  stickToBottom();
}

/** Where the focus can go if a render removes its element: the ancestors that take it. */
function focusRefuges() {
  const refuges = [];
  for (let at = document.activeElement; at && app.contains(at); at = at.parentElement) {
    if (at instanceof HTMLElement && at.hasAttribute("tabindex")) refuges.push(at);
  }
  return refuges;
}

/**
 * @param {Tree} tree
 * @returns {import("preact").ComponentChild}
 */
function toNode(tree) {
  if (!Array.isArray(tree)) return tree;
  const [tag, attrs, children = []] = tree;
  for (const name in attrs) {
    if (MARKUP_OR_CODE.test(name)) throw new Error(`A view may not set "${name}"`);
  }
  if (tag === "qr-code") void import("./qr/element.js");
  return h(tag, attrs, children.map(toNode));
}

function stickToBottom() {
  for (const element of app.querySelectorAll("[data-stick]")) {
    if (scrolledUp.has(element)) continue;
    element.scrollTop = element.scrollHeight;
    lastScrollTop.set(element, element.scrollTop);
  }
}

// Growing content also leaves the bottom behind, so only a move upwards counts as the reader's.
app.addEventListener(
  "scroll",
  ({ target }) => {
    if (!(target instanceof Element) || !target.hasAttribute("data-stick")) return;
    const { scrollTop, scrollHeight, clientHeight } = target;
    if (scrollHeight - scrollTop - clientHeight <= STICK_SLACK_PX) scrolledUp.delete(target);
    else if (scrollTop < (lastScrollTop.get(target) ?? 0)) scrolledUp.add(target);
    lastScrollTop.set(target, scrollTop);
  },
  { capture: true, passive: true },
);
// Whoever sends a message wants to see it.
app.addEventListener("submit", () => {
  for (const element of app.querySelectorAll("[data-stick]")) scrolledUp.delete(element);
}, true);
addEventListener("resize", stickToBottom);
document.fonts.addEventListener("loadingdone", stickToBottom);
