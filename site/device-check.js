// Measures what "check this device" reports of the browser. Nothing here tells who the owner is.

import { threadCount } from "./brain/client.js";
import { emit } from "./events.js";
import { measure } from "./storage.js";

const LISTEN_MS = 1000;

/** How many readings each sensor gives in a second. A device with no sensor sends empty ones. */
async function countReadings() {
  const counts = { motion_hertz: 0, tilt_hertz: 0 };
  const listening = { signal: AbortSignal.timeout(LISTEN_MS) };
  window.addEventListener(
    "devicemotion",
    (event) => typeof event.accelerationIncludingGravity?.x === "number" && counts.motion_hertz++,
    listening,
  );
  window.addEventListener(
    "deviceorientation",
    (event) => event.gamma !== null && counts.tilt_hertz++,
    listening,
  );
  await new Promise((resolve) => listening.signal.addEventListener("abort", resolve));
  return counts;
}

/** @param {number} bootMs */
export async function checkDevice(bootMs) {
  const [readings, storage] = await Promise.all([countReadings(), measure()]);
  emit({
    type: "device_checked",
    browser: navigator.userAgent,
    width: innerWidth,
    height: innerHeight,
    pixel_ratio: devicePixelRatio,
    text_px: parseFloat(getComputedStyle(document.documentElement).fontSize),
    boot_ms: bootMs,
    threads: threadCount(),
    ...storage,
    ...readings,
  });
}
