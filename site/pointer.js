// Reports the pointer in LCD pixels: every move while it presses the LCD, and a few elsewhere.

import { emit } from "./events.js";
import { HEIGHT, WIDTH, lcdCanvas } from "./lcd.js";

const HOVER_EVERY_MS = 80;

/** @type {number | null} */
let pressing = null;
let lastHoverMs = -Infinity;

/** @param {"down" | "move" | "up" | "cancel"} phase @param {PointerEvent} event */
function report(phase, event) {
  const box = lcdCanvas()?.getBoundingClientRect();
  const ends = phase === "up" || phase === "cancel";
  if (!box?.width && !ends) return;
  emit({
    type: "pointer",
    phase,
    pressed: pressing !== null,
    x: box?.width ? ((event.clientX - box.left) / box.width) * WIDTH : 0,
    y: box?.height ? ((event.clientY - box.top) / box.height) * HEIGHT : 0,
    t: event.timeStamp,
  });
}

/** @param {"up" | "cancel"} phase @param {PointerEvent} event */
function end(phase, event) {
  if (event.pointerId !== pressing) return;
  pressing = null;
  report(phase, event);
}

document.addEventListener("pointerdown", (event) => {
  const canvas = lcdCanvas();
  if (!canvas || event.target !== canvas || event.button !== 0 || pressing !== null) return;
  canvas.setPointerCapture(event.pointerId);
  pressing = event.pointerId;
  report("down", event);
});

document.addEventListener("pointermove", (event) => {
  if (pressing === null && event.timeStamp - lastHoverMs >= HOVER_EVERY_MS) {
    lastHoverMs = event.timeStamp;
    report("move", event);
  } else if (event.pointerId === pressing) {
    report("move", event);
  }
});

document.addEventListener("pointerup", (event) => end("up", event));
document.addEventListener("pointercancel", (event) => end("cancel", event));
document.addEventListener("lostpointercapture", (event) => end("cancel", event));

// A long press is a cuddle, not a request to save the picture.
document.addEventListener("contextmenu", (event) => {
  if (pressing !== null) event.preventDefault();
});
