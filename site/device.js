// What the device is like, and events when that changes: network, battery, motion, input.

import { announce, emit } from "./events.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const handheld = matchMedia("(pointer: coarse)").matches;
let touch = handheld;
let sampleEveryMs = 0;
const lastSampleMs = { motion: -Infinity, tilt: -Infinity };

const connection = () => ({
  cellular: navigator.connection?.type === "cellular",
  save_data: navigator.connection?.saveData === true,
});

/** Safari and Chrome 152 or later have this call. Only Safari needs a tap for it. */
const motionApi = /** @type {{requestPermission?(): Promise<string>} | undefined} */ (
  globalThis.DeviceMotionEvent
);

export function deviceFacts() {
  // An iPad calls itself a Mac.
  const ipad = /Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
  return {
    ios: ipad || /iPhone|iPad|iPod/.test(navigator.userAgent),
    handheld,
    touch,
    memory_gb: navigator.deviceMemory ?? null,
    cores: navigator.hardwareConcurrency ?? null,
    screen_px: Math.min(screen.width, screen.height),
    tells_network: (navigator.connection?.type ?? "unknown") !== "unknown",
    language: navigator.language,
    time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    online: navigator.onLine,
    reduced_motion: reducedMotion.matches,
    ...connection(),
  };
}

/** @param {number} hertz samples a second; 0 stops them */
export async function watchMotion(hertz) {
  removeEventListener("devicemotion", onMotion);
  removeEventListener("deviceorientation", onTilt);
  sampleEveryMs = hertz > 0 ? 1000 / hertz : 0;
  if (!sampleEveryMs) return;
  const asked = await motionApi?.requestPermission?.().catch(() => "needs_tap");
  if (!sampleEveryMs) return;
  const answer = asked ?? (motionApi ? "granted" : "denied");
  if (answer === "granted") {
    addEventListener("devicemotion", onMotion);
    addEventListener("deviceorientation", onTilt);
  }
  emit({ type: "motion_permission", answer });
}

/** @param {"motion" | "tilt"} type @param {Event} event @param {Record<string, number>} values */
function sample(type, { timeStamp }, values) {
  if (timeStamp - lastSampleMs[type] < sampleEveryMs) return;
  lastSampleMs[type] = timeStamp;
  emit({ type, ...values, t: timeStamp });
}

/** @param {DeviceMotionEvent} event */
function onMotion(event) {
  const force = event.accelerationIncludingGravity;
  if (!force || force.x === null) return;
  sample("motion", event, { x: force.x, y: force.y ?? 0, z: force.z ?? 0 });
}

/**
 * The sensor's axes are the device's, so they are turned to match the screen.
 * @param {DeviceOrientationEvent} event
 */
function onTilt(event) {
  const { beta, gamma } = event;
  if (beta === null || gamma === null) return;
  const turn = ((screen.orientation?.angle ?? 0) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  sample("tilt", event, { x: gamma * cos + beta * sin, y: beta * cos - gamma * sin });
}

/** @param {boolean} byTouch */
function noteInput(byTouch) {
  if (byTouch !== touch) emit({ type: "input_method", touch: (touch = byTouch) });
}

// At the click, because a render between a press and its click could move what was pressed.
let pressedByTouch = touch;
window.addEventListener("pointerdown", (event) => (pressedByTouch = event.pointerType !== "mouse"));
window.addEventListener("click", ({ detail }) => detail && noteInput(pressedByTouch), true);
addEventListener("keydown", ({ target }) => {
  // In a field, the keys may be on the screen.
  if (!(target instanceof Element && target.matches("input, textarea"))) noteInput(false);
});

for (const type of ["online", "offline"]) {
  addEventListener(type, () => emit({ type: "online", online: navigator.onLine }));
}
reducedMotion.addEventListener("change", ({ matches }) => {
  emit({ type: "reduced_motion", reduced: matches });
});
navigator.connection?.addEventListener("change", () => {
  emit({ type: "connection", ...connection() });
});
navigator.getBattery?.().then(
  (battery) => {
    const report = () => {
      announce({ type: "battery", level: battery.level, charging: battery.charging });
    };
    battery.addEventListener("levelchange", report);
    battery.addEventListener("chargingchange", report);
    report();
  },
  () => {}, // a frame's policy may forbid it
);
