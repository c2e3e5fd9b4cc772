// What the device is like, and events when that changes: network, battery, motion.

import { announce, emit } from "./events.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let sampleEveryMs = 0;
const lastSampleMs = { motion: -Infinity, tilt: -Infinity };

const connection = () => ({
  cellular: navigator.connection?.type === "cellular",
  save_data: navigator.connection?.saveData === true,
});

/** iOS alone asks before it shares motion. */
const motionApi = /** @type {{requestPermission?(): Promise<string>} | undefined} */ (
  globalThis.DeviceMotionEvent
);

export function deviceFacts() {
  // An iPad calls itself a Mac.
  const ipad = /Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
  return {
    ios: ipad || /iPhone|iPad|iPod/.test(navigator.userAgent),
    touch: matchMedia("(pointer: coarse)").matches,
    memory_gb: navigator.deviceMemory ?? null,
    language: navigator.language,
    time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    online: navigator.onLine,
    reduced_motion: reducedMotion.matches,
    motion_needs_tap: typeof motionApi?.requestPermission === "function",
    ...connection(),
  };
}

/** @param {number} hertz samples a second; 0 stops them */
export async function watchMotion(hertz) {
  removeEventListener("devicemotion", onMotion);
  removeEventListener("deviceorientation", onTilt);
  sampleEveryMs = hertz > 0 ? 1000 / hertz : 0;
  if (!sampleEveryMs) return;
  const answer = await motionApi?.requestPermission?.().catch(() => "denied");
  const granted = motionApi !== undefined && (answer ?? "granted") === "granted";
  if (granted && sampleEveryMs) {
    addEventListener("devicemotion", onMotion);
    addEventListener("deviceorientation", onTilt);
  }
  emit({ type: "motion_permission", granted });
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
