// Reports pointers in LCD pixels: every move while one presses the LCD, and a few elsewhere.

import { emit } from "./events.js";
import { HEIGHT, WIDTH, lcdCanvas } from "./lcd.js";

const HOVER_EVERY_MS = 80;

/** @type {Set<number>} */
const pressing = new Set();
let lastHoverMs = -Infinity;

/** @param {"down" | "move" | "up" | "cancel"} phase @param {PointerEvent} event */
function report(phase, event) {
  const box = lcdCanvas()?.getBoundingClientRect();
  const ends = phase === "up" || phase === "cancel";
  if (!box?.width && !ends) return;
  emit({
    type: "pointer",
    phase,
    finger: event.pointerId,
    pressed: pressing.has(event.pointerId),
    x: box?.width ? ((event.clientX - box.left) / box.width) * WIDTH : 0,
    y: box?.height ? ((event.clientY - box.top) / box.height) * HEIGHT : 0,
    t: event.timeStamp,
  });
}

/** @param {"up" | "cancel"} phase @param {PointerEvent} event */
function end(phase, event) {
  if (pressing.delete(event.pointerId)) report(phase, event);
}

document.addEventListener("pointerdown", (event) => {
  const canvas = lcdCanvas();
  if (!canvas || event.target !== canvas || event.button !== 0) return;
  canvas.setPointerCapture(event.pointerId);
  pressing.add(event.pointerId);
  report("down", event);
});

document.addEventListener("pointermove", (event) => {
  if (!pressing.size && event.timeStamp - lastHoverMs >= HOVER_EVERY_MS) {
    lastHoverMs = event.timeStamp;
    report("move", event);
  } else if (pressing.has(event.pointerId)) {
    report("move", event);
  }
});

document.addEventListener("pointerup", (event) => end("up", event));
document.addEventListener("pointercancel", (event) => end("cancel", event));
document.addEventListener("lostpointercapture", (event) => end("cancel", event));

// A long press is a cuddle, not a request to save the picture.
document.addEventListener("contextmenu", (event) => {
  if (pressing.size) event.preventDefault();
});
