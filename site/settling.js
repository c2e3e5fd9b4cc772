// Ignores a press on a control that has just taken the place of another: the second half of a
// double tap, or a press that was meant for a game.

const SETTLE_MS = 450;
const OVERLAP_PX = 6;
const CONTROLS = "button, summary, a[href], label";
const PRESS_KEYS = [" ", "Enter"];

/** @typedef {{control: HTMLElement, name: string, box: DOMRect}} Place */

/** @type {Map<Element, Animation>} The controls that ignore the pointer while their animation runs. */
const settling = new Map();
/** @type {{control: Element, wait: Animation} | null} The same for the keys. */
let handedFocus = null;
/** @type {{ignored: boolean, name: string}} */
let press = { ignored: false, name: "" };
/** @type {EventTarget | null} */
let keyWentTo = null;
let comparing = false;

/**
 * What a control does. Two of one name are the same control, whichever elements show them.
 * @param {EventTarget | null} target
 */
function nameOf(target) {
  const control = target instanceof Element && target.closest(CONTROLS);
  if (!(control instanceof HTMLElement)) return "";
  const { do: action, arg, hold } = control.dataset;
  return control.id || (action ? `${action} ${arg}` : (hold ?? control.textContent ?? ""));
}

/** @param {DOMRect} box @returns {[number, number]} */
const middleOf = (box) => [box.x + box.width / 2, box.y + box.height / 2];

/** @param {DOMRect} box @param {number} x @param {number} y */
const covers = (box, x, y) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** @param {DOMRect} a @param {DOMRect} b */
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > OVERLAP_PX &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > OVERLAP_PX;

/** @param {Element} root @returns {Place[]} */
function placesIn(root) {
  const controls = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(CONTROLS));
  return [...controls]
    .map((control) => ({ control, name: nameOf(control), box: control.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0 && box.bottom > 0 && box.top < innerHeight);
}

/**
 * A control may be scrolled out of sight, wholly or in part, or lie behind a tray.
 * @param {Place} place
 */
const isInSight = ({ control, box }) =>
  settling.has(control) ||
  [box.top + OVERLAP_PX, box.bottom - OVERLAP_PX].some((y) =>
    control.contains(document.elementFromPoint(middleOf(box)[0], y)),
  );

/**
 * Whether the same control is in much the same place.
 * @param {Place[]} places @param {Place} place
 */
const isAmong = (places, place) =>
  places.some(({ name, box }) => name === place.name && covers(box, ...middleOf(place.box)));

/**
 * Call it before a render. It looks again once the commands that follow have moved the focus.
 * @param {Element} root
 */
export function watchForShifts(root) {
  if (comparing) return;
  comparing = true;
  const before = placesIn(root).filter(isInSight);
  const focused = nameOf(document.activeElement);
  queueMicrotask(() => {
    comparing = false;
    const after = placesIn(root);
    const vacated = before.filter((was) => !isAmong(after, was));
    for (const place of after) {
      const { control, name, box } = place;
      const replaces = vacated.some((was) => was.name !== name && overlap(was.box, box));
      // A game's countdown is its own guard, and a pad may be held through it.
      if (!replaces || control.dataset.hold) continue;
      if (!isAmong(before, place) && isInSight(place)) unsettle(control);
    }
    const control = document.activeElement;
    if (vacated.length && control?.matches(CONTROLS) && nameOf(control) !== focused) {
      handedFocus = { control, wait: control.animate(null, SETTLE_MS) };
    }
  });
}

/**
 * An animation starts with the frame that shows the control, however long that takes to come.
 * @param {Element} control
 */
function unsettle(control) {
  settling.get(control)?.cancel();
  const wait = control.animate({ pointerEvents: ["none", "none"] }, SETTLE_MS);
  wait.onfinish = () => settling.get(control) === wait && settling.delete(control);
  settling.set(control, wait);
}

/** @param {MouseEvent} event */
function settlingUnder({ clientX: x, clientY: y }) {
  if (!settling.size || nameOf(document.elementFromPoint(x, y))) return undefined;
  return [...settling].find(
    ([control, wait]) => wait.playState === "running" && covers(control.getBoundingClientRect(), x, y),
  )?.[0];
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * @template {keyof WindowEventMap} T
 * @param {T} type @param {(event: WindowEventMap[T]) => void} listener
 */
const intercept = (type, listener) => addEventListener(type, listener, { capture: true });

// Each ignored press starts the wait again, so that drumming fingers never get through.
intercept("pointerdown", (event) => {
  const under = settlingUnder(event);
  press = { ignored: Boolean(under), name: nameOf(event.target) };
  if (under) unsettle(under);
});

intercept("mousedown", (event) => press.ignored && event.preventDefault()); // it moves the focus

intercept("click", (event) => {
  if (!event.detail) return; // by key or by a screen reader
  const changedWhilePressed = press.name && press.name !== nameOf(event.target);
  if (press.ignored || changedWhilePressed) ignore(event);
});

/** @param {KeyboardEvent} event */
const pressesControl = ({ key, target }) =>
  PRESS_KEYS.includes(key) && target instanceof Element && target.matches(CONTROLS);

intercept("keydown", (event) => {
  if (!pressesControl(event)) return;
  if (handedFocus?.control === event.target && handedFocus.wait.playState === "running") {
    handedFocus.wait.currentTime = 0;
    ignore(event);
  } else if (event.repeat) ignore(event);
  else keyWentTo = event.target;
});

// Space clicks as it comes up, in some browsers on a control that it never went down on.
intercept("keyup", (event) => {
  if (!pressesControl(event)) return;
  if (event.target !== keyWentTo) event.preventDefault();
  keyWentTo = null;
});
